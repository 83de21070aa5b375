//! What the generator and the page both know about a figure.
//!
//! A [`Figure`] is its spec. A [`FigureState`] plays it, and gives a [`drawing::Scene`] and a
//! [`Status`]. The generator writes the first of those as static HTML, and the page redraws them
//! as they change, so nothing moves when a figure wakes.

pub mod drawing;
mod request;
mod spec;
mod state;
mod verdict;
pub mod words;

pub use request::{Question, Request};
pub use spec::{Activity, Advice, Crop, Exercise, Figure, Notes, Opinion, Overlay, Step, Tint};
pub use state::{Button, Control, FigureState, Pending, Status};
pub use verdict::{Case, Verdict};
