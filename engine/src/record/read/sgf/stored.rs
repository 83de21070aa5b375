//! Reading back our own SGF, node for node.

use super::syntax::{Parser, escaped};
use crate::Position;
use crate::record::read::{Excerpt, ReadError, ReadFault};
use crate::record::{NodeId, Play, Record, Standing, Step};

impl Record {
    /// The record that [`Record::to_sgf`] wrote, in this release or an earlier one. It guesses and
    /// repairs nothing, and limits only the nodes. Others' files are for [`Record::read`].
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::read(b"a2 swap c3 resign", Choices::default())?.record;
    /// assert_eq!(Record::from_sgf(&record.to_sgf())?, record);
    /// # Ok::<(), ReadError>(())
    /// ```
    pub fn from_sgf(text: &str) -> Result<Self, ReadError> {
        let mut parser = Parser { rest: text, line: 1 };
        let nodes = parser.game(escaped, usize::MAX)?;
        if !parser.rest.trim().is_empty() {
            return Err(parser.unexpected());
        }
        let size = nodes[0].size()?.ok_or(ReadFault::NoGame)?;
        let mut record = Self::new(&Position::new(size));
        // What stands at each node, and the moves so far.
        let mut built: Vec<(Standing, usize)> = Vec::with_capacity(nodes.len());
        for node in &nodes {
            let (before, moves) = node.parent.map_or((Standing::new(size), 0), |id| built[id]);
            let mut step = Step::from(node.setup(size)?);
            let mut after = (before.after(&step).map_err(|_| ReadFault::NoGame)?, moves);
            for tagged in node.moves() {
                let (number, text) = (moves + 1, Excerpt::new(&tagged.word));
                if step != Step::Nothing || node.parent.is_none() {
                    return Err(ReadFault::Unexpected(text).at(tagged.line));
                }
                let action =
                    tagged.action().ok_or(ReadFault::NotAMove { number, text }.at(tagged.line))?;
                let illegal = |cause| ReadFault::Illegal { number, action, cause }.at(tagged.line);
                step = Step::Play(Play { side: tagged.tag, action });
                after = (before.after(&step).map_err(illegal)?, number);
            }
            match node.parent {
                Some(parent) => {
                    record.push(NodeId(parent), step).map_err(|_| ReadFault::TooManyNodes)?;
                }
                None => record.nodes[0].step = step,
            }
            node.annotate(&mut record, NodeId(built.len()))?;
            built.push(after);
        }
        nodes[0].drop_implied_result(&mut record);
        Ok(record)
    }

    /// A property of the whole game that has no field of its own, by its name in SGF. The date is
    /// `DT`, and the event is `EV`.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let record = Record::read(b"(;GM[11]SZ[3]EV[Club night])", Choices::default())?.record;
    /// assert_eq!((record.detail("EV").as_deref(), record.detail("DT")), (Some("Club night"), None));
    /// # Ok::<(), ReadError>(())
    /// ```
    pub fn detail(&self, name: &str) -> Option<String> {
        let text = format!("(;{})", self[NodeId::ROOT].extras);
        let nodes = Parser { rest: &text, line: 1 }.game(escaped, 1).ok()?;
        Some(nodes[0].text(name)).filter(|text| !text.is_empty())
    }
}
