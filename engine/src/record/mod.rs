//! Game records: a tree of moves, and the formats that people keep it in.

mod read;
mod step;
mod write;

use std::ops::Index;

pub use read::{Assumption, Choices, ReadError, Reading};
pub use step::{Move, Play};
use step::{Setup, Standing, Step};
pub use write::{Format, WriteError, Written};

use crate::{Action, BySide, Cell, Game, IllegalAction, Position, Side, Size, Swap};

/// A game with its variations, comments and setup stones.
///
/// It is looser than a [`Game`]: a side may pass, or move twice running.
///
/// ```
/// use hex_engine::{Choices, Format, Record};
///
/// let record = Record::read(b"1.a2 2.swap 3.C3", Choices::default())?.record;
/// let board = record.position(record.end()).board;
/// assert_eq!(board.occupied().to_string(), "b1 c3");
/// assert_eq!(record.write(Format::HexWorld)?.text, "https://hexworld.org/board/#11,a2:sc3\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// The names of those who started with each side. A name that is not known is empty.
    pub names: BySide<String>,
    /// The result as it was written, such as `B+Resign`, or empty.
    pub result: String,
    size: Size,
    /// Flat, so that no depth of tree can overflow the stack.
    nodes: Vec<Node>,
}

/// A place in a [`Record`]. Using it with another record may panic, like a bad index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// The start of any record.
    pub const ROOT: Self = Self(0);
}

/// A move, a change of stones, or neither, with what is written about it.
#[derive(Clone, Debug, Default)]
pub struct Node {
    step: Step,
    parent: Option<NodeId>,
    children: Vec<NodeId>,
    comment: String,
    labels: Vec<(Cell, String)>,
    /// SGF properties that mean nothing here, as they were written.
    extras: String,
}

impl Node {
    /// The move that is made here.
    pub fn play(&self) -> Option<Play> {
        if let Step::Play(play) = self.step { Some(play) } else { None }
    }

    /// Whether stones are put down or taken away here, outside the order of turns.
    pub fn sets_up(&self) -> bool {
        matches!(&self.step, Step::Setup(setup) if setup.changes_stones())
    }

    /// The node before this one.
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// What can follow: the main line, then the variations.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// The comment, or empty.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// Short texts on cells.
    pub fn labels(&self) -> &[(Cell, String)] {
        &self.labels
    }
}

impl Record {
    /// The most bytes that [`Record::read`] takes.
    pub const BYTE_LIMIT: usize = 5 << 20;
    /// The most nodes in a record, and in all the games of a file together.
    pub const NODE_LIMIT: usize = 100_000;
    /// The most variations, one inside another, that are read.
    pub const NESTING_LIMIT: usize = 1_000;

    /// A record with no moves, from any position.
    pub fn new(start: &Position) -> Self {
        let size = start.board.size();
        let step = Setup::between(&Position::new(size), start);
        let nodes = vec![Node { step, ..Node::default() }];
        Self { names: BySide::default(), result: String::new(), size, nodes }
    }

    /// The board's shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The nodes from the root to a node, and on from there by the main line.
    pub fn line(&self, through: NodeId) -> Vec<NodeId> {
        let mut line = self.path(through);
        line.extend(self.onward(through).skip(1));
        line
    }

    /// The nodes from the root to a node.
    pub fn path(&self, to: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = std::iter::successors(Some(to), |&id| self[id].parent).collect();
        path.reverse();
        path
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.onward(NodeId::ROOT).last().unwrap_or(NodeId::ROOT)
    }

    /// The position that a node leaves.
    pub fn position(&self, at: NodeId) -> Position {
        self.standing(at).position
    }

    /// The position that each node of [`Record::path`] leaves.
    pub fn positions(&self, to: NodeId) -> impl Iterator<Item = (NodeId, Position)> {
        self.standings(to).map(|(id, standing)| (id, standing.position))
    }

    /// Who has won at a node, by a chain or because the other side gave up.
    pub fn winner(&self, at: NodeId) -> Option<Side> {
        self.standing(at).winner()
    }

    /// Whether a move could follow a node.
    pub fn allows(&self, after: NodeId, play: Play) -> bool {
        self.standing(after).after(&Step::Play(play)).is_ok()
    }

    /// Makes a move after a node. One that is there already is not added again.
    pub fn play(&mut self, after: NodeId, play: Play) -> Result<NodeId, IllegalAction> {
        if let Some(&known) = self[after].children.iter().find(|&&id| self[id].play() == Some(play))
        {
            return Ok(known);
        }
        self.standing(after).after(&Step::Play(play))?;
        self.push(after, Step::Play(play))
    }

    /// Goes from a node to any position on the same board, and returns the node that holds it.
    /// That is the node itself if it has no move and nothing follows it.
    pub fn set_up(&mut self, at: NodeId, position: &Position) -> Result<NodeId, IllegalAction> {
        if let Some(cell) = (position.board.occupied() - self.size.cells()).first() {
            return Err(IllegalAction::OffBoard(cell, self.size));
        }
        let is_spare = self[at].play().is_none() && self[at].children.is_empty();
        let id = if is_spare { at } else { self.push(at, Step::Nothing)? };
        let before = self[id].parent.map_or(Position::new(self.size), |id| self.position(id));
        self.nodes[id.0].step = Setup::between(&before, position);
        Ok(id)
    }

    /// Replaces a node's comment.
    pub fn set_comment(&mut self, at: NodeId, comment: &str) {
        self.nodes[at.0].comment = comment.replace("\r\n", "\n").replace('\r', "\n");
    }

    /// Takes a node and all that follows it out of the tree. Of the root, only what follows.
    pub fn remove(&mut self, id: NodeId) {
        match self[id].parent {
            Some(parent) => self.nodes[parent.0].children.retain(|&child| child != id),
            None => self.nodes[id.0].children.clear(),
        }
    }

    /// Makes the line to a node the main line.
    pub fn promote(&mut self, id: NodeId) {
        for pair in self.path(id).windows(2) {
            let children = &mut self.nodes[pair[0].0].children;
            if let Some(place) = children.iter().position(|&child| child == pair[1]) {
                children[..=place].rotate_right(1);
            }
        }
    }

    /// How many moves lead to a node.
    pub fn moves(&self, to: NodeId) -> usize {
        self.path(to).into_iter().filter(|&id| self[id].play().is_some()).count()
    }

    /// The line from a node to a later one, as at least one game. A new one starts wherever stones
    /// are set up, or a side passes or moves out of turn. Each comes with the node of each turn.
    pub fn games(&self, from: NodeId, to: NodeId) -> impl Iterator<Item = (Game, Vec<NodeId>)> {
        let mut line = self.positions(to).skip_while(move |node| node.0 != from).skip(1);
        let rule = self.path(to).into_iter().find_map(|id| match self[id].play()?.action {
            Move::Swap(kind) => Some(kind),
            _ => None,
        });
        let mut start = Some(self.position(from));
        std::iter::from_fn(move || {
            let first = start.take()?;
            let usual = Game::new(self.size, rule).ok().filter(|game| *game.position() == first);
            let (mut game, mut nodes) =
                (usual.unwrap_or_else(|| Game::from_position(first)), Vec::new());
            for (id, position) in line.by_ref() {
                let action = self[id].play().and_then(|Play { side, action }| match action {
                    Move::Resign | Move::Forfeit => Some(Action::Resign(game.seat_of(side))),
                    _ if side != game.position().to_move => None,
                    Move::Place(cell) => Some(Action::Place(cell)),
                    Move::Swap(_) => Some(Action::Swap),
                    Move::Pass => None,
                });
                if action.is_some_and(|action| game.play(action).is_ok()) {
                    nodes.push(id);
                } else if *game.position() != position {
                    start = Some(position);
                    break;
                }
            }
            Some((game, nodes))
        })
    }

    fn onward(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(from), |&id| self[id].children.first().copied())
    }

    fn standings(&self, to: NodeId) -> impl Iterator<Item = (NodeId, Standing)> {
        self.path(to).into_iter().scan(Standing::new(self.size), |standing, id| {
            *standing = standing.after(&self[id].step).expect("each step was checked when added");
            Some((id, *standing))
        })
    }

    fn standing(&self, at: NodeId) -> Standing {
        self.standings(at).last().map_or(Standing::new(self.size), |last| last.1)
    }

    /// Adds a step that is known to be legal.
    fn push(&mut self, parent: NodeId, step: Step) -> Result<NodeId, IllegalAction> {
        let id = NodeId(self.nodes.len());
        if id.0 >= Self::NODE_LIMIT {
            return Err(IllegalAction::RecordFull);
        }
        self.nodes.push(Node { step, parent: Some(parent), ..Node::default() });
        self.nodes[parent.0].children.push(id);
        Ok(id)
    }

    /// Every node, each before those that follow it.
    fn walk(&self) -> impl Iterator<Item = &Node> {
        let mut waiting = vec![NodeId::ROOT];
        std::iter::from_fn(move || {
            let node = &self[waiting.pop()?];
            waiting.extend(node.children.iter().rev());
            Some(node)
        })
    }
}

impl Index<NodeId> for Record {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

/// Records are equal if they hold the same tree, however it was built.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        fn content(node: &Node) -> impl PartialEq {
            (&node.step, node.children.len(), &node.comment, &node.labels, &node.extras)
        }
        (self.size, &self.names, &self.result) == (other.size, &other.names, &other.result)
            && self.walk().map(content).eq(other.walk().map(content))
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut record = Self::new(game.start());
        game.turns().iter().fold(NodeId::ROOT, |last, turn| {
            let action = match turn.action {
                Action::Place(cell) => Move::Place(cell),
                Action::Swap => Move::Swap(game.swap_rule().unwrap_or(Swap::Sides)),
                Action::Resign(_) => Move::Resign,
            };
            record
                .push(last, Step::Play(Play { side: turn.side, action }))
                .expect("games are short")
        });
        record
    }
}
