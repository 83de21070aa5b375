//! What the page provides: the worker, the reader's settings and progress, and sharing. See `boards.js`.

use hex_engine::Action;
use hexbook_figure::words::Scheme;
use hexbook_figure::{Pending, Question};
use leptos::prelude::*;
use leptos::web_sys::Element;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    fn think(request: &str, on_answer: JsValue) -> u32;
    fn pause(on_done: JsValue) -> u32;
    fn cancel(id: u32);

    #[wasm_bindgen(js_name = watchColours)]
    fn watch_colours(on_change: JsValue);
    #[wasm_bindgen(js_name = showColours)]
    pub(super) fn show_colours(key: Option<String>);
    #[wasm_bindgen(js_name = chooseColours)]
    pub(super) fn choose_colours(key: &str);

    #[wasm_bindgen(js_name = reportAttempt)]
    pub(super) fn report_attempt(figure: &Element, is_solved: bool);

    #[wasm_bindgen(js_name = watchSpace)]
    fn watch_space(element: &Element, on_change: JsValue);
    #[wasm_bindgen(js_name = shareAddress)]
    fn share_address(on_done: JsValue);
}

/// The reader's colour scheme.
pub(super) fn scheme() -> ReadSignal<Scheme> {
    let (scheme, set_scheme) = signal(Scheme::default());
    let on_change = move |key: String| set_scheme.set(Scheme::from_key(&key).unwrap_or_default());
    watch_colours(Closure::<dyn Fn(String)>::new(on_change).into_js_value());
    scheme
}

/// Reports an element's width and height now, and whenever they change.
pub(super) fn on_resize(element: &Element, report: impl Fn(f32, f32) + 'static) {
    watch_space(element, Closure::<dyn Fn(f32, f32)>::new(report).into_js_value());
}

/// Shares the page's address, and reports how that went: `shared`, `copied` or `failed`.
pub(super) fn share(report: impl FnOnce(String) + 'static) {
    share_address(Closure::once_into_js(report));
}

/// Gets an answer to whatever is pending. The work is cancelled when that changes.
pub(super) fn answer_pending(
    pending: Memo<Option<Pending>>,
    deliver: impl Fn(Pending, Result<Action, String>) + Copy + 'static,
) {
    Effect::new(move || match pending.get() {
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

/// Asks the worker. The work is cancelled when the effect that asks runs again.
pub(super) fn ask<T: DeserializeOwned>(
    question: Question,
    deliver: impl FnOnce(Result<T, String>) + 'static,
) {
    let on_answer = move |reply: Option<String>, failure: Option<String>| {
        let answer = reply.and_then(|reply| serde_json::from_str(&reply).ok());
        deliver(answer.ok_or(failure.unwrap_or("its reply made no sense".into())));
    };
    let id = think(
        &serde_json::to_string(&question).unwrap_or_default(),
        Closure::once_into_js(on_answer),
    );
    on_cleanup(move || cancel(id));
}
