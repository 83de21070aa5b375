//! Hints, the way to the review, and suggestions.

use hexbook_figure::coaching::lesson;
use leptos::prelude::*;

use super::{Page, host};
use crate::play::{Opponent, Round};
use crate::shelf::Suggestion;
use crate::view::controls::{button, page_link};
use crate::view::erased::{live, shown};
use crate::view::worker;

/// One button, so that nothing shifts: Hint during a game, and Review after it.
pub(super) fn hint_or_review(page @ Page { round, .. }: Page) -> impl IntoView {
    let review = move || host::page("analysis").filter(|_| round.read().game().outcome().is_some());
    let press = move |_| match untrack(review) {
        Some(address) => {
            _ = window()
                .location()
                .assign(&format!("{address}#{}&review=1", untrack(|| page.analysis_link())))
        }
        None => round.update(Round::hint),
    };
    view! {
        <button
            type="button"
            class=live(move || if review().is_some() { "hex-button hex-hint hex-offered" } else { "hex-button hex-hint" })
            disabled=live(move || review().is_none() && !round.read().can_hint())
            on:click=press
        >
            {shown(move || if review().is_some() { "Review" } else { "Hint" })}
        </button>
    }
}

pub(super) fn coach(page @ Page { round, suggestion, .. }: Page) -> impl IntoView {
    let wanted = Memo::new(move |_| round.read().wanted_hint().into_iter().collect());
    worker::answer_all(wanted, move |question, answer| round.write().hinted(question, answer));
    let advice = Memo::new(move |_| round.read().advice());
    let lesson_link =
        |theme| page_link(lesson(theme).0, String::new, &format!("Lesson: {}", lesson(theme).1));
    let note = move || {
        let (text, action) = match (advice.get(), suggestion.get()) {
            (Some((text, theme)), _) => (text, theme.map(lesson_link).into_any()),
            (_, Some(Suggestion::Lesson(theme))) => {
                ("Three losses running.".into(), lesson_link(theme))
            }
            (_, Some(kind @ (Suggestion::Stronger(level) | Suggestion::Weaker(level)))) => {
                let (opponent, run) = (
                    Opponent::Computer(level),
                    if kind == Suggestion::Stronger(level) { "wins" } else { "losses" },
                );
                let start = move || {
                    let settings = round.read_untracked().settings().starting_from(None);
                    page.start(settings.with_opponent(opponent));
                };
                (
                    format!("Three {run} running."),
                    button(&format!("Play {}", opponent.name()), || true, start),
                )
            }
            _ => return None,
        };
        let close = advice
            .read()
            .is_none()
            .then(|| button("Not now", || true, move || suggestion.set(None)));
        Some(view! { <p><span>{text}</span> " " {action} {close}</p> })
    };
    view! { <div class="hex-coach" aria-live="polite">{shown(note)}</div> }
}
