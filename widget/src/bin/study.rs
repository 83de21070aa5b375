//! The WASM module for the analysis board.

fn main() {}

/// Wakes the board in an element.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn wake(root: web_sys::HtmlElement) -> Result<(), wasm_bindgen::JsValue> {
    hexbook_widget::view::wake_study(root)
}
