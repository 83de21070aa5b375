//! Carries the reader's edits over to another reading of the same text.

use std::mem::discriminant;

use hex_engine::{Cell, Move, Node, NodeId, Record};

use crate::analysis::{Edit, Editor};

/// Makes one editor's comments, marks and new moves again in another. Returns whether that was all of its
/// edits.
pub(super) fn edits(from: &Editor, to: &mut Editor) -> bool {
    if !from.can_undo() {
        return true;
    }
    let (record, mut shown) = (from.record(), to.at());
    let (mut waiting, mut is_whole) = (vec![(NodeId::ROOT, NodeId::ROOT)], true);
    while let Some((old, new)) = waiting.pop() {
        shown = if old == from.at() { new } else { shown };
        if from.commented().contains(&old) {
            to.go(new);
            to.edit(Edit::Comment(record[old].comment().into()));
            // Each of these edits turns a note on or off.
            let marks = [&record[old], &to.record()[new]].map(|node| node.marks().iter().collect());
            let labels = [&record[old], &to.record()[new]].map(labelled);
            let edits = differing(marks).map(Edit::Mark).chain(differing(labels).map(Edit::Label));
            edits.for_each(|edit| _ = to.edit(edit));
            is_whole &= record[old].labels() == to.record()[new].labels();
        }
        let mut unmatched = to.record()[new].children().to_vec();
        for &child in record[old].children() {
            let known = unmatched.iter().position(|&id| is_alike(record, child, to.record(), id));
            is_whole &= known.is_none_or(|index| index == 0);
            match known
                .map(|index| unmatched.remove(index))
                .or_else(|| replay(record, child, to, new))
            {
                Some(counterpart) => waiting.push((child, counterpart)),
                None => is_whole = false,
            }
        }
        is_whole &= unmatched.is_empty();
    }
    to.go(shown);
    is_whole
}

fn labelled(node: &Node) -> Vec<Cell> {
    node.labels().iter().map(|label| label.0).collect()
}

/// The cells that are in just one of two lists.
fn differing(lists: [Vec<Cell>; 2]) -> impl Iterator<Item = Cell> {
    let all = lists.concat().into_iter();
    all.filter(move |cell| !lists.iter().all(|list| list.contains(cell)))
}

/// Whether two nodes are the same move, whoever makes it and whichever kind of swap it is.
fn is_alike(first: &Record, a: NodeId, second: &Record, b: NodeId) -> bool {
    match (first[a].play().map(|play| play.action), second[b].play().map(|play| play.action)) {
        (Some(a @ Move::Swap(_)), Some(b)) => discriminant(&a) == discriminant(&b),
        (a, b) => a == b,
    }
}

fn replay(record: &Record, node: NodeId, to: &mut Editor, after: NodeId) -> Option<NodeId> {
    to.go(after);
    to.edit(Edit::Play(record[node].play()?.action)).then(|| to.at())
}
