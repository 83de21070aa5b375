//! `hex-engine`: the engine on the command line.

mod bench;
mod contest;
mod contestant;
mod diagram;
mod gtp;
mod openings;
mod program;
mod puzzles;
mod solve;
mod timings;

use std::process::ExitCode;

use clap::Parser;

/// Plays Hex over GTP, solves positions, and runs matches and benchmarks.
#[derive(Parser)]
#[command(name = "hex-engine", version)]
enum Command {
    /// Play through the Go Text Protocol, on standard input and output
    Gtp(gtp::Options),
    /// Find who wins a position, and every winning move
    Solve(solve::Options),
    /// Map the first moves that are worth swapping, as the keys of a figure
    Openings(openings::Options),
    /// Find puzzles in games between the computer players, as a table
    Puzzles(puzzles::Options),
    /// Play two GTP programs against each other from paired openings
    Match(contest::Options),
    /// Time a player's moves over some games against itself, or time the network or the solver
    Bench(bench::Options),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Gtp(options) => gtp::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Openings(options) => openings::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
        Command::Match(options) => contest::run(&options),
        Command::Bench(options) => bench::run(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
