//! Taking the study away.

use leptos::prelude::*;

use super::moves::comment;
use super::{Page, files};
use crate::study::Export;
use crate::view::controls::{button, pick};
use crate::view::erased::live;

pub(super) fn panel(page @ Page { study, scheme, .. }: Page) -> AnyView {
    let (chosen, copied) = (RwSignal::new(0), RwSignal::new(None));
    let address = window().location().href().unwrap_or_default();
    let address = address.split('#').next().unwrap_or_default().to_owned();
    let export = Memo::new(move |_| study.read().export(Export::ALL[chosen.get()].0, &address));
    let (text, is_ready) = (
        move || export.get().map(|export| export.0).unwrap_or_default(),
        move || export.read().is_ok(),
    );
    let note = move || match (copied.get(), export.get()) {
        (Some((copied, true)), _) if copied == text() => "Copied.".into(),
        (Some((copied, false)), _) if copied == text() => {
            "The browser would not copy it. Select it in the box.".into()
        }
        (_, Ok((_, note)) | Err(note)) => note,
    };
    let copy = move || {
        let text = untrack(text);
        files::copy(&text.clone(), move |is_copied| copied.set(Some((text, is_copied))));
    };
    let picture = move || study.read_untracked().picture(scheme.get_untracked());
    let forms = move || (Export::ALL.map(|form| form.1.into()).into(), chosen.get());
    view! {
        <div class="hex-row">
            {pick("Export as", forms, move |index| chosen.set(index % Export::ALL.len()))}
            {button("Copy", is_ready, copy)}
            {button("Save", is_ready, move || files::save_text(Export::ALL[chosen.get_untracked()].2, &untrack(text)))}
        </div>
        <textarea readonly rows="3" aria-label="Exported text" prop:value=live(text) />
        <p class="hex-aside" aria-live="polite">{note}</p>
        {comment(page, "Caption")}
        <div class="hex-row">
            {button("Save as SVG", || true, move || files::save_text("hex-position.svg", &picture()))}
            {button("Save as PNG", || true, move || files::save_png("hex-position.png", &picture()))}
        </div>
    }
    .into_any()
}
