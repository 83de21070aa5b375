//! Keeps the game, the browser's address and the stored copy in step.

use hexbook_figure::link::BoardLink;
use leptos::ev;
use leptos::prelude::*;

use super::{Page, host};
use crate::play::{Hitch, Keeping, Link, Round, Settings};
use crate::shelf::PLAYED;
use crate::view::erased::effect;
use crate::view::games;

/// Reads a fragment, and shows its colours or else the reader's own. An empty one goes on with the
/// game in progress.
fn open(fragment: &str) -> (Link, Keeping) {
    let shelf = games::shelf();
    let resumed = fragment.is_empty().then(|| shelf.in_progress()).flatten();
    let mut link = Link::read(resumed.map_or(fragment, |kept| &kept.text));
    host::show_colours(link.colours.map(|scheme| scheme.key()));
    let keeping = Keeping::of(&mut link.round, &shelf);
    (link, keeping)
}

impl Page {
    pub(super) fn from_address_bar() -> Self {
        let (link, keeping) =
            open(&Some(host::fragment()).filter(|text| host::is_game(text)).unwrap_or_default());
        let page = Self {
            round: RwSignal::new(link.round),
            scheme: host::scheme(),
            colours_in_address: RwSignal::new(link.colours.is_some()),
            shared: RwSignal::new(None),
            keeping: RwSignal::new(keeping),
            suggestion: RwSignal::new(None),
        };
        effect(move || page.write_address(false));
        effect(move || page.keep());
        window_event_listener(ev::hashchange, move |_| {
            if host::is_game(&host::fragment()) {
                let (link, keeping) = open(&host::fragment());
                page.colours_in_address.set(link.colours.is_some());
                page.replace(link.round, keeping);
            } else {
                // A jump within the page must not leave the address without its game.
                untrack(|| page.write_address(false));
            }
        });
        page
    }

    /// Starts a new round. One that the reader has played in stays in the history, where Back finds it.
    pub(super) fn start(self, settings: Settings) {
        let (keep_last, mut round) = (self.round.read_untracked().can_undo(), Round::new(settings));
        let keeping = Keeping::of(&mut round, &Default::default());
        self.replace(round, keeping);
        untrack(|| self.write_address(keep_last));
    }

    /// The analysis board's fragment for the game.
    pub(super) fn analysis_link(self) -> String {
        let link = BoardLink::write_game(self.round.read().game(), usize::MAX);
        self.keeping.read().id.iter().fold(link, |link, id| format!("{link}&game={id}"))
    }

    fn replace(self, round: Round, keeping: Keeping) {
        untrack(|| self.keep());
        self.keeping.set(keeping);
        self.suggestion.set(None);
        self.round.set(round);
    }

    fn keep(self) {
        let round = self.round.read();
        self.keeping.write().keep(&round, |keeping, text| {
            let id = games::keep(keeping.id.clone(), &keeping.seen, PLAYED, text, round.is_helped);
            let has_ended = id.is_some() && round.game().outcome().is_some();
            self.suggestion.set(has_ended.then(|| games::shelf().suggestion()).flatten());
            id
        });
    }

    fn write_address(self, as_new_entry: bool) {
        let round = self.round.read();
        let colours = self.colours_in_address.get().then(|| self.scheme.get());
        // A damaged address stays until the reader moves on, since it may be worth mending by hand.
        if !matches!(round.hitch(), Some(Hitch::DamagedLink(_))) {
            host::write_address(&Link::write(&round, colours), as_new_entry);
        }
    }
}
