//! What the solver has to say about a figure.

use hex_engine::{Cell, Position, Side, Solver};
use hexbook_figure::Figure;
use hexbook_figure::words::colour;

/// Positions to solve, times the square of the empty cells, which is about what each one costs.
const BUDGET: u64 = 30_000_000;

fn solver_for(position: &Position) -> Solver {
    Solver::new(BUDGET / (position.board.empty_cells().len() as u64).max(10).pow(2))
}

/// Checks a claim that a side wins with best play.
pub(super) fn winner(position: &Position, claimed: Side) -> Result<(), String> {
    let solution = solver_for(position).solve(position).map_err(|error| error.to_string())?;
    let (winner, mover) = (colour(solution.winner), colour(position.to_move));
    match solution.winning_move {
        _ if solution.winner == claimed => Ok(()),
        Some(cell) => Err(format!("the claim is false: {winner} wins by playing {cell}")),
        None => Err(format!("the claim is false: {winner} wins whatever {mover} plays")),
    }
}

/// Each losing move of an exercise, with a reply that beats it.
pub(super) fn refutations(figure: &Figure) -> Result<Vec<[Cell; 2]>, String> {
    let start = figure.start;
    let (mut solver, mover) = (solver_for(&start), colour(start.to_move));
    let moves = start.board.empty_cells() & figure.visible();
    let mut refutations = Vec::new();
    for cell in moves.iter() {
        let mut position = start;
        position.play(cell).map_err(|error| error.to_string())?;
        let reply = solver.solve(&position).map_err(|error| error.to_string())?.winning_move;
        if let Some(reply) = reply.filter(|&reply| !moves.contains(reply)) {
            return Err(format!("{cell} is refuted by {reply}, which is outside the crop"));
        }
        refutations.extend(reply.map(|reply| [cell, reply]));
    }
    match refutations.len() {
        count if count == moves.len() => Err(format!("{mover} has no winning move")),
        0 => Err(format!("every move wins for {mover}, so there is nothing to find")),
        _ => Ok(refutations),
    }
}
