//! The sheet that starts a new game, and the question before a resignation.

use hexbook_text::{Message, play as words};
use leptos::html;
use leptos::prelude::*;

use super::settings::{DisplaySettings, GameSettings};
use crate::browser::{Runner, host, say, shown};
use crate::controls::Button;
use crate::play::{Dialog, Event, Play};

#[component]
pub(super) fn Dialogs() -> impl IntoView {
    let play = Runner::<Play>::here();
    let button = move |label, class, event: fn() -> Event| {
        view! { <Button label class on_press=move || play.send(event()) /> }
    };
    let same_position = move || {
        let is_set_up = play.read().round.settings().start().is_some();
        is_set_up.then(|| button(words::same_position(), "hex-button", || Event::Rematch))
    };
    let sheet = view! {
        <GameSettings />
        <p class="hex-button-row">
            {button(words::cancel(), "hex-button", || Event::CloseDialog)}
            {shown(same_position)}
            {button(words::start(), "hex-button hex-primary", || Event::NewGame)}
        </p>
        <DisplaySettings />
    };
    let question = view! {
        <p class="hex-button-row">
            {button(words::keep_playing(), "hex-button", || Event::CloseDialog)}
            {button(words::yes_resign(), "hex-button hex-primary", || Event::Resign)}
        </p>
    };
    [
        modal(words::new_game(), |open| matches!(open, Dialog::NewGame(_)), sheet.into_any()),
        modal(words::resign_question(), |open| open == Dialog::Resign, question.into_any()),
    ]
}

fn modal(title: Message, is_mine: fn(Dialog) -> bool, contents: AnyView) -> AnyView {
    let (play, element) = (Runner::<Play>::here(), NodeRef::<html::Dialog>::new());
    let is_open = move || play.read().dialog.is_some_and(is_mine);
    StoredValue::new_local(RenderEffect::new(move |_| {
        let is_open = is_open();
        element.get().into_iter().for_each(|element| host::show_dialog(&element, is_open));
    }));
    // Escape closes it without the page's help.
    let on_close = move |_| {
        if untrack(is_open) {
            play.send(Event::CloseDialog);
        }
    };
    view! {
        <dialog class="hex-dialog" aria-label=say(title.clone()) node_ref=element on:close=on_close>
            <h2>{say(title.clone())}</h2>
            {contents}
        </dialog>
    }
    .into_any()
}
