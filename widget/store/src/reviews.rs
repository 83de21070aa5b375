//! The coach's latest review of each game.

use hex_engine::{Review, Theme};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::{Change, Item, Stored, Table, Time, version_1};

/// A finished review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameReview {
    /// The id of its game.
    pub game: String,
    /// When it finished.
    pub at: Time,
    /// The address of the line that was reviewed. If the game has changed since, this does not fit.
    pub line: String,
    /// What the coach found.
    pub findings: Findings,
    /// The theme of each of the reader's own mistakes.
    pub mistakes: Vec<Theme>,
}

/// A [`Review`], left as text until it is wanted. Most pages then need no code to read one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Findings(Box<RawValue>);

impl Findings {
    /// The review, unless it is damaged.
    pub fn read(&self) -> Option<Review> {
        serde_json::from_str(self.0.get()).ok()
    }
}

impl From<&Review> for Findings {
    fn from(review: &Review) -> Self {
        Self(to_raw_value(review).expect("a review is plain data"))
    }
}

impl PartialEq for Findings {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

impl Stored for GameReview {
    const KIND: &str = "review";
    const OLD_KINDS: &[&str] = &["game"];

    fn subject(&self) -> &str {
        &self.game
    }

    fn supersedes(&self, other: &Self) -> bool {
        self.at > other.at
    }

    /// Most games have no review. One that is damaged is reported by the table of its own kind.
    fn migrate(item: &Item) -> Option<Vec<Self>> {
        let review = version_1::value(item).map(|old: version_1::Reviewed| Self {
            game: version_1::game_id(item),
            at: old.updated,
            line: old.review.line,
            findings: old.review.findings,
            mistakes: old.themes,
        });
        Some(Vec::from_iter(review))
    }
}

impl Table<GameReview> {
    /// The review of a game.
    pub fn of_game(&self, id: &str) -> Option<&GameReview> {
        self.about(id).pop()
    }

    /// Stores a review in place of its game's last one.
    pub fn save(&mut self, mut review: GameReview) -> Vec<Change> {
        let last = self.of_game(&review.game).map(|last| last.at.saturating_add(1));
        review.at = review.at.max(last.unwrap_or_default());
        self.add(review)
    }
}
