//! What the properties of one node mean in Hex, whichever program wrote them.

use super::syntax::{Property, RawNode};
use crate::record::read::{Excerpt, ReadError, ReadFault, size};
use crate::record::step::ENDINGS;
use crate::record::write::sgf::implied_result;
use crate::record::{MARKS, Move, NodeId, Record, Setup};
use crate::{Cell, CellSet, Side, Size};

/// A move as it is written.
pub(super) struct Tagged {
    /// The side that its tag names.
    pub(super) tag: Side,
    /// In small letters, with no spaces.
    pub(super) word: String,
    pub(super) line: usize,
}

impl Tagged {
    /// The move, if the word is a cell or one of the specification's.
    pub(super) fn action(&self) -> Option<Move> {
        match self.word.as_str() {
            "" | "tt" => Some(Move::Pass),
            word => cell(word).map(Move::Place).or_else(|| word.parse().ok()),
        }
    }
}

impl Property<'_> {
    fn tagged(&self, value: String) -> Option<Tagged> {
        let (tag, word) = match ENDINGS.iter().find(|ending| ending.0 == self.name) {
            Some((name, _)) => (side(&value)?, compact(name)),
            None => (side(&self.name)?, compact(&value)),
        };
        Some(Tagged { tag, word, line: self.line })
    }

    /// Its values, if all are cells of a board.
    fn cells(&self, size: Size) -> Option<Vec<Cell>> {
        self.texts().map(|text| cell(&compact(&text)).filter(|&cell| size.contains(cell))).collect()
    }

    fn misfit(&self, value: &str) -> ReadError {
        ReadFault::Property(Excerpt::new(&format!("{}[{value}]", self.name))).at(self.line)
    }
}

impl RawNode<'_> {
    pub(super) fn get(&self, name: &str) -> Option<&Property<'_>> {
        self.properties.iter().find(|property| property.name == name)
    }

    pub(super) fn text(&self, name: &str) -> String {
        self.get(name).map(Property::text).unwrap_or_default()
    }

    /// A sound node has at most one.
    pub(super) fn moves(&self) -> impl Iterator<Item = Tagged> {
        let moving = self.properties.iter().filter(|property| is_move(&property.name));
        moving.flat_map(|property| property.texts().filter_map(|value| property.tagged(value)))
    }

    pub(super) fn sets_up(&self) -> bool {
        ["AB", "AW", "AE", "PL"].iter().any(|name| self.get(name).is_some())
    }

    pub(super) fn size(&self) -> Result<Option<Size>, ReadError> {
        let read =
            |stated: &Property<'_>| size(&stated.text()).map_err(|fault| fault.at(stated.line));
        self.get("SZ").map(read).transpose()
    }

    pub(super) fn setup(&self, size: Size) -> Result<Setup, ReadError> {
        let mut setup = Setup::default();
        for property in &self.properties {
            let owner = match property.name.as_str() {
                "AB" | "AW" | "AE" => side(&property.name[1..]),
                "PL" => {
                    let tag = compact(&property.text()).to_ascii_uppercase();
                    let named = tag.get(..1).and_then(side);
                    setup.to_move = Some(named.ok_or_else(|| property.misfit(&tag))?);
                    continue;
                }
                _ => continue,
            };
            for value in property.texts().map(|text| compact(&text)).filter(|text| !text.is_empty())
            {
                let taken = setup.cells();
                let set = owner.map_or(&mut setup.cleared, |side| &mut setup.stones[side]);
                let free = size.cells() - (taken - *set);
                let cells = rectangle(&value).filter(|&cells| (cells - free).is_empty());
                *set |= cells.ok_or_else(|| property.misfit(&value))?;
            }
        }
        Ok(setup)
    }

    /// Gives a node of a record all that is here but the move and the setup.
    pub(super) fn annotate(&self, record: &mut Record, id: NodeId) -> Result<(), ReadError> {
        let (node, is_root) = (&mut record.nodes[id.0], id == NodeId::ROOT);
        for property in &self.properties {
            match property.name.as_str() {
                "AB" | "AW" | "AE" | "PL" | "FF" | "GM" | "AP" | "CA" | "SZ" | "IMPLIED" => {}
                name if is_move(name) => {}
                "PB" if is_root => record.names.vertical = property.text(),
                "PW" if is_root => record.names.horizontal = property.text(),
                "RE" if is_root => record.result = property.text(),
                "C" => property.texts().for_each(|text| {
                    node.comment.extend((!node.comment.is_empty()).then_some('\n'));
                    node.comment += &text;
                }),
                "LB" => {
                    for value in property.texts() {
                        // A label with no text shows nothing, and HexGui fails on it.
                        let label = value.split_once(':').filter(|label| !label.1.is_empty());
                        let Some((name, text)) = label else { continue };
                        let cell = cell(&compact(name)).filter(|&cell| record.size.contains(cell));
                        node.labels
                            .push((cell.ok_or_else(|| property.misfit(&value))?, text.into()));
                    }
                }
                name if let Some(shape) = MARKS.iter().position(|&mark| mark == name)
                    && let Some(cells) = property.cells(record.size) =>
                {
                    node.marks.extend(cells.into_iter().map(|cell| (cell, shape)));
                    node.marks.sort_by_key(|&(cell, shape)| (shape, cell));
                }
                name => {
                    node.extras += name;
                    node.extras.extend(property.values.iter().map(|value| value.written()));
                }
            }
        }
        Ok(())
    }

    /// Forgets a result that this root has only for the sake of other programs.
    pub(super) fn drop_implied_result(&self, record: &mut Record) {
        if self.get("IMPLIED").is_some() && implied_result(record).as_ref() == Some(&record.result)
        {
            record.result.clear();
        }
    }
}

pub(super) fn is_move(name: &str) -> bool {
    side(name).is_some() || ENDINGS.iter().any(|ending| ending.0 == name)
}

fn side(tag: &str) -> Option<Side> {
    match tag {
        "B" | "b" => Some(Side::Vertical),
        "W" | "w" => Some(Side::Horizontal),
        _ => None,
    }
}

/// A value with no spaces or line breaks, in small letters.
pub(super) fn compact(value: &str) -> String {
    value.split_whitespace().collect::<String>().to_ascii_lowercase()
}

/// A cell as Hex writes it, or as Go does: two letters.
fn cell(name: &str) -> Option<Cell> {
    match *name.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Cell::new(column - b'a', row - b'a'),
        _ => name.parse().ok(),
    }
}

/// One cell, or all of those between two corners.
fn rectangle(value: &str) -> Option<CellSet> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (first, last) = (cell(first)?, cell(last)?);
    let span = |line: fn(Cell) -> u8| line(first).min(line(last))..=line(first).max(line(last));
    let row = |row| span(Cell::column).filter_map(move |column| Cell::new(column, row));
    Some(span(Cell::row).flat_map(row).collect())
}
