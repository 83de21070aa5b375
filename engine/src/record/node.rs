//! One place in a record's tree.

use super::{Play, Step};
use crate::{Cell, CellSet};

/// SGF's properties for a marked cell: a circle, a cross, a triangle and a square.
pub(super) const MARKS: [&str; 4] = ["CR", "MA", "TR", "SQ"];

/// A place in a [`Record`](super::Record). Using it with another record may panic, like a bad index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub(super) usize);

impl NodeId {
    /// The start of any record.
    pub const ROOT: Self = Self(0);
}

/// A move, a change of stones, or neither, with what is written about it.
#[derive(Clone, Debug, Default)]
pub struct Node {
    pub(super) step: Step,
    pub(super) parent: Option<NodeId>,
    pub(super) children: Vec<NodeId>,
    pub(super) comment: String,
    pub(super) labels: Vec<(Cell, String)>,
    /// Each with its place in [`MARKS`].
    pub(super) marks: Vec<(Cell, usize)>,
    /// SGF properties that mean nothing here, as they were written.
    pub(super) extras: String,
}

impl Node {
    /// The move that is made here.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3];B[b2])")?;
    /// let play = Play { side: Side::Vertical, action: "b2".parse()? };
    /// assert_eq!(record[record.end()].play(), Some(play));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&self) -> Option<Play> {
        if let Step::Play(play) = self.step { Some(play) } else { None }
    }

    /// Whether stones are put down or taken away here, outside the order of turns.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3]AB[b2])")?;
    /// assert!(record[NodeId::ROOT].sets_up());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sets_up(&self) -> bool {
        matches!(&self.step, Step::Setup(setup) if setup.changes_stones())
    }

    /// The node before this one.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3];B[b2])")?;
    /// assert_eq!(record[record.end()].parent(), Some(NodeId::ROOT));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// What can follow: the main line, then the variations.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3](;B[b2])(;B[a1]))")?;
    /// assert_eq!(record[NodeId::ROOT].children().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// The comment, or empty.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3];B[b2]C[The centre])")?;
    /// assert_eq!(record[record.end()].comment(), "The centre");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// Short texts on cells.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3]LB[b2:A])")?;
    /// assert_eq!(record[NodeId::ROOT].labels(), [("b2".parse()?, "A".into())]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn labels(&self) -> &[(Cell, String)] {
        &self.labels
    }

    /// The cells that are marked, with any of SGF's four shapes.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::read(b"(;GM[11]SZ[3]TR[a1]CR[b2])", Choices::default())?.record;
    /// assert_eq!(record[NodeId::ROOT].marks().to_string(), "a1 b2");
    /// # Ok::<(), ReadError>(())
    /// ```
    pub fn marks(&self) -> CellSet {
        self.marks.iter().map(|mark| mark.0).collect()
    }
}
