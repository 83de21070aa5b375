//! The live boards.
//!
//! [`play`] is the play page's logic, with no browser in it. The Leptos views, for that page and
//! for figures, are compiled only for WASM.

pub mod play;
#[cfg(target_arch = "wasm32")]
mod view;

#[cfg(target_arch = "wasm32")]
pub use view::{LiveFigure, wake_game};
