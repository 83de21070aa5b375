//! Virtual connections between a side's edges.

use super::h_search::{Goal, HSearch, Scope};
use super::numbering::{Numbering, narrowest};
use super::web::Web;
use crate::bits::Bits;
use crate::{Board, Cell, CellSet, Side};

/// See [`Scope::between_cells`]. A larger limit is slower, and hardly shrinks the solver's search.
const BETWEEN_CELLS: usize = 9;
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

/// A semi connection: one that holds once the side has played one more move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Semi {
    /// The move that makes it a full connection.
    pub key: Cell,
    /// The empty cells that it relies on, the key among them.
    pub carrier: CellSet,
}

/// A safe link from one of a side's chains to another, or to an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Link {
    /// A stone of the chain, next to the carrier.
    pub from: Cell,
    /// Such a stone of the other chain or, for a link to an edge, a cell of the carrier on that edge.
    pub to: Cell,
    /// The empty cells that it relies on.
    pub carrier: CellSet,
}

impl Connections {
    /// The connections between a side's edges.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let connections = Connections::of(&Board::new(Size::square(2)?), Side::Vertical);
    /// assert!(connections.full.is_none() && !connections.semis.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(board: &Board, side: Side) -> Self {
        Self::search(board, side, false)
    }

    /// With `moves_first`, it stops at the first semi connection.
    pub(crate) fn search(board: &Board, side: Side, moves_first: bool) -> Self {
        let goal = if moves_first { Goal::Semi } else { Goal::Full };
        let scope = Scope { between_cells: BETWEEN_CELLS, largest: usize::MAX, goal };
        match board.winner() {
            Some(winner) => {
                Self { full: (winner == side).then_some(CellSet::EMPTY), semis: vec![] }
            }
            None => narrowest!(board, between_edges(board, side, scope)),
        }
    }

    /// The *must-play region*: the `cells` that are in the carrier of every semi connection. The
    /// opponent loses with any other move.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut board = Board::new(Size::square(2)?);
    /// board.place("a1".parse()?, Side::Vertical)?;
    /// let threats = Connections::of(&board, Side::Vertical);
    /// assert_eq!(threats.must_play(board.empty_cells()).to_string(), "a2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn must_play(&self, cells: CellSet) -> CellSet {
        let cells = if self.full.is_some() { CellSet::EMPTY } else { cells };
        self.semis.iter().fold(cells, |cells, semi| cells & semi.carrier)
    }

    /// A full connection that is simple enough to show: links of at most `reach` cells each, from
    /// edge to edge by way of the side's chains. Returns their carriers, which share no cell.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut board = Board::new(Size::square(3)?);
    /// board.place("b2".parse()?, Side::Vertical)?;
    /// let mut carriers = Connections::chain(&board, Side::Vertical, 2).unwrap();
    /// carriers.sort_by_key(|carrier| carrier.first());
    /// assert_eq!(format!("{carriers:?}"), "[{b1 c1}, {a3 b3}]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chain(board: &Board, side: Side, reach: usize) -> Option<Vec<CellSet>> {
        match board.winner() {
            Some(winner) => (winner == side).then(Vec::new),
            // Bridges are the easiest to see, so they are tried alone first.
            None => narrowest!(board, chain(board, side, reach.min(2)))
                .or_else(|| (reach > 2).then(|| narrowest!(board, chain(board, side, reach)))?),
        }
    }

    /// The smallest links of at most `reach` cells that tie a side's chains and edges together.
    /// One that only closes a loop of smaller ones is left out. Their carriers may overlap.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut board = Board::new(Size::square(7)?);
    /// board.place("c3".parse()?, Side::Vertical)?;
    /// board.place("d4".parse()?, Side::Vertical)?;
    /// let links = Connections::links(&board, Side::Vertical, 2);
    /// assert_eq!(links[0].carrier.to_string(), "d3 c4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn links(board: &Board, side: Side, reach: usize) -> Vec<Link> {
        Web::of(board, side, reach).forest().0.iter().map(|strand| strand.link).collect()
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
    let scope = Scope { between_cells: reach, largest: reach, goal: Goal::Full };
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
        if *tries == CHAIN_SEARCH_LIMIT || spoke.carrier.intersects(used) || visited.contains(&end)
        {
            return None;
        }
        *tries += 1;
        visited.push(end);
        let rest = walk(search, visited, goal, used | spoke.carrier, tries);
        visited.pop();
        Some([vec![spoke.carrier], rest?].concat())
    })
}
