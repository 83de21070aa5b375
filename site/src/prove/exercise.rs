//! An exercise's first verdicts, which the page then needs no solver for.

use hex_engine::{Cell, CellSet, Problem};
use hexbook_figure::words::colour;
use hexbook_figure::{Case, Verdict, plainest_win};

use super::{Failure, Lasts, solved};

/// The verdict on each first move, and the winning move that the hints lead to.
pub(crate) fn verdicts(
    problem: Problem,
    reach: u8,
) -> Result<(Vec<(Cell, Verdict)>, Cell), String> {
    solved(("exercise", reach), Lasts::WithTheWeights, problem, |solver| {
        let (mover, winning) = (colour(problem.position.to_move), solver.winning_moves(problem)?);
        let Some(key) = plainest_win(problem, reach, None, solver)? else {
            return Err(Failure::False(format!("{mover} has no winning move")));
        };
        if problem.moves() - winning == CellSet::EMPTY {
            return Err(Failure::False(format!(
                "every move wins for {mover}, so there is nothing to find"
            )));
        }
        let cases = problem.moves().iter().filter_map(|cell| Some((cell, problem.after(cell)?)));
        let judged = cases
            .map(|(cell, problem)| Ok((cell, Case { problem, reach, wins: None }.judge(solver)?)));
        Ok((judged.collect::<Result<_, Failure>>()?, key))
    })
}
