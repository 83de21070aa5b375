//! The play page.

mod address_bar;
mod coach;
mod notice;
mod panel;
mod settings;

use hex_engine::Action;
use hexbook_figure::Pending;
use hexbook_figure::words::Scheme;
use leptos::prelude::*;
use leptos::web_sys::HtmlElement;
use wasm_bindgen::prelude::*;

use super::board::table;
use super::{host, report_winner, wake_for_good, worker};
use crate::play::{Keeping, Round};
use crate::shelf::Suggestion;

/// The signals that the parts of the page share.
#[derive(Clone, Copy)]
struct Page {
    round: RwSignal<Round>,
    scheme: ReadSignal<Scheme>,
    /// Whether the address names the colours, because its link did or the reader chose them here.
    colours_in_address: RwSignal<bool>,
    /// How the last press of Share went.
    shared: RwSignal<Option<String>>,
    keeping: RwSignal<Keeping>,
    /// What the coach makes of the game that has just ended.
    suggestion: RwSignal<Option<Suggestion>>,
}

/// Wakes the play page, with the game that its address holds.
pub fn wake_game(root: HtmlElement) -> Result<(), JsValue> {
    wake_for_good(root, view)
}

fn view(root: HtmlElement) -> impl IntoView {
    let page = Page::from_address_bar();
    let round = page.round;
    report_winner(root, move || round.read().game().outcome().map(|outcome| outcome.side));
    worker::answer_pending(
        Memo::new(move |_| round.read().request().map(Pending::Search)),
        move |pending, answer| {
            if let Pending::Search(request) = pending {
                round.update(|round| round.answer(request, answer));
            }
        },
    );
    let scene = Memo::new(move |_| round.read().scene());
    view! {
        {panel::caption(page)}
        {table(scene, page.scheme, move |cell| round.update(|round| round.act(Action::Place(cell))))}
        {notice::notice(page)}
        {panel::players(page)}
        {settings::opponents(page)}
        {panel::buttons(page)}
        {coach::coach(page)}
        {settings::settings(page)}
        {panel::moves(page)}
    }
}
