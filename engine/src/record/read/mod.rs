//! Reads a record in any format, telling which from its content.

mod link;
mod list;
mod sequence;
mod sgf;
mod text;

use std::fmt;

use super::Record;
use crate::{Size, Swap};

/// The reader's word on what a record leaves open. What a record states is never overruled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choices {
    /// The board.
    pub size: Option<Size>,
    /// The kind of swap.
    pub swap: Option<Swap>,
}

/// A game that was read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The game.
    pub record: Record,
    /// What the text left open, and how it was taken.
    pub assumptions: Vec<Assumption>,
}

/// Something that a text left open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assumption {
    /// It gives no size. [`Choices::size`] changes this.
    Size(Size),
    /// It does not show which swap was meant. [`Choices::swap`] changes this.
    Swap(Swap),
    /// This line, counted from 1, looks a little like moves, but was taken for a heading.
    Heading(usize),
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => write!(f, "the record gives no size, so the board is {size}"),
            Self::Swap(Swap::Pieces) => f.write_str("the swap is taken to mirror the first stone"),
            Self::Swap(Swap::Sides) => f.write_str("the swap is taken to leave the first stone"),
            Self::Heading(line) => write!(f, "line {line} is taken as a heading, not as moves"),
        }
    }
}

/// Why a text gives no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    cause: String,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        f.write_str(&self.cause)
    }
}

impl ReadError {
    fn new(cause: impl fmt::Display) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    fn too_many_nodes() -> Self {
        Self::new(format!("the record has more than {} nodes", Record::NODE_LIMIT))
    }
}

impl Record {
    /// Reads the first game of a text. See [`Record::read_all`].
    pub fn read(bytes: &[u8], choices: Choices) -> Result<Reading, ReadError> {
        Self::read_all(bytes, choices).swap_remove(0)
    }

    /// Reads SGF, Little Golem's `.hsgf`, HexWorld and trmph links, or a move list, in UTF-8,
    /// UTF-16 or Latin-1. It gives at least one entry: a game, or why that game cannot be read.
    pub fn read_all(bytes: &[u8], choices: Choices) -> Vec<Result<Reading, ReadError>> {
        let games = text::decode(bytes).and_then(|text| {
            if sgf::game_start(&text).is_some() {
                return sgf::games(&text, choices);
            }
            let links = link::games(&text, choices)?;
            Ok(if links.is_empty() { vec![list::game(&text, choices)] } else { links })
        });
        games.unwrap_or_else(|error| vec![Err(error)])
    }
}

/// A stranger's text, cut short and with nothing that a terminal would act on.
fn quoted(text: &str) -> String {
    const SHOWN: usize = 24;
    let shown: String = text
        .chars()
        .take(SHOWN)
        .map(|letter| if letter.is_control() { ' ' } else { letter })
        .collect();
    format!("\"{shown}{}\"", if text.chars().nth(SHOWN).is_some() { "…" } else { "" })
}

/// A size, with an error that quotes only a little of the text.
fn size(text: &str) -> Result<Size, String> {
    text.replace([':', '×'], "x").parse().map_err(|error| match error {
        crate::SizeError::Unreadable(_) => format!("{} is not a size", quoted(text)),
        error => error.to_string(),
    })
}
