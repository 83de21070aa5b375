use std::fmt;
use std::str::FromStr;

/// How well a computer player plays. It is written in lower case: `easy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Looks at its own move only.
    Easy,
    /// Looks at its move and the reply.
    Medium,
    /// Looks at its move, the reply and its next move.
    Hard,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The side length of the board on which the level is usually met. It plays on any.
    pub const fn usual_board(self) -> u8 {
        match self {
            Self::Easy => 7,
            Self::Medium => 9,
            Self::Hard => 11,
        }
    }

    pub(super) const fn plies(self) -> u8 {
        match self {
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard => 3,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

/// The text names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level: choose easy, medium or hard")]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |level: &Self| level.to_string().eq_ignore_ascii_case(text);
        Self::ALL.iter().copied().find(named).ok_or_else(|| ParseLevelError(text.to_owned()))
    }
}
