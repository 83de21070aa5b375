//! Proves the winner of each position of a game, from the last one back.

use super::effort;
use super::knowns::Known;
use crate::Solver;

/// It stops once it has failed this many times in a row.
const FAILURES: u8 = 2;

/// One pass through a game. The proof of a later position does much of the work for the one before.
#[derive(Debug)]
pub(super) struct Prover {
    /// How many positions are left. It is working on the last of them.
    left: usize,
    /// What the pass may still spend, besides what has been set aside for that position.
    budget: u64,
    allowance: Option<u64>,
    /// What the last position has besides, since every other proof builds on it.
    end_budget: u64,
    failures: u8,
}

impl Prover {
    pub(super) fn new(knowns: &[Known], budget: u64, end_budget: u64) -> Self {
        let end_budget = if is_far_on(knowns) { end_budget } else { 0 };
        Self { left: knowns.len(), budget, allowance: None, end_budget, failures: 0 }
    }

    /// What it may yet spend.
    pub(super) fn budget(&self) -> u64 {
        let is_done = self.left == 0 || self.failures == FAILURES;
        u64::from(!is_done) * (self.budget + self.end_budget + self.allowance.unwrap_or(0))
    }

    /// Does one slice of the work. Returns whether it did any.
    pub(super) fn advance(&mut self, knowns: &mut [Known], solver: &Solver) -> bool {
        let Some(index) = self.left.checked_sub(1).filter(|_| self.failures < FAILURES) else {
            return false;
        };
        let (known, later) = knowns[index..].split_first_mut().expect("the index is in range");
        let next = later.first();
        if known.winner.is_none() && !known.awaits_swap {
            if let Some(same) = next.filter(|next| next.position == known.position) {
                // A resignation changes nothing, and so is not worth a second try.
                (known.winner, known.winning_move) = (same.winner, same.winning_move);
                self.left = index;
                return true;
            }
            if known.played.is_some() && next.is_some_and(|next| next.winner == Some(known.mover()))
            {
                (known.winner, known.winning_move) = (Some(known.mover()), known.played);
            } else if self.solve(known, solver) {
                return true;
            }
        }
        let spare = self.allowance.take().unwrap_or(0);
        self.budget += if index + 2 >= knowns.len() { spare.min(self.budget / 2) } else { spare };
        self.failures = if knowns[index].winner.is_some() { 0 } else { self.failures + 1 };
        (self.left, self.end_budget) = (index, 0);
        true
    }

    /// Returns whether the position is still open, with some of its allowance left.
    fn solve(&mut self, known: &mut Known, solver: &Solver) -> bool {
        let allowance = self.allowance.get_or_insert_with(|| {
            let share = self.budget / 2;
            self.budget -= share;
            share + std::mem::take(&mut self.end_budget)
        });
        match effort::slice(solver, &known.position, allowance) {
            Some(found) => {
                (known.winner, known.winning_move) = (Some(found.winner), found.winning_move)
            }
            None => return *allowance > 0,
        }
        false
    }
}

/// Whether a game has gone on long enough to have been decided.
pub(super) fn is_far_on(knowns: &[Known]) -> bool {
    knowns.last().is_some_and(|last| {
        let board = &last.position.board;
        board.occupied().len() >= board.size().cells().len() / 8
    })
}
