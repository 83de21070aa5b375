use std::fmt;
use std::str::FromStr;

/// How well a computer player plays: five levels from Gentle to Hard, which count stones, then
/// ten steps that use the network.
///
/// It is written as a name, such as `easy` or `club`, or as `step1` to `step10`.
///
/// ```
/// use hex_engine::Level;
///
/// assert_eq!("step10".parse(), Ok(Level::MASTER));
/// assert_eq!(Level::CLUB.step(), Some(4));
/// assert!(Level::HARD < Level::CLUB);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

const NAMES: [(Level, &str); 8] = [
    (Level::GENTLE, "gentle"),
    (Level::CASUAL, "casual"),
    (Level::EASY, "easy"),
    (Level::MEDIUM, "medium"),
    (Level::HARD, "hard"),
    (Level::CLUB, "club"),
    (Level::EXPERT, "expert"),
    (Level::MASTER, "master"),
];

/// What `hex-engine bench --ladder` fitted. `docs/measurements.md` has the matches.
const RATINGS: [u16; 15] =
    [10, 450, 800, 1070, 1430, 1580, 1640, 1790, 1980, 2160, 2430, 2690, 2790, 2960, 3110];

impl Level {
    /// Builds its own chain, and never looks at the opponent's.
    pub const GENTLE: Self = Self(0);
    /// Builds its own chain on some moves, and plays as Easy on the others.
    pub const CASUAL: Self = Self(1);
    /// Looks at its own move only.
    pub const EASY: Self = Self(2);
    /// Looks at its move and the reply.
    pub const MEDIUM: Self = Self(3);
    /// Looks at its move, the reply and its next move.
    pub const HARD: Self = Self(4);
    /// Step 4, for someone who knows bridges and ladders.
    pub const CLUB: Self = Self(Self::HARD.0 + 4);
    /// Step 7.
    pub const EXPERT: Self = Self(Self::HARD.0 + 7);
    /// Step 10, which searches for as long as its caller allows.
    pub const MASTER: Self = Self(Self::HARD.0 + 10);

    /// Every level, weakest first.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!(Level::all().last(), Some(Level::MASTER));
    /// ```
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::MASTER.0).map(Self)
    }

    /// The level's name, unless it has only a step number.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!(Level::CLUB.name(), Some("club"));
    /// assert_eq!("step5".parse::<Level>()?.name(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn name(self) -> Option<&'static str> {
        NAMES.iter().find(|named| named.0 == self).map(|named| named.1)
    }

    /// The level's place on the scale above Hard, from 1 to 10.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!(Level::EXPERT.step(), Some(7));
    /// assert_eq!(Level::HARD.step(), None);
    /// ```
    pub fn step(self) -> Option<u8> {
        self.0.checked_sub(Self::HARD.0).filter(|&step| step > 0)
    }

    /// The level's Elo rating, from matches between the levels on 9x9, with Easy fixed at 800. It
    /// says nothing of the ratings that people have elsewhere.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert!(Level::all().map(Level::rating).is_sorted());
    /// ```
    pub const fn rating(self) -> u16 {
        RATINGS[self.0 as usize]
    }

    /// The side length of the board that the level is offered on by default. It can play on any.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!(Level::EASY.usual_board(), 7);
    /// ```
    pub const fn usual_board(self) -> u8 {
        match self {
            Self::GENTLE | Self::CASUAL | Self::EASY => 7,
            Self::MEDIUM => 9,
            _ => 11,
        }
    }

    /// How many moves ahead a level up to Hard looks, counting both sides'.
    pub(super) const fn plies(self) -> u8 {
        self.0.saturating_sub(Self::EASY.0) + 1
    }

    /// Whether the level plays by published [`theory`](crate::theory).
    pub(super) fn knows_theory(self) -> bool {
        self == Self::EXPERT || self == Self::MASTER
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.write_str(name),
            None => write!(f, "step{}", self.0 - Self::HARD.0),
        }
    }
}

/// The text names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a level: choose gentle, casual, easy, medium, hard, club, expert, master, or step1 to step10"
)]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let lower = text.to_ascii_lowercase();
        let is_meant = |level: &Self| {
            level.name() == Some(&lower)
                || level.step().is_some_and(|step| format!("step{step}") == lower)
        };
        Self::all().find(is_meant).ok_or_else(|| ParseLevelError(text.to_owned()))
    }
}
