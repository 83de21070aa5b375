//! The live boards.
