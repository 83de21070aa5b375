//! Master's use of the solver: once it seems to be winning, it looks for a proof as well.

use std::sync::Arc;

use crate::{Cell, Network, Position, Solver};

/// The search's value from which a win is worth trying to prove.
const HOPEFUL: f32 = 0.6;
/// The solver studies `BURST` positions after every `INTERVAL` evaluations: about a fifth of the time.
const BURST: u64 = 4;
const INTERVAL: u32 = 48;
/// With more empty cells than this, one position takes too long for a slice, and proofs are rare.
const MOST_EMPTY: usize = 126;
const MEMORY: usize = 16 << 20;

#[derive(Debug)]
pub(super) struct Prover {
    solver: Solver,
    /// Whether the last move was proved to win. The next is then likely to be in reach too.
    was_winning: bool,
    /// What has been proved of the present position: a winning move, or that there is none.
    verdict: Option<Option<Cell>>,
    waited: u32,
}

impl Prover {
    pub(super) fn new(network: Arc<Network>) -> Self {
        let solver = Solver::with_memory(network, MEMORY);
        Self { solver, was_winning: false, verdict: None, waited: 0 }
    }

    /// Goes on to the next move, with all that was solved for the last.
    pub(super) fn renewed(self) -> Self {
        Self { was_winning: self.winning_move().is_some(), verdict: None, waited: 0, ..self }
    }

    /// Takes its share of the time, after one evaluation of a search that has this value.
    pub(super) fn advance(&mut self, position: &Position, value: f32) {
        self.waited += 1;
        let is_due = self.waited >= if self.was_winning { 1 } else { INTERVAL };
        if is_due
            && (self.was_winning || value > HOPEFUL)
            && self.verdict.is_none()
            && position.board.empty_cells().len() <= MOST_EMPTY
        {
            self.waited = 0;
            self.solver.allow(BURST);
            self.verdict = self.solver.solve(position).ok().map(|solved| solved.winning_move);
        }
    }

    pub(super) fn winning_move(&self) -> Option<Cell> {
        self.verdict.flatten()
    }
}
