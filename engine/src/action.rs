use crate::{Cell, Seat, Size};

/// The two forms of the swap rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Swap {
    /// The stone stays, the seats exchange sides, and the opener moves next as Horizontal.
    Sides,
    /// The stone is mirrored and changes side, and the opener moves next as Vertical.
    Pieces,
}

/// Something that a seat does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Action {
    /// The seat to move puts a stone on an empty cell.
    Place(Cell),
    /// The second seat takes the first stone, in the form that the game's rule gives.
    Swap,
    /// A seat gives up, on its own turn or not.
    Resign(Seat),
}

/// Why the rules refuse something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalAction {
    /// The board has no such cell.
    #[error("{0} is off the {1} board")]
    OffBoard(Cell, Size),
    /// The cell has a stone.
    #[error("{0} already has a stone")]
    Occupied(Cell),
    /// A chain is complete, or a seat has resigned.
    #[error("the game is already over")]
    GameOver,
    /// The game is played without the swap rule.
    #[error("the swap rule is off")]
    SwapOff,
    /// There is no stone to take yet.
    #[error("there is no first stone to swap yet")]
    SwapTooEarly,
    /// The second seat has already answered the first stone.
    #[error("a swap must come straight after the first stone")]
    SwapTooLate,
    /// The board has no mirror image of itself.
    #[error("swapping pieces needs a square board, not {0}")]
    SwapNeedsSquare(Size),
    /// The game is at its starting position.
    #[error("there is no move to undo")]
    NothingToUndo,
    /// A record has all the nodes that it may.
    #[error("the record is full")]
    RecordFull,
}
