//! Easy, Medium and Hard.

pub(super) mod minimax;
pub(super) mod opening;
mod preference;
