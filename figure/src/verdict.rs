//! The solver's judgement of a reader's move. The generator and the worker both work it out here.

use hex_engine::{Cell, CellSet, OutOfWork, Problem, Solver};
use serde::{Deserialize, Serialize};

/// A position in which the reader has just moved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// The board is to move.
    pub problem: Problem,
    /// A win counts as plain to see once it is made of links with at most this many cells each.
    pub reach: u8,
    /// Whether the reader's move wins, if a link says that its author's solver proved that.
    pub wins: Option<bool>,
}

/// What the board makes of a [`Case`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The reader's win is plain to see, in these links.
    Won(Vec<CellSet>),
    /// The reader still wins.
    Winning {
        /// The board's strongest resistance.
        reply: Cell,
        /// A move that wins after it.
        next: Cell,
    },
    /// The reader loses.
    Losing {
        /// The board's winning move.
        reply: Cell,
        /// The links of the board's win after it, if that is plain to see.
        links: Vec<CellSet>,
    },
    /// The reader loses, but this device has not yet found how.
    Lost,
}

impl Case {
    /// The reach of a bridge.
    pub const BRIDGES: u8 = 2;
    /// The reach of a ziggurat.
    pub const TEMPLATES: u8 = 8;

    /// What to say if the solver takes too long, where that is known.
    pub fn bare_verdict(&self) -> Option<Verdict> {
        self.wins.map(|wins| if wins { Verdict::Won(Vec::new()) } else { Verdict::Lost })
    }

    /// Judges the move. After [`OutOfWork`] it can be asked again, and goes on from there.
    pub fn judge(&self, solver: &mut Solver) -> Result<Verdict, OutOfWork> {
        let (problem, board) = (self.problem, self.problem.position.to_move);
        let reader_wins = solver.solve(problem)?.winner != board;
        if reader_wins && let Some(links) = problem.chain(!board, self.reach.into()) {
            return Ok(Verdict::Won(links));
        }
        // No move of the reader's can end the game in the board's favour.
        let reply = match solver.best_move(problem)? {
            Some(reply) if reader_wins && self.reach > 0 => {
                Some(to_the_point(problem, reply, solver)?)
            }
            reply => reply,
        };
        let Some((reply, after)) = reply.and_then(|reply| Some((reply, problem.after(reply)?)))
        else {
            return Ok(Verdict::Won(Vec::new()));
        };
        Ok(match plainest_win(after, self.reach, Some(reply), solver)? {
            Some(next) => Verdict::Winning { reply, next },
            None if reader_wins => Verdict::Won(Vec::new()),
            None => Verdict::Losing {
                reply,
                links: after.chain(board, self.reach.into()).unwrap_or_default(),
            },
        })
    }
}

/// A losing side's `reply`, unless it is an intrusion into a bridge that only puts off the end.
/// Then it is the move outside the winner's bridges that leaves the widest win.
fn to_the_point(problem: Problem, reply: Cell, solver: &mut Solver) -> Result<Cell, OutOfWork> {
    let (board, winner) = (problem.position.board, !problem.position.to_move);
    let bridges: Vec<_> =
        board.bridges(winner).iter().map(|bridge| CellSet::from_iter(bridge.carrier)).collect();
    let entered: Vec<_> = bridges.iter().filter(|bridge| bridge.contains(reply)).collect();
    let mended = match entered[..] {
        [&bridge] if board.completing_cells(winner).is_empty() => {
            (bridge - reply.into()).first().and_then(|cell| problem.after(reply)?.after(cell))
        }
        _ => None,
    };
    let Some(mended) = mended else { return Ok(reply) };
    if solver.solve(mended)?.winner != winner {
        return Ok(reply);
    }
    let unsettled = bridges.iter().fold(solver.solve(problem)?.carrier, |left, &it| left - it);
    let mut widest = (0, reply);
    for (cell, next) in unsettled.iter().filter_map(|cell| Some((cell, problem.after(cell)?))) {
        widest = widest.max((solver.solve(next)?.carrier.len(), cell));
    }
    Ok(widest.1)
}

/// The winning move to hint at: one that makes the win plain to see within `reach`, or else comes
/// closest to that. Among equals it is the nearest to the `last` stone.
pub fn plainest_win(
    problem: Problem,
    reach: u8,
    last: Option<Cell>,
    solver: &mut Solver,
) -> Result<Option<Cell>, OutOfWork> {
    let solution = solver.solve(problem)?;
    if solution.winning_move.is_none() || reach == 0 {
        return Ok(solution.winning_move);
    }
    let (mover, reach) = (problem.position.to_move, usize::from(reach));
    let best_with_links_up_to = |largest: usize| {
        let ranked = solution.carrier.iter().filter_map(|cell| {
            let links = problem.after(cell)?.chain(mover, largest)?;
            let sizes = links.iter().map(|link| link.len());
            let unclear: usize = sizes.clone().filter(|&size| size > reach).sum();
            Some((unclear, sizes.sum::<usize>(), last.map(|last| last.steps_to(cell)), cell))
        });
        ranked.min().map(|best| best.3)
    };
    let wider = 2 * usize::from(Case::TEMPLATES);
    Ok([reach, wider].into_iter().find_map(best_with_links_up_to).or(solution.winning_move))
}

impl Verdict {
    /// The board's move.
    pub fn reply(&self) -> Option<Cell> {
        match *self {
            Self::Won(_) | Self::Lost => None,
            Self::Winning { reply, .. } | Self::Losing { reply, .. } => Some(reply),
        }
    }

    /// Whether the reader's move wins.
    pub fn wins(&self) -> bool {
        !matches!(self, Self::Losing { .. } | Self::Lost)
    }
}
