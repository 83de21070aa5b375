//! Boards in addresses.

mod board;
mod fields;
mod play;
mod settings;
mod solved;

pub use board::BoardLink;
pub use fields::{Fields, move_key, position_fields, quoted, side_key};
pub use play::PlayLink;
pub use settings::{Opponent, Setting, Settings};
