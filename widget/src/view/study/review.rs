//! The review: its graph, and a card for each key moment.

use hex_engine::Side;
use hexbook_figure::coaching::{Account, lesson};
use hexbook_figure::drawing::{GRAPH, graph};
use leptos::prelude::*;

use super::Page;
use crate::study::{KeyMoment, Reviewing};
use crate::view::board::shapes;
use crate::view::controls::{button, changing_button, page_link};
use crate::view::erased::{live, shown};
use crate::view::games;
use crate::view::phrase::phrase;

pub(super) fn panel(page @ Page { study, .. }: Page) -> AnyView {
    let review = Memo::new(move |_| study.read().review.clone());
    let is_running = move || review.read().as_ref().is_some_and(Reviewing::is_running);
    let label = move || match (is_running(), review.read().is_some()) {
        (true, _) => "Stop",
        (_, true) => "Review again",
        _ => "Review this game",
    };
    let toggle = move |()| {
        if untrack(is_running) { study.write().stop_review() } else { study.write().start_review() }
    };
    let summary = Memo::new(move |_| {
        review
            .read()
            .as_ref()
            .map_or("The coach finds the moves that decided the game.".into(), Reviewing::summary)
    });
    let progress = move || {
        let done = move || review.read().as_ref().map(|review| review.done().to_string());
        is_running().then(|| view! { <progress max="100" value=live(done) aria-label="Review" /> })
    };
    let (moments, has_review) =
        (Memo::new(move |_| study.read().moments()), Memo::new(move |_| review.read().is_some()));
    view! {
        {shown(move || has_review.get().then(|| chart(page, review, moments)))}
        <div class="hex-row">
            <p aria-live="polite">{shown(move || summary.get())}</p>
            {changing_button(Signal::derive(move || label().into()), true.into(), Callback::new(toggle))}
        </div>
        {shown(progress)}
        <ol class="hex-moments">{shown(move || moments.get().into_iter().map(|moment| card(page, moment)).collect_view())}</ol>
        {shown(move || has_review.get().then(|| text_form(page, review)))}
    }
    .into_any()
}

/// An unseen slider lies over the drawing, so that a finger, a key and a screen reader all step it.
fn chart(
    Page { study, scheme, .. }: Page,
    review: Memo<Option<Reviewing>>,
    moments: Memo<Vec<KeyMoment>>,
) -> impl IntoView {
    let points =
        Memo::new(move |_| review.read().as_ref().map(Reviewing::points).unwrap_or_default());
    let here =
        Memo::new(move |_| points.read().iter().position(|point| point.0 == study.read().at()));
    let drawing = move || {
        let assessments: Vec<_> = points.read().iter().map(|point| point.1).collect();
        let marked: Vec<_> = moments.read().iter().map(|moment| moment.turn + 1).collect();
        shapes(graph(&assessments, &marked, here.get()))
    };
    let words = move || {
        let words = review
            .read()
            .as_ref()
            .zip(here.get())
            .map(|(review, index)| review.point_in_words(index));
        words.unwrap_or("This move is not in the reviewed line".into())
    };
    let step = move |event| {
        let point = event_target_value(&event)
            .parse()
            .ok()
            .and_then(|index: usize| points.read_untracked().get(index).copied());
        point.into_iter().for_each(|point| study.write().go(point.0));
    };
    view! {
        <div class="hex-graph">
            <svg viewBox=format!("0 0 {GRAPH}") preserveAspectRatio="none" aria-hidden="true">{shown(drawing)}</svg>
            <input
                type="range"
                max=live(move || points.read().len().saturating_sub(1).to_string())
                prop:value=live(move || here.get().unwrap_or(0).to_string())
                aria-label=live(move || format!("{}’s chances by move", scheme.get().colour(Side::Vertical)))
                aria-valuetext=live(move || scheme.get().translate(&words()))
                on:input=step
            />
        </div>
        <p class="hex-aside">{shown(move || phrase(&words(), scheme.get()))}</p>
    }
}

fn text_form(Page { scheme, .. }: Page, review: Memo<Option<Reviewing>>) -> impl IntoView {
    let items = move || {
        let review = review.get()?;
        let item =
            |index| view! { <li>{scheme.get().translate(&review.point_in_words(index))}</li> };
        Some((0..review.points().len()).map(item).collect_view())
    };
    view! {
        <p class="hex-aside">"In the graph, strong colour is proved and pale colour is an estimate."</p>
        <details><summary>"The graph as text"</summary><ul>{shown(items)}</ul></details>
    }
}

fn card(Page { study, scheme, .. }: Page, moment: KeyMoment) -> impl IntoView {
    let KeyMoment { account, nodes: [before, after], punishment, theme, retry, puzzle, .. } =
        moment;
    let Account { title, cost, better, punishment: answer, is_proved, .. } = account;
    let learn = theme.map(|theme| {
        let (page, name) = lesson(theme);
        [
            page_link(page, String::new, &format!("Lesson: {name}")),
            page_link("puzzles", move || format!("theme={theme}"), "Its puzzles"),
        ]
    });
    // In a game against the computer, the reader's own missed wins have been added already.
    let keep = puzzle.filter(|_| study.read_untracked().origin.rival.is_none()).map(|link| {
        let is_kept = RwSignal::new(false);
        let label = Signal::derive(move || {
            if is_kept.get() { "Added" } else { "Add to my puzzles" }.into()
        });
        changing_button(
            label,
            Signal::derive(move || !is_kept.get()),
            Callback::new(move |()| is_kept.set(games::keep_puzzle(&link))),
        )
    });
    let is_shown = move || [before, after].contains(&study.read().at()).then_some("true");
    view! {
        <li aria-current=live(is_shown)>
            <p><strong>{phrase(&title, scheme.get())}</strong> " " <span class="hex-tag" data-proved=is_proved>{if is_proved { "Proved" } else { "Estimate" }}</span></p>
            <p>{phrase(&format!("{cost} {better} {answer}"), scheme.get())}</p>
            <div class="hex-row">
                {button("Better move", || true, move || study.write().go(before))}
                {button("Punishment", || true, move || study.write().preview(after, punishment.clone()))}
                {page_link("play", move || retry.clone(), "Try again from here")}
                {keep}
                {learn}
            </div>
        </li>
    }
}
