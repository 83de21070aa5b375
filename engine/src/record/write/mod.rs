//! Writes a record out.

pub(super) mod sgf;

use std::fmt::{self, Write};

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
    /// What the format had no room for.
    pub dropped: Vec<Dropped>,
    /// Whether another program will misread it.
    pub caveat: Option<Caveat>,
}

/// A part of a record that a format has no room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dropped {
    /// All lines but the main one.
    Variations,
    /// The comments.
    Comments,
    /// The texts on cells.
    Labels,
    /// The players' names.
    Names,
    /// The result as it was written.
    Result,
    /// SGF properties that mean nothing here.
    Properties,
    /// That a side moved twice running. A pass now comes between.
    MovesOutOfTurn,
    /// Whose turn it is at the end.
    SideToMove,
}

impl fmt::Display for Dropped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Variations => "variations",
            Self::Comments => "comments",
            Self::Labels => "labels",
            Self::Names => "names",
            Self::Result => "the result",
            Self::Properties => "other SGF properties",
            Self::MovesOutOfTurn => "moves out of turn (a pass now comes before each)",
            Self::SideToMove => "the side to move",
        })
    }
}

/// Why sound SGF, which HexGui reads, will not do for PlayHex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// The main line swaps sides, or has a move out of turn. [`Format::HexWorld`] serves.
    PlayHexNeedsLink,
    /// The main line has setup stones, or the board is not square. No format serves.
    NotForPlayHex,
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::PlayHexNeedsLink => {
                "PlayHex reads no SGF with a swap of sides or a move out of turn, \
                 so give it the HexWorld link"
            }
            Self::NotForPlayHex => {
                "HexGui reads this, but PlayHex has no setup stones and only square boards"
            }
        })
    }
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
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3];B[b2]C[The centre])")?;
    /// let written = record.write(Format::Moves)?;
    /// assert_eq!(written.text, "size 3\nb2\n");
    /// assert_eq!(written.dropped, [Dropped::Comments]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(&self, format: Format) -> Result<Written, WriteError> {
        if format == Format::Sgf {
            let caveat = sgf::caveat(self);
            return Ok(Written { text: self.to_sgf(), dropped: Vec::new(), caveat });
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
        dropped.extend(needs_passes.then_some(Dropped::MovesOutOfTurn));
        dropped
            .extend((to_move != self.position(self.end()).to_move).then_some(Dropped::SideToMove));
        Ok(Written {
            text: text.trim_end_matches([' ', ',', '\n']).to_owned() + "\n",
            dropped,
            caveat: None,
        })
    }

    /// The text of [`Format::Sgf`], from which [`Record::from_sgf`] gives this record back.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3];B[b2])")?;
    /// assert!(record.to_sgf().ends_with("SZ[3];B[b2])\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_sgf(&self) -> String {
        sgf::text(self)
    }

    /// What the record holds beyond its main line's moves.
    fn annotations(&self) -> Vec<Dropped> {
        let held = [
            (self.walk().any(|node| node.children.len() > 1), Dropped::Variations),
            (self.walk().any(|node| !node.comment.is_empty()), Dropped::Comments),
            (self.walk().any(|node| !node.labels.is_empty()), Dropped::Labels),
            (self.names != Default::default(), Dropped::Names),
            (!self.result.is_empty(), Dropped::Result),
            (
                self.walk().any(|node| !node.extras.is_empty() || !node.marks.is_empty()),
                Dropped::Properties,
            ),
        ];
        held.into_iter().filter(|kind| kind.0).map(|kind| kind.1).collect()
    }
}

fn hexworld_move(Play { side, action }: Play) -> String {
    let is_meant =
        |code: &&(_, Option<Side>, _)| code.2 == action && code.1.is_none_or(|of| of == side);
    HEXWORLD_CODES.iter().find(is_meant).map_or_else(|| action.to_string(), |code| code.0.into())
}
