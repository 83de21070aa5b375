//! The board, with its caption above and its steps below.

use hexbook_figure::words::title;
use hexbook_text::{Message, analysis as words};
use leptos::ev::{self, KeyboardEvent};
use leptos::html::Div;
use leptos::prelude::*;
use leptos::web_sys::Element;

use super::Board;
use crate::analysis::{Edit, Event, Stride};
use crate::board::FittedBoard;
use crate::browser::{Live, host, live, report_winner, say, shown};
use crate::controls::phrase;

#[component]
pub(super) fn Stage(root: Element) -> impl IntoView {
    let board = Board::here();
    let scene = Memo::new(move |_| board.read().scene());
    report_winner(root, move || scene.read().winner);
    window_event_listener(ev::keydown, move |key| {
        if let Some(event) = shortcut(&key) {
            key.prevent_default();
            board.send(event);
        }
    });
    let element = NodeRef::<Div>::new();
    element.on_load(|element| host::tend_stage(&element));
    view! {
        <div class="hex-stage" node_ref=element>
            <Heading />
            <FittedBoard scene on_tap=Callback::new(move |cell| board.send(Event::Tap(cell))) />
            <button type="button" class="hex-below">{live(move || say(words::below(board.read().tab.name())))}</button>
            <Explanation />
            <Stepper />
        </div>
    }
}

/// The words for what is on the board in place of the record.
#[component]
fn Explanation() -> impl IntoView {
    let board = Board::here();
    let text = Memo::new(move |_| board.read().showing().map(|showing| showing.words.clone()));
    let is_shown = Memo::new(move |_| text.read().is_some());
    view! {
        <div class="hex-explanation">
            <p aria-live="polite">{shown(move || phrase(&text.get().unwrap_or_default()))}</p>
            {shown(move || is_shown.get().then(|| view! { <IconButton label=words::back_to_game() icon="M6 6l12 12M18 6L6 18" is_enabled=|| true event=|| Event::StopShowing /> }))}
        </div>
    }
}

#[component]
fn Heading() -> impl IntoView {
    let board = Board::here();
    let status = Memo::new(move |_| board.read().status());
    let caption = move || {
        let (headline, detail) = status.get();
        view! { <strong>{phrase(&headline)}</strong> " " {phrase(&detail)} }
    };
    view! {
        <div class="hex-heading">
            <p role="status">{shown(caption)}</p>
            <small>{live(move || say(title(board.read().editor().record())))}</small>
            <div class="hex-history">
                <IconButton label=words::undo() icon="M9 7l-4 4 4 4M5 11h10a4 4 0 0 1 0 8h-2" is_enabled=move || board.read().editor().can_undo() event=|| Event::Edit(Edit::Undo) />
                <IconButton label=words::redo() icon="M15 7l4 4-4 4M19 11H9a4 4 0 0 0 0 8h2" is_enabled=move || board.read().editor().can_redo() event=|| Event::Edit(Edit::Redo) />
            </div>
        </div>
    }
}

#[component]
fn Stepper() -> impl IntoView {
    let board = Board::here();
    let step = move |stride, label, icon| {
        let is_enabled = move || board.read().editor().destination(stride).is_some();
        view! { <IconButton label icon is_enabled event=move || Event::Stride(stride) /> }
    };
    let is_small = RwSignal::new(false);
    view! {
        <div class="hex-stepper">
            {step(Stride::First, words::first_move(), "M7 6v12M17 6l-6 6 6 6")}
            {step(Stride::Back, words::previous_move(), "M15 6l-6 6 6 6")}
            {step(Stride::Next, words::next_move(), "M9 6l6 6-6 6")}
            {step(Stride::Last, words::last_move(), "M17 6v12M7 6l6 6-6 6")}
            <Toggle label=words::numbers() class="hex-button" is_on=move || board.read().shows_numbers on_press=move || board.send(Event::ToggleNumbers) />
            <Toggle label=words::smaller() class="hex-button hex-shrink" is_on=move || is_small.get() on_press=move || *is_small.write() ^= true />
        </div>
    }
}

/// It can be focused even when it has nothing to do, so that the keys keep working at a line's end.
#[component]
fn IconButton(
    label: Message,
    icon: &'static str,
    #[prop(into)] is_enabled: Live<bool>,
    #[prop(into)] event: Live<Event>,
) -> AnyView {
    let (board, label) = (Board::here(), say(label));
    view! {
        <button type="button" class="hex-button" aria-label=label.clone() title=label aria-disabled=live(move || (!is_enabled.get()).to_string()) on:click=move |_| board.send(event.get())>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d=icon /></svg>
        </button>
    }
    .into_any()
}

#[component]
fn Toggle(
    label: Message,
    class: &'static str,
    #[prop(into)] is_on: Live<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> AnyView {
    view! { <button type="button" class=class aria-pressed=live(move || is_on.get().to_string()) on:click=move |_| on_press.run(())>{say(label)}</button> }.into_any()
}

fn shortcut(key: &KeyboardEvent) -> Option<Event> {
    let within = |selector| {
        event_target::<Element>(key).closest(selector).is_ok_and(|found| found.is_some())
    };
    if key.alt_key() || within("textarea, input:not([type=radio], [type=checkbox], [type=file])") {
        return None;
    }
    if key.ctrl_key() || key.meta_key() {
        let edit = if key.shift_key() { Edit::Redo } else { Edit::Undo };
        return key.key().eq_ignore_ascii_case("z").then_some(Event::Edit(edit));
    }
    Some(Event::Stride(match key.key().as_str() {
        "ArrowLeft" => Stride::Back,
        "ArrowRight" => Stride::Next,
        "Escape" => return Some(Event::StopShowing),
        // Elsewhere the rest scroll the page.
        _ if !within(".hex-tree, .hex-stepper") => return None,
        "Home" => Stride::First,
        "End" => Stride::Last,
        "ArrowUp" => Stride::Up,
        "ArrowDown" => Stride::Down,
        _ => return None,
    }))
}
