//! The choices before a round.

use hex_engine::{Level, Side};
use hexbook_figure::link::{Opponent, Setting};
use hexbook_text::{Message, Scheme, page, play as words};
use leptos::prelude::*;

use crate::browser::{Runner, host, live, say, scheme};
use crate::controls::Select;
use crate::play::{Event, Play};

#[component]
fn Opponents() -> impl IntoView {
    let play = Runner::<Play>::here();
    let radio = move |opponent: Opponent| {
        view! {
            <label>
                <input
                    type="radio"
                    name="opponent"
                    value=opponent.key()
                    prop:checked=live(move || play.read().next_settings().opponent == opponent)
                    on:change=move |_| play.send(Event::ChooseOpponent(opponent))
                />
                <span>{say(opponent.name())}</span>
            </label>
        }
    };
    let radios = Opponent::all().filter(|opponent| opponent.is_named()).map(radio).collect_view();
    view! { <div class="hex-opponents hex-segments" role="radiogroup" aria-label=say(page::opponent())>{radios}</div> }
}

#[component]
pub(super) fn GameSettings() -> impl IntoView {
    view! {
        <Opponents />
        <div class="hex-settings"><Strength />{Setting::ALL.map(|setting| view! { <GameSetting setting /> })}</div>
    }
}

/// These take effect at once.
#[component]
pub(super) fn DisplaySettings() -> impl IntoView {
    view! { <div class="hex-settings"><Colours /><Taps /></div> }
}

#[component]
fn Strength() -> impl IntoView {
    let play = Runner::<Play>::here();
    let named = |opponent: Opponent| match opponent {
        Opponent::Computer(level) if let (Some(step), Some(_)) = (level.step(), level.name()) => {
            (opponent.key(), words::step_with_name(step.into(), opponent.name()))
        }
        _ => (opponent.key(), opponent.name()),
    };
    let choices =
        move || (Opponent::all().map(named).collect(), play.read().next_settings().opponent.key());
    let on_choose = Callback::new(move |key: String| {
        if let Some(opponent) = Opponent::all().find(|opponent| opponent.key() == key) {
            play.send(Event::ChooseOpponent(opponent));
        }
    });
    view! { <Select name="strength" label=words::strength() choices on_choose /> }
}

#[component]
fn GameSetting(setting: Setting) -> impl IntoView {
    let play = Runner::<Play>::here();
    let settings = move || play.read().next_settings();
    let choices = move || (settings().choices(setting), settings().get(setting));
    let is_enabled = move || {
        setting != Setting::Time || settings().opponent == Opponent::Computer(Level::MASTER)
    };
    let on_choose = Callback::new(move |value| play.send(Event::Choose(setting, value)));
    view! { <Select name=setting.key() label=setting.name() choices is_enabled on_choose /> }
}

#[component]
fn Colours() -> impl IntoView {
    let (play, shown) = (Runner::<Play>::here(), scheme());
    let named = |scheme: Scheme| {
        let name = words::scheme(Side::Vertical, Side::Horizontal).plain(scheme);
        (scheme.key().into(), Message::verbatim(&name))
    };
    let choices = move || (Scheme::ALL.map(named).into(), shown.get().key().into());
    let on_choose = Callback::new(move |key: String| {
        Scheme::from_key(&key)
            .into_iter()
            .for_each(|scheme| play.send(Event::ChooseColours(scheme)));
    });
    view! { <Select name="colours" label=words::colour_scheme() choices on_choose /> }
}

#[component]
fn Taps() -> impl IntoView {
    let play = Runner::<Play>::here();
    let choices = || {
        let names = vec![("one".into(), words::one_tap()), ("two".into(), words::two_taps())];
        (names, if host::wants_second_tap() { "two" } else { "one" }.into())
    };
    let on_choose =
        Callback::new(move |key: String| play.send(Event::ChooseSecondTap(key == "two")));
    view! { <Select name="taps" label=words::placing() choices on_choose /> }
}
