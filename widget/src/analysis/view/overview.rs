//! The graph, the moves and the engine's view. Where there is room they are in sight together, and
//! elsewhere the stylesheet shows each with its own tab.

use leptos::prelude::*;

use super::moves::Tree;
use super::{Board, Part, Toolbox};
use crate::analysis::{Layer, ToolEvent};
use crate::browser::{live, say, shown};

#[component]
pub(super) fn GraphStrip() -> impl IntoView {
    let (board, toolbox) = (Board::here(), Toolbox::here());
    let has_review = Memo::new(move |_| board.read().document.review.is_some());
    view! { <div class="hex-strip">{shown(move || has_review.get().then(|| toolbox.part(Part::Graph)))}</div> }
}

#[component]
pub(super) fn Overview() -> impl IntoView {
    let (board, toolbox) = (Board::here(), Toolbox::here());
    let is_on = Memo::new(move |_| board.read().findings.shows(Layer::BestMoves));
    view! {
        <div class="hex-overview">
            <Tree />
            <div class="hex-best hex-toggles">
                <label>
                    <input type="checkbox" prop:checked=live(move || is_on.get()) on:change=move |_| toolbox.send(ToolEvent::ToggleLayer(Layer::BestMoves)) />
                    {say(hexbook_text::analysis::best_moves())}
                </label>
                {shown(move || is_on.get().then(|| toolbox.part(Part::BestMoves)))}
            </div>
        </div>
    }
}
