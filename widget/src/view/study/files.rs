//! Files and the clipboard. See `files.js`.

use leptos::web_sys::Element;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchArrivals)]
    fn watch_arrivals(byte_limit: usize, report: JsValue);
    #[wasm_bindgen(js_name = saveText)]
    pub(super) fn save_text(name: &str, text: &str);
    #[wasm_bindgen(js_name = savePng)]
    pub(super) fn save_png(name: &str, svg: &str);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, report: JsValue);
    /// Scrolls a list so that its current item shows, and leaves the page still.
    #[wasm_bindgen(js_name = revealCurrent)]
    pub(super) fn reveal_current(list: &Element);
}

/// Reports each file that is chosen or dropped, and each text that is pasted outside a box.
pub(super) fn on_arrival(report: impl Fn(Vec<u8>) + 'static) {
    watch_arrivals(
        hex_engine::Record::BYTE_LIMIT,
        Closure::<dyn Fn(Vec<u8>)>::new(report).into_js_value(),
    );
}

/// Copies a text, and reports whether the browser let it.
pub(super) fn copy(text: &str, report: impl FnOnce(bool) + 'static) {
    copy_text(text, Closure::once_into_js(report));
}
