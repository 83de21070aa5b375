//! The tree, the comment, and what can be done at a move.

use hex_engine::{Level, Move, Swap};
use hexbook_figure::words::{keyword, swap_name};
use leptos::html::Div;
use leptos::prelude::*;

use super::{Page, files};
use crate::play::{Link, Opponent};
use crate::study::{Entry, Row, Study};
use crate::view::controls::{button, page_link, pick};
use crate::view::erased::{effect, live, shown};

/// Variations are set in no further than this.
const DEEPEST: usize = 4;

pub(super) fn panel(page @ Page { study, .. }: Page) -> AnyView {
    let swap = |kind| {
        button(
            swap_name(kind),
            move || study.read().can_swap(kind),
            move || study.write().play(Move::Swap(kind)),
        )
    };
    let delete = move || {
        let is_leaf =
            study.with_untracked(|study| study.record()[study.at()].children().is_empty());
        if is_leaf
            || window()
                .confirm_with_message("Delete this move and all that follow it?")
                .unwrap_or(false)
        {
            study.update(Study::delete);
        }
    };
    view! {
        {comment(page, "Comment")}
        {tree(page)}
        <div class="hex-row">
            {page.button("Make main line", Study::can_promote, Study::promote)}
            {button("Delete move", move || study.read().at() != hex_engine::NodeId::ROOT, delete)}
            {[Swap::Sides, Swap::Pieces].map(swap)}
        </div>
        {play_on(page)}
    }
    .into_any()
}

/// The comment on the node that is shown. It is the caption of a link, too.
pub(super) fn comment(Page { study, .. }: Page, label: &'static str) -> impl IntoView {
    let text =
        Memo::new(move |_| study.with(|study| study.record()[study.at()].comment().to_owned()));
    view! {
        <div class="hex-field">
            <label for="hex-comment">{label}</label>
            <textarea id="hex-comment" rows="2" prop:value=live(move || text.get()) on:input=move |event| study.write().comment(&event_target_value(&event)) />
        </div>
    }
}

fn tree(Page { study, scheme, .. }: Page) -> impl IntoView {
    let (rows, at) =
        (Memo::new(move |_| study.read().rows()), Memo::new(move |_| study.read().at()));
    let element = NodeRef::<Div>::new();
    effect(move || {
        at.track();
        element.get().iter().for_each(|element| files::reveal_current(element));
    });
    let entry = move |Entry { id, number, side, name, has_comment }| {
        let class = side.map(|side| format!("hex-word hex-{}", keyword(side)));
        view! {
            <button
                type="button"
                class=has_comment.then_some("hex-commented")
                tabindex=live(move || if at.get() == id { "0" } else { "-1" })
                aria-current=live(move || (at.get() == id).then_some("step"))
                on:click=move |_| study.write().go(id)
            >
                <small>{side.map(|_| format!("{number} "))}</small>
                <span class="hex-spoken">{side.map(|side| format!("{} ", scheme.get().colour(side)))}</span>
                <span class=class>{name}</span>
            </button>
        }
    };
    let row = move |Row { depth, entries }| {
        let kind = if depth == 0 { "Main line" } else { "Variation" };
        view! { <div role="group" aria-label=kind data-depth=depth.min(DEEPEST).to_string()>{entries.into_iter().map(entry).collect_view()}</div> }
    };
    view! { <div class="hex-tree" role="group" aria-label="Move tree" node_ref=element>{shown(move || rows.get().into_iter().map(row).collect_view())}</div> }
}

fn play_on(Page { study, .. }: Page) -> impl IntoView {
    let level =
        RwSignal::new(study.read_untracked().origin.rival.map_or(Level::CLUB, |rival| rival.0));
    let levels = move || {
        let names = Level::all().map(|level| Opponent::Computer(level).name()).collect();
        (names, Level::all().position(|other| other == level.get()).unwrap_or(0))
    };
    let choose = move |index| level.set(Level::all().nth(index).unwrap_or(Level::CLUB));
    view! {
        <div class="hex-row">
            {pick("Opponent", levels, choose)}
            {page_link("play", move || Link::write_start(&study.read().position(), level.get()), "Play on from here")}
        </div>
    }
}
