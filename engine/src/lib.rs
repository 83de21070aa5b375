//! The board game Hex: its rules, game records, computer players, a solver and a coach.
//!
//! The crate touches no file and no clock, so it runs unchanged in a browser.
//!
//! ```
//! use hex_engine::{Action, Game, Level, Player, Size};
//!
//! let mut game = Game::new(Size::square(5)?, None)?;
//! let mut player = Player::new(Level::HARD, 1);
//! while game.outcome().is_none() {
//!     let cell = player.choose(game.position())?;
//!     game.play(Action::Place(cell))?;
//! }
//! assert!(game.position().board.winning_chain().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod analysis;
mod bits;
mod board;
mod bridge;
mod cell;
mod cell_set;
mod coach;
pub mod confidence;
mod distance;
mod game;
mod guide;
mod knowledge;
mod ladder;
mod network;
mod player;
mod position;
mod record;
mod region;
mod route;
mod seat;
#[cfg(feature = "serde")]
mod serde_forms;
mod side;
mod size;
mod solver;
mod theme;
pub mod theory;
#[cfg_attr(not(feature = "training"), expect(unreachable_pub, reason = "`training` exports it"))]
mod tree;

pub use action::{Action, IllegalAction, Swap};
pub use analysis::{Analysis, Analyst, Candidate};
pub use board::Board;
pub use bridge::Bridge;
pub use cell::{Cell, ParseCellError};
pub use cell_set::CellSet;
pub use coach::{
    Adviser, Assessment, Departure, End, Errand, Estimate, Fault, FaultKind, Find, Hint, Moment,
    NamedLink, Reason, Review, Reviewer, Scout, Shape, Tie, Win,
};
pub use confidence::Confidence;
pub use game::{Ending, Game, Outcome, Turn};
pub use knowledge::{Connections, Inferior, Link, Semi};
pub use network::{Evaluation, Kernel, Network, WeightsError};
pub use player::{Level, ParseLevelError, Player, Thought};
pub use position::Position;
pub use record::{
    Assumption, Caveat, Choices, Dropped, Excerpt, Format, Move, Node, NodeId, Play, ReadError,
    ReadFault, Reading, Record, Site, WriteError, Written,
};
pub use region::{Problem, Region};
pub use seat::Seat;
pub use side::{BySide, Side};
pub use size::{Size, SizeError};
pub use solver::{OutOfWork, Solution, Solver, Survey};
pub use theme::{ParseThemeError, Theme};

/// What self-play needs. It changes with the training method, and is no part of the stable surface.
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training {
    pub use crate::network::training_input;
    pub use crate::tree::{Branch, Tree};
}
