//! Hints during a round: first the area, then the move.

use hex_engine::{Action, Cell, CellSet, Hint, Level, Reason, Theme};
use hexbook_figure::coaching::{area_around, reason};
use hexbook_figure::{Question, Request};

use super::Round;
use crate::Answer;

/// How far the hint for the present move has got.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Hinting {
    None,
    Asked,
    Area(Cell, Option<Reason>),
    Move(Cell, Option<Reason>),
    Swap,
    Failed(String),
}

impl Round {
    /// Whether there is a further hint to ask for.
    pub fn can_hint(&self) -> bool {
        self.is_readers_turn()
            && self.game().outcome().is_none()
            && !matches!(self.hinting, Hinting::Asked | Hinting::Move(..) | Hinting::Swap)
    }

    /// Asks for the next hint.
    pub fn hint(&mut self) {
        if self.can_hint() {
            self.hinting = match self.hinting {
                Hinting::Area(cell, reason) => Hinting::Move(cell, reason),
                _ => Hinting::Asked,
            };
        }
    }

    /// What the coach should be thinking about. While a swap is possible the best move is not the
    /// strongest, so the hint is simply what Expert would do.
    pub fn wanted_hint(&self) -> Option<Question> {
        let (game, request) = (self.game(), Request::new(Level::EXPERT, self.game()));
        (self.hinting == Hinting::Asked).then(|| match request.under_swap_rule {
            true => Question::Move(request),
            false => Question::Hint(*game.position(), game.last_stone()),
        })
    }

    /// Takes the answer to `question`, unless the game has moved on since.
    pub fn hinted(&mut self, question: &Question, answer: Answer) {
        if self.wanted_hint().as_ref() == Some(question) {
            let hinting = match question {
                Question::Move(_) => answer.read().map(|(action, _)| match action {
                    Action::Place(cell) => Hinting::Area(cell, None),
                    _ => Hinting::Swap,
                }),
                _ => {
                    answer.read().map(|(Hint { cell, reason, .. }, _)| Hinting::Area(cell, reason))
                }
            };
            self.is_helped |= hinting.is_ok();
            self.hinting = hinting.unwrap_or_else(Hinting::Failed);
        }
    }

    /// What the coach says, and the theme whose lesson goes with it.
    pub fn advice(&self) -> Option<(String, Option<Theme>)> {
        Some(match &self.hinting {
            Hinting::None => return None,
            Hinting::Asked => ("Looking for a hint…".into(), None),
            Hinting::Failed(cause) => (format!("No hint: {cause}."), None),
            Hinting::Swap => ("Swap: that first stone is a strong one.".into(), None),
            Hinting::Area(..) => {
                let cells = hexbook_figure::words::listed(self.hinted_cells());
                (format!("Look among the tinted cells: {cells}."), None)
            }
            Hinting::Move(cell, Some(why)) => {
                (format!("Try {cell}: it {}.", reason(*why)), why.theme())
            }
            Hinting::Move(cell, None) => {
                (format!("Try {cell}. It is the computer’s choice."), None)
            }
        })
    }

    pub(super) fn hinted_cells(&self) -> CellSet {
        let position = self.game().position();
        match self.hinting {
            Hinting::Area(cell, _) => area_around(position, position.board.empty_cells(), cell),
            Hinting::Move(cell, _) => cell.into(),
            _ => CellSet::EMPTY,
        }
    }
}
