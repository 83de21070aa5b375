//! A proved win on the board, which the reader attacks and the solver defends.

use hex_engine::{Cell, Position, Win};
use hexbook_figure::coaching;
use hexbook_figure::drawing::Scene;
use hexbook_text::{Message, analysis as say};
use hexbook_worker::protocol::{Answer, ShowWin};

use super::{AnalysisBoard, Showing};
use crate::question::reply;

#[derive(Clone, Debug)]
pub(super) struct Attack {
    /// With the reader's last try, but not yet the answer to it.
    position: Position,
    tried: Option<Cell>,
    /// `None` while the worker is at it.
    win: Option<Result<Win, Message>>,
}

impl Attack {
    pub(super) fn new(position: Position, win: Option<Win>) -> Self {
        Self { position, tried: None, win: win.map(Ok) }
    }

    /// The position after the winner's move, once that is known.
    fn answered(&self) -> Option<Position> {
        let mut position = self.position;
        self.win.as_ref()?.as_ref().ok()?.first.map_or(Ok(()), |cell| position.play(cell)).ok()?;
        Some(position)
    }

    /// The reader tries a cell. One that cannot be played does nothing.
    pub(super) fn play(&mut self, cell: Cell) {
        if let Some(mut position) = self.answered()
            && position.play(cell).is_ok()
        {
            *self = Self { position, tried: Some(cell), win: None };
        }
    }

    pub(super) fn question(&self) -> Option<ShowWin> {
        self.win.is_none().then_some(ShowWin(self.position))
    }

    pub(super) fn take(&mut self, answer: Answer<Win>) {
        self.win = Some(reply(answer));
    }

    pub(super) fn showing(&self) -> Showing {
        let position = self.answered().unwrap_or(self.position);
        let mut scene = Scene::of_board(position.board);
        scene.label(self.tried.map(|cell| (cell, "?".into())));
        let tried = self.tried.map(|cell| say::attacked(!self.position.to_move, cell));
        let words = match &self.win {
            None => say::taking_apart(),
            Some(Err(cause)) => say::no_win_shown(cause.clone()),
            Some(Ok(win)) => {
                scene.add_named_links(&win.links);
                scene.label(win.first.map(|cell| (cell, "!".into())));
                scene.ghost = (!win.links.is_empty()).then_some(!win.side);
                let is_fresh = scene.ghost.is_some() && self.tried.is_none();
                coaching::win(win).then(if is_fresh {
                    say::attack_it(!win.side)
                } else {
                    Message::default()
                })
            }
        };
        Showing { scene, words: tried.unwrap_or_default().then(words) }
    }
}

impl AnalysisBoard {
    /// Whether the position shown has a proved win that is still to be played out.
    pub fn has_win_to_show(&self) -> bool {
        self.findings.winner().is_some() && self.editor().position().board.winner().is_none()
    }
}
