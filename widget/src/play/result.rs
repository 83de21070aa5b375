//! The card at the end of a game.

use hex_engine::{Ending, Level};
use hexbook_figure::coaching::Lesson;
use hexbook_figure::link::Opponent;
use hexbook_store::Suggestion;
use hexbook_text::{Message, play};

use super::Play;

/// How a game ended, and what to do next.
#[derive(Clone, Debug, PartialEq)]
pub struct ResultCard {
    /// Who won.
    pub headline: Message,
    /// How.
    pub detail: Message,
    /// What it offers beside Review and Rematch.
    pub next: Option<NextStep>,
}

/// What might suit the reader after a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextStep {
    /// A game against another level.
    Opponent(Level),
    /// A lesson on a mistake that keeps coming back.
    Lesson(Lesson),
}

impl Play {
    /// Present once the game is over.
    pub fn result_card(&self) -> Option<ResultCard> {
        let (game, settings) = (self.round.game(), self.round.settings());
        let (outcome, caption) = (game.outcome()?, self.round.caption());
        let how = if outcome.ending == Ending::Chain { caption.goal } else { caption.news };
        let (run, next) = match (self.suggestion, settings.opponent) {
            (Some(Suggestion::Stronger(level)), _) => {
                (play::three_wins(), Some(NextStep::Opponent(level)))
            }
            (Some(Suggestion::Weaker(level)), _) => {
                (play::three_losses(), Some(NextStep::Opponent(level)))
            }
            (Some(Suggestion::Lesson(theme)), _) => {
                (play::three_losses(), Some(NextStep::Lesson(Lesson::of_theme(theme))))
            }
            (None, Opponent::Computer(beaten)) if outcome.seat == settings.you => {
                let stronger = Level::all().find(|&level| level > beaten);
                (Message::default(), stronger.map(NextStep::Opponent))
            }
            (None, _) => (Message::default(), None),
        };
        Some(ResultCard { headline: caption.headline, detail: how.then(run), next })
    }
}
