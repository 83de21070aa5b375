use super::{Hitch, Link, Round};
use crate::shelf::{PLAYED, Shelf};

/// Ties a round to its stored copy.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keeping {
    /// The stored game that the next change replaces.
    pub id: Option<String>,
    /// Its text as this tab last saw it. If storage differs, another tab has played on in it.
    pub seen: String,
    was_helped: bool,
    was_over: bool,
}

impl Keeping {
    /// For a round that has just been opened. One that is on the shelf goes on where it is stored;
    /// any other moves were made elsewhere, and count as a head start.
    pub fn of(round: &mut Round, shelf: &Shelf) -> Self {
        let seen = Link::write(round, None);
        let stored = shelf.0.iter().find(|kept| kept.kind == PLAYED && kept.text == seen);
        let has_head_start = round.can_undo() || round.settings().start().is_some();
        round.is_helped = stored.map_or(has_head_start, |kept| kept.helped);
        let was_over = round.game().outcome().is_some();
        Self { id: stored.map(|kept| kept.id.clone()), seen, was_helped: round.is_helped, was_over }
    }

    /// Stores the round if it has changed. `store` takes this and the new text, and gives the id
    /// that it used. A finished game stays as it ended, so Undo starts a copy.
    pub fn keep(&mut self, round: &Round, store: impl FnOnce(&Self, &str) -> Option<String>) {
        let text = Link::write(round, None);
        let has_changed = text != self.seen || round.is_helped != self.was_helped;
        let has_ended = round.game().outcome().is_some();
        if !has_changed
            || !(round.can_undo() || has_ended)
            || matches!(round.hitch(), Some(Hitch::DamagedLink(_)))
        {
            return;
        }
        self.id.take_if(|_| self.was_over && !has_ended);
        if let Some(id) = store(self, &text) {
            *self =
                Self { id: Some(id), seen: text, was_helped: round.is_helped, was_over: has_ended };
        }
    }
}
