//! The analysis board, as a plain state machine.

mod export;
mod findings;
mod opening;
mod review;
mod tree;

use hex_engine::{Cell, Move, NodeId, Play, Position, Record, Side, Swap};
use hexbook_figure::Question;
use hexbook_figure::coaching::add_line;
use hexbook_figure::drawing::Scene;
use hexbook_figure::words::{colour, edges};

use crate::Answer;
pub use export::Export;
pub use findings::{Findings, Layer};
pub use opening::{Import, Origin};
pub use review::{KeptReview, KeyMoment, Reviewing};
pub use tree::{Entry, Row};

/// The part of the panel that is open. It decides what a tap does, too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// The tree and its comments.
    Moves,
    /// The overlays and the solver.
    Engine,
    /// The coach's review.
    Review,
    /// A tap puts a stone down, or takes it away.
    SetUp,
    /// Bringing a game in.
    Open,
    /// Taking it out.
    Export,
}

/// A way through the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// To the start.
    First,
    /// One move back.
    Back,
    /// One move on.
    Next,
    /// To the end of the line.
    Last,
    /// To the variation before this one.
    Up,
    /// To the variation after this one.
    Down,
}

/// A record being studied.
#[derive(Clone, Debug)]
pub struct Study {
    record: Record,
    at: NodeId,
    /// The end of the line that Next follows: the last one that the reader was on.
    heading_for: NodeId,
    /// Some play from the present node, which is shown but is no part of the record.
    preview: Vec<Cell>,
    /// How often the record has changed since it was opened.
    edits: u32,
    /// The part of the panel that is open.
    pub tab: Tab,
    /// Whether each stone shows its move's number.
    pub shows_numbers: bool,
    /// Whose stones are being set up.
    pub brush: Side,
    /// What the engine has been asked about the position, and has said.
    pub findings: Findings,
    /// The review, once one has been started or loaded.
    pub review: Option<Reviewing>,
    /// Where the record came from, and where it is stored.
    pub origin: Origin,
}

impl Study {
    fn new(record: Record, at: NodeId, origin: Origin) -> Self {
        Self {
            findings: Findings::new(record.position(at)),
            heading_for: at,
            record,
            at,
            preview: Vec::new(),
            edits: 0,
            tab: Tab::Moves,
            shows_numbers: false,
            brush: Side::Vertical,
            review: None,
            origin,
        }
    }

    /// The record.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The node that is shown.
    pub fn at(&self) -> NodeId {
        self.at
    }

    /// The position there.
    pub fn position(&self) -> Position {
        self.findings.position
    }

    /// Shows a node.
    pub fn go(&mut self, to: NodeId) {
        if !self.record.line(self.heading_for).contains(&to) {
            self.heading_for = to;
        }
        self.at = to;
        self.preview.clear();
        self.findings.move_to(self.record.position(to));
    }

    /// Where a stride leads, if anywhere.
    pub fn destination(&self, stride: Stride) -> Option<NodeId> {
        let (line, depth) = (self.record.line(self.heading_for), self.record.path(self.at).len());
        let sibling = |offset| {
            let siblings = self.record[self.record[self.at].parent()?].children();
            siblings
                .get(siblings.iter().position(|&id| id == self.at)?.checked_add_signed(offset)?)
                .copied()
        };
        let destination = match stride {
            Stride::First => Some(NodeId::ROOT),
            Stride::Back => self.record[self.at].parent(),
            Stride::Next => line.get(depth).copied(),
            Stride::Last => line.last().copied(),
            Stride::Up => sibling(-1),
            Stride::Down => sibling(1),
        };
        destination.filter(|&id| id != self.at)
    }

    /// Takes a stride, if it leads anywhere.
    pub fn stride(&mut self, stride: Stride) {
        self.go(self.destination(stride).unwrap_or(self.at));
    }

    /// Shows some play from a node, without adding it.
    pub fn preview(&mut self, from: NodeId, line: Vec<Cell>) {
        self.go(from);
        self.preview = line;
    }

    /// The reader taps a cell. While a preview shows, that only ends it.
    pub fn tap(&mut self, cell: Cell) {
        if !self.preview.is_empty() {
            self.preview.clear();
        } else if self.tab == Tab::SetUp {
            let mut position = self.position();
            let was_own = position.board.stone_at(cell) == Some(self.brush);
            position.board.clear(cell);
            if was_own || position.board.place(cell, self.brush).is_ok() {
                self.set_up(position);
            }
        } else {
            self.play(Move::Place(cell));
        }
    }

    /// Makes a move for the side to move, if it is legal. Off the line, that starts a variation.
    pub fn play(&mut self, action: Move) {
        let known = self.record[self.at].children().len();
        if let Ok(id) = self.record.play(self.at, Play { side: self.position().to_move, action }) {
            self.edits += u32::from(self.record[self.at].children().len() > known);
            self.go(id);
        }
    }

    /// Whether the side to move may swap like this.
    pub fn can_swap(&self, kind: Swap) -> bool {
        self.record
            .allows(self.at, Play { side: self.position().to_move, action: Move::Swap(kind) })
    }

    /// Changes the stones, or the side to move.
    pub fn set_up(&mut self, position: Position) {
        if position != self.position()
            && let Ok(id) = self.record.set_up(self.at, &position)
        {
            self.edits += 1;
            self.review.take_if(|review| review.includes(id));
            self.go(id);
        }
    }

    /// Replaces the comment on the node that is shown.
    pub fn comment(&mut self, text: &str) {
        self.record.set_comment(self.at, text);
        self.edits += 1;
    }

    /// Whether the node that is shown is in a variation.
    pub fn can_promote(&self) -> bool {
        !self.record.line(NodeId::ROOT).contains(&self.at)
    }

    /// Makes the line that is shown the main line.
    pub fn promote(&mut self) {
        self.record.promote(self.at);
        self.edits += 1;
    }

    /// Deletes the move that is shown, and all that follows it.
    pub fn delete(&mut self) {
        let Some(parent) = self.record[self.at].parent() else { return };
        self.record.remove(self.at);
        self.review.take_if(|review| review.includes(self.at));
        (self.edits, self.heading_for) = (self.edits + 1, parent);
        self.go(parent);
    }

    /// The board as it stands.
    pub fn scene(&self) -> Scene {
        if !self.preview.is_empty() {
            let mut line = Record::new(&self.position());
            add_line(&mut line, NodeId::ROOT, &self.preview);
            let mut scene = Scene::of_record(&line, line.end(), true);
            scene.ghost = None;
            return scene;
        }
        let mut scene = Scene::of_record(&self.record, self.at, self.shows_numbers);
        self.findings.draw(&mut scene);
        match (self.tab, &self.review) {
            (Tab::SetUp, _) => scene.ghost = Some(self.brush),
            (Tab::Review, Some(review)) => review.draw(self.at, &mut scene),
            _ => {}
        }
        scene
    }

    /// The last move, and how things stand, in the default colour scheme.
    pub fn status(&self) -> (String, String) {
        let moves = self.record.moves(self.at);
        let headline = match self.record[self.at].play() {
            Some(Play { side, action }) => format!("Move {moves}: {} {action}.", colour(side)),
            None if self.record[self.at].sets_up() => "Stones set up.".into(),
            None if moves == 0 => "Start.".into(),
            None => format!("After move {moves}."),
        };
        let mover = self.position().to_move;
        let detail = match self.record.winner(self.at) {
            _ if !self.preview.is_empty() => "The numbers show a line.".into(),
            Some(winner) => format!("{} has won.", colour(winner)),
            None => format!("{} to move, {}.", colour(mover), edges(mover)),
        };
        (headline, detail)
    }

    /// All that the worker should be working on.
    pub fn questions(&self) -> Vec<Question> {
        let mut questions = self.findings.questions();
        questions.extend(self.review.as_ref().and_then(Reviewing::question));
        questions
    }

    /// Takes an answer, unless its question is no longer asked.
    pub fn answer(&mut self, question: &Question, answer: Answer) {
        match (question, &mut self.review) {
            (Question::Review(_), Some(review)) if review.question().as_ref() == Some(question) => {
                review.take(answer)
            }
            _ if self.findings.questions().contains(question) => {
                self.findings.take(question, answer)
            }
            _ => {}
        }
    }
}
