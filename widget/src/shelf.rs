//! The games on the reader's device, and what they add up to. `games.js` stores them.

use std::cmp::Reverse;

use hex_engine::{Choices, Level, Record, Theme};
use serde::Deserialize;

use crate::play::{Link, Opponent, Round};

/// A suggestion comes once, when a run of wins or losses reaches this length.
const RUN: usize = 3;
/// A mistake is common once it has been made this often in this many of the latest games.
const COMMON: (usize, usize) = (2, 20);

/// The kind of a game from the play page, whose text is its address.
pub const PLAYED: &str = "play";
/// The kind of a game from the analysis board, whose text is SGF.
pub const STUDIED: &str = "study";

/// A stored game.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Kept {
    /// Its name in storage.
    pub id: String,
    /// [`PLAYED`] or [`STUDIED`].
    pub kind: String,
    /// The game.
    pub text: String,
    /// When it last changed, in the reader's own words for dates.
    pub date: String,
    /// Whether the reader had hints, Undo or a head start.
    pub helped: bool,
    /// The themes of the reader's mistakes in it, once it has been reviewed.
    pub themes: Vec<String>,
}

impl Kept {
    /// The round, if this is a sound game from the play page.
    pub fn round(&self) -> Option<Round> {
        let round = (self.kind == PLAYED).then(|| Link::read(&self.text).round);
        round.filter(|round| round.hitch().is_none())
    }

    /// The game as a record, unless it is damaged or of an unknown kind.
    pub fn record(&self) -> Option<Record> {
        if self.kind == STUDIED {
            return Some(Record::read(self.text.as_bytes(), Choices::default()).ok()?.record);
        }
        Some(self.round()?.record())
    }

    /// The level, and whether the reader won, if this is a finished game against the computer.
    fn result(&self) -> Option<(Level, bool)> {
        let round = self.round()?;
        let Opponent::Computer(level) = round.settings().opponent else { return None };
        Some((level, round.game().outcome()?.seat == round.settings().you))
    }
}

/// Every stored game, the newest first.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Shelf(pub Vec<Kept>);

/// The reader's results against one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The level.
    pub level: Level,
    /// The wins without help.
    pub won: usize,
    /// The wins with hints, Undo or a head start.
    pub helped: usize,
    /// The losses.
    pub lost: usize,
}

/// What might suit the reader next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// After wins.
    Stronger(Level),
    /// After losses with no common cause.
    Weaker(Level),
    /// After losses, where one kind of mistake keeps coming back.
    Lesson(Theme),
}

impl Shelf {
    /// The last game played, if it is unfinished.
    pub fn in_progress(&self) -> Option<&Kept> {
        let last = self.0.iter().find(|kept| kept.kind == PLAYED)?;
        last.round()?.game().outcome().is_none().then_some(last)
    }

    /// The score against each level that has been played, the weakest first.
    pub fn scores(&self) -> Vec<Score> {
        let results: Vec<_> =
            self.0.iter().filter_map(|kept| Some((kept.result()?, kept.helped))).collect();
        let score = |level| {
            let count = |wanted: fn(bool, bool) -> bool| {
                results
                    .iter()
                    .filter(|&&((of, won), helped)| of == level && wanted(won, helped))
                    .count()
            };
            let (won, helped) =
                (count(|won, helped| won && !helped), count(|won, helped| won && helped));
            Score { level, won, helped, lost: count(|won, _| !won) }
        };
        Level::all().map(score).filter(|score| score.won + score.helped + score.lost > 0).collect()
    }

    /// A suggestion, if the newest game has just made a run against one level.
    pub fn suggestion(&self) -> Option<Suggestion> {
        let newest @ (level, won) = self.0.first()?.result()?;
        let results = self.0.iter().filter_map(|kept| Some((kept.result()?, kept.helped)));
        let run = results.take_while(|&(result, helped)| result == newest && !(won && helped));
        if run.take(RUN + 1).count() != RUN {
            None
        } else if won {
            Level::all().find(|&other| other > level).map(Suggestion::Stronger)
        } else {
            let weaker =
                || Level::all().take_while(|&other| other < level).last().map(Suggestion::Weaker);
            self.commonest_mistake()
                .map(Suggestion::Lesson)
                .or_else(weaker)
                .or(Some(Suggestion::Lesson(Theme::Bridge)))
        }
    }

    fn commonest_mistake(&self) -> Option<Theme> {
        let made = || {
            self.0
                .iter()
                .filter(|kept| kept.kind == PLAYED)
                .take(COMMON.1)
                .flat_map(|kept| &kept.themes)
        };
        let count = |theme: &Theme| made().filter(|name| name.parse() == Ok(*theme)).count();
        Theme::ALL
            .into_iter()
            .filter(|theme| count(theme) >= COMMON.0)
            .min_by_key(|theme| Reverse(count(theme)))
    }
}
