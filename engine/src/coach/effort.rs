//! The solver's budgets. One position costs it about the square of its empty cells, and budgets are
//! counted in that cost, so that they last about as long on any board.

use crate::{Position, Problem, Solution, Solver};

/// What one slice of work may spend.
const SLICE: u64 = 15_000;

fn unit_cost(problem: &Problem) -> u64 {
    (problem.moves().len() as u64).max(25).pow(2)
}

/// A solver that shares another's memory, and stops once it has spent a budget on a problem.
pub(super) fn limited(solver: &Solver, problem: impl Into<Problem>, budget: u64) -> Solver {
    let mut limited = solver.partner();
    limited.allow((budget / unit_cost(&problem.into())).max(1));
    limited
}

/// The solution, if a budget is enough for it.
pub(super) fn solve(solver: &Solver, problem: impl Into<Problem>, budget: u64) -> Option<Solution> {
    let problem = problem.into();
    limited(solver, problem, budget).solve(problem).ok()
}

/// Works on a position for one slice, and takes that from a budget.
pub(super) fn slice(solver: &Solver, position: &Position, budget: &mut u64) -> Option<Solution> {
    let mut limited = limited(solver, position, SLICE.min(*budget));
    let solution = limited.solve(position).ok();
    *budget = budget.saturating_sub(limited.work_done().max(1) * unit_cost(&position.into()));
    solution
}
