use hex_engine::{Ending, Seat};
use hexbook_figure::words::{colour, edges, told};

use super::{Opponent, Round};

/// The play page's caption, in the default colour scheme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    /// Whose turn it is, or who won.
    pub headline: String,
    /// Their colour and their edges.
    pub goal: String,
    /// What just happened, or what can be done.
    pub news: String,
}

impl Round {
    /// The caption as it stands.
    pub fn caption(&self) -> Caption {
        let (game, settings) = (self.game(), self.settings());
        let is_you = |seat: Seat| settings.opponent != Opponent::Human && seat == settings.you;
        let last = game.turns().last().map(|turn| told(&settings.name(turn.seat), turn));

        if let Some(outcome) = game.outcome() {
            let (side, winner) = (outcome.side, settings.name(outcome.seat));
            let verb = if outcome.ending == Ending::Chain { " joined" } else { "," };
            return Caption {
                headline: if is_you(outcome.seat) {
                    "You win!".into()
                } else {
                    format!("{winner} wins.")
                },
                goal: format!("{}{verb} {}.", colour(side), edges(side)),
                news: last.unwrap_or_default(),
            };
        }
        let (seat, side) = (game.seat_to_move(), game.position().to_move);
        let headline = match settings.name(seat) {
            _ if is_you(seat) => "Your move.".into(),
            name if self.request().is_some() => format!("{name} is thinking…"),
            name => format!("{name} to move."),
        };
        let news = match last {
            _ if self.was_just_undone() => "Move taken back.".into(),
            Some(last) if self.can_swap() => format!("{last} You may swap."),
            Some(last) => last,
            None if self.is_readers_turn() => "Pick any cell to start.".into(),
            None => String::new(),
        };
        Caption { headline, goal: format!("{}, {}.", colour(side), edges(side)), news }
    }
}
