//! Changing a record.

use super::{NodeId, Play, Record, Setup, Step};
use crate::{Cell, IllegalAction, Position};

impl Record {
    /// Whether a move could follow a node.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::from_sgf("(;SZ[3];B[b2])")?;
    /// let again = Play { side: Side::Horizontal, action: "b2".parse()? };
    /// assert!(!record.allows(record.end(), again));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn allows(&self, after: NodeId, play: Play) -> bool {
        self.standing(after).after(&Step::Play(play)).is_ok()
    }

    /// Makes a move after a node. One that is there already is not added again.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut record = Record::from_sgf("(;SZ[3];B[b2])")?;
    /// let corner = Play { side: Side::Vertical, action: "a1".parse()? };
    /// let variation = record.play(NodeId::ROOT, corner)?;
    /// assert_eq!(record[NodeId::ROOT].children()[1], variation);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut record = Record::from_sgf("(;SZ[3];B[b2])")?;
    /// let empty = Position::new(record.size());
    /// let cleared = record.set_up(record.end(), &empty)?;
    /// assert_eq!(record.position(cleared), empty);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut record = Record::from_sgf("(;SZ[3])")?;
    /// record.set_comment(NodeId::ROOT, "Find the win.");
    /// assert_eq!(record[NodeId::ROOT].comment(), "Find the win.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_comment(&mut self, at: NodeId, comment: &str) {
        self.nodes[at.0].comment =
            comment.replace("\r\n", "\n").replace('\r', "\n").replace('\0', "");
    }

    /// Takes a node and all that follows it out of the tree. Of the root, only what follows.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut record = Record::from_sgf("(;SZ[3];B[b2])")?;
    /// record.remove(record.end());
    /// assert_eq!(record.end(), NodeId::ROOT);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove(&mut self, id: NodeId) {
        match self[id].parent {
            Some(parent) => self.nodes[parent.0].children.retain(|&child| child != id),
            None => self.nodes[id.0].children.clear(),
        }
    }

    /// Makes the line to a node the main line.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut record = Record::from_sgf("(;SZ[3](;B[b2])(;B[a1]))")?;
    /// let variation = record[NodeId::ROOT].children()[1];
    /// record.promote(variation);
    /// assert_eq!(record.end(), variation);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn promote(&mut self, id: NodeId) {
        for pair in self.path(id).windows(2) {
            let children = &mut self.nodes[pair[0].0].children;
            if let Some(place) = children.iter().position(|&child| child == pair[1]) {
                children[..=place].rotate_right(1);
            }
        }
    }

    /// Marks a cell at a node, or takes its mark away. A cell that is off the board is ignored.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut record = Record::new(&Position::new(Size::square(3)?));
    /// record.set_mark(NodeId::ROOT, "b2".parse()?, true);
    /// assert!(record.to_sgf().contains("CR[b2]"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_mark(&mut self, at: NodeId, cell: Cell, is_marked: bool) {
        let marks = &mut self.nodes[at.0].marks;
        marks.retain(|mark| mark.0 != cell);
        if is_marked && self.size.contains(cell) {
            marks.push((cell, 0));
            marks.sort_by_key(|&(cell, shape)| (shape, cell));
        }
    }

    /// Labels a cell at a node, or with an empty text takes its label away.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut record = Record::new(&Position::new(Size::square(3)?));
    /// record.set_label(NodeId::ROOT, "b2".parse()?, "A");
    /// assert!(record.to_sgf().contains("LB[b2:A]"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_label(&mut self, at: NodeId, cell: Cell, text: &str) {
        let (labels, text) = (&mut self.nodes[at.0].labels, text.replace(char::is_control, ""));
        labels.retain(|label| label.0 != cell);
        if !text.is_empty() && self.size.contains(cell) {
            labels.push((cell, text));
        }
    }
}
