//! Messages that lie over the board, so that nothing shifts for them.

use std::time::Duration;

use leptos::prelude::*;

use super::{Page, host};
use crate::play::{Hitch, Round};
use crate::view::erased::shown;

const COPIED_FOR: Duration = Duration::from_secs(3);

pub(super) fn share(Page { shared, .. }: Page) {
    host::share(move |outcome| {
        if outcome == "copied" {
            set_timeout(move || shared.set(None), COPIED_FOR);
        }
        shared.set(Some(outcome));
    });
}

pub(super) fn notice(Page { round, shared, .. }: Page) -> impl IntoView {
    let hitch = Memo::new(move |_| round.read().hitch().cloned());
    let hitch = move || {
        let (title, text, action) =
            match (hitch.get()?, round.read_untracked().game().turns().len()) {
                (Hitch::ComputerFailed(cause), _) => (
                    "The computer could not move:",
                    format!("{cause}. Your game is safe."),
                    "Try again".into(),
                ),
                (Hitch::DamagedLink(faults), moves) => {
                    let action = match moves {
                        0 => "Continue with an empty board".into(),
                        1 => "Continue from the 1 move read".into(),
                        _ => format!("Continue from the {moves} moves read"),
                    };
                    ("This link is damaged.", faults, action)
                }
            };
        Some(view! {
            <div class="hex-notice" role="alert">
                <p><strong>{title}</strong> " " {text}</p>
                <button type="button" class="hex-button hex-primary" on:click=move |_| round.update(Round::carry_on)>{action}</button>
            </div>
        })
    };
    let outcome_is = move |outcome: &str| shared.read().as_deref() == Some(outcome);
    let copied = move || {
        outcome_is("copied")
            .then(|| view! { <p class="hex-notice">"Link copied. It holds the whole game."</p> })
    };
    let by_hand = move || {
        outcome_is("failed").then(|| view! {
            <div class="hex-notice">
                <label>"Copy this link. It holds the whole game." <input readonly value=window().location().href().ok() /></label>
                <button type="button" class="hex-button" on:click=move |_| shared.set(None)>"Done"</button>
            </div>
        })
    };
    view! { <div class="hex-notices">{shown(hitch)}<div aria-live="polite">{shown(copied)}{shown(by_hand)}</div></div> }
}
