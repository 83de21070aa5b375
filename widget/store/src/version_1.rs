//! The records of version 1, which were all in `localStorage`.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::history::History;
use crate::{Item, Time, name};

pub(crate) fn value<T: DeserializeOwned>(item: &Item) -> Option<T> {
    item.value(1)
}

/// `game:ID`
#[derive(Deserialize)]
pub(crate) struct Game {
    pub(crate) kind: GameKind,
    /// The play page's address, or SGF.
    pub(crate) text: String,
    pub(crate) helped: bool,
    pub(crate) updated: Time,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameKind {
    Play,
    Study,
}

impl Game {
    /// Version 1 did not record what a game grew out of, so no state of it supersedes another.
    pub(crate) fn history(&self) -> History {
        History::begun_by(name::digest(&self.text))
    }
}

pub(crate) fn game_id(item: &Item) -> String {
    if name::is_plain(item.name()) { item.name().into() } else { name::digest(item.name()) }
}

/// What a review added to `game:ID`.
#[derive(Deserialize)]
pub(crate) struct Reviewed {
    pub(crate) review: Review,
    #[serde(default)]
    pub(crate) themes: Vec<hex_engine::Theme>,
    pub(crate) updated: Time,
}

#[derive(Deserialize)]
pub(crate) struct Review {
    pub(crate) line: String,
    pub(crate) findings: crate::Findings,
}

/// `exercise:ID` and `puzzle:ID`
#[derive(Deserialize)]
pub(crate) struct Solved {
    pub(crate) flawless: bool,
}

/// `lesson:PAGE`
#[derive(Deserialize)]
pub(crate) struct Lesson {
    pub(crate) done: u32,
    pub(crate) of: u32,
}

/// `missed:HASH`
#[derive(Deserialize)]
pub(crate) struct Missed {
    pub(crate) link: String,
    pub(crate) added: Time,
}
