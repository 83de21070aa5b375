//! Hints, the way to the review, and suggestions.

use hexbook_figure::coaching::Lesson;
use hexbook_figure::link::Opponent;
use hexbook_store::Suggestion;
use hexbook_text::{page, play as words};
use leptos::prelude::*;

use crate::browser::{Runner, host, live, say, shown};
use crate::controls::{Button, PageLink};
use crate::play::{Event, Play};

/// One button, so that nothing shifts: Hint during a game, and Review after it.
#[component]
pub(super) fn HintOrReview() -> impl IntoView {
    let (play, can_review) = (Runner::<Play>::here(), host::page("analysis").is_some());
    let is_review = move || can_review && play.read().round.game().outcome().is_some();
    view! {
        <button
            type="button"
            class=live(move || if is_review() { "hex-button hex-hint hex-offered" } else { "hex-button hex-hint" })
            disabled=live(move || !is_review() && !play.read().round.can_hint())
            on:click=move |_| play.send(if untrack(is_review) { Event::Review } else { Event::Hint })
        >
            {live(move || say(if is_review() { words::review() } else { words::hint() }))}
        </button>
    }
}

#[component]
pub(super) fn Coach() -> impl IntoView {
    let play = Runner::<Play>::here();
    let state = Memo::new(move |_| (play.read().round.advice(), play.read().suggestion));
    let lesson_link = |lesson: Lesson| {
        view! { <PageLink page=lesson.page() label=page::lesson(lesson.name()) /> }.into_any()
    };
    let challenge = move |level| {
        let opponent = Opponent::Computer(level);
        view! { <Button label=words::play_against(opponent.name()) on_press=move || play.send(Event::TakeSuggestion(opponent)) /> }.into_any()
    };
    let note = move || {
        let (advice, suggestion) = state.get();
        let close = advice.is_none().then(|| view! { <Button label=words::not_now() on_press=move || play.send(Event::DismissSuggestion) /> });
        let (text, action) = match (advice, suggestion) {
            (Some((text, lesson)), _) => (text, lesson.map(lesson_link).into_any()),
            (_, Some(Suggestion::Lesson(theme))) => {
                (words::three_losses(), lesson_link(Lesson::of_theme(theme)))
            }
            (_, Some(Suggestion::Weaker(level))) => (words::three_losses(), challenge(level)),
            (_, Some(Suggestion::Stronger(level))) => (words::three_wins(), challenge(level)),
            (None, None) => return None,
        };
        Some(view! { <p><span>{say(text)}</span> " " {action} {close}</p> })
    };
    view! { <div class="hex-coach" aria-live="polite">{shown(note)}</div> }
}
