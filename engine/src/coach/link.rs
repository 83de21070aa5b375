//! Safe links, by the names that the lessons give them.

use crate::knowledge::{Strand, Web, standard_row};
use crate::ladder::Push;
use crate::{Board, Cell, CellSet, Link, Side};

/// The cells of a ziggurat, without its stone.
const ZIGGURAT: usize = 8;
/// The most cells of a link that a reader can be expected to see: those of the fourth row's template.
pub(super) const PLAIN_REACH: usize = 19;
/// The most cells of any link that the coach looks for. A ladder may need that many.
pub(super) const LONG_REACH: usize = 40;

/// A link that holds although the opponent moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct NamedLink {
    /// Whose it is.
    pub side: Side,
    /// Its ends and its cells.
    pub link: Link,
    /// What it is called.
    pub shape: Shape,
}

/// The kind of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Shape {
    /// Two neighbouring cells between two stones.
    Bridge,
    /// The same, between a stone and an edge.
    EdgeBridge,
    /// Two cells apart, either of which makes the link.
    Pair,
    /// The usual third-row edge template.
    Ziggurat,
    /// Another standard edge template, from this row.
    Template(u8),
    /// A ladder, which runs to the escape on this cell.
    Ladder(Cell),
    /// Several ways to join, which no one stone blocks.
    Threats,
    /// One that only the solver's search has shown to hold.
    Searched,
}

impl NamedLink {
    pub(super) fn of(board: &Board, side: Side, web: &Web, strand: &Strand) -> Self {
        let Strand { link, ends } = *strand;
        let (carrier, size) = (link.carrier, board.size());
        let shape = if let Some(one) = carrier.first().filter(|_| carrier.len() == 2) {
            let is_on_edge = board.stone_at(link.from).and(board.stone_at(link.to)).is_none();
            match size.neighbours(one).intersects(carrier) {
                true if is_on_edge => Shape::EdgeBridge,
                true => Shape::Bridge,
                false => Shape::Pair,
            }
        } else {
            let to_an_edge = |[near, edge]: [usize; 2]| {
                (edge < 2).then(|| edge_shape(board, side, web.points[near], edge, carrier))?
            };
            to_an_edge(ends).or_else(|| to_an_edge([ends[1], ends[0]])).unwrap_or(Shape::Threats)
        };
        Self { side, link, shape }
    }

    pub(super) fn all(board: &Board, side: Side, web: &Web, path: &[Strand]) -> Vec<Self> {
        path.iter().map(|strand| Self::of(board, side, web, strand)).collect()
    }

    /// Whether it has a name of its own, or is small enough to be read at a glance.
    pub(super) fn is_plain(&self) -> bool {
        !matches!(self.shape, Shape::Threats | Shape::Searched)
            || self.link.carrier.len() <= PLAIN_REACH
    }
}

/// The name of a link from some stones to an edge, if it has one.
fn edge_shape(
    board: &Board,
    side: Side,
    stones: CellSet,
    edge: usize,
    carrier: CellSet,
) -> Option<Shape> {
    let reaches_edge = carrier.intersects(board.size().edges(side)[edge]);
    match standard_row(board, side, stones, carrier).filter(|_| reaches_edge) {
        Some(_) if carrier.len() == ZIGGURAT => Some(Shape::Ziggurat),
        Some(row) => Some(Shape::Template(row)),
        None => escape(board, side, stones, edge, carrier).map(Shape::Ladder),
    }
}

/// The nearest stone ahead of a ladder that runs from some stones through a carrier for two pushes
/// or more. An opposing stone must stand in the direct way down, or no ladder would be needed.
pub(super) fn escape(
    board: &Board,
    side: Side,
    stones: CellSet,
    edge: usize,
    carrier: CellSet,
) -> Option<Cell> {
    let (size, helpers) = (board.size(), (board.stones(side) - stones) & carrier.spread());
    let heads = stones.iter().flat_map(|stone| Push::ways(size, side, stone));
    heads.filter(|head| head.edge == edge).find_map(|head| {
        let is_blocked = board.stone_at(head.under(-1)?) == Some(!side);
        let nearest = (helpers & head.ahead()).iter().min_by_key(|&cell| head.cell.steps_to(cell));
        nearest.filter(|_| is_blocked && head.run(carrier).len() >= 4)
    })
}
