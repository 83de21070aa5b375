//! The reader's stored games. See `games.js`.

use wasm_bindgen::prelude::*;

use crate::shelf::Shelf;

#[wasm_bindgen(raw_module = "./games.js")]
extern "C" {
    fn list() -> String;
    /// Stores a game, and gives its id. That is a new one if the game has changed since `seen`.
    pub(super) fn keep(
        id: Option<String>,
        seen: &str,
        kind: &str,
        text: &str,
        helped: bool,
    ) -> Option<String>;
    pub(super) fn remove(id: &str);
    pub(super) fn watch(report: JsValue);

    #[wasm_bindgen(js_name = readReview)]
    pub(super) fn read_review(id: &str) -> String;
    #[wasm_bindgen(js_name = keepReview)]
    pub(super) fn keep_review(id: &str, review: &str, themes: &str);
    #[wasm_bindgen(js_name = keepPuzzle)]
    pub(super) fn keep_puzzle(link: &str) -> bool;
}

pub(super) fn shelf() -> Shelf {
    serde_json::from_str(&list()).unwrap_or_default()
}
