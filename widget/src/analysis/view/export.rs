//! Taking the game away.

use hexbook_text::export as words;
use leptos::prelude::*;

use super::Board;
use super::moves::Comment;
use crate::analysis::{Export, ToolEvent};
use crate::browser::{host, live, say, scheme};
use crate::controls::{Button, Select, by_number, numbered};

#[component]
pub(super) fn ExportPanel() -> impl IntoView {
    let (board, scheme, chosen) = (Board::here(), scheme(), RwSignal::new(0));
    let export = Memo::new(move |_| {
        board.read().export(Export::ALL[chosen.get()], &host::address(), scheme.get())
    });
    let text = move || export.get().map(|export| export.0).unwrap_or_default();
    let note = move || say(export.get().map_or_else(|refusal| refusal, |export| export.1));
    let is_enabled = move || export.read().is_ok();
    let choices =
        move || numbered(&mut Export::ALL.into_iter().map(|form| form.names().0), chosen.get());
    let save = move || {
        board.send(
            ToolEvent::Download(Export::ALL[chosen.get_untracked()].names().1, untrack(text))
                .into(),
        )
    };
    let picture = move || board.peek().picture(scheme.get_untracked());
    view! {
        <div class="hex-row">
            <Select name="export" label=words::export_as() choices on_choose=by_number(move |index| chosen.set(index % Export::ALL.len())) />
            <Button label=words::copy() is_enabled on_press=move || board.send(ToolEvent::Copy(untrack(text)).into()) />
            <Button label=words::save() is_enabled on_press=save />
        </div>
        <textarea readonly rows="3" aria-label=say(words::text()) prop:value=live(text) />
        <p class="hex-aside" aria-live="polite">{live(note)}</p>
        <Comment label=words::caption() />
        <div class="hex-row">
            <Button label=words::save_svg() on_press=move || board.send(ToolEvent::Download("hex-position.svg", picture()).into()) />
            <Button label=words::save_png() on_press=move || board.send(ToolEvent::DownloadPng(picture()).into()) />
        </div>
    }
}
