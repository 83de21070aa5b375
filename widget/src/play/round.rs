//! One game, and whose turn it is to do what.

use hex_engine::{Action, Ending, Game, Seat};
use hexbook_figure::Request;
use hexbook_figure::drawing::Scene;
use hexbook_figure::link::{Opponent, PlayLink, Settings};
use hexbook_figure::words::illegal;
use hexbook_text::Message;

use super::hint::Hinting;

/// One game on the play page.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    settings: Settings,
    game: Game,
    hitch: Option<Hitch>,
    /// How many turns were left by the last Undo, until the game goes on.
    undone_to: Option<usize>,
    pub(super) hinting: Hinting,
    /// Whether the reader has had a hint, or taken a move back, since the game was last stored.
    pub(super) has_new_help: bool,
}

/// Something that the reader has to hear of before the computer goes on.
#[derive(Clone, Debug, PartialEq)]
pub enum Hitch {
    /// The address could be read only in part. This says what is wrong with it.
    DamagedLink(Message),
    /// The computer gave no move. This says why.
    ComputerFailed(Message),
}

impl Round {
    pub(super) fn new(PlayLink { settings, game, faults, .. }: PlayLink) -> Self {
        let hitch = faults.map(Hitch::DamagedLink);
        Self { settings, game, hitch, undone_to: None, hinting: Hinting::None, has_new_help: false }
    }

    /// What was chosen for this round.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What is holding the round up.
    pub fn hitch(&self) -> Option<&Hitch> {
        self.hitch.as_ref()
    }

    /// The board as it stands.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::of_game(&self.game);
        scene.ghost = scene.ghost.filter(|_| self.is_readers_turn());
        self.draw_hint(&mut scene);
        scene
    }

    /// Whether the reader may swap now.
    pub fn can_swap(&self) -> bool {
        self.is_readers_turn() && self.game.can_swap()
    }

    /// Whether there is a game under way to give up.
    pub fn can_resign(&self) -> bool {
        self.game.outcome().is_none() && !self.game.turns().is_empty()
    }

    /// Whether the reader has done anything to take back.
    pub fn can_undo(&self) -> bool {
        self.game.turns().iter().any(|turn| self.is_human(turn.seat))
    }

    pub(super) fn link(&self) -> PlayLink {
        PlayLink { game: self.game.clone(), ..PlayLink::new(self.settings) }
    }

    pub(super) fn is_damaged(&self) -> bool {
        matches!(self.hitch, Some(Hitch::DamagedLink(_)))
    }

    pub(super) fn carry_on(&mut self) {
        (self.hitch, self.undone_to, self.hinting) = (None, None, Hinting::None);
    }

    /// The reader places a stone or swaps. Out of turn, or illegally, nothing happens.
    pub(super) fn act(&mut self, action: Action) {
        if self.is_readers_turn() && self.game.play(action).is_ok() {
            self.carry_on();
        }
    }

    /// The reader gives up, even while the computer thinks.
    pub(super) fn resign(&mut self) {
        if self.game.play(self.settings.resignation(&self.game)).is_ok() {
            self.carry_on();
        }
    }

    /// Goes back to before the reader's last action. Withdrawing a resignation is no help.
    pub(super) fn undo(&mut self) {
        if !self.can_undo() {
            return;
        }
        let had_resigned = self.game.outcome().is_some_and(|it| it.ending == Ending::Resignation);
        while self.game.undo().is_ok_and(|turn| !self.is_human(turn.seat)) {}
        self.carry_on();
        self.undone_to = Some(self.game.turns().len());
        self.has_new_help = !had_resigned;
    }

    pub(super) fn retime(&mut self, seconds: u8) {
        self.settings.seconds = seconds;
    }

    /// The move that the computer should be choosing.
    pub(super) fn wanted_move(&self) -> Option<Request> {
        let is_due =
            !self.is_readers_turn() && self.game.outcome().is_none() && self.hitch.is_none();
        match self.settings.opponent {
            Opponent::Computer(level) if is_due => {
                Some(Request { seconds: self.settings.seconds, ..Request::new(level, &self.game) })
            }
            _ => None,
        }
    }

    /// Takes the answer to [`Round::wanted_move`].
    pub(super) fn take_move(&mut self, answer: Result<Action, Message>) {
        let played = answer.and_then(|action| self.game.play(action).map_err(illegal));
        self.hitch = played.err().map(Hitch::ComputerFailed);
    }

    pub(super) fn was_just_undone(&self) -> bool {
        self.undone_to == Some(self.game.turns().len())
    }

    pub(super) fn is_readers_turn(&self) -> bool {
        self.is_human(self.game.seat_to_move())
    }

    fn is_human(&self, seat: Seat) -> bool {
        self.settings.opponent == Opponent::Human || seat == self.settings.you
    }
}
