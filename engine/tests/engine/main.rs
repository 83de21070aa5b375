//! The engine's public surface, checked against a naive model and outside data.

mod analysis;
mod coach;
mod faults;
mod knowledge;
mod model;
mod network;
mod notation;
mod players;
mod records;
mod regions;
mod rules;
mod solver;
mod steps;
mod support;
mod themes;
mod theory;
