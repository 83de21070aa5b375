//! The engine's public surface, checked against a naive model and outside data.

mod analysis;
mod knowledge;
mod model;
mod network;
mod notation;
mod players;
mod regions;
mod rules;
mod solver;
mod steps;
mod support;
mod themes;
