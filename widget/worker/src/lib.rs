//! The module that searches. `worker.js` feeds it questions and runs each in slices.

mod work;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use hex_engine::{Action, Adviser, Analyst, Level, Network, Player, Reviewer, Solver, Survey};
use hexbook_figure::{Insight, Question};
use wasm_bindgen::prelude::*;
use work::{Task, Work, json};

/// The search behind an analysis. It is fixed, so that every reader sees the same numbers.
const ANALYSIS_EVALUATIONS: u32 = 800;
/// The longest search for a hint, in milliseconds.
const HINT_ALLOWANCE: u32 = 700;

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
        let mut allowance = None;
        let work = match (serde_json::from_str(question)?, self.network.clone()) {
            (Question::Move(request), network) => {
                let last = self.player.take().filter(|player| player.level() == request.level);
                let player =
                    last.or_else(|| Player::with_network(request.level, seed.into(), network));
                let Some(player) = player else { return Ok(None) };
                allowance =
                    (request.level == Level::MASTER).then_some(u32::from(request.seconds) * 1000);
                Work::for_move(player, request)?
            }
            (Question::Insight(position), _) => Work::Done(json(&Insight::of(&position))),
            (_, None) => return Ok(None),
            (Question::Analysis(position), Some(network)) => {
                Work::Analysing(Analyst::new(network, &position)?, ANALYSIS_EVALUATIONS)
            }
            (Question::Verdict(case), Some(network)) => self.solving(network, Task::Judge(case)),
            (Question::Win(position), Some(network)) => {
                self.solving(network, Task::FindWin(position))
            }
            (Question::Survey(position), Some(network)) => {
                self.solving(network, Task::Survey(position, Survey::default()))
            }
            (Question::Hint(position, last), Some(network)) => {
                allowance = Some(HINT_ALLOWANCE);
                Work::Advising(Adviser::new(network, &position, last)?.into())
            }
            (Question::Review(game), Some(network)) => {
                Work::Reviewing(Reviewer::new(network, &game).into())
            }
        };
        Ok(Some(Job { work, allowance }))
    }

    /// Ends a job with the best answer so far, in JSON.
    pub fn finish(&mut self, job: Job) -> String {
        match job.work {
            Work::Done(reply) => reply,
            Work::Analysing(analyst, _) => json(&analyst.report()),
            Work::Advising(adviser) => json(&adviser.hint()),
            Work::Thinking(thinking) => {
                let (player, thought) = *thinking;
                json(&Action::Place(self.player.insert(player).decide(thought)))
            }
            // The solver stops short only when it is cancelled, and then nobody reads the answer.
            work @ (Work::Solving(..) | Work::Reviewing(_)) => work.progress().unwrap_or_default(),
        }
    }

    fn solving(&mut self, network: Arc<Network>, task: Task) -> Work {
        let solver = self.solver.get_or_insert_with(|| Rc::new(Solver::new(network).into()));
        Work::Solving(solver.clone(), task.into())
    }
}

#[wasm_bindgen]
impl Job {
    /// Does one slice of the work. Returns whether any is left.
    pub fn advance(&mut self) -> bool {
        self.work.advance()
    }

    /// What long work has found so far, in JSON.
    pub fn progress(&self) -> Option<String> {
        self.work.progress()
    }
}
