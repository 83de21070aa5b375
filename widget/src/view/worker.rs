//! Questions for the worker. See `computer.js`.

use hex_engine::Action;
use hexbook_figure::{Pending, Question};
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::erased::effect;
use crate::Answer;

#[wasm_bindgen(raw_module = "./computer.js")]
extern "C" {
    fn think(request: &str, is_paced: bool, on_answer: JsValue) -> u32;
    fn pause(on_done: JsValue) -> u32;
    fn cancel(id: u32);
}

/// Gets an answer to whatever is pending. The work is cancelled when that changes.
pub(super) fn answer_pending(
    pending: Memo<Option<Pending>>,
    deliver: impl Fn(Pending, Result<Action, String>) + Copy + 'static,
) {
    effect(move || match pending.get() {
        Some(pending @ Pending::Search(request)) => {
            ask(Question::Move(request), move |answer| deliver(pending, answer))
        }
        Some(pending @ Pending::Known(cell)) => {
            let id =
                pause(Closure::once_into_js(move || deliver(pending, Ok(Action::Place(cell)))));
            on_cleanup(move || cancel(id));
        }
        None => {}
    });
}

/// Asks for one reply. The work is cancelled when the effect that asks runs again.
pub(super) fn ask<T: DeserializeOwned>(
    question: Question,
    deliver: impl Fn(Result<T, String>) + 'static,
) {
    let id = start(&question, move |answer| deliver(answer.read().map(|reply| reply.0)));
    on_cleanup(move || cancel(id));
}

/// Keeps the worker at some questions. Each is cancelled when it leaves the list.
pub(super) fn answer_all(
    questions: Memo<Vec<Question>>,
    deliver: impl Fn(&Question, Answer) + Copy + 'static,
) {
    Effect::new(move |running: Option<Vec<(Question, u32)>>| {
        let (wanted, mut running) = (questions.get(), running.unwrap_or_default());
        running.extract_if(.., |job| !wanted.contains(&job.0)).for_each(|job| cancel(job.1));
        for question in wanted {
            if running.iter().all(|job| job.0 != question) {
                let asked = question.clone();
                running.push((
                    question.clone(),
                    start(&question, move |answer| deliver(&asked, answer)),
                ));
            }
        }
        running
    });
}

fn start(question: &Question, deliver: impl Fn(Answer) + 'static) -> u32 {
    let on_answer = move |kind: String, text: String| {
        deliver(match kind.as_str() {
            "reply" => Answer::Whole(text),
            "progress" => Answer::Partial(text),
            _ => Answer::Failed(text),
        })
    };
    let is_move = matches!(question, Question::Move(_) | Question::Verdict(_));
    let request = serde_json::to_string(question).unwrap_or_default();
    think(&request, is_move, Closure::<dyn Fn(String, String)>::new(on_answer).into_js_value())
}
