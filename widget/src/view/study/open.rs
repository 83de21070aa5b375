//! Bringing a game in, and what had to be assumed of it.

use hex_engine::{Assumption, Swap};
use hexbook_figure::words::swap_name;
use leptos::prelude::*;

use super::Page;
use super::set_up::size_picker;
use crate::study::Import;
use crate::view::controls::{button, page_link, pick};
use crate::view::erased::shown;

const SWAPS: [Swap; 2] = [Swap::Sides, Swap::Pieces];

impl Page {
    pub(super) fn open(self, bytes: Vec<u8>) {
        let mut import = Import::new(bytes);
        self.study.write().open(&mut import, false);
        self.import.set(Some(import));
    }

    /// Reads the last import again. Unless that gives `another` game, it takes the present one's place.
    fn reopen(self, another: bool, change: impl FnOnce(&mut Import)) {
        if let Some(import) = self.import.write().as_mut() {
            change(import);
            self.study.write().open(import, !another);
        }
    }
}

pub(super) fn panel(page: Page) -> AnyView {
    let text = RwSignal::new(String::new());
    view! {
        <div class="hex-field">
            <label for="hex-pasted">"Paste SGF, a link or a move list"</label>
            <textarea id="hex-pasted" rows="4" spellcheck="false" placeholder="a2 swap f6 e7" on:input=move |event| text.set(event_target_value(&event)) />
        </div>
        <div class="hex-row">
            {button("Open the text", move || !text.read().trim().is_empty(), move || page.open(text.get_untracked().into_bytes()))}
            <label class="hex-button hex-file">"Choose a file" <input type="file" data-record /></label>
            {page_link("my-games", String::new, "My games")}
        </div>
        <p class="hex-aside">"Or drop a file on the page. It reads SGF, Little Golem files, HexWorld and trmph links, and move lists. Nothing leaves your device."</p>
    }
    .into_any()
}

/// Shown over every tab, until the reader is done with it.
pub(super) fn notes(page: Page) -> impl IntoView {
    let part = move |read: fn(&Import) -> bool| {
        Memo::new(move |_| page.import.read().as_ref().is_some_and(read))
    };
    let (has_games, has_notes) = (
        part(|import| import.titles.len() > 1),
        part(|import| import.error.is_some() || !import.assumptions.is_empty()),
    );
    let games = move || {
        page.import.with(|import| {
            import.as_ref().map(|import| (import.titles.clone(), import.game)).unwrap_or_default()
        })
    };
    let games = move || {
        has_games.get().then(|| {
            pick("Game in this file", games, move |game| {
                page.reopen(true, |import| import.game = game)
            })
        })
    };
    let error = move || {
        let error = page.import.read().as_ref()?.error.clone()?;
        Some(view! { <p role="alert"><strong>"That could not be opened: "</strong> {error}</p> })
    };
    let assumed = move || {
        page.import.with(|import| {
            import.as_ref().map(|import| import.assumptions.clone()).unwrap_or_default()
        })
    };
    let assumptions =
        move || assumed().into_iter().map(|assumed| assumption(page, assumed)).collect_view();
    let is_shown = Memo::new(move |_| has_games.get() || has_notes.get());
    move || {
        let done = button("Done", || true, move || page.import.set(None));
        is_shown
            .get()
            .then(|| view! { <div class="hex-note">{shown(games)} {shown(error)} {shown(assumptions)} {done}</div> })
    }
}

fn assumption(page: Page, assumption: Assumption) -> impl IntoView {
    let controls: Vec<AnyView> = match assumption {
        Assumption::Size(size) => {
            // A square board stays square when its columns change, which is nearly always what is meant.
            let choose = move |chosen: hex_engine::Size| {
                let square = hex_engine::Size::square(chosen.columns().into())
                    .ok()
                    .filter(|_| size.is_square() && chosen.rows() == size.rows());
                page.reopen(false, |import| import.choices.size = square.or(Some(chosen)))
            };
            size_picker(size.into(), Callback::new(choose), ["Its columns", "Its rows"]).into()
        }
        Assumption::Swap(kind) => {
            let state = move || {
                (SWAPS.map(|kind| swap_name(kind).into()).into(), usize::from(kind == SWAPS[1]))
            };
            vec![pick("Its swap", state, move |index| {
                page.reopen(false, |import| import.choices.swap = Some(SWAPS[index % 2]))
            })]
        }
        _ => Vec::new(),
    };
    view! { <p><strong>"Assumed: "</strong> {format!("{assumption}.")}</p><div class="hex-row">{controls}</div> }
}
