//! The play page.

mod address_bar;
mod notice;
mod panel;
mod settings;

use hex_engine::Action;
use hexbook_figure::Pending;
use hexbook_figure::drawing::{Layout, Point};
use hexbook_figure::words::Scheme;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::web_sys::HtmlElement;
use wasm_bindgen::prelude::*;

use super::board::{Touch, board};
use super::{host, report_winner, wake};
use crate::play::Round;

/// The signals that the parts of the page share.
#[derive(Clone, Copy)]
struct Page {
    round: RwSignal<Round>,
    scheme: ReadSignal<Scheme>,
    /// Whether the address names the colours, because its link did or the reader chose them here.
    colours_in_address: RwSignal<bool>,
    /// How the last press of Share went.
    shared: RwSignal<Option<String>>,
}

/// Wakes the play page, with the game that its address holds.
#[wasm_bindgen(js_name = wakeGame)]
pub fn wake_game(root: HtmlElement) -> Result<(), JsValue> {
    let element = root.clone();
    // The game lasts as long as the page.
    wake(&root, move || view(element)).map(std::mem::forget)
}

fn view(root: HtmlElement) -> impl IntoView {
    let page = Page::from_address_bar();
    let round = page.round;
    report_winner(root, move || round.read().game().outcome().map(|outcome| outcome.side));
    host::answer_pending(
        Memo::new(move |_| round.read().request().map(Pending::Search)),
        move |pending, answer| {
            if let Pending::Search(request) = pending {
                round.update(|round| round.answer(request, answer));
            }
        },
    );
    view! {
        {panel::caption(page)}
        {table(page)}
        {notice::notice(page)}
        {panel::players(page)}
        {settings::opponents(page)}
        {panel::buttons(page)}
        {settings::settings(page)}
        {panel::moves(page)}
    }
}

/// The board, as large as its space allows.
fn table(Page { round, scheme, .. }: Page) -> impl IntoView {
    let (element, space) = (NodeRef::<Div>::new(), RwSignal::new(None));
    element.on_load(move |element| {
        host::on_resize(&element, move |x, y| space.set(Some(Point { x, y })))
    });
    let scene = Memo::new(move |_| round.read().scene());
    let layout = Memo::new(move |_| Some(Layout::fitted(scene.read().board.size(), space.get()?)));
    let on_touch = Callback::new(move |touch| {
        if let Touch::Tap(cell) = touch {
            round.update(|round| round.act(Action::Place(cell)));
        }
    });
    view! {
        <div class="hex-table" node_ref=element>
            // Keyed, so that a new layout gets new cells in place of patched ones.
            <For each=move || layout.get() key=|layout| *layout children=move |layout| board(layout, scene, scheme, on_touch) />
        </div>
    }
}
