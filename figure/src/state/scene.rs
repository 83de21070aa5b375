//! What a figure's board shows.

use hex_engine::{Action, Board, Cell, CellSet, Position, Side};
use hexbook_text::{Message, drawing};

use super::FigureState;
use crate::drawing::{Layout, Scene};
use crate::{Activity, Overlay, Tint};

impl FigureState {
    /// Where the cells go. A figure never turns.
    pub fn layout(&self) -> Layout {
        Layout::new(self.board().size(), self.figure.visible())
    }

    /// The board as it stands.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene { notes: self.figure.notes.clone(), ..Scene::of_game(&self.game) };
        let board = scene.board;
        match self.figure.activity {
            Activity::Neighbours | Activity::Fill => scene.ghost = None,
            _ if self.is_waiting() || self.is_closed() => scene.ghost = None,
            _ if self.is_refuted() => scene.ghost = Some(self.reader()),
            _ if self.problem().winner().is_some() => scene.ghost = None,
            _ => {}
        }
        if let Some(region) = self.figure.region {
            scene.barred = board.empty_cells() - region.area;
        }
        if let Some(place) = self.open_place() {
            let mut whole = self.game.clone();
            let legal = place.to_come.iter().all(|step| whole.play(step.action).is_ok());
            scene.whole_line = legal.then_some(whole);
            for (letter, step) in place.choices() {
                if let Action::Place(cell) = step.action {
                    scene.notes.labels.retain(|label| label.0 != cell);
                    scene.notes.labels.push((cell, letter));
                    scene.notes.marks.remove(cell);
                    scene.notes.shades.push((Tint::Plain, cell.into()));
                }
            }
        }
        if let Some(cell) = self.pointed {
            let neighbours = board.size().neighbours(cell) & self.figure.visible();
            scene.notes.shades.push((Tint::Plain, neighbours));
            scene.notes.labels.extend(neighbours.iter().map(|cell| (cell, cell.to_string())));
            scene.notes.marks.insert(cell);
        }
        for overlay in &self.figure.overlays {
            match overlay {
                Overlay::Chains => scene.links = links(&board),
                Overlay::Border => scene.border = true,
                Overlay::Facing => {
                    scene.gaps = self.pointed.map_or_else(Vec::new, |cell| self.gaps(cell));
                    scene.notes.labels.extend(scene.gaps.iter().map(|gap| (gap[1], "×".into())));
                }
                _ if scene.winner.is_some() => {}
                Overlay::Bridges => self.add_bridges(&mut scene),
                Overlay::Paths => scene.add_paths(),
                Overlay::Chances => {
                    if let Some(Ok(analysis)) = self.analysis() {
                        scene.add_best_moves(&analysis.moves, !analysis.is_too_early());
                    }
                }
                Overlay::Scores => add_scores(&mut scene, self.game.position()),
            }
        }
        scene.notes.marks |= self.hidden();
        scene.trial = self.trial_stones();
        self.add_guidance(&mut scene);
        self.add_verdict(&mut scene);
        scene
    }

    /// The titles of the two boards, if there are two.
    pub fn twin_titles(&self) -> Option<[Message; 2]> {
        let [first, second] = self.figure.twin.as_ref()?;
        Some([Message::prose(first), Message::prose(second)])
    }

    /// The second of two boards: the first, without the stones that the line hides.
    pub fn twin_scene(&self) -> Scene {
        let (real, mut board) = (self.scene(), self.board());
        self.hidden().iter().for_each(|cell| board.clear(cell));
        let last = real.last.filter(|&cell| board.stone_at(cell).is_some());
        let hidden_in_line = match self.figure.activity.lines() {
            [steps] => steps.iter().map(|step| step.hidden).collect(),
            _ => Vec::new(),
        };
        let Scene { ghost, whole_line, .. } = real;
        Scene { ghost, last, whole_line, hidden_in_line, ..Scene::of_board(board) }
    }

    /// The hidden stones, as of the last move of the line that the reader followed.
    fn hidden(&self) -> CellSet {
        let [steps] = self.figure.activity.lines() else { return CellSet::EMPTY };
        let followed = steps
            .iter()
            .zip(self.game.turns())
            .take_while(|(step, turn)| step.action == turn.action);
        followed.last().map_or(CellSet::EMPTY, |(step, _)| step.hidden)
    }

    /// A hint, or the links of a win. Either replaces the other tints and labels.
    fn add_verdict(&self, scene: &mut Scene) {
        let hinted = self.hinted_cells();
        if let Some((side, links)) = self.winning_links() {
            let links = links.iter().filter(|link| !link.is_empty());
            let label = |(link, number): (&CellSet, u32)| {
                link.iter().map(move |cell| (cell, number.to_string()))
            };
            scene.notes.labels = links.clone().zip(1..).flat_map(label).collect();
            scene.notes.shades = links.map(|&link| (side.into(), link)).collect();
            scene.notes.marks = CellSet::EMPTY;
            scene.bridges.clear();
        } else if !hinted.is_empty() {
            scene.notes.shades = vec![(Tint::Plain, hinted)];
        }
    }

    /// The pairs that a cell makes with each cell whose corner faces one of its own.
    pub(super) fn gaps(&self, cell: Cell) -> Vec<[Cell; 2]> {
        let steps = Cell::DIRECTIONS;
        let facing = (0..steps.len())
            .filter_map(|side| cell.offset(steps[side])?.offset(steps[(side + 1) % steps.len()]));
        facing
            .filter(|&other| self.figure.visible().contains(other))
            .map(|other| [cell, other])
            .collect()
    }

    fn add_bridges(&self, scene: &mut Scene) {
        for side in Side::BOTH {
            for bridge in scene.board.bridges(side) {
                let carrier = CellSet::from_iter(bridge.carrier);
                if (carrier - self.figure.visible()).is_empty() {
                    scene.notes.shades.push((side.into(), carrier));
                    scene.bridges.push((side, bridge));
                }
            }
        }
    }
}

fn links(board: &Board) -> Vec<(Side, [Cell; 2])> {
    let of_side = |side| {
        let stones = board.stones(side);
        let from = move |cell| {
            (board.size().neighbours(cell) & stones).iter().map(move |other| (side, [cell, other]))
        };
        stones.iter().flat_map(from).filter(|(_, [cell, other])| cell < other)
    };
    Side::BOTH.into_iter().flat_map(of_side).collect()
}

/// Labels each empty cell with the mover's score after a stone there, and shades the best.
fn add_scores(scene: &mut Scene, position: &Position) {
    const WIN: i32 = i32::MAX;
    let score = |cell: Cell| {
        let mut next = *position;
        next.play(cell).ok()?;
        Some((cell, next.board.lead(position.to_move).unwrap_or(WIN)))
    };
    let scores: Vec<_> = position.board.empty_cells().iter().filter_map(score).collect();
    let top = scores.iter().map(|score| score.1).max();
    let best = scores.iter().filter(|score| Some(score.1) == top).map(|score| score.0).collect();
    scene.notes.shades.push((Tint::Plain, best));
    scene.notes.labels.extend(scores.into_iter().map(|(cell, score)| match score {
        WIN => (cell, drawing::label_win().to_string()),
        1.. => (cell, format!("+{score}")),
        0 => (cell, "0".into()),
        _ => (cell, format!("−{}", -score)),
    }));
}
