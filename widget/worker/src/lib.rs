//! The module that searches. `worker.js` feeds it requests and runs each in slices.

use hex_engine::{Action, Player, Thought};
use hexbook_figure::Request;
use wasm_bindgen::prelude::*;

/// One request being answered.
#[wasm_bindgen]
pub struct Job(Work);

enum Work {
    Decided(Action),
    Thinking(Thought),
}

#[wasm_bindgen]
impl Job {
    /// Starts on a [`Request`] in JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str, seed: u32) -> Result<Job, JsError> {
        let Request { level, position, under_swap_rule } = serde_json::from_str(request)?;
        let mut player = Player::new(level, seed.into());
        let (size, opening) = (position.board.size(), position.board.occupied().first());
        Ok(Self(match opening {
            None if under_swap_rule => Work::Decided(Action::Place(player.open(size))),
            Some(cell) if under_swap_rule && player.wants_swap(size, cell) => {
                Work::Decided(Action::Swap)
            }
            _ => Work::Thinking(player.think(&position)?),
        }))
    }

    /// Does one slice of the work. Returns whether any is left.
    pub fn advance(&mut self) -> bool {
        match &mut self.0 {
            Work::Decided(_) => false,
            Work::Thinking(thought) => thought.advance(),
        }
    }

    /// The best [`Action`] so far, in JSON.
    pub fn reply(&self) -> Result<String, JsError> {
        let action = match &self.0 {
            Work::Decided(action) => *action,
            Work::Thinking(thought) => Action::Place(thought.best()),
        };
        Ok(serde_json::to_string(&action)?)
    }
}
