//! The work behind each kind of question, in slices.

use std::cell::RefCell;
use std::rc::Rc;

use hex_engine::{
    Action, Adviser, Analyst, OutOfWork, Player, Position, Reviewer, Scout, Solver, Survey,
    Thought, Win,
};
use hexbook_figure::{Case, Request};

use crate::protocol::{FindWin, Question, ReviewGame, ReviewProgress, ShowWin, Solve, encode};

/// The positions that the solver studies in one slice.
const SOLVER_SLICE: u64 = 8;

pub(crate) enum Work {
    /// The reply.
    Done(Vec<u8>),
    /// A move that took no thought.
    Decided(Action),
    Thinking(Box<(Player, Thought)>),
    /// With the evaluations that are left.
    Analysing(Box<Analyst>, u32),
    Solving(Rc<RefCell<Solver>>, Box<Task>),
    Advising(Box<Adviser>),
    Reviewing(Box<(ReviewGame, Reviewer)>),
    Scouting(Box<Scout>),
}

pub(crate) enum Task {
    Judge(Case),
    FindWin(Position),
    ShowWin(Position),
    Survey(Position, Survey),
}

pub(crate) fn reply<Q: Question>(reply: &Q::Reply) -> Vec<u8> {
    encode(reply)
}

impl Work {
    pub(crate) fn for_move(
        mut player: Player,
        request: Request,
    ) -> Result<Self, hex_engine::IllegalAction> {
        let Request { position, under_swap_rule, .. } = request;
        let (size, opening) = (position.board.size(), position.board.occupied().first());
        Ok(match opening {
            None if under_swap_rule => Self::Decided(Action::Place(player.open(size))),
            Some(cell) if under_swap_rule && player.wants_swap(size, cell) => {
                Self::Decided(Action::Swap)
            }
            _ => {
                let thought = player.think(&position)?;
                Self::Thinking(Box::new((player, thought)))
            }
        })
    }

    /// Does one slice. Returns whether any work is left.
    pub(crate) fn advance(&mut self) -> bool {
        match self {
            Self::Done(_) | Self::Decided(_) => false,
            Self::Thinking(thinking) => thinking.1.advance(),
            Self::Analysing(analyst, left) => {
                *left = left.saturating_sub(1);
                analyst.advance() && *left > 0
            }
            Self::Solving(solver, task) => {
                let reply = task.attempt(&mut solver.borrow_mut());
                reply.map(|reply| *self = Self::Done(reply)).is_err()
            }
            Self::Advising(adviser) => adviser.advance(),
            Self::Reviewing(review) => review.1.advance() || review.0.deepens && review.1.deepen(),
            Self::Scouting(scout) => scout.advance(),
        }
    }

    /// What long work has found so far.
    pub(crate) fn progress(&self) -> Option<Vec<u8>> {
        match self {
            Self::Solving(_, task) if let Task::Survey(_, survey) = &**task => {
                Some(reply::<Solve>(survey))
            }
            Self::Reviewing(review) => Some(reply::<ReviewGame>(&ReviewProgress {
                done: review.1.progress(),
                review: review.1.review().clone(),
            })),
            _ => None,
        }
    }
}

impl Task {
    fn attempt(&mut self, solver: &mut Solver) -> Result<Vec<u8>, OutOfWork> {
        solver.allow(SOLVER_SLICE);
        Ok(match self {
            Self::Judge(case) => reply::<Case>(&case.judge(solver)?),
            Self::FindWin(position) => reply::<FindWin>(&solver.solve(&*position)?.winning_move),
            Self::ShowWin(position) => reply::<ShowWin>(&Win::of(position, solver)?),
            Self::Survey(position, survey) => {
                solver.survey(&*position, survey).map(|()| reply::<Solve>(survey))?
            }
        })
    }
}
