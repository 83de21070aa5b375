//! What the reader's games against the computer add up to.

use std::cmp::Reverse;

use hex_engine::{Level, Theme};

use super::{LATEST_GAMES, Played, PlayedGame};
use crate::{GameReview, Rating, Table, Time};

/// A lesson is suggested once, when a run of losses reaches this length.
const RUN: usize = 3;
/// A mistake is common once it has been made this often in the latest games.
const COMMON: usize = 2;
/// On a smaller board, moving first counts for more than skill does.
const LEAST_RATED_BOARD: u8 = 7;
/// A few milliseconds' work.
const REPLAYED_AT_ONCE: usize = 200;

/// How a game against the computer ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// The computer's level.
    pub level: Level,
    /// Whether the reader won.
    pub is_win: bool,
    /// Whether the board and the start were fair enough for it to be rated.
    is_even: bool,
}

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

impl Played {
    pub(super) fn result(&self) -> Option<GameResult> {
        *self.result.get_or_init(|| {
            let link = self.read()?;
            let (settings, level) = (link.settings, link.settings.opponent.level()?);
            let is_even = settings.handicap().is_none() && settings.rows() >= LEAST_RATED_BOARD;
            Some(GameResult { level, is_win: link.game.outcome()?.seat == settings.you, is_even })
        })
    }
}

impl PlayedGame<'_> {
    /// The result that counts towards the score. A game has one at most, in all its versions.
    pub fn result(&self) -> Option<GameResult> {
        self.version.result().filter(|_| !self.is_from_link() && !self.is_another_ending)
    }
}

impl Table<Played> {
    /// Replays a few of the games whose results are not yet known, and says whether more are left.
    /// Replaying thousands at once, when a rating is wanted, would hold the page up.
    pub fn replay_some(&self) -> bool {
        let mut waiting = self.all().filter(|version| version.result.get().is_none());
        waiting.by_ref().take(REPLAYED_AT_ONCE).for_each(|version| _ = version.result());
        waiting.next().is_some()
    }

    /// The score against each level that has been played, the weakest first.
    pub fn scores(&self) -> Vec<Score> {
        let mut scores: Vec<_> =
            Level::all().map(|level| Score { level, won: 0, helped: 0, lost: 0 }).collect();
        for game in self.games() {
            let Some(GameResult { level, is_win, .. }) = game.result() else { continue };
            for score in scores.iter_mut().filter(|score| score.level == level) {
                *match (is_win, game.is_helped()) {
                    (false, _) => &mut score.lost,
                    (true, true) => &mut score.helped,
                    (true, false) => &mut score.won,
                } += 1;
            }
        }
        scores.retain(|score| score.won + score.helped + score.lost > 0);
        scores
    }

    /// How the keys start of the reviews that [`Table::common_mistake`] looks at.
    pub fn latest_reviews(&self) -> Vec<String> {
        let latest = self.games().into_iter().take(LATEST_GAMES);
        latest.flat_map(|game| Table::<GameReview>::prefixes_of(game.id())).collect()
    }

    /// The theme of a mistake that keeps coming back, if the newest game has just made a run of losses.
    pub fn common_mistake(&self, reviews: &Table<GameReview>) -> Option<Theme> {
        let games = self.games();
        games.first()?.result()?;
        let run = games.iter().filter_map(PlayedGame::result).take_while(|result| !result.is_win);
        if run.take(RUN + 1).count() != RUN {
            return None;
        }
        let latest = games.iter().take(LATEST_GAMES).filter_map(|game| reviews.of_game(game.id()));
        let mistakes: Vec<_> = latest.flat_map(|review| &review.mistakes).collect();
        let count = |theme: &Theme| mistakes.iter().filter(|&&made| made == theme).count();
        let common = Theme::ALL.into_iter().filter(|theme| count(theme) >= COMMON);
        // Someone who loses to the weakest level needs the first idea of all.
        let basics = (games[0].result()?.level == Level::GENTLE).then_some(Theme::Bridge);
        common.min_by_key(|theme| Reverse(count(theme))).or(basics)
    }

    /// The reader's rating after each even game that had no help, with the game's id and time, the
    /// oldest first.
    pub fn ratings(&self) -> Vec<(String, Time, Rating)> {
        let mut ratings: Vec<(String, Time, Rating)> = Vec::new();
        for game in self.games().iter().rev().filter(|game| !game.is_helped()) {
            let Some(GameResult { level, is_win, is_even: true }) = game.result() else { continue };
            // A first choice of a weak level says something. One of a strong level may be curiosity.
            let first = || Rating::guess(level.min(Level::EASY).rating());
            let before = ratings.last().map_or_else(first, |last| last.2);
            ratings.push((game.id().into(), game.updated(), before.after(level.rating(), is_win)));
        }
        ratings
    }
}

impl Rating {
    /// The level that should give the closest game.
    pub fn closest_level(self) -> Level {
        let gap = |level: &Level| level.rating().abs_diff(self.points());
        Level::all().min_by_key(gap).unwrap_or(Level::EASY)
    }
}
