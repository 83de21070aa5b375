//! What a review finds.

use super::{Fault, Reason, Win};
use crate::theory::{Citation, Source};
use crate::{Cell, Confidence, Side, Theme};

/// How a game went, and where it turned.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// The start, then the position after each turn. `None` until it has been examined.
    pub assessments: Vec<Option<Assessment>>,
    /// Up to three mistakes to learn from, in the order of play.
    pub moments: Vec<Moment>,
    /// A good move.
    #[cfg_attr(feature = "serde", serde(default))]
    pub find: Option<Find>,
    /// Where the opening left theory. That is no mistake.
    #[cfg_attr(feature = "serde", serde(default))]
    pub departure: Option<Departure>,
    /// How many passes through the game it rests on, each deeper than the last.
    #[cfg_attr(feature = "serde", serde(default))]
    pub passes: u8,
    /// The side that it speaks of, if not of both.
    #[cfg_attr(feature = "serde", serde(default))]
    pub side: Option<Side>,
}

/// How one position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Assessment {
    /// An estimate of Vertical's chances, out of 100.
    pub estimate: u8,
    /// The winner with perfect play, if the solver has proved it.
    pub proved: Option<Side>,
    /// The source of the estimate, if it is theory's and not the search's.
    #[cfg_attr(feature = "serde", serde(default))]
    pub theory: Option<Source>,
    /// Present if the move that led here is theory.
    #[cfg_attr(feature = "serde", serde(default))]
    pub reached_by: Option<Citation>,
    /// How far the estimate can be trusted. `None` if it is theory's, or the winner is proved.
    #[cfg_attr(feature = "serde", serde(default))]
    pub confidence: Option<Confidence>,
}

/// A mistake.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Moment {
    /// Its index in [`Game::turns`](crate::Game::turns). The assessment at that index is of the
    /// position before it.
    pub turn: usize,
    /// A better move. If the position before is a proved win, this move wins.
    pub better: Cell,
    /// Why that is better.
    pub reason: Option<Reason>,
    /// Present if the better move comes from theory.
    #[cfg_attr(feature = "serde", serde(default))]
    pub theory: Option<Citation>,
    /// The opponent's answer to the mistake, and the play that follows.
    pub punishment: Vec<Cell>,
    /// The theme of the puzzles that drill it.
    pub theme: Option<Theme>,
    /// What was wrong with the move, if that could be checked.
    #[cfg_attr(feature = "serde", serde(default))]
    pub fault: Option<Fault>,
    /// How the opponent now wins, if that is proved.
    #[cfg_attr(feature = "serde", serde(default))]
    pub win: Option<Win>,
}

/// A move that is proved to have been the only one to win.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Find {
    /// Its index in [`Game::turns`](crate::Game::turns).
    pub turn: usize,
    /// Why it is good.
    pub reason: Option<Reason>,
}

/// A move that theory does not have, where it has another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Departure {
    /// Its index in [`Game::turns`](crate::Game::turns).
    pub turn: usize,
    /// Theory's first choice.
    pub usual: Cell,
    /// What that is, and whose.
    pub theory: Citation,
}

impl Moment {
    /// Whether it has a checked reason: a fault, or an idea behind the better move.
    pub fn is_explained(&self) -> bool {
        self.fault.is_some() || self.theme.is_some()
    }
}

impl Assessment {
    /// A side's chances out of 100: 100 or 0 where the winner is proved, and else the estimate.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut game = Game::new(Size::square(3)?, None)?;
    /// game.play(Action::Place("a1".parse()?))?;
    /// let mut reviewer = Reviewer::new(Network::built_in(), &game);
    /// while reviewer.advance() {}
    /// let start = reviewer.review().assessments[0].unwrap();
    /// assert_eq!(start.chances(Side::Vertical), 100);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chances(self, side: Side) -> u8 {
        match self.proved {
            Some(winner) => 100 * u8::from(winner == side),
            None if side == Side::Vertical => self.estimate,
            None => 100u8.saturating_sub(self.estimate),
        }
    }

    /// Whether the estimate is too little better than a guess to be shown.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut reviewer = Reviewer::new(Network::built_in(), &Game::new(Size::square(3)?, None)?);
    /// while reviewer.advance() {}
    /// assert!(!reviewer.review().assessments[0].unwrap().is_too_early());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_too_early(self) -> bool {
        self.confidence.is_some_and(|confidence| confidence.is_too_early)
    }
}

impl Review {
    /// Whether a side is proved to have had a win before a turn, and to have lost it with that turn.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut game = Game::new(Size::square(3)?, None)?;
    /// game.play(Action::Place("a1".parse()?))?;
    /// let mut reviewer = Reviewer::new(Network::built_in(), &game);
    /// while reviewer.advance() {}
    /// assert!(reviewer.review().throws_away_win(0, Side::Vertical));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn throws_away_win(&self, turn: usize, side: Side) -> bool {
        self.around(turn).is_some_and(|[before, after]| {
            [before.proved, after.proved] == [Some(side), Some(!side)]
        })
    }

    /// The assessments before and after a turn.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut game = Game::new(Size::square(3)?, None)?;
    /// game.play(Action::Place("a1".parse()?))?;
    /// let mut reviewer = Reviewer::new(Network::built_in(), &game);
    /// while reviewer.advance() {}
    /// let [before, after] = reviewer.review().around(0).unwrap();
    /// assert_eq!((before.proved, after.proved), (Some(Side::Vertical), Some(Side::Horizontal)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn around(&self, turn: usize) -> Option<[Assessment; 2]> {
        let pair = self.assessments.get(turn..)?.first_chunk::<2>()?;
        Some([pair[0]?, pair[1]?])
    }
}
