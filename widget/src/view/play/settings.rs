//! The choices before a round.

use hex_engine::Side;
use hexbook_figure::words::Scheme;
use leptos::html::Div;
use leptos::prelude::*;

use super::{Page, host};
use crate::play::{Opponent, Setting};

pub(super) fn opponents(page: Page) -> impl IntoView {
    let settings = move || *page.round.read().settings();
    let radio = move |opponent: Opponent| {
        view! {
            <label>
                <input
                    type="radio"
                    name="opponent"
                    value=opponent.key()
                    prop:checked=move || settings().opponent == opponent
                    on:change=move |_| page.start(untrack(settings).with_opponent(opponent))
                />
                <span>{opponent.name()}</span>
            </label>
        }
    };
    view! { <div class="hex-opponents" role="radiogroup" aria-label="Opponent">{Opponent::all().map(radio).collect_view()}</div> }
}

pub(super) fn settings(page: Page) -> impl IntoView {
    let settings = Memo::new(move |_| *page.round.read().settings());
    let of_round = move |setting: Setting| {
        let choose = move |value: String| {
            if let Ok(changed) = settings.get_untracked().with(setting, &value) {
                page.start(changed);
            }
        };
        let state = move || (settings.read().choices(setting), settings.read().get(setting));
        select(setting.name(), Signal::derive(state), Callback::new(choose))
    };
    let schemes = move || {
        let named = |scheme: Scheme| {
            (
                scheme.key(),
                format!(
                    "{} ↕ {} ↔",
                    scheme.colour(Side::Vertical),
                    scheme.colour(Side::Horizontal)
                ),
            )
        };
        (Scheme::ALL.map(named).into(), page.scheme.get().key())
    };
    let choose_scheme = move |key: String| {
        host::choose_colours(&key);
        page.colours_in_address.set(true);
    };
    let element = NodeRef::<Div>::new();
    // On a phone the settings are below the screen, and this is the sign of them.
    let reveal =
        move |_| element.get_untracked().into_iter().for_each(|element| element.scroll_into_view());
    view! {
        <button type="button" class="hex-more" on:click=reveal>"Settings and moves ↓"</button>
        <div class="hex-settings" node_ref=element>
            {Setting::ALL.map(of_round)}
            {select("Colour scheme", Signal::derive(schemes), Callback::new(choose_scheme))}
        </div>
    }
}

/// Values with their names, and the value that is chosen.
type Choices = (Vec<(String, String)>, String);

fn select(
    label: &'static str,
    choices: Signal<Choices>,
    choose: Callback<String>,
) -> impl IntoView {
    let id = format!("hex-{}", label.to_ascii_lowercase().replace(' ', "-"));
    let options = move || {
        let (choices, chosen) = choices.get();
        let option = |(value, name): (String, String)| view! { <option prop:selected=value == chosen value=value.clone()>{name}</option> };
        choices.into_iter().map(option).collect_view()
    };
    view! {
        <div>
            <label for=id.clone()>{label}</label>
            <select id=id on:change=move |event| choose.run(event_target_value(&event))>{options}</select>
        </div>
    }
}
