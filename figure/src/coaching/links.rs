//! Links and wins in words.

use hex_engine::{End, NamedLink, Shape, Side, Tie, Win};
use hexbook_text::{Message, coaching as say};

/// Some links of one shape.
fn shape(shape: Shape, count: usize) -> Message {
    let kind = match shape {
        Shape::Template(row) => return say::template(row.into()),
        Shape::Ladder(escape) => return say::ladder(escape),
        Shape::Bridge => "bridge",
        Shape::EdgeBridge => "edge-bridge",
        Shape::Pair => "pair",
        Shape::Ziggurat => "ziggurat",
        Shape::Searched => "searched",
        _ => "threats",
    };
    say::shape(kind, count)
}

/// One link, where a sentence is about it and not about how it is made.
pub(super) fn link(kind: Shape) -> Message {
    match kind {
        Shape::Pair | Shape::Threats | Shape::Searched => say::link(),
        _ => shape(kind, 1),
    }
}

pub(super) fn end(side: Side, end: End) -> Message {
    match (end, side) {
        (End::Stone(cell), _) => Message::cell(cell),
        (End::Edge(0), Side::Vertical) => say::edge("top"),
        (End::Edge(_), Side::Vertical) => say::edge("bottom"),
        (End::Edge(0), Side::Horizontal) => say::edge("left"),
        (End::Edge(_), Side::Horizontal) => say::edge("right"),
    }
}

/// What a tie joins: "c3 to the top edge".
pub(super) fn ends(tie: &Tie) -> Message {
    match tie.ends {
        [End::Edge(_), End::Edge(_)] => say::both_edges(),
        [first, second] => say::ends(end(tie.side, first), end(tie.side, second)),
    }
}

/// Some ends, and the links that join them: "both edges, by 2 bridges and a ziggurat".
pub(super) fn joined(ends: Message, links: &[NamedLink]) -> Message {
    let is_alike = |one: &NamedLink, next: &NamedLink| {
        one.shape == next.shape && !matches!(one.shape, Shape::Template(_) | Shape::Ladder(_))
    };
    let mut names: Vec<_> =
        links.chunk_by(is_alike).map(|alike| shape(alike[0].shape, alike.len())).collect();
    match names.pop() {
        None => ends,
        Some(last) if names.is_empty() => say::by_links(ends, last),
        Some(last) => say::by_links(ends, say::last_two(Message::list(names), last)),
    }
}

/// A proved win, as a sentence.
pub fn win(Win { side, first, links, .. }: &Win) -> Message {
    match *first {
        Some(cell) if links.is_empty() => say::win_now(*side, cell),
        None if links.is_empty() => say::win_complete(*side),
        Some(cell) => say::win_with(*side, cell, joined(say::both_edges(), links)),
        None => say::win_held(*side, joined(say::both_edges(), links)),
    }
}
