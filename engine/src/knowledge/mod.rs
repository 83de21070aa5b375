//! What can be known of a position without trying moves: virtual connections, and the cells that
//! are not worth playing in.

mod connections;
mod graph;
mod h_search;
mod inferior;
mod life;
mod numbering;
mod templates;
mod web;

pub use connections::{Connections, Link, Semi};
pub use inferior::Inferior;
pub(crate) use inferior::{Needless, Reduced, needless};
pub(crate) use templates::standard_row;
pub(crate) use web::{Strand, Web, drawn_end};
