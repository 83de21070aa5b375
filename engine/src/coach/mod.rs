//! Hints, and reviews of games. Each reason that they give is checked, never guessed.

mod examination;
mod hint;
mod reason;
mod review;
mod reviewer;

pub use hint::{Adviser, Hint};
pub use reason::Reason;
pub use review::{Assessment, Moment, Review};
pub use reviewer::Reviewer;
