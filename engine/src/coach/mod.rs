//! Hints, and reviews of games. Each reason that they give is checked, never guessed.

mod effort;
mod estimate;
mod explain;
mod fault;
mod hint;
mod knowns;
mod link;
mod prover;
mod reason;
mod review;
mod reviewer;
mod suspects;
mod tie;
mod win;

pub use estimate::{Errand, Estimate, Scout};
pub use fault::{Fault, FaultKind};
pub use hint::{Adviser, Hint};
pub use link::{NamedLink, Shape};
pub use reason::Reason;
pub use review::{Assessment, Departure, Find, Moment, Review};
pub use reviewer::Reviewer;
pub use tie::{End, Tie};
pub use win::Win;
