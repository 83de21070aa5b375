//! The live boards.
//!
//! [`play`], [`study`] and [`shelf`] are the logic of the play page, the analysis board and My
//! games, with no browser in them. The Leptos views are compiled only for WASM. Each program in
//! `bin/` exports some of them, so that a page loads only the code that it uses.

mod answer;
pub mod play;
pub mod shelf;
pub mod study;
#[cfg(target_arch = "wasm32")]
pub mod view;

pub use answer::Answer;
