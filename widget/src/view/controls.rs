//! Buttons, lists and links. Their types are erased, so that each is compiled once.

use leptos::prelude::*;

use super::erased::{live, shown};
use super::host;

/// Values with their names, and the value that is chosen.
pub(super) type Choices = (Vec<(String, String)>, String);

pub(super) fn button(
    label: &str,
    is_enabled: impl Fn() -> bool + Send + Sync + 'static,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    changing_button(
        label.to_owned().into(),
        Signal::derive(is_enabled),
        Callback::new(move |()| press()),
    )
}

pub(super) fn changing_button(
    label: Signal<String>,
    is_enabled: Signal<bool>,
    press: Callback<()>,
) -> AnyView {
    view! {
        <button type="button" class="hex-button" disabled=live(move || !is_enabled.get()) on:click=move |_| press.run(())>
            {shown(move || label.get())}
        </button>
    }
    .into_any()
}

pub(super) fn select(
    label: &'static str,
    choices: Signal<Choices>,
    disabled: Signal<bool>,
    choose: Callback<String>,
) -> AnyView {
    let id = format!("hex-{}", label.to_ascii_lowercase().replace(' ', "-"));
    // Options that were drawn again would close the list under the reader's finger.
    let choices = Memo::new(move |_| choices.get());
    let options = move || {
        let (choices, chosen) = choices.get();
        let option = |(value, name): (String, String)| view! { <option prop:selected=value == chosen value=value.clone()>{name}</option> };
        choices.into_iter().map(option).collect_view()
    };
    view! {
        <div class="hex-field">
            <label for=id.clone()>{label}</label>
            <select id=id disabled=disabled on:change=move |event| choose.run(event_target_value(&event))>{shown(options)}</select>
        </div>
    }
    .into_any()
}

/// A list whose values are the places of its names.
pub(super) fn pick(
    label: &'static str,
    state: impl Fn() -> (Vec<String>, usize) + Send + Sync + 'static,
    choose: impl Fn(usize) + Send + Sync + 'static,
) -> AnyView {
    let numbered = |(names, chosen): (Vec<String>, usize)| {
        (
            names.into_iter().enumerate().map(|(index, name)| (index.to_string(), name)).collect(),
            chosen.to_string(),
        )
    };
    let choose = move |value: String| value.parse().into_iter().for_each(&choose);
    select(label, Signal::derive(move || numbered(state())), false.into(), Callback::new(choose))
}

/// A link to another page, unless the site lacks that page.
pub(super) fn page_link(
    page: &str,
    fragment: impl Fn() -> String + Send + Sync + 'static,
    label: &str,
) -> AnyView {
    link(host::page(page), Signal::derive(fragment), label.into())
}

fn link(page: Option<String>, fragment: Signal<String>, label: String) -> AnyView {
    let view = |page: String| {
        let address = move || format!("{page}#{}", fragment.get()).trim_end_matches('#').to_owned();
        view! { <a href=live(address)>{label}</a> }
    };
    page.map(view).into_any()
}
