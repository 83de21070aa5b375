//! Putting stones down at will, and starting a new board.

use hex_engine::{Position, Side, Size};
use leptos::prelude::*;

use super::Page;
use crate::study::Study;
use crate::view::controls::{button, pick};

pub(super) fn panel(Page { study, scheme, import }: Page) -> AnyView {
    let sides = move |side: Side| {
        (
            Side::BOTH.map(|side| scheme.get().colour(side).into()).into(),
            usize::from(side == Side::Horizontal),
        )
    };
    let set_mover = move |index: usize| {
        study.update(|study| {
            study.set_up(Position { to_move: Side::BOTH[index % 2], ..study.position() })
        })
    };
    let size = RwSignal::new(study.read_untracked().record().size());
    let start = move || {
        import.set(None);
        study.set(Study::empty(size.get_untracked()));
    };
    view! {
        <p>"Tap a cell to put a stone there, and again to take it away."</p>
        <div class="hex-row">
            {pick("Stones", move || sides(study.read().brush), move |index| study.write().brush = Side::BOTH[index % 2])}
            {pick("To move", move || sides(study.read().position().to_move), set_mover)}
        </div>
        <div class="hex-row">
            {size_picker(size.into(), Callback::new(move |chosen| size.set(chosen)), ["Columns", "Rows"])}
            {button("New empty board", || true, start)}
        </div>
    }
    .into_any()
}

/// Two lists, for the columns and the rows.
pub(super) fn size_picker(
    size: Signal<Size>,
    choose: Callback<Size>,
    labels: [&'static str; 2],
) -> [AnyView; 2] {
    let lengths = |size: Size| [size.columns(), size.rows()].map(usize::from);
    [0, 1].map(|axis| {
        let state = move || {
            (
                (1..=Size::MAX).map(|length| length.to_string()).collect(),
                lengths(size.get())[axis] - 1,
            )
        };
        pick(labels[axis], state, move |index| {
            let mut lengths = lengths(size.get_untracked());
            lengths[axis] = index + 1;
            Size::new(lengths[0], lengths[1]).into_iter().for_each(|size| choose.run(size));
        })
    })
}
