//! The play page, as a plain state machine.

mod address;
mod caption;
mod hint;
mod keeping;
mod round;
mod settings;

pub use address::Link;
pub use caption::Caption;
pub use keeping::Keeping;
pub use round::{Hitch, Round};
pub use settings::{Opponent, Setting, Settings};
