//! The play page, as a plain state machine.

mod address;
mod caption;
mod round;
mod settings;

pub use address::{Link, move_name};
pub use caption::Caption;
pub use round::{Hitch, Round};
pub use settings::{Opponent, Setting, Settings};
