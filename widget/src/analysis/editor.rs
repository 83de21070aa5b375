//! A record, the reader's place in it, and the edits that can be undone.

use hex_engine::{Cell, Move, NodeId, Play, Position, Record};

/// The most edits that can be undone, and the most nodes that their copies of the record may have.
const UNDO_LIMIT: usize = 200;
const UNDO_NODE_LIMIT: usize = 300_000;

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

/// A change to the record, at the node that is shown.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// A move by the side to move. Off the line, it starts a variation.
    Play(Move),
    /// Other stones, or another side to move.
    SetUp(Position),
    /// A new text for the comment.
    Comment(String),
    /// Puts a mark on a cell, or takes it away.
    Mark(Cell),
    /// Gives a cell the next free letter, or takes its label away.
    Label(Cell),
    /// Makes the line the main line.
    Promote,
    /// Deletes the move, and all that follows it.
    Delete,
    /// Takes back the last edit.
    Undo,
    /// Makes it again.
    Redo,
}

/// A record being studied.
#[derive(Clone, Debug)]
pub struct Editor {
    now: State,
    earlier: Vec<State>,
    undone: Vec<State>,
    /// Whether the last thing done was to type a comment. More typing is then the same edit.
    is_typing: bool,
}

#[derive(Clone, Debug)]
struct State {
    record: Record,
    at: NodeId,
    /// The end of the line that Next follows: the last one that the reader was on.
    heading_for: NodeId,
    /// The nodes whose comments, marks or labels the reader has changed.
    commented: Vec<NodeId>,
}

impl Editor {
    /// Shows a node, on the line to a later one.
    pub(super) fn new(record: Record, at: NodeId, heading_for: NodeId) -> Self {
        let now = State { record, at, heading_for, commented: Vec::new() };
        Self { now, earlier: Vec::new(), undone: Vec::new(), is_typing: false }
    }

    /// The record.
    pub fn record(&self) -> &Record {
        &self.now.record
    }

    /// The node that is shown.
    pub fn at(&self) -> NodeId {
        self.now.at
    }

    /// The position there.
    pub fn position(&self) -> Position {
        self.record().position(self.at())
    }

    /// The comment there.
    pub fn comment(&self) -> &str {
        self.record()[self.at()].comment()
    }

    /// Where a stride leads, if anywhere.
    pub fn destination(&self, stride: Stride) -> Option<NodeId> {
        let State { record, at, heading_for, .. } = &self.now;
        let (line, depth) = (record.line(*heading_for), record.path(*at).len());
        let sibling = |offset| {
            let siblings = record[record[*at].parent()?].children();
            siblings
                .get(siblings.iter().position(|id| id == at)?.checked_add_signed(offset)?)
                .copied()
        };
        let destination = match stride {
            Stride::First => Some(NodeId::ROOT),
            Stride::Back => record[*at].parent(),
            Stride::Next => line.get(depth).copied(),
            Stride::Last => line.last().copied(),
            Stride::Up => sibling(-1),
            Stride::Down => sibling(1),
        };
        destination.filter(|id| id != at)
    }

    /// Whether the side to move may make a move.
    pub fn can_play(&self, action: Move) -> bool {
        let play = Play { side: self.position().to_move, action };
        self.record().allows(self.at(), play)
    }

    /// Whether the node that is shown is in a variation.
    pub fn can_promote(&self) -> bool {
        !self.record().line(NodeId::ROOT).contains(&self.at())
    }

    /// Whether there is an edit to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether one has just been taken back.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The last node of the line that is being followed.
    pub(super) fn line_end(&self) -> NodeId {
        self.record().line(self.now.heading_for).pop().unwrap_or(self.at())
    }

    pub(super) fn commented(&self) -> &[NodeId] {
        &self.now.commented
    }

    pub(super) fn go(&mut self, to: NodeId) {
        self.is_typing = false;
        self.now.go(to);
    }

    /// Returns whether the record has changed. A move that is there already is only followed.
    pub(super) fn edit(&mut self, edit: Edit) -> bool {
        let was_typing = std::mem::replace(&mut self.is_typing, matches!(edit, Edit::Comment(_)));
        let (from, to) = match edit {
            Edit::Undo => (&mut self.earlier, &mut self.undone),
            Edit::Redo => (&mut self.undone, &mut self.earlier),
            Edit::Comment(_) if was_typing && self.can_undo() => return self.now.apply(edit),
            _ => {
                let before = self.now.clone();
                let has_changed = self.now.apply(edit);
                if has_changed {
                    self.remember(before);
                }
                return has_changed;
            }
        };
        from.pop().map(|state| to.push(std::mem::replace(&mut self.now, state))).is_some()
    }

    fn remember(&mut self, before: State) {
        let room = (UNDO_NODE_LIMIT / before.record.nodes().count()).min(UNDO_LIMIT);
        self.earlier.push(before);
        self.earlier.drain(..self.earlier.len().saturating_sub(room));
        self.undone.clear();
    }
}

impl State {
    fn go(&mut self, to: NodeId) {
        if !self.record.line(self.heading_for).contains(&to) {
            self.heading_for = to;
        }
        self.at = to;
    }

    fn note_comment(&mut self) {
        if !self.commented.contains(&self.at) {
            self.commented.push(self.at);
        }
    }

    fn apply(&mut self, edit: Edit) -> bool {
        let (record, at) = (&mut self.record, self.at);
        let (position, known) = (record.position(at), record[at].children().len());
        match edit {
            Edit::Play(action) => {
                let Ok(id) = record.play(at, Play { side: position.to_move, action }) else {
                    return false;
                };
                self.go(id);
                return self.record[at].children().len() > known;
            }
            Edit::SetUp(wanted) if wanted != position => match record.set_up(at, &wanted) {
                Ok(id) => self.go(id),
                Err(_) => return false,
            },
            Edit::Comment(text) if text != record[at].comment() => {
                record.set_comment(at, &text);
                self.note_comment();
            }
            Edit::Mark(cell) => {
                record.set_mark(at, cell, !record[at].marks().contains(cell));
                self.note_comment();
            }
            Edit::Label(cell) => {
                let labels = record[at].labels();
                let mut names =
                    ('A'..='Z').map(String::from).chain((1..).map(|it: u32| it.to_string()));
                let free = names.find(|name| labels.iter().all(|label| label.1 != *name));
                let text = free.filter(|_| labels.iter().all(|label| label.0 != cell));
                record.set_label(at, cell, &text.unwrap_or_default());
                self.note_comment();
            }
            Edit::Promote if !record.line(NodeId::ROOT).contains(&at) => record.promote(at),
            Edit::Delete if let Some(parent) = record[at].parent() => {
                record.remove(at);
                (self.at, self.heading_for) = (parent, parent);
            }
            _ => return false,
        }
        true
    }
}
