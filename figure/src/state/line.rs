//! Lines to step through, and quizzes on them.

use hex_engine::{Action, Cell, Side};
use hexbook_text::{Message, figure as say};

use super::FigureState;
use super::status::{LONG_CELL, Remark};
use crate::words::{colour, move_name, told};
use crate::{Activity, Step};

/// Where the game stands on one of the figure's lines.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    lines: &'a [Vec<Step>],
    /// The first line that passes through here.
    index: usize,
    done: &'a [Step],
    pub(super) to_come: &'a [Step],
}

impl<'a> Place<'a> {
    fn new(lines: &'a [Vec<Step>], index: usize, moves: usize) -> Self {
        let (done, to_come) = lines[index].split_at(moves);
        Self { lines, index, done, to_come }
    }

    /// The moves that lead on from here, with their letters, if there are several.
    pub(super) fn choices(self) -> Vec<(String, &'a Step)> {
        let mut choices = Vec::<(String, &Step)>::new();
        for line in self.lines {
            if let Some(step) = line.get(self.done.len())
                && Step::shared(line, self.done) == self.done.len()
                && choices.last().is_none_or(|last| last.1.action != step.action)
            {
                choices.push((char::from(b'A' + choices.len() as u8).into(), step));
            }
        }
        if choices.len() > 1 { choices } else { Vec::new() }
    }

    /// The last move's caption, and the ways on.
    fn detail(self, opening: Message) -> Message {
        let mut detail = self.done.last().map_or(opening, Step::words);
        for (letter, step) in self.choices() {
            let facts = [move_name(step.action), Message::prose(&step.name)];
            detail = detail.then(say::choice(&letter, Message::list(facts)));
        }
        let has_more = self.to_come.is_empty() && self.index + 1 < self.lines.len();
        if has_more { detail.then(say::another_line()) } else { detail }
    }
}

impl FigureState {
    /// `None` once the reader has left the lines.
    fn place(&self) -> Option<Place<'_>> {
        let (lines, turns) = (self.figure.activity.lines(), self.game.turns());
        let is_followed = |line: &Vec<Step>| {
            turns.len() <= line.len()
                && line.iter().zip(turns).all(|(step, turn)| step.action == turn.action)
        };
        Some(Place::new(lines, lines.iter().position(is_followed)?, turns.len()))
    }

    /// The same, unless a quiz hides what is to come.
    pub(super) fn open_place(&self) -> Option<Place<'_>> {
        self.place().filter(|_| self.quizzed().is_none())
    }

    /// The side whose moves the reader has to find.
    pub(super) fn quizzed(&self) -> Option<Side> {
        match self.figure.activity {
            Activity::Quiz(side, _) => Some(side),
            _ => None,
        }
    }

    /// Whether the board, in a quiz, makes the move that follows this many others.
    fn board_plays(&self, moves: usize) -> bool {
        let is_first_mover = |side| side == self.figure.start.to_move;
        self.quizzed().is_some_and(|side| is_first_mover(side) != moves.is_multiple_of(2))
    }

    /// The moves that Next shows. At the end of a line they lead just into another, which in a quiz
    /// has to differ by a move of the board's.
    pub(super) fn onward(&self) -> Option<&[Step]> {
        let Place { lines, index, done, to_come } = self.place()?;
        let is_open = self.quizzed().is_none();
        if !to_come.is_empty() {
            return lines[index].get(..=done.len()).filter(|_| is_open);
        }
        lines[index + 1..].iter().find_map(|line| {
            let fork = Step::shared(line, done);
            line.get(..=fork).filter(|_| is_open || self.board_plays(fork))
        })
    }

    pub(super) fn go_onward(&mut self) {
        let Some(steps) = self.onward() else { return };
        let actions: Vec<_> = steps.iter().map(|step| step.action).collect();
        self.reset();
        self.game = self.figure.game();
        for (moves, action) in actions.into_iter().enumerate() {
            if self.board_plays(moves) { _ = self.game.play(action) } else { self.act(action) }
        }
    }

    /// The quiz's next move, if it is the board's, or else if it is the reader's.
    pub(super) fn quiz_move(&self, is_boards: bool) -> Option<Cell> {
        let place = self.quizzed().and(self.place())?;
        match place.to_come.first()?.action {
            Action::Place(cell) if self.board_plays(place.done.len()) == is_boards => Some(cell),
            _ => None,
        }
    }

    /// Where a quiz starts with the board's move, the reader need not wait for it.
    pub(super) fn open_quiz(&mut self) {
        if let Some(cell) = self.quiz_move(true) {
            _ = self.game.play(Action::Place(cell));
        }
    }

    pub(super) fn has_left_quiz(&self) -> bool {
        self.quizzed().is_some() && self.place().is_none()
    }

    pub(super) fn has_ended_quiz_line(&self) -> bool {
        self.quizzed().and(self.place()).is_some_and(|place| place.to_come.is_empty())
    }

    pub(super) fn line_remark(&self, caption: Message) -> Remark {
        let Some(place) = self.place() else { return (self.standing(), say::own_line()) };
        let headline = match (place.done.len(), place.lines.len()) {
            (0, _) => self.standing(),
            (moves, 1) => say::move_of_line(moves, moves + place.to_come.len()),
            (moves, lines) => say::move_of_variation(place.index + 1, lines, moves),
        };
        // On the way to a caption, a move that has none is at least named.
        let is_on_the_way = place.done.last().is_some_and(|step| step.caption.is_empty())
            && place.to_come.iter().any(|step| !step.caption.is_empty());
        let played =
            self.game.turns().last().filter(|_| is_on_the_way).map(|turn| match turn.action {
                Action::Place(cell) => say::plays(turn.side, cell),
                _ => told(colour(turn.side), turn),
            });
        (headline, played.unwrap_or_default().then(place.detail(caption)))
    }

    pub(super) fn quiz_remark(&self, caption: Message) -> Option<Remark> {
        let Some(place) = self.place() else {
            return Some((say::not_our_move(self.attempt()?), say::may_be_playable()));
        };
        let (last, before) = place.done.split_last().filter(|_| !self.is_waiting())?;
        let mut detail = last.words();
        if self.board_plays(before.len()) {
            let (board, cell) = (!self.reader(), self.game.last_stone()?);
            let earlier_lines = &place.lines[..place.index];
            let lead =
                if earlier_lines.iter().any(|line| Step::shared(line, before) == before.len()) {
                    say::tries_instead(board, cell)
                } else {
                    before.last().map_or(caption, Step::words).then(say::plays(board, cell))
                };
            detail = lead.then(detail);
        }
        Some(match (place.to_come, self.onward()) {
            ([], None) => (say::solved(), detail),
            ([], Some(_)) => (say::line_found(), detail.then(say::another_try())),
            _ if place.index == 0 && before.is_empty() => (self.standing(), detail),
            _ => (self.standing(), detail.then(say::keep_going())),
        })
    }

    /// About as long as each detail that the lines give.
    pub(super) fn line_room(&self, caption: &Message) -> Vec<Message> {
        let (lines, mut details) = (self.figure.activity.lines(), Vec::new());
        for (index, line) in lines.iter().enumerate() {
            for moves in 0..=line.len() {
                let place = Place::new(lines, index, moves);
                details.push(match place.done.split_last().filter(|_| self.quizzed().is_some()) {
                    Some((last, before)) => Message::sentences([
                        before.last().map_or_else(|| caption.clone(), Step::words),
                        say::plays(Side::Horizontal, LONG_CELL),
                        last.words(),
                        say::another_try(),
                    ]),
                    None => place.detail(caption.clone()),
                });
            }
        }
        details
    }
}
