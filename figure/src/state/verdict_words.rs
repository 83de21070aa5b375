//! What the caption says in an exercise or a template.

use hex_engine::{Cell, CellSet, Side};
use hexbook_text::{Message, figure as say};

use super::FigureState;
use super::duel::Hint;
use super::status::{LONG_CELL, Remark};
use crate::{Activity, Opinion, Verdict};

impl FigureState {
    /// About the longest details that a verdict gives, with an author's `solved` text.
    pub(super) fn verdict_room(solved: &str) -> [Message; 2] {
        [
            Message::prose(solved).then(say::rest_is_won(Side::Horizontal, true)),
            refutation(Side::Horizontal, LONG_CELL, true, say::links_are_numbered()),
        ]
    }

    pub(super) fn hint_remark(&self, hint: &str) -> Option<Remark> {
        let detail = match self.hint {
            Hint::None => return None,
            Hint::Area if self.earlier.is_empty() && !hint.is_empty() => Message::prose(hint),
            Hint::Area => say::hint_area(),
            Hint::Move => say::hint_move(self.right_move()?),
        };
        Some((say::hint_headline(self.reader()), detail))
    }

    /// The author's view of the reader's move, in an exercise that is only advice.
    pub(super) fn opinion(&self) -> Option<&Opinion> {
        let Activity::Advice(advice) = &self.figure.activity else { return None };
        advice.opinions.iter().find(|opinion| Some(opinion.cell) == self.attempt())
    }

    pub(super) fn advice_remark(&self) -> Option<Remark> {
        let attempt = self.attempt()?;
        Some(match self.opinion() {
            Some(Opinion { is_good, reason, .. }) => {
                let headline = if *is_good { say::good(attempt) } else { say::tempting(attempt) };
                (headline, Message::prose(reason))
            }
            None => (say::not_our_choice(attempt), say::try_another()),
        })
    }

    /// The verdict on the reader's last move, when they started with a win.
    pub(super) fn test_remark(&self, solved: &str) -> Option<Remark> {
        let (attempt, board) = (self.attempt()?, !self.reader());
        let is_local = self.figure.region.is_some();
        Some(match self.verdict().filter(|_| !self.is_waiting())? {
            Verdict::Won(links) => {
                let headline = if self.defends() { say::defended() } else { say::solved() };
                let stops_early = links.is_empty() && self.problem().winner().is_none();
                let rest =
                    if stops_early { say::rest_is_won(!board, is_local) } else { legend(links) };
                (headline, Message::prose(solved).then(rest))
            }
            Verdict::Winning { reply, .. } => {
                (say::still_winning(attempt, is_local), say::resists(board, *reply))
            }
            Verdict::Lost => (say::wrong(attempt), say::loses(!board).then(say::try_again())),
            Verdict::Losing { reply, links } => {
                (say::wrong(attempt), refutation(board, *reply, is_local, legend(links)))
            }
        })
    }

    pub(super) fn template_remark(&self) -> Option<Remark> {
        if self.defends() && self.earlier.is_empty() {
            return Some((self.standing(), say::intrudes(!self.reader(), self.game.last_stone()?)));
        }
        if self.defends() {
            return self.test_remark("");
        }
        let winner = self.problem().winner();
        // Only a poor defence in a line from the prose can let the attacker through.
        let is_broken = winner == Some(self.reader()) || self.verdict()?.wins();
        let detail = match winner {
            _ if is_broken => say::link_given_away(),
            Some(_) => say::attack_again(),
            None => say::link_holds(!self.reader(), self.game.last_stone()?),
        };
        (!self.is_waiting()).then(|| (self.standing(), detail))
    }
}

/// What the numbers on the board mean, if there are any.
fn legend(links: &[CellSet]) -> Message {
    if links.iter().all(|link| link.is_empty()) {
        Message::default()
    } else {
        say::links_are_numbered()
    }
}

fn refutation(board: Side, reply: Cell, is_local: bool, legend: Message) -> Message {
    Message::sentences([say::refutation(board, reply, is_local), legend, say::try_again()])
}
