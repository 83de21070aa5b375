//! The choices before a round.

use hex_engine::{Level, Side};
use hexbook_figure::words::Scheme;
use leptos::html::Div;
use leptos::prelude::*;

use super::{Page, host};
use crate::play::{Opponent, Setting};
use crate::view::controls::select;
use crate::view::erased::live;

pub(super) fn opponents(page: Page) -> impl IntoView {
    let settings = move || *page.round.read().settings();
    let radio = move |opponent: Opponent| {
        view! {
            <label>
                <input
                    type="radio"
                    name="opponent"
                    value=opponent.key()
                    prop:checked=live(move || settings().opponent == opponent)
                    on:change=move |_| page.start(untrack(settings).with_opponent(opponent))
                />
                <span>{opponent.name()}</span>
            </label>
        }
    };
    view! { <div class="hex-opponents hex-segments" role="radiogroup" aria-label="Opponent">{Opponent::all().filter(|opponent| opponent.is_named()).map(radio).collect_view()}</div> }
}

pub(super) fn settings(page: Page) -> impl IntoView {
    let settings = Memo::new(move |_| *page.round.read().settings());
    let of_round = move |setting: Setting| {
        let choose = move |value: String| match settings.get_untracked().with(setting, &value) {
            Ok(changed) if setting == Setting::Time => {
                page.round.update(|round| round.retime(changed))
            }
            Ok(changed) => page.start(changed),
            Err(_) => {}
        };
        let state = move || (settings.read().choices(setting), settings.read().get(setting));
        let idle = move || {
            setting == Setting::Time
                && settings.read().opponent != Opponent::Computer(Level::MASTER)
        };
        select(setting.name(), Signal::derive(state), Signal::derive(idle), Callback::new(choose))
    };
    let strengths = move || {
        let named = |opponent: Opponent| match opponent {
            Opponent::Computer(level)
                if let (Some(step), Some(_)) = (level.step(), level.name()) =>
            {
                format!("Step {step}: {}", opponent.name())
            }
            _ => opponent.name(),
        };
        (
            Opponent::all().map(|opponent| (opponent.key(), named(opponent))).collect(),
            settings.read().opponent.key(),
        )
    };
    let choose_strength = move |key: String| {
        if let Some(opponent) = Opponent::all().find(|opponent| opponent.key() == key) {
            page.start(settings.get_untracked().with_opponent(opponent));
        }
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
    let taps = || {
        let choices = [("one", "One tap"), ("two", "Tap, then confirm")];
        (
            choices.map(|(key, name)| (key.into(), name.into())).into(),
            choices[usize::from(host::wants_second_tap())].0.into(),
        )
    };
    let choose_taps = |key: String| host::choose_second_tap(key == "two");
    let element = NodeRef::<Div>::new();
    // On a phone the settings are below the screen, and this is the sign of them.
    let reveal =
        move |_| element.get_untracked().into_iter().for_each(|element| element.scroll_into_view());
    view! {
        <button type="button" class="hex-more" on:click=reveal>"Settings and moves ↓"</button>
        <div class="hex-settings" node_ref=element>
            {select("Strength", Signal::derive(strengths), false.into(), Callback::new(choose_strength))}
            {Setting::ALL.map(of_round)}
            {select("Colour scheme", Signal::derive(schemes), false.into(), Callback::new(choose_scheme))}
            {select("Placing a stone", Signal::derive(taps), false.into(), Callback::new(choose_taps))}
        </div>
    }
}
