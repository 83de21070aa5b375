//! The review's graph.

use hex_engine::Side;
use hexbook_figure::drawing::{GRAPH, graph};
use hexbook_text::review as words;
use leptos::prelude::*;

use super::Board;
use crate::analysis::{Event, Reviewing};
use crate::board::shapes;
use crate::browser::{live, say, shown};
use crate::controls::phrase;

/// An unseen slider lies over the drawing, so that a finger, a key and a screen reader all step it.
#[component]
pub(super) fn Graph() -> impl IntoView {
    let board = Board::here();
    let review = Memo::new(move |_| board.read().document.review.clone());
    let points =
        Memo::new(move |_| review.read().as_ref().map(Reviewing::points).unwrap_or_default());
    let here = Memo::new(move |_| {
        points.read().iter().position(|point| point.0 == board.read().editor().at())
    });
    let drawing = move || {
        let assessments: Vec<_> = points.read().iter().map(|point| point.1).collect();
        let marked: Vec<_> = review.read().iter().flat_map(Reviewing::flagged).collect();
        shapes(graph(&assessments, &marked, here.get()))
    };
    let reading = move || {
        let point = review
            .read()
            .as_ref()
            .zip(here.get())
            .map(|(review, index)| review.point_in_words(index));
        point.unwrap_or_else(words::off_the_line)
    };
    let step = move |event| {
        let point = event_target_value(&event)
            .parse()
            .ok()
            .and_then(|index: usize| points.read_untracked().get(index).copied());
        point.into_iter().for_each(|point| board.send(Event::Go(point.0)));
    };
    view! {
        <div class="hex-graph">
            <svg viewBox=format!("0 0 {GRAPH}") preserveAspectRatio="none" aria-hidden="true">{shown(drawing)}</svg>
            <input
                type="range"
                max=live(move || points.read().len().saturating_sub(1).to_string())
                prop:value=live(move || here.get().unwrap_or(0).to_string())
                aria-label=live(|| say(words::graph(Side::Vertical)))
                aria-valuetext=live(move || say(reading()))
                on:input=step
            />
        </div>
        <p class="hex-aside">{shown(move || phrase(&reading()))}</p>
    }
}

#[component]
pub(super) fn GraphAsText(review: Memo<Option<Reviewing>>) -> impl IntoView {
    let items = move || {
        let review = review.get()?;
        let item = |index| view! { <li>{say(review.point_in_words(index))}</li> };
        Some((0..review.points().len()).map(item).collect_view())
    };
    view! {
        <p class="hex-aside">{say(words::graph_key())}</p>
        <details><summary>{say(words::graph_as_text())}</summary><ul>{shown(items)}</ul></details>
    }
}
