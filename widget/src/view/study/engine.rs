//! The overlays, the best moves and the solver.

use hex_engine::{Candidate, Cell};
use hexbook_figure::words::percent;
use leptos::prelude::*;

use super::Page;
use crate::study::Layer;
use crate::view::controls::changing_button;
use crate::view::erased::{live, shown};
use crate::view::phrase::phrase;

/// The most moves of an expected line that are shown.
const LINE_SHOWN: usize = 8;

pub(super) fn panel(Page { study, scheme, .. }: Page) -> AnyView {
    let toggle = |(layer, name): (Layer, &'static str)| {
        view! {
            <label>
                <input type="checkbox" prop:checked=live(move || study.read().findings.shows(layer)) on:change=move |_| study.write().findings.toggle(layer) />
                {shown(move || scheme.get().translate(name))}
            </label>
        }
    };
    let solve = changing_button(
        Signal::derive(move || {
            if study.read().findings.is_solving() { "Stop solving" } else { "Solve" }.into()
        }),
        Signal::derive(move || study.read().findings.can_solve()),
        Callback::new(move |()| study.write().findings.toggle_solver()),
    );
    let remarks = Memo::new(move |_| study.read().findings.remarks());
    let remarks = move || {
        remarks
            .get()
            .iter()
            .map(|remark| view! { <p>{phrase(remark, scheme.get())}</p> })
            .collect_view()
    };
    let candidates = Memo::new(move |_| study.read().findings.candidates().to_vec());
    let candidate = move |Candidate { cell, chances, mut line, .. }| {
        line.truncate(LINE_SHOWN);
        let words: Vec<_> = line.iter().skip(1).map(Cell::to_string).collect();
        let show = move |_| study.update(|study| study.preview(study.at(), line.clone()));
        view! {
            <li><button type="button" on:click=show>
                <strong>{cell.to_string()}</strong> " " <span>{format!("{}%", percent(chances))}</span> " " <small>{words.join(" ")}</small>
            </button></li>
        }
    };
    view! {
        <div class="hex-toggles">{Layer::ALL.map(toggle)}</div>
        <div class="hex-row">{solve}</div>
        <div class="hex-remarks" aria-live="polite" aria-busy=live(move || study.read().findings.is_solving().to_string())>{shown(remarks)}</div>
        <ol class="hex-candidates" aria-label="Best moves, with their expected lines">{shown(move || candidates.get().into_iter().map(candidate).collect_view())}</ol>
    }
    .into_any()
}
