//! The guidance in a figure's game against Gentle, which is likely to be its reader's first.

use hex_engine::{Board, Bridge, CellSet, Level, Side};
use hexbook_text::{Message, figure as say};

use super::FigureState;
use super::status::LONG_CELL;
use crate::Activity;
use crate::drawing::Scene;

/// What is worth pointing out, the most urgent first.
enum Notice {
    CanWin(CellSet),
    Threat(CellSet),
    FirstBridge(Bridge),
    Edges,
    StonesNeeded(u16),
}

impl FigureState {
    pub(super) fn is_guided(&self) -> bool {
        self.figure.activity == Activity::Game(Level::GENTLE)
    }

    fn notice(&self) -> Option<Notice> {
        let (board, side) = (self.board(), self.figure.start.to_move);
        if !self.is_guided() || board.winner().is_some() {
            return None;
        }
        if self.earlier.is_empty() {
            return Some(Notice::Edges);
        }
        let winning = |side: Side| {
            let cells = board.completing_cells(side);
            (!cells.is_empty() && !self.is_waiting()).then_some(cells)
        };
        let bridge = |board: Board| board.bridges(side).into_iter().find(|it| it.to.is_some());
        let is_first = self.earlier.iter().all(|game| bridge(game.position().board).is_none());
        (winning(side).map(Notice::CanWin))
            .or_else(|| winning(!side).map(Notice::Threat))
            .or_else(|| bridge(board).filter(|_| is_first).map(Notice::FirstBridge))
            .or_else(|| board.distance(side).map(Notice::StonesNeeded))
    }

    /// What takes the caption's place.
    pub(super) fn guidance(&self) -> Option<Message> {
        let side = self.figure.start.to_move;
        if let Some(winner) = self.board().winner().filter(|_| self.is_guided()) {
            return Some(if winner == side { say::you_did_it() } else { say::take_it_back() });
        }
        Some(match self.notice()? {
            Notice::Edges => return None,
            Notice::CanWin(_) => say::one_more_stone(),
            Notice::Threat(_) => say::threat(!side),
            Notice::FirstBridge(Bridge { carrier: [one, other], .. }) => {
                say::first_bridge(one, other)
            }
            Notice::StonesNeeded(count) => say::stones_needed(count.into()),
        })
    }

    /// As long as any guidance.
    pub(super) fn longest_guidance() -> Message {
        say::first_bridge(LONG_CELL, LONG_CELL)
    }

    /// Tints the cells that the guidance speaks of.
    pub(super) fn add_guidance(&self, scene: &mut Scene) {
        let side = self.figure.start.to_move;
        let [near, far] = scene.board.size().edges(side);
        let (owner, cells) = match self.notice() {
            Some(Notice::Edges) => (side, near | far),
            Some(Notice::CanWin(cells)) => (side, cells),
            Some(Notice::Threat(cells)) => (!side, cells),
            Some(Notice::FirstBridge(bridge)) => {
                scene.bridges.push((side, bridge));
                (side, bridge.carrier.into_iter().collect())
            }
            Some(Notice::StonesNeeded(_)) | None => return,
        };
        scene.notes.shades.push((owner.into(), cells));
    }
}
