//! What the page provides: the reader's settings and progress, and sharing. See `host.js`.

use hexbook_figure::words::Scheme;
use leptos::prelude::*;
use leptos::web_sys::Element;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// The address of one of the site's pages, by its name without `.html`, if the site has it.
    pub(super) fn page(name: &str) -> Option<String>;

    #[wasm_bindgen(js_name = watchColours)]
    fn watch_colours(on_change: JsValue);
    #[wasm_bindgen(js_name = showColours)]
    pub(super) fn show_colours(key: Option<String>);
    #[wasm_bindgen(js_name = chooseColours)]
    pub(super) fn choose_colours(key: &str);

    #[wasm_bindgen(js_name = wantsSecondTap)]
    pub(super) fn wants_second_tap() -> bool;
    #[wasm_bindgen(js_name = chooseSecondTap)]
    pub(super) fn choose_second_tap(is_wanted: bool);
    #[wasm_bindgen(js_name = writeAddress)]
    pub(super) fn write_address(fragment: &str, as_new_entry: bool);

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

/// The address's fragment, without its `#`.
pub(super) fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// Whether a fragment is meant as a game, and not as a place on the page.
pub(super) fn is_game(fragment: &str) -> bool {
    fragment.is_empty() || fragment.contains(['=', '%'])
}
