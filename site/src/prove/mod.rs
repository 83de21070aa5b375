//! Proves what a figure claims. Each proof starts from nothing, so none depends on another.

mod cache;
mod cells;
mod exercise;
mod game;

use hex_engine::{CellSet, Network, OutOfWork, Problem, Side, Solver};
use serde::Serialize;

pub(crate) use cells::CAPTURED_LIMIT;
pub(crate) use exercise::verdicts;

/// The positions that one proof may study, times the cube of its empty cells, which is about what
/// each position costs.
const BUDGET: u64 = 6_000_000_000;
const MOST_WORK: u64 = 200_000;

/// A statement about a position.
#[derive(Clone, Copy, Serialize)]
pub(crate) enum Claim {
    Winner(Side),
    WinningMoves(CellSet),
    /// The region is joined although the opponent moves first.
    Connected,
    /// It is, and would not be with one cell fewer.
    Minimal,
    Dead(CellSet),
    Captured(Side, CellSet),
}

/// Why a proof failed.
enum Failure {
    OutOfWork,
    False(String),
}

impl From<OutOfWork> for Failure {
    fn from(_: OutOfWork) -> Self {
        Self::OutOfWork
    }
}

impl Claim {
    /// An error says what refutes the claim, or that it is too large.
    pub(crate) fn prove(self, problem: Problem) -> Result<(), String> {
        let board = &problem.position.board;
        solved(("claim", self), problem, |solver| match self {
            Self::Winner(side) => game::winner(solver, problem, side),
            Self::WinningMoves(moves) => game::winning_moves(solver, problem, moves),
            Self::Connected => game::connected(solver, problem),
            Self::Minimal => game::minimal(solver, problem),
            Self::Dead(cells) => cells::dead(board, cells),
            Self::Captured(side, cells) => cells::captured(board, side, cells),
        })
    }
}

/// Checks that the solver can play a problem, by solving each of its first moves.
pub(crate) fn is_solvable(problem: Problem) -> Result<(), String> {
    solved("solvable", problem, |solver| Ok(solver.winning_moves(problem).map(drop)?))
}

/// The answer to a question about a problem, from the cache or from a fresh solver.
fn solved<T: Serialize + serde::de::DeserializeOwned>(
    question: impl Serialize,
    problem: Problem,
    answer: impl FnOnce(&mut Solver) -> Result<T, Failure>,
) -> Result<T, String> {
    cache::remembered(&(question, problem), || {
        let cells = problem.moves().len().max(1) as u64;
        let (mut solver, work) =
            (Solver::new(Network::built_in()), MOST_WORK.min(BUDGET / cells.pow(3)));
        solver.allow(work);
        answer(&mut solver).map_err(|failure| match failure {
            Failure::False(cause) => cause,
            Failure::OutOfWork => format!(
                "it is too large to prove within the budget ({work} positions for {cells} empty cells)"
            ),
        })
    })
}
