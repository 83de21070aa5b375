//! Game records: a tree of moves, and the formats that people keep it in.

mod edit;
mod games;
mod node;
mod read;
mod step;
mod write;

use std::ops::Index;

use node::MARKS;
pub use node::{Node, NodeId};
pub use read::{Assumption, Choices, Excerpt, ReadError, ReadFault, Reading, Site};
pub use step::{Move, Play};
use step::{Setup, Standing, Step};
pub use write::{Caveat, Dropped, Format, WriteError, Written};

use crate::{BySide, IllegalAction, Position, Side, Size};

/// A game with its variations, comments and setup stones.
///
/// It is looser than a [`Game`](crate::Game): a side may pass, or move twice running.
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

impl Record {
    /// The most bytes that [`Record::read`] takes.
    pub const BYTE_LIMIT: usize = 5 << 20;
    /// The most nodes in a record.
    pub const NODE_LIMIT: usize = 100_000;
    /// The most variations, one inside another, that are read.
    pub const NESTING_LIMIT: usize = 1_000;

    /// A record with no moves, from any position.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::new(&Position::new(Size::square(7)?));
    /// assert_eq!(record.end(), NodeId::ROOT);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(start: &Position) -> Self {
        let size = start.board.size();
        let step = Setup::between(&Position::new(size), start);
        let nodes = vec![Node { step, ..Node::default() }];
        Self { names: BySide::default(), result: String::new(), size, nodes }
    }

    /// The board's shape.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!(Record::from_sgf("(;SZ[7:5])")?.size(), Size::new(7, 5)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn size(&self) -> Size {
        self.size
    }

    /// The nodes from the root to a node, and on from there by the main line.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3];B[b2];W[a1])")?;
    /// assert_eq!(record.line(NodeId::ROOT).len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn line(&self, through: NodeId) -> Vec<NodeId> {
        let mut line = self.path(through);
        line.extend(self.onward(through).skip(1));
        line
    }

    /// The nodes from the root to a node.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3];B[b2])")?;
    /// assert_eq!(record.path(record.end()), [NodeId::ROOT, record.end()]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn path(&self, to: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = std::iter::successors(Some(to), |&id| self[id].parent).collect();
        path.reverse();
        path
    }

    /// The last node of the main line.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3](;B[b2]C[Main])(;B[a1]))")?;
    /// assert_eq!(record[record.end()].comment(), "Main");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn end(&self) -> NodeId {
        self.onward(NodeId::ROOT).last().unwrap_or(NodeId::ROOT)
    }

    /// The position that a node leaves.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3];B[b2])")?;
    /// assert_eq!(record.position(record.end()).to_move, Side::Horizontal);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position(&self, at: NodeId) -> Position {
        self.standing(at).position
    }

    /// The position that each node of [`Record::path`] leaves.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3];B[b2];W[a1])")?;
    /// let stones = record.positions(record.end()).map(|(_, at)| at.board.occupied().len());
    /// assert!(stones.eq([0, 1, 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(&self, to: NodeId) -> impl Iterator<Item = (NodeId, Position)> {
        self.standings(to).map(|(id, standing)| (id, standing.position))
    }

    /// Every node with the position that it leaves, each before those that follow it, and the main
    /// line before its variations. It takes time in proportion to the nodes.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3](;B[b2];W[a3])(;B[a1]))")?;
    /// let stones = record.nodes().map(|(_, at)| at.board.occupied().to_string());
    /// assert!(stones.eq(["", "b2", "b2 a3", "a1"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn nodes(&self) -> impl Iterator<Item = (NodeId, Position)> {
        let mut waiting = vec![(NodeId::ROOT, Standing::new(self.size))];
        std::iter::from_fn(move || {
            let (id, before) = waiting.pop()?;
            let standing = before.after(&self[id].step).expect("each step was checked when added");
            waiting.extend(self[id].children.iter().rev().map(|&child| (child, standing)));
            Some((id, standing.position))
        })
    }

    /// Who has won at a node, by a chain or because the other side gave up.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3];B[b2];W[resign])")?;
    /// assert_eq!(record.winner(record.end()), Some(Side::Vertical));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winner(&self, at: NodeId) -> Option<Side> {
        self.standing(at).winner()
    }

    /// How many moves lead to a node.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3];B[b2];C[A remark];W[a1])")?;
    /// assert_eq!(record.moves(record.end()), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self, to: NodeId) -> usize {
        self.path(to).into_iter().filter(|&id| self[id].play().is_some()).count()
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
            (
                &node.step,
                node.children.len(),
                &node.comment,
                &node.labels,
                &node.marks,
                &node.extras,
            )
        }
        (self.size, &self.names, &self.result) == (other.size, &other.names, &other.result)
            && self.walk().map(content).eq(other.walk().map(content))
    }
}
