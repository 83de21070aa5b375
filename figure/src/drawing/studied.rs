//! The scene of a record, and what the engine's findings add to any scene.

use hex_engine::{
    Candidate, Cell, CellSet, Move, NamedLink, NodeId, Position, Record, Shape, Side, Survey,
};
use hexbook_text::drawing as say;

use super::Scene;
use crate::words::percent;
use crate::{Insight, Notes, Tint};

/// A link whose ends are more steps apart than this would be drawn across other stones.
const LONGEST_SPAN: u8 = 5;

impl Scene {
    /// A record at a node, with its labels, and perhaps the number of each move on its stone.
    pub fn of_record(record: &Record, at: NodeId, with_numbers: bool) -> Self {
        let mut stones: Vec<(Cell, usize)> = Vec::new();
        let (mut moves, mut last) = (0, None);
        for (id, position) in record.positions(at) {
            let play = record[id].play();
            moves += usize::from(play.is_some());
            let stone = match play.map(|play| play.action) {
                Some(Move::Place(cell)) => Some(cell),
                Some(Move::Swap(_)) => position.board.occupied().first(),
                _ => None,
            };
            if stone.is_some() || record[id].sets_up() {
                stones.retain(|known| {
                    position.board.stone_at(known.0).is_some() && Some(known.0) != stone
                });
                stones.extend(stone.zip(Some(moves)));
                last = stone;
            }
        }
        let (position, winner) = (record.position(at), record.winner(at));
        let ghost = winner.is_none().then_some(position.to_move);
        let mut scene = Self {
            winner,
            ghost,
            last: last.filter(|_| !with_numbers),
            ..Self::of_board(position.board)
        };
        scene.label(
            stones
                .into_iter()
                .filter(|_| with_numbers)
                .map(|(cell, number)| (cell, number.to_string())),
        );
        let short = |(cell, text): &(Cell, String)| {
            (*cell, text.chars().take(Notes::LABEL_LIMIT).collect())
        };
        scene.label(record[at].labels().iter().map(short));
        scene.notes.marks = record[at].marks();
        scene
    }

    /// Puts texts on cells, in place of any that are there.
    pub fn label(&mut self, labels: impl IntoIterator<Item = (Cell, String)>) {
        for (cell, text) in labels {
            self.notes.labels.retain(|label| label.0 != cell);
            self.notes.labels.push((cell, text));
        }
    }

    /// Tints some cells.
    pub fn shade(&mut self, tint: Tint, cells: CellSet) {
        self.notes.shades.push((tint, cells));
    }

    fn mark_all(&mut self, tint: Tint, cells: CellSet, sign: &str) {
        self.shade(tint, cells);
        self.label(cells.iter().map(|cell| (cell, sign.to_owned())));
    }

    /// Draws a shortest path for each side.
    pub fn add_paths(&mut self) {
        let board = self.board;
        self.routes
            .extend(Side::BOTH.into_iter().filter_map(|side| Some((side, board.route(side)?))));
    }

    /// Draws a side's safe links, and tints their carriers.
    pub fn add_links(&mut self, insight: &Insight, side: Side) {
        for link in &insight.links[side] {
            self.shade(side.into(), link.carrier);
            self.spans.push((side, [link.from, link.to]));
        }
    }

    /// Tints some links' cells, and draws each that is short enough for a line to show.
    pub fn add_named_links(&mut self, links: &[NamedLink]) {
        for &NamedLink { side, link, shape, .. } in links {
            self.shade(side.into(), link.carrier & self.board.empty_cells());
            match shape {
                Shape::Ladder(escape) => self.notes.marks.insert(escape),
                _ if link.from.steps_to(link.to) > LONGEST_SPAN => {}
                _ => self.spans.push((side, [link.from, link.to])),
            }
        }
    }

    /// A position with some moves played from it in turn, each with its number.
    pub fn of_line(position: &Position, line: &[Cell]) -> Self {
        let mut end = *position;
        let played: Vec<_> =
            line.iter().copied().take_while(|&cell| end.play(cell).is_ok()).collect();
        let mut scene = Self::of_board(end.board);
        scene.label(played.into_iter().zip(1..).map(|(cell, number)| (cell, format!("{number}"))));
        scene
    }

    /// Crosses the dead cells out, and gives each captured one its owner's arrows.
    pub fn add_inferior(&mut self, Insight { inferior, .. }: &Insight) {
        self.mark_all(Tint::Dull, inferior.dead, "×");
        self.mark_all(Tint::Vertical, inferior.captured.vertical, "↕\u{fe0e}");
        self.mark_all(Tint::Horizontal, inferior.captured.horizontal, "↔\u{fe0e}");
    }

    /// Marks the moves that are proved to win and to lose.
    pub fn add_survey(&mut self, survey: &Survey) {
        self.mark_all(Tint::Dull, survey.losing, &say::label_losing().to_string());
        self.mark_all(Tint::Good, survey.winning, &say::label_winning().to_string());
    }

    /// Labels the first few moves with the mover's chances after them, or else with letters, and
    /// shades the first.
    pub fn add_best_moves(&mut self, moves: &[Candidate], has_chances: bool) {
        let best = moves.iter().take(Self::MOVES_SHOWN);
        self.shade(Tint::Plain, best.clone().take(1).map(|best| best.cell).collect());
        self.label(best.zip('A'..).map(|(candidate, letter)| match has_chances {
            true => (candidate.cell, percent(candidate.chances).to_string()),
            false => (candidate.cell, letter.into()),
        }));
    }

    /// How many of an analysis's moves are labelled.
    pub const MOVES_SHOWN: usize = 4;
}
