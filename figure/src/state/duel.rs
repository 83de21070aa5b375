//! The activities in which the solver answers the reader: exercises, templates and perfect play.

use hex_engine::{Action, Cell, CellSet, Position, Problem, Side, Survey};
use hexbook_text::{Message, figure as say};

use super::FigureState;
use crate::coaching::area_around;
use crate::{Activity, Case, Exercise, Verdict};

/// How far the hints for the present move have gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(super) enum Hint {
    None,
    Area,
    Move,
}

/// The reader's part in a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Plays the side that the figure has to move.
    Mover,
    /// Has taken the other side, to keep a template whole.
    Defender,
    /// Plays on from moves that came from the prose. The board answers, but tests nothing.
    Watcher,
}

/// What a winning move comes to when it is the last that an exercise asks for.
static ENOUGH: Verdict = Verdict::Won(Vec::new());

impl FigureState {
    /// The start of an exercise from a link, until the solver has found its win.
    pub fn wanted_win(&self) -> Option<Position> {
        matches!(&self.figure.activity, Activity::Exercise(exercise) if exercise.key.is_none())
            .then_some(self.figure.start)
    }

    /// Takes the solver's answer to [`FigureState::wanted_win`].
    pub fn found_win(&mut self, win: Result<Option<Cell>, Message>) {
        match (win, &mut self.figure.activity) {
            (Ok(Some(cell)), Activity::Exercise(exercise)) => exercise.key = Some(cell),
            (win, activity) => {
                *activity = Activity::Free;
                self.own_caption = Some(match win {
                    Ok(_) => say::no_win_to_find(),
                    Err(cause) => say::solver_gave_up(cause),
                });
            }
        }
    }

    /// The move that is waiting for the solver's verdict.
    pub fn wanted_verdict(&self) -> Option<Case> {
        let is_boards_turn = self.game.position().to_move != self.reader();
        self.case().filter(|case| is_boards_turn && self.verdict_on(case).is_none())
    }

    /// Takes the solver's verdict and plays its reply, unless the reader has moved on since.
    /// Without one, the reader's move is taken back so that they can try it again.
    pub fn judged(&mut self, case: Case, verdict: Result<Verdict, Message>) {
        if self.wanted_verdict() != Some(case) {
            return;
        }
        match verdict {
            Ok(verdict) => {
                self.verdicts.push((case, verdict));
                if let Some(reply) = self.duel_reply() {
                    _ = self.game.play(Action::Place(reply));
                }
            }
            Err(cause) => self.fail(cause),
        }
    }

    /// `Some(true)` once an exercise is solved, and `Some(false)` straight after a wrong move.
    pub fn success(&self) -> Option<bool> {
        (self.is_solved() || self.is_refuted()).then(|| self.is_solved())
    }

    /// Whether the reader has found all that an exercise asks for.
    pub(super) fn is_solved(&self) -> bool {
        match &self.figure.activity {
            Activity::Advice(_) => self.opinion().is_some_and(|opinion| opinion.is_good),
            Activity::Quiz(..) => self.has_ended_quiz_line() && self.onward().is_none(),
            _ => self.is_tested() && matches!(self.verdict(), Some(Verdict::Won(_))),
        }
    }

    pub(super) fn defends(&self) -> bool {
        self.role == Role::Defender
    }

    /// The side that the reader plays against the board.
    pub(super) fn reader(&self) -> Side {
        let mover = self.figure.start.to_move;
        self.quizzed().unwrap_or(if self.defends() { !mover } else { mover })
    }

    /// Whether the reader starts with a win, and is to be told on losing it.
    pub(super) fn is_tested(&self) -> bool {
        self.defends() || self.test().is_some()
    }

    /// The exercise, while the reader is trying it.
    fn test(&self) -> Option<&Exercise> {
        match &self.figure.activity {
            Activity::Exercise(exercise) if self.role == Role::Mover => Some(exercise),
            _ => None,
        }
    }

    /// Whether the solver plays the other side.
    pub(super) fn is_duel(&self) -> bool {
        matches!(
            self.figure.activity,
            Activity::Exercise(_) | Activity::Template | Activity::Perfect
        )
    }

    /// Whether the reader's last move failed the test, so that a tap is another try at it.
    pub(super) fn is_refuted(&self) -> bool {
        match &self.figure.activity {
            Activity::Advice(_) => self.attempt().is_some(),
            Activity::Quiz(..) => self.has_left_quiz(),
            _ => self.is_tested() && self.verdict().is_some_and(|verdict| !verdict.wins()),
        }
    }

    /// The reader's last move.
    pub(super) fn attempt(&self) -> Option<Cell> {
        match self.game.turns().get(self.earlier.last()?.turns().len())?.action {
            Action::Place(cell) if self.role != Role::Watcher || self.is_duel() => Some(cell),
            _ => None,
        }
    }

    /// The position straight after that move.
    fn case(&self) -> Option<Case> {
        let reach = match self.test() {
            Some(exercise) => exercise.reach,
            None if self.defends() => Case::BRIDGES,
            None if self.is_duel() => 0,
            None => return None,
        };
        let before =
            Problem { position: *self.earlier.last()?.position(), region: self.figure.region };
        let (attempt, is_first) = (self.attempt()?, self.earlier.len() == 1);
        let Survey { winning, losing, .. } = self.surveyed;
        let wins =
            (is_first && (winning | losing).contains(attempt)).then(|| winning.contains(attempt));
        Some(Case { problem: before.after(attempt)?, reach, wins })
    }

    fn verdict_on(&self, case: &Case) -> Option<&Verdict> {
        let prepared = match self.test() {
            Some(exercise) if self.earlier.len() == 1 => &exercise.verdicts[..],
            _ => &[],
        };
        let prepared =
            prepared.iter().find(|known| Some(known.0) == self.attempt()).map(|known| &known.1);
        prepared
            .or_else(|| self.verdicts.iter().find(|known| known.0 == *case).map(|known| &known.1))
    }

    /// The verdict on the reader's last move.
    pub(super) fn verdict(&self) -> Option<&Verdict> {
        let asked = self.test().and_then(|exercise| exercise.moves);
        match (self.verdict_on(&self.case()?)?, asked) {
            (Verdict::Winning { .. }, Some(moves)) if self.earlier.len() >= moves.into() => {
                Some(&ENOUGH)
            }
            (verdict, _) => Some(verdict),
        }
    }

    /// The solver's reply, if it has yet to be played.
    pub(super) fn duel_reply(&self) -> Option<Cell> {
        self.verdict()?.reply().filter(|_| self.game.position().to_move != self.reader())
    }

    /// Starts a template again, with the reader on one side. A defender faces an intrusion at once:
    /// each of them in turn, in a random order.
    pub(super) fn take_role(&mut self, role: Role) {
        self.reset();
        self.role = role;
        if !self.defends() {
            return;
        }
        if self.intrusions.is_empty() {
            self.intrusions.extend(self.problem().moves().iter());
            self.rng.shuffle(&mut self.intrusions);
        }
        if let Some(cell) = self.intrusions.pop() {
            self.intrusions.insert(0, cell);
            _ = self.game.play(Action::Place(cell));
        }
    }

    /// A right move, if the reader has one to find.
    pub(super) fn right_move(&self) -> Option<Cell> {
        let known = match (&self.figure.activity, self.earlier.len()) {
            (Activity::Exercise(exercise), 0) => return exercise.key,
            (Activity::Quiz(..), _) => return self.quiz_move(false),
            (Activity::Advice(advice), 0) => {
                return advice
                    .opinions
                    .iter()
                    .find(|opinion| opinion.is_good)
                    .map(|opinion| opinion.cell);
            }
            _ => self.verdict().filter(|_| self.is_tested() && !self.is_waiting()),
        };
        match known {
            Some(&Verdict::Winning { next, .. }) => Some(next),
            _ => None,
        }
    }

    /// What the hints so far point at: a few cells with the right move off their centre, then the move.
    pub(super) fn hinted_cells(&self) -> CellSet {
        let moves = self.problem().moves() & self.figure.visible();
        match (self.hint, self.right_move()) {
            (Hint::Move, Some(cell)) => cell.into(),
            (Hint::Area, Some(cell)) => area_around(self.game.position(), moves, cell),
            _ => CellSet::EMPTY,
        }
    }

    /// The stones that the next try takes back: a wrong move, and the answer to it.
    pub(super) fn trial_stones(&self) -> CellSet {
        match self.earlier.last() {
            Some(before) if self.is_refuted() && !self.is_solved() && !self.is_waiting() => {
                self.board().occupied() - before.position().board.occupied()
            }
            _ => CellSet::EMPTY,
        }
    }

    /// The links that show who has won, and whose they are.
    pub(super) fn winning_links(&self) -> Option<(Side, &[CellSet])> {
        match self.verdict().filter(|_| self.is_tested() && !self.is_waiting())? {
            Verdict::Won(links) => Some((self.reader(), links)),
            Verdict::Losing { links, .. } => Some((!self.reader(), links)),
            Verdict::Winning { .. } | Verdict::Lost => None,
        }
    }
}
