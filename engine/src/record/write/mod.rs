//! Writes a record out.

pub(super) mod sgf;

use std::fmt::Write;

use super::step::HEXWORLD_CODES;
use super::{Move, NodeId, Play, Record};
use crate::{Side, Swap};

/// A format that records are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// SGF, which holds all of a record.
    Sgf,
    /// A link to HexWorld's board.
    HexWorld,
    /// A line with the size, then the moves.
    Moves,
}

/// A record as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The text, which ends with a line break.
    pub text: String,
    /// What the format had no room for, in words: `variations`, `comments` and so on.
    pub dropped: Vec<&'static str>,
}

/// A format cannot hold a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// Without its setup stones it would be another game.
    #[error("this game has setup stones, which that format cannot hold: use SGF")]
    SetupStones,
}

impl Record {
    /// The record in a format. All but SGF keep only the main line.
    pub fn write(&self, format: Format) -> Result<Written, WriteError> {
        if format == Format::Sgf {
            return Ok(Written { text: sgf::text(self), dropped: Vec::new() });
        }
        let line = self.line(NodeId::ROOT);
        if line.iter().any(|&id| self[id].sets_up()) {
            return Err(WriteError::SetupStones);
        }
        let plays: Vec<Play> = line.iter().filter_map(|&id| self[id].play()).collect();
        let size = match self.size.is_square() {
            true => self.size.rows().to_string(),
            false => self.size.to_string(),
        };
        let mut text = match format {
            Format::Moves => format!("size {size}\n"),
            _ => format!("https://hexworld.org/board/#{size},"),
        };
        let (mut to_move, mut needs_passes) = (Side::Vertical, false);
        for play @ Play { side, action } in plays {
            if format == Format::Moves {
                let colour = if side == Side::Vertical { "black " } else { "white " };
                let _ = write!(text, "{}{action} ", if side == to_move { "" } else { colour });
            } else {
                if side != to_move && !action.gives_up() {
                    text += ":p";
                    needs_passes = true;
                }
                text += &hexworld_move(play);
            }
            if !action.gives_up() {
                to_move = if action == Move::Swap(Swap::Sides) { side } else { !side };
            }
        }
        let mut dropped = self.annotations();
        dropped.extend(needs_passes.then_some("moves out of turn (a pass now comes before each)"));
        dropped
            .extend((to_move != self.position(self.end()).to_move).then_some("the side to move"));
        Ok(Written { text: text.trim_end_matches([' ', ',', '\n']).to_owned() + "\n", dropped })
    }

    /// What the record holds beyond its main line's moves.
    fn annotations(&self) -> Vec<&'static str> {
        let held = [
            (self.walk().any(|node| node.children.len() > 1), "variations"),
            (self.walk().any(|node| !node.comment.is_empty()), "comments"),
            (self.walk().any(|node| !node.labels.is_empty()), "labels"),
            (self.names != Default::default(), "names"),
            (!self.result.is_empty(), "the result"),
            (self.walk().any(|node| !node.extras.is_empty()), "other SGF properties"),
        ];
        held.into_iter().filter(|kind| kind.0).map(|kind| kind.1).collect()
    }
}

fn hexworld_move(Play { side, action }: Play) -> String {
    let is_meant =
        |code: &&(_, Option<Side>, _)| code.2 == action && code.1.is_none_or(|of| of == side);
    HEXWORLD_CODES.iter().find(is_meant).map_or_else(|| action.to_string(), |code| code.0.into())
}
