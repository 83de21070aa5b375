//! The board game Hex: its rules, computer players and a solver.
//!
//! The crate touches no file and no clock, so it runs unchanged in a browser.
//!
//! ```
//! use hex_engine::{Action, Game, Level, Player, Size};
//!
//! let mut game = Game::new(Size::square(5)?, None)?;
//! let mut player = Player::new(Level::Hard, 1);
//! while game.outcome().is_none() {
//!     let cell = player.choose(game.position())?;
//!     game.play(Action::Place(cell))?;
//! }
//! assert!(game.position().board.winning_chain().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod bridge;
mod cell;
mod cell_set;
mod connections;
mod distance;
mod game;
mod player;
mod position;
mod route;
mod seat;
#[cfg(feature = "serde")]
mod serde_forms;
mod side;
mod size;
mod solver;

pub use action::{Action, IllegalAction, Swap};
pub use board::Board;
pub use bridge::Bridge;
pub use cell::{Cell, ParseCellError};
pub use cell_set::CellSet;
pub use game::{Ending, Game, Outcome, Turn};
pub use player::{Level, ParseLevelError, Player, Thought};
pub use position::Position;
pub use seat::Seat;
pub use side::{BySide, Side};
pub use size::{Size, SizeError};
pub use solver::{OutOfWork, Solution, Solver};
