use std::ops::Not;

/// One of the two people or programs in a game. `!seat` is the other one.
///
/// A seat keeps its name through a swap, though its [`Side`](crate::Side) may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Seat {
    /// Makes the game's first move.
    First,
    /// Moves second, and may swap.
    Second,
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}
