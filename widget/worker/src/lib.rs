//! The module that searches. `worker.js` feeds it questions and runs each in slices.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use hex_engine::{Action, Analyst, Level, Network, Player, Solver, Thought};
use hexbook_figure::{Case, Question, Request, Verdict};
use wasm_bindgen::prelude::*;

/// The search behind a figure's analysis. It is fixed, so that every reader sees the same numbers.
const ANALYSIS_EVALUATIONS: u32 = 800;

/// The positions that the solver studies in one slice.
const SOLVER_SLICE: u64 = 8;

/// What lasts from one question to the next.
#[wasm_bindgen]
#[derive(Default)]
pub struct Computer {
    network: Option<Arc<Network>>,
    /// The last player to move. Master's holds a search that it can go on from.
    player: Option<Player>,
    /// Shared by all the figures of a page. One move's proof holds most of the next one's.
    solver: Option<Rc<RefCell<Solver>>>,
}

/// One question being answered.
#[wasm_bindgen]
pub struct Job {
    work: Work,
    /// How many milliseconds it may take, if it is timed.
    #[wasm_bindgen(readonly)]
    pub allowance: Option<u32>,
}

enum Work {
    Decided(Action),
    Thinking(Box<(Player, Thought)>),
    Analysing(Analyst, u32),
    Judging(Rc<RefCell<Solver>>, Box<Case>),
    Judged(Verdict),
}

#[wasm_bindgen]
impl Computer {
    /// A computer with no weights yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the network's weights.
    pub fn load(&mut self, weights: &[u8]) -> Result<(), JsError> {
        self.network = Some(Arc::new(Network::from_bytes(weights)?));
        Ok(())
    }

    /// Starts on a [`Question`] in JSON, unless that needs weights that it does not have.
    pub fn start(&mut self, question: &str, seed: u32) -> Result<Option<Job>, JsError> {
        match (serde_json::from_str(question)?, self.network.clone()) {
            (Question::Move(request), network) => {
                let last = self.player.take().filter(|player| player.level() == request.level);
                let player =
                    last.or_else(|| Player::with_network(request.level, seed.into(), network));
                player.map(|player| Job::for_move(player, request)).transpose()
            }
            (Question::Analysis(position), Some(network)) => {
                let work = Work::Analysing(Analyst::new(network, &position)?, ANALYSIS_EVALUATIONS);
                Ok(Some(Job { work, allowance: None }))
            }
            (Question::Verdict(case), Some(network)) => {
                let solver =
                    self.solver.get_or_insert_with(|| Rc::new(Solver::new(network).into()));
                Ok(Some(Job { work: Work::Judging(solver.clone(), case.into()), allowance: None }))
            }
            (_, None) => Ok(None),
        }
    }

    /// Ends a job with the best answer so far, in JSON.
    pub fn finish(&mut self, job: Job) -> Result<String, JsError> {
        Ok(match job.work {
            Work::Decided(action) => serde_json::to_string(&action),
            Work::Analysing(analyst, _) => serde_json::to_string(&analyst.report()),
            Work::Judged(verdict) => serde_json::to_string(&verdict),
            // It was cancelled, so nobody reads the answer.
            Work::Judging(..) => serde_json::to_string(&()),
            Work::Thinking(thinking) => {
                let (player, thought) = *thinking;
                serde_json::to_string(&Action::Place(self.player.insert(player).decide(thought)))
            }
        }?)
    }
}

#[wasm_bindgen]
impl Job {
    /// Does one slice of the work. Returns whether any is left.
    pub fn advance(&mut self) -> bool {
        match &mut self.work {
            Work::Decided(_) | Work::Judged(_) => false,
            Work::Judging(solver, case) => {
                solver.borrow_mut().allow(SOLVER_SLICE);
                let verdict = case.judge(&mut solver.borrow_mut());
                verdict.map(|verdict| self.work = Work::Judged(verdict)).is_err()
            }
            Work::Thinking(thinking) => thinking.1.advance(),
            Work::Analysing(analyst, left) => {
                *left = left.saturating_sub(1);
                analyst.advance() && *left > 0
            }
        }
    }
}

impl Job {
    fn for_move(mut player: Player, request: Request) -> Result<Self, JsError> {
        let Request { level, position, under_swap_rule, seconds } = request;
        let (size, opening) = (position.board.size(), position.board.occupied().first());
        let work = match opening {
            None if under_swap_rule => Work::Decided(Action::Place(player.open(size))),
            Some(cell) if under_swap_rule && player.wants_swap(size, cell) => {
                Work::Decided(Action::Swap)
            }
            _ => {
                let thought = player.think(&position)?;
                Work::Thinking(Box::new((player, thought)))
            }
        };
        Ok(Self { work, allowance: (level == Level::MASTER).then_some(u32::from(seconds) * 1000) })
    }
}
