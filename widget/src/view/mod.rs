//! The Leptos views, and the functions that mount them.

mod board;
mod controls;
mod erased;
mod figure;
mod games;
mod host;
mod phrase;
mod play;
mod shelf;
mod study;
mod typed;
mod worker;

pub use figure::MountedFigure;
pub use play::wake_game;
pub use shelf::wake_shelf;
pub use study::wake_study;

use std::any::Any;

use hex_engine::Side;
use hexbook_figure::words::keyword;
use leptos::prelude::*;
use leptos::web_sys::HtmlElement;
use wasm_bindgen::prelude::*;

/// Replaces the static content of a board's element with a view, until the result is dropped.
fn wake<V: IntoView + 'static>(
    root: &HtmlElement,
    view: impl FnOnce() -> V + 'static,
) -> Result<Box<dyn Any>, JsValue> {
    let body: HtmlElement =
        root.query_selector(".hex-body")?.ok_or("the board has no .hex-body")?.dyn_into()?;
    body.set_text_content(None);
    Ok(Box::new(mount_to(body, view)))
}

/// Like [`wake`], for a view that lasts as long as the page.
fn wake_for_good<V: IntoView + 'static>(
    root: HtmlElement,
    view: fn(HtmlElement) -> V,
) -> Result<(), JsValue> {
    wake(&root.clone(), move || view(root)).map(std::mem::forget)
}

/// Keeps `data-winner` on a board's element in step with its game.
fn report_winner(root: HtmlElement, winner: impl Fn() -> Option<Side> + 'static) {
    // A render effect runs at once, so the attribute is there as soon as the board is.
    let effect = RenderEffect::new(move |_| match winner() {
        Some(side) => root.set_attribute("data-winner", keyword(side)),
        None => root.remove_attribute("data-winner"),
    });
    StoredValue::new_local(effect);
}
