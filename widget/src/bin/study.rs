//! The WASM module for the analysis board and My games.

fn main() {}

/// Wakes whichever of the two an element holds.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn wake(root: web_sys::HtmlElement) -> Result<(), wasm_bindgen::JsValue> {
    use hexbook_widget::view::{wake_shelf, wake_study};

    if root.has_attribute("data-hex-board") { wake_study(root) } else { wake_shelf(root) }
}
