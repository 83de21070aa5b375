//! The levels up to Hard, which count stones.

pub(super) mod beginner;
pub(super) mod minimax;
pub(super) mod opening;
mod preference;
