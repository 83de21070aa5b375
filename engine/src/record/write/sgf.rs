//! SGF as the specification has it, which is what HexGui 0.10 and PlayHex read.

use std::fmt::Write;

use crate::Side;
use crate::record::{Node, NodeId, Record, Step};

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
    let (mut waiting, mut line_start) = (vec![Item::Bracket(')'), Item::Node(NodeId::ROOT)], 0);
    while let Some(item) = waiting.pop() {
        let id = match item {
            Item::Bracket(bracket) => {
                text.push(bracket);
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
        properties(&record[id], &mut text);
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

fn properties(node: &Node, text: &mut String) {
    let tag = |side| if side == Side::Vertical { 'B' } else { 'W' };
    match &node.step {
        Step::Nothing => {}
        Step::Play(play) => _ = write!(text, "{}[{}]", tag(play.side), play.action),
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
