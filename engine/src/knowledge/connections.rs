//! Virtual connections between a side's edges.

use super::h_search::{HSearch, Scope};
use super::numbering::{Numbering, narrowest};
use crate::bits::Bits;
use crate::{Board, Cell, CellSet, Side};

/// See [`Scope::between_cells`]. More costs time, and hardly shrinks the solver's trees.
const BETWEEN_CELLS: usize = 6;
/// The most partial chains that [`Connections::chain`] tries. Their number can grow exponentially.
const CHAIN_SEARCH_LIMIT: u32 = 20_000;

/// A side's known ways to join its edges. Each has a *carrier*: the empty cells that it relies on.
///
/// Every connection that is found holds, but some that hold are not found.
///
/// ```
/// use hex_engine::{Board, Connections, Side, Size};
///
/// let mut board = Board::new(Size::square(3)?);
/// board.place("b2".parse()?, Side::Vertical)?;
/// let connections = Connections::of(&board, Side::Vertical);
/// assert_eq!(connections.full.unwrap().to_string(), "b1 c1 a3 b3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Connections {
    /// The carrier of a connection that holds although the opponent moves first.
    pub full: Option<CellSet>,
    /// Connections that hold if the side moves first.
    pub semis: Vec<Semi>,
}

/// A connection that needs one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Semi {
    /// That move.
    pub key: Cell,
    /// The empty cells that it relies on, the key among them.
    pub carrier: CellSet,
}

impl Connections {
    /// The connections between a side's edges.
    pub fn of(board: &Board, side: Side) -> Self {
        Self::search(board, side, false)
    }

    /// With `moves_first`, it stops at the first semi connection.
    pub(crate) fn search(board: &Board, side: Side, moves_first: bool) -> Self {
        let scope = Scope { between_cells: BETWEEN_CELLS, largest: usize::MAX, moves_first };
        match board.winner() {
            Some(winner) => {
                Self { full: (winner == side).then_some(CellSet::EMPTY), semis: vec![] }
            }
            None => narrowest!(board, between_edges(board, side, scope)),
        }
    }

    /// The *must-play region*: those of some cells that spoil all these connections. The opponent
    /// loses with any other move.
    pub fn must_play(&self, cells: CellSet) -> CellSet {
        let cells = if self.full.is_some() { CellSet::EMPTY } else { cells };
        self.semis.iter().fold(cells, |cells, semi| cells & semi.carrier)
    }

    /// A full connection that a person can see: a run of links from edge to edge, by way of the
    /// side's chains, of at most `reach` cells each. It gives their carriers, which share no cell.
    pub fn chain(board: &Board, side: Side, reach: usize) -> Option<Vec<CellSet>> {
        match board.winner() {
            Some(winner) => (winner == side).then(Vec::new),
            // Bridges are the easiest to see, so they are tried alone first.
            None => [reach.min(2), reach]
                .into_iter()
                .find_map(|reach| narrowest!(board, chain(board, side, reach))),
        }
    }
}

fn between_edges<const W: usize>(board: &Board, side: Side, scope: Scope) -> Connections {
    let numbering = Numbering::<W>::new(board);
    let search = HSearch::run(&numbering, side, scope);
    let semi = |&(key, carrier): &(usize, Bits<W>)| Semi {
        key: numbering.cells[key],
        carrier: numbering.cell_set(carrier),
    };
    Connections {
        full: search.full.map(|carrier| numbering.cell_set(carrier)),
        semis: search.semis.iter().map(semi).collect(),
    }
}

fn chain<const W: usize>(board: &Board, side: Side, reach: usize) -> Option<Vec<CellSet>> {
    let numbering = Numbering::<W>::new(board);
    let scope = Scope { between_cells: reach, largest: reach, moves_first: false };
    let search = HSearch::run(&numbering, side, scope);
    let [near, far] = numbering.edges();
    let links = walk(&search, &mut vec![near], far, Bits::EMPTY, &mut 0);
    let links = links.or(search.full.map(|full| vec![full]))?;
    Some(links.into_iter().map(|link| numbering.cell_set(link)).collect())
}

/// Links from the last of the points `visited` to `goal`, which avoid the cells `used`.
fn walk<const W: usize>(
    search: &HSearch<W>,
    visited: &mut Vec<usize>,
    goal: usize,
    used: Bits<W>,
    tries: &mut u32,
) -> Option<Vec<Bits<W>>> {
    let here = *visited.last()?;
    if here == goal {
        return Some(Vec::new());
    }
    search.anchored(here).iter().find_map(|spoke| {
        let end = usize::from(spoke.end);
        if *tries == CHAIN_SEARCH_LIMIT || spoke.cells.intersects(used) || visited.contains(&end) {
            return None;
        }
        *tries += 1;
        visited.push(end);
        let rest = walk(search, visited, goal, used | spoke.cells, tries);
        visited.pop();
        Some([vec![spoke.cells], rest?].concat())
    })
}
