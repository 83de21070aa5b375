//! Hints during a round: first the area, then the move.

use hex_engine::{CellSet, Hint, Theme};
use hexbook_figure::Question;
use hexbook_figure::coaching::{area_around, reason};

use super::Round;

/// How far the hint for the present move has got.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Hinting {
    None,
    Asked,
    Area(Hint),
    Move(Hint),
    Failed(String),
}

impl Round {
    /// Whether there is a further hint to ask for.
    pub fn can_hint(&self) -> bool {
        self.is_readers_turn()
            && self.game().outcome().is_none()
            && !matches!(self.hinting, Hinting::Asked | Hinting::Move(_))
    }

    /// Asks for the next hint.
    pub fn hint(&mut self) {
        if self.can_hint() {
            self.hinting = match self.hinting {
                Hinting::Area(hint) => Hinting::Move(hint),
                _ => Hinting::Asked,
            };
        }
    }

    /// What the coach should be thinking about.
    pub fn wanted_hint(&self) -> Option<Question> {
        let game = self.game();
        (self.hinting == Hinting::Asked)
            .then(|| Question::Hint(*game.position(), game.last_stone()))
    }

    /// Takes the answer to `question`, unless the game has moved on since.
    pub fn hinted(&mut self, question: &Question, hint: Result<Hint, String>) {
        if self.wanted_hint().as_ref() == Some(question) {
            self.is_helped |= hint.is_ok();
            self.hinting = hint.map_or_else(Hinting::Failed, Hinting::Area);
        }
    }

    /// What the coach says, and the theme whose lesson goes with it.
    pub fn advice(&self) -> Option<(String, Option<Theme>)> {
        Some(match &self.hinting {
            Hinting::None => return None,
            Hinting::Asked => ("Looking for a hint…".into(), None),
            Hinting::Failed(cause) => (format!("No hint: {cause}."), None),
            Hinting::Area(_) => {
                let cells = hexbook_figure::words::listed(self.hinted_cells());
                (format!("Look among the tinted cells: {cells}."), None)
            }
            Hinting::Move(Hint { cell, reason: Some(why), .. }) => {
                (format!("Try {cell}: it {}.", reason(*why)), why.theme())
            }
            Hinting::Move(Hint { cell, .. }) => {
                (format!("Try {cell}. It is the computer’s choice."), None)
            }
        })
    }

    pub(super) fn hinted_cells(&self) -> CellSet {
        let position = self.game().position();
        match self.hinting {
            Hinting::Area(hint) => area_around(position, position.board.empty_cells(), hint.cell),
            Hinting::Move(hint) => hint.cell.into(),
            _ => CellSet::EMPTY,
        }
    }
}
