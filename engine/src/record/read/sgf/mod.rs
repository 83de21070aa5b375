//! What SGF's properties mean in Hex.

mod dialect;
mod node;
mod syntax;

use dialect::{check_game, is_golem, usual_swap};
use node::{compact, side};
pub(super) use syntax::game_start;
use syntax::{Fault, Parser, Property, RawNode};

use super::sequence::USUAL_LENGTH;
use super::{Assumption, Choices, ReadError, Reading, quoted, size};
use crate::record::{Move, NodeId, Play, Record, Setup, Standing, Step};
use crate::{Cell, CellSet, IllegalAction, Position, Side, Size, Swap};

pub(super) fn games(
    text: &str,
    choices: Choices,
) -> Result<Vec<Result<Reading, ReadError>>, ReadError> {
    let (mut parser, mut games) = (Parser::new(text), Vec::new());
    loop {
        match parser.game() {
            Ok(Some(nodes)) => games.push(game(&nodes, choices)),
            Ok(None) => return Ok(games),
            Err(Fault::Fatal(error)) => return Err(error),
            // There is no telling where the next game starts.
            Err(Fault::Syntax(error)) => {
                return Ok(games.into_iter().chain([Err(error)]).collect());
            }
        }
    }
}

fn game(nodes: &[RawNode<'_>], choices: Choices) -> Result<Reading, ReadError> {
    let root = &nodes[0];
    check_game(root)?;
    let mut assumptions = Vec::new();
    let size = match root.get("SZ") {
        Some(stated) => size(&stated.value()).map_err(|cause| ReadError::at(stated.line, cause))?,
        None => {
            let usual = Size::square(USUAL_LENGTH.into()).map_err(ReadError::new)?;
            assumptions.push(Assumption::Size(choices.size.unwrap_or(usual)));
            choices.size.unwrap_or(usual)
        }
    };
    let mut builder = Builder {
        nodes,
        reading: Reading { record: Record::new(&Position::new(size)), assumptions },
        is_golem: is_golem(nodes),
        usual_swap: usual_swap(root),
        chosen_swap: choices.swap,
    };
    // Each raw node's last node in the record, what stands there, and the moves so far.
    let mut built: Vec<(NodeId, Standing, usize)> = Vec::with_capacity(nodes.len());
    for (index, node) in nodes.iter().enumerate() {
        let before =
            node.parent.map_or((NodeId::ROOT, Standing::new(size), 0), |parent| built[parent]);
        built.push(builder.add(index, before)?);
    }
    Ok(builder.reading)
}

struct Builder<'a> {
    nodes: &'a [RawNode<'a>],
    reading: Reading,
    is_golem: bool,
    usual_swap: Option<Swap>,
    chosen_swap: Option<Swap>,
}

impl Builder<'_> {
    /// A node that both sets stones up and moves becomes two, and so does a root with a move.
    fn add(
        &mut self,
        index: usize,
        (mut id, mut standing, mut moves): (NodeId, Standing, usize),
    ) -> Result<(NodeId, Standing, usize), ReadError> {
        let (node, full) = (&self.nodes[index], |_| ReadError::too_many_nodes());
        let tagged = node.tagged_move();
        let mut setup = self.setup(node)?;
        if setup.to_move.is_none() && (index == 0 || setup.changes_stones()) {
            let mover = tagged.map(|(side, _)| self.side(side)).or_else(|| self.next_mover(index));
            setup.to_move = mover.filter(|&side| side != standing.position.to_move);
        }
        let step = Step::from(setup);
        standing = standing.after(&step).map_err(ReadError::new)?;
        if index == 0 {
            self.reading.record.nodes[0].step = step;
        } else if step != Step::Nothing || tagged.is_none() {
            id = self.reading.record.push(id, step).map_err(full)?;
        }
        if let Some((tag, property)) = tagged {
            moves += 1;
            let word = compact(&property.value());
            let fault = |cause| {
                ReadError::at(
                    property.line,
                    format!("move {moves} ({}): {cause}", quoted(&word).trim_matches('"')),
                )
            };
            let count = |property: &Property<'_>| {
                side(&property.name()).map_or(0, |_| property.values().count())
            };
            if node.properties.iter().map(count).sum::<usize>() > 1 {
                return Err(fault("its node has a second move, so a ; may be missing".into()));
            }
            let side = self.side(tag);
            let action = self
                .action(&word, side, index)
                .ok_or_else(|| fault("this is not a move".into()))?;
            let step = Step::Play(Play { side, action });
            standing = standing.after(&step).map_err(|cause| fault(cause.to_string()))?;
            id = self.reading.record.push(id, step).map_err(full)?;
        }
        self.annotate(if index == 0 { NodeId::ROOT } else { id }, node)?;
        Ok((id, standing, moves))
    }

    fn side(&self, tag: Side) -> Side {
        if self.is_golem { !tag } else { tag }
    }

    /// Who makes the next move of the main line from a node, if that shows whose turn it is.
    fn next_mover(&self, index: usize) -> Option<Side> {
        let onward = self.nodes.iter().enumerate().skip(index + 1);
        let (tag, property) = onward
            .take_while(|(at, node)| node.parent == Some(at - 1) && !node.sets_up())
            .find_map(|(_, node)| node.tagged_move())?;
        (!compact(&property.value()).parse().is_ok_and(Move::gives_up)).then(|| self.side(tag))
    }

    fn action(&mut self, word: &str, side: Side, index: usize) -> Option<Move> {
        let stated = match word {
            "" | "tt" => return Some(Move::Pass),
            "swap" => None,
            _ => match word.parse().ok().or_else(|| cell(word).map(Move::Place))? {
                Move::Swap(kind) => Some(kind),
                other => return Some(other),
            },
        };
        // Programs disagree on the words, but not on who moves next.
        Some(Move::Swap(match (self.next_mover(index), stated, self.usual_swap) {
            (Some(next), ..) if next == side => Swap::Sides,
            (Some(_), ..) => Swap::Pieces,
            (_, None, _) if self.is_golem => Swap::Pieces,
            (_, Some(Swap::Sides), _) => Swap::Sides,
            (_, Some(kind), None) => kind,
            (_, _, usual) => {
                let is_square = self.reading.record.size.is_square();
                let kind = self.chosen_swap.or(usual).unwrap_or(if is_square {
                    Swap::Pieces
                } else {
                    Swap::Sides
                });
                if !self.reading.assumptions.contains(&Assumption::Swap(kind)) {
                    self.reading.assumptions.push(Assumption::Swap(kind));
                }
                kind
            }
        }))
    }

    fn setup(&self, node: &RawNode<'_>) -> Result<Setup, ReadError> {
        let mut setup = Setup::default();
        for property in &node.properties {
            let name = property.name();
            let fault = |cause| ReadError::at(property.line, format!("{name}: {cause}"));
            let owner = match name.as_str() {
                "AB" | "AW" | "AE" => side(&name[1..]),
                "PL" => {
                    let tag = compact(&property.value()).to_ascii_uppercase();
                    let unknown = || fault(format!("{} is neither B nor W", quoted(&tag)));
                    setup.to_move = Some(tag.get(..1).and_then(side).ok_or_else(unknown)?);
                    continue;
                }
                _ => continue,
            };
            for value in
                property.values().map(|value| compact(&value)).filter(|value| !value.is_empty())
            {
                let cells = self.rectangle(&value).map_err(fault)?;
                let taken = setup.cells();
                let set = owner.map_or(&mut setup.cleared, |side| &mut setup.stones[side]);
                if let Some(cell) = ((taken - *set) & cells).first() {
                    return Err(fault(format!("{cell} is set up in two ways")));
                }
                *set |= cells;
            }
        }
        Ok(setup)
    }

    /// One cell, or all of those between two corners.
    fn rectangle(&self, value: &str) -> Result<CellSet, String> {
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        let (first, last) = (self.cell(first)?, self.cell(last)?);
        let span = |line: fn(Cell) -> u8| line(first).min(line(last))..=line(first).max(line(last));
        let row = |row| span(Cell::column).filter_map(move |column| Cell::new(column, row));
        Ok(span(Cell::row).flat_map(row).collect())
    }

    fn cell(&self, name: &str) -> Result<Cell, String> {
        let size = self.reading.record.size;
        match cell(name) {
            Some(cell) if size.contains(cell) => Ok(cell),
            Some(cell) => Err(IllegalAction::OffBoard(cell, size).to_string()),
            None => Err(format!("{} is not a cell", quoted(name))),
        }
    }

    fn annotate(&mut self, id: NodeId, raw: &RawNode<'_>) -> Result<(), ReadError> {
        for property in &raw.properties {
            let (name, is_root) = (property.name(), id == NodeId::ROOT);
            if name == "LB" {
                for value in property.values() {
                    let (name, text) = value.split_once(':').unwrap_or((&value, ""));
                    let cell = self.cell(&compact(name));
                    let cell =
                        cell.map_err(|cause| ReadError::at(property.line, format!("LB: {cause}")))?;
                    self.reading.record.nodes[id.0].labels.push((cell, text.into()));
                }
                continue;
            }
            let record = &mut self.reading.record;
            let node = &mut record.nodes[id.0];
            match name.as_str() {
                "B" | "W" | "AB" | "AW" | "AE" | "PL" | "FF" | "GM" | "AP" | "CA" | "SZ" => {}
                "PB" if is_root => record.names.vertical = property.value(),
                "PW" if is_root => record.names.horizontal = property.value(),
                "RE" if is_root => record.result = property.value(),
                "C" => property.values().for_each(|text| {
                    node.comment.extend((!node.comment.is_empty()).then_some('\n'));
                    node.comment += &text;
                }),
                _ => node.extras.extend([name, property.escaped()]),
            }
        }
        Ok(())
    }
}

/// A cell as Hex writes it, or as Go does: two letters.
fn cell(name: &str) -> Option<Cell> {
    match *name.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Cell::new(column - b'a', row - b'a'),
        _ => name.parse().ok(),
    }
}
