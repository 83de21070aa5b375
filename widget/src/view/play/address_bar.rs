//! Keeps the game and the browser's address in step.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{Page, host};
use crate::play::{Hitch, Link, Round, Settings};

fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// Reads a fragment, and shows its colours or else the reader's own.
fn open(fragment: &str) -> Link {
    let link = Link::read(fragment);
    host::show_colours(link.colours.map(|scheme| scheme.key()));
    link
}

impl Page {
    pub(super) fn from_address_bar() -> Self {
        let link =
            open(&Some(fragment()).filter(|fragment| Link::is_game(fragment)).unwrap_or_default());
        let page = Self {
            round: RwSignal::new(link.round),
            scheme: host::scheme(),
            colours_in_address: RwSignal::new(link.colours.is_some()),
            shared: RwSignal::new(None),
        };
        Effect::new(move || page.write_address(false));
        window_event_listener(ev::hashchange, move |_| {
            if Link::is_game(&fragment()) {
                let link = open(&fragment());
                page.colours_in_address.set(link.colours.is_some());
                page.round.set(link.round);
            } else {
                // A jump within the page must not leave the address without its game.
                untrack(|| page.write_address(false));
            }
        });
        page
    }

    /// Starts a new round. One that the reader has played in stays in the history, where Back finds it.
    pub(super) fn start(self, settings: Settings) {
        let keep_last = self.round.read_untracked().can_undo();
        self.round.set(Round::new(settings));
        untrack(|| self.write_address(keep_last));
    }

    fn write_address(self, as_new_entry: bool) {
        let round = self.round.read();
        let colours = self.colours_in_address.get().then(|| self.scheme.get());
        // A damaged address stays until the reader moves on, since it may be worth mending by hand.
        if matches!(round.hitch(), Some(Hitch::DamagedLink(_))) {
            return;
        }
        let address = format!("#{}", Link::write(&round, colours));
        // Browsers refuse changes that come too fast; the next move then writes the whole game.
        let _ = window().history().and_then(|history| {
            if as_new_entry {
                history.push_state_with_url(&JsValue::NULL, "", Some(&address))
            } else {
                history.replace_state_with_url(&JsValue::NULL, "", Some(&address))
            }
        });
    }
}
