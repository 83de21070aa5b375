//! Virtual connections, found by Anshelevich's H-search.
//!
//! A *full* connection between two points holds although the opponent moves first. A *semi*
//! connection needs one move, its key. Each has a carrier: the empty cells that it relies on. The
//! search is sound but not complete, so its lists can be capped.

use std::collections::VecDeque;

use crate::{Board, Cell, CellSet, Side};

const FULLS_KEPT: usize = 4;
const SEMIS_KEPT: usize = 12;

/// The first two points are the side's edges, with the stones that are linked to them.
const EDGES: usize = 2;

/// A side's known ways to join its edges.
#[derive(Clone, Default)]
pub(crate) struct Connections {
    pub(crate) fulls: Vec<CellSet>,
    pub(crate) semis: Vec<Semi>,
}

#[derive(Clone, Copy)]
pub(crate) struct Semi {
    pub(crate) key: Cell,
    /// Includes the key.
    pub(crate) carrier: CellSet,
}

/// An edge, a chain or an empty cell.
struct Point {
    cells: CellSet,
    touches: CellSet,
    empty: Option<Cell>,
}

struct Search {
    points: Vec<Point>,
    pairs: Vec<Connections>,
    /// Full connections not yet combined with others.
    fresh: VecDeque<(usize, usize, CellSet)>,
    /// For each point, the full connections from it that have been combined.
    combined: Vec<Vec<(usize, CellSet)>>,
}

impl Connections {
    /// The connections between a side's edges, on a board where nobody has won.
    pub(crate) fn between_edges(board: &Board, side: Side) -> Self {
        let points = points(board, side);
        let count = points.len();
        let mut search = Search {
            points,
            pairs: vec![Self::default(); count * count],
            fresh: VecDeque::new(),
            combined: vec![Vec::new(); count],
        };
        for (a, b) in (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b))) {
            if search.points[a].touches.intersects(search.points[b].cells) {
                search.add_full(a, b, CellSet::EMPTY);
            }
        }
        while search.pair(0, 1).fulls.is_empty()
            && let Some((a, b, carrier)) = search.fresh.pop_front()
        {
            if search.pair(a, b).fulls.contains(&carrier) {
                search.extend(a, b, carrier);
                search.extend(b, a, carrier);
            }
        }
        std::mem::take(search.pair(0, 1))
    }
}

fn points(board: &Board, side: Side) -> Vec<Point> {
    let point = |cells: CellSet, empty| Point { cells, touches: cells.spread(), empty };
    let mut loose = board.stones(side);
    let mut points = Vec::new();
    for edge in board.size().edges(side) {
        let cells = board.linked_to(edge, side);
        points.push(Point { cells, touches: cells.spread() | edge, empty: None });
        loose = loose - cells;
    }
    points.extend(board.chains(loose).map(|chain| point(chain, None)));
    points.extend(board.empty_cells().iter().map(|cell| point(cell.into(), Some(cell))));
    points
}

fn covers(outer: CellSet, inner: CellSet) -> bool {
    (inner - outer).is_empty()
}

impl Search {
    fn pair(&mut self, a: usize, b: usize) -> &mut Connections {
        &mut self.pairs[a.min(b) * self.points.len() + a.max(b)]
    }

    /// The AND rule: joins `start`-`middle` to each disjoint connection onward from `middle`.
    fn extend(&mut self, start: usize, middle: usize, carrier: CellSet) {
        if middle < EDGES {
            return;
        }
        for index in 0..self.combined[middle].len() {
            let (end, onward) = self.combined[middle][index];
            if (carrier | self.points[start].cells).intersects(onward | self.points[end].cells)
                || start == end
            {
                continue;
            }
            match self.points[middle].empty {
                Some(key) => {
                    self.add_semi(start, end, Semi { key, carrier: carrier | onward | key.into() })
                }
                None => self.add_full(start, end, carrier | onward),
            }
        }
        self.combined[middle].push((start, carrier));
    }

    fn add_full(&mut self, a: usize, b: usize, carrier: CellSet) {
        let fulls = &mut self.pair(a, b).fulls;
        if fulls.iter().any(|&known| covers(carrier, known)) {
            return;
        }
        fulls.retain(|&known| !covers(known, carrier));
        if fulls.len() < FULLS_KEPT {
            fulls.push(carrier);
            self.fresh.push_back((a, b, carrier));
        }
    }

    /// Adds a semi connection, then tries the OR rule: semis with no cell common to all make a full.
    fn add_semi(&mut self, a: usize, b: usize, semi: Semi) {
        let Connections { fulls, semis } = self.pair(a, b);
        let mut known = fulls.iter().copied().chain(semis.iter().map(|semi| semi.carrier));
        if known.any(|known| covers(semi.carrier, known)) {
            return;
        }
        semis.retain(|known| !covers(known.carrier, semi.carrier));
        let (mut common, mut carrier) = (semi.carrier, semi.carrier);
        // The closest partners come first, to keep the carrier small.
        while let Some(other) = semis
            .iter()
            .filter(|other| !covers(other.carrier, common))
            .min_by_key(|other| (other.carrier & common).len() + (other.carrier - carrier).len())
        {
            common &= other.carrier;
            carrier |= other.carrier;
        }
        if semis.len() < SEMIS_KEPT || a.max(b) < EDGES {
            semis.push(semi);
        }
        if common.is_empty() {
            self.add_full(a, b, carrier);
        }
    }
}
