//! SGF as the specification has it, which is what HexGui 0.10 and PlayHex read.

use std::fmt::Write;

use super::Caveat;
use crate::record::step::ENDINGS;
use crate::record::{MARKS, Move, Node, NodeId, Record, Step};
use crate::{Side, Swap};

/// A line is broken before the first node that starts past this many bytes.
const LINE_LENGTH: usize = 70;

enum Item {
    Node(NodeId),
    Bracket(char),
}

pub(super) fn text(record: &Record) -> String {
    let (size, version) = (record.size, env!("CARGO_PKG_VERSION"));
    let shape =
        if size.is_square() { size.rows().to_string() } else { size.to_string().replace('x', ":") };
    let mut text = format!("(;FF[4]GM[11]CA[UTF-8]AP[Hexbook:{version}]SZ[{shape}]");
    let header =
        [("PB", &record.names.vertical), ("PW", &record.names.horizontal), ("RE", &record.result)];
    for (name, value) in header.into_iter().filter(|field| !field.1.is_empty()) {
        text.extend([name, &bracketed(value)]);
    }
    if let Some(result) = implied_result(record).filter(|_| record.result.is_empty()) {
        text.extend(["RE[", &result, "]IMPLIED[RE]"]);
    }
    let mut is_main_line = true;
    let (mut waiting, mut line_start) = (vec![Item::Bracket(')'), Item::Node(NodeId::ROOT)], 0);
    while let Some(item) = waiting.pop() {
        let id = match item {
            Item::Bracket(bracket) => {
                text.push(bracket);
                is_main_line &= bracket == '(';
                continue;
            }
            Item::Node(id) => id,
        };
        if id != NodeId::ROOT {
            if text.len() - line_start > LINE_LENGTH && !text.ends_with('(') {
                text.push('\n');
                line_start = text.len();
            }
            text.push(';');
        }
        properties(&record[id], is_main_line, &mut text);
        match record[id].children[..] {
            [only] => waiting.push(Item::Node(only)),
            ref children => waiting.extend(
                children
                    .iter()
                    .rev()
                    .flat_map(|&id| [Item::Bracket(')'), Item::Node(id), Item::Bracket('(')]),
            ),
        }
    }
    text + "\n"
}

/// The result of a main line that ends with one side giving up. Like the names, it goes by the
/// sides that the players started with.
pub(in crate::record) fn implied_result(record: &Record) -> Option<String> {
    let plays = || record.onward(NodeId::ROOT).filter_map(|id| record[id].play());
    let last = plays().last().filter(|play| play.action.gives_up())?;
    let are_exchanged = plays().any(|play| play.action == Move::Swap(Swap::Sides));
    let winner = if are_exchanged { last.side } else { !last.side };
    let how = if last.action == Move::Resign { "Resign" } else { "Forfeit" };
    Some(format!("{}+{how}", tag(winner)))
}

pub(super) fn caveat(record: &Record) -> Option<Caveat> {
    let line = || record.onward(NodeId::ROOT).map(|id| &record[id]);
    if !record.size.is_square() || line().any(Node::sets_up) {
        return Some(Caveat::NotForPlayHex);
    }
    let plays = line().filter_map(Node::play).filter(|play| !play.action.gives_up());
    plays
        .zip(Side::BOTH.into_iter().cycle())
        .any(|(play, side)| play.side != side || play.action == Move::Swap(Swap::Sides))
        .then_some(Caveat::PlayHexNeedsLink)
}

fn tag(side: Side) -> char {
    if side == Side::Vertical { 'B' } else { 'W' }
}

fn properties(node: &Node, is_main_line: bool, text: &mut String) {
    match &node.step {
        Step::Nothing => {}
        Step::Play(play) => {
            _ = match ENDINGS.iter().find(|ending| is_main_line && ending.1 == play.action) {
                Some((name, _)) => write!(text, "{name}[{}]", tag(play.side)),
                None => write!(text, "{}[{}]", tag(play.side), play.action),
            }
        }
        Step::Setup(setup) => {
            let sets = [
                ("AB", setup.stones.vertical),
                ("AW", setup.stones.horizontal),
                ("AE", setup.cleared),
            ];
            for (name, cells) in sets.into_iter().filter(|set| !set.1.is_empty()) {
                text.push_str(name);
                cells.iter().for_each(|cell| _ = write!(text, "[{cell}]"));
            }
            setup.to_move.into_iter().for_each(|side| _ = write!(text, "PL[{}]", tag(side)));
        }
    }
    text.push_str(&node.extras);
    for marks in node.marks.chunk_by(|one, next| one.1 == next.1) {
        text.push_str(MARKS[marks[0].1]);
        marks.iter().for_each(|mark| _ = write!(text, "[{}]", mark.0));
    }
    if !node.labels.is_empty() {
        text.push_str("LB");
        text.extend(node.labels.iter().map(|(cell, label)| bracketed(&format!("{cell}:{label}"))));
    }
    if !node.comment.is_empty() {
        text.extend(["C", &bracketed(&node.comment)]);
    }
}

pub(in crate::record) fn bracketed(value: &str) -> String {
    format!("[{}]", value.replace('\\', "\\\\").replace(']', "\\]").replace('\0', ""))
}
