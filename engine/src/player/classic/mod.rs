//! Easy, Medium and Hard.

pub(super) mod minimax;
pub(super) mod opening;
pub(super) mod preference;
