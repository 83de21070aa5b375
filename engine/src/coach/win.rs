//! A proved win, shown as the links that join the winner's edges.

use super::effort;
use super::link::{LONG_REACH, NamedLink, Shape, escape};
use super::tie::Tie;
use crate::knowledge::{Strand, Web, drawn_end};
use crate::{Board, Cell, CellSet, Connections, Link, OutOfWork, Position, Side, Solver};

/// The most moves of each kind that are compared, to find the plainest win.
const MOVES_COMPARED: usize = 6;
/// The most links that are tried, to split a win that only the solver can see.
const SPLITS_TRIED: usize = 24;
/// The solver's budget for a position that follows from one that it has proved.
const BUDGET: u64 = 2_000_000;

/// How a side wins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Win {
    /// The winner.
    pub side: Side,
    /// Its move, if it is to move.
    pub first: Option<Cell>,
    /// After that, the links from one of its edges to the other. Each holds by itself, and they share
    /// no cell. There are none once the chain is complete.
    pub links: Vec<NamedLink>,
}

impl Win {
    /// Solves a position, and takes the win apart. After [`OutOfWork`] it can be asked again.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut solver = Solver::new(Network::built_in());
    /// let win = Win::of(&Position::new(Size::square(3)?), &mut solver)?;
    /// assert_eq!(win.first, Some("b2".parse()?));
    /// assert!(win.links.iter().map(|link| link.shape).eq([Shape::EdgeBridge; 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(position: &Position, solver: &mut Solver) -> Result<Self, OutOfWork> {
        let solution = solver.solve(position)?;
        let (board, side) = (position.board, solution.winner);
        let (first, carrier) = (solution.winning_move, solution.carrier);
        let own = first.map(|cell| (Some(cell), board.with(cell, side))).unwrap_or((None, board));
        if own.1.winner().is_some() {
            return Ok(Self { side, first, links: Vec::new() });
        }
        let others = first.map_or_else(Vec::new, |_| other_keys(&board, side));
        let others = others.into_iter().map(|key| (Some(key), board.with(key, side)));
        // Links from edge to edge are a proof in themselves.
        let plain = [own].into_iter().chain(others).filter_map(|(first, board)| {
            let web = Web::of(&board, side, LONG_REACH);
            let path = web.path(0, 1)?;
            let links = NamedLink::all(&board, side, &web, &path);
            Some((path.iter().map(Strand::cost).sum::<usize>(), Self { side, first, links }))
        });
        Ok(match plain.min_by_key(|found| found.0) {
            Some((_, win)) => win,
            None => Self { side, first, links: split(&own.1, side, carrier, solver) },
        })
    }

    /// The win that starts with a move, within a small budget.
    pub(super) fn after(position: &Position, first: Cell, solver: &Solver) -> Option<Self> {
        let within = |position: &Position| {
            Self::of(position, &mut effort::limited(solver, position, BUDGET)).ok()
        };
        let win = within(position)
            .or_else(|| Some(Self { first: Some(first), ..within(&position.after(first))? }));
        win.filter(|win| win.side == position.to_move)
    }
}

/// Moves that may win more plainly than the solver's: those that join two chains, or a chain and an
/// edge, as when a bridge is mended, and those that need fewest cells.
fn other_keys(board: &Board, side: Side) -> Vec<Cell> {
    let (size, attacked) = (board.size(), board.stones(!side).spread() & board.empty_cells());
    let joins = |&cell: &Cell| {
        let touched = board.chains(board.linked_to(size.neighbours(cell), side));
        let touched: Vec<_> = touched.collect();
        let is_new =
            |edge: &CellSet| edge.contains(cell) && touched.iter().all(|it| !it.intersects(*edge));
        touched.len() + size.edges(side).into_iter().filter(is_new).count() > 1
    };
    let mut semis = Connections::of(board, side).semis;
    semis.sort_by_key(|semi| semi.carrier.len());
    let smallest: CellSet = semis.iter().take(MOVES_COMPARED).map(|semi| semi.key).collect();
    let joining: CellSet = attacked.iter().filter(joins).take(MOVES_COMPARED).collect();
    (smallest | joining).iter().collect()
}

/// Takes plain links off each end of a win, for as long as the solver shows that the rest holds.
fn split(board: &Board, side: Side, carrier: CellSet, solver: &Solver) -> Vec<NamedLink> {
    let web = Web::of(board, side, LONG_REACH);
    let (mut ends, mut area) = ([0, 1], carrier & board.empty_cells());
    let (mut taken, mut visited) = ([Vec::new(), Vec::new()], vec![0, 1]);
    let (mut used, mut tries) = (CellSet::EMPTY, 0);
    for near in [0, 1] {
        let mut strands = web.strands.iter();
        while let Some(strand) = strands.next().filter(|_| tries < SPLITS_TRIED) {
            let (cells, link) = (strand.link.carrier, || NamedLink::of(board, side, &web, strand));
            let next = strand.beyond(ends[near]).filter(|next| !visited.contains(next));
            let is_useful = cells.intersects(area) && !cells.intersects(used);
            let Some(next) = next.filter(|_| is_useful && link().is_plain()) else { continue };
            tries += 1;
            let rest = Tie::between(&web, side, [next, ends[1 - near]], area - cells);
            if rest.holds(board, !side, solver) == Some(true) {
                (ends[near], area, used) = (next, area - cells, used | cells);
                visited.push(next);
                taken[near].push(link());
                strands = web.strands.iter();
            }
        }
    }
    let [from, to] = ends.map(|end| drawn_end(board, side, end, web.points[end], area));
    let ladder = |[near, edge]: [usize; 2]| escape(board, side, web.points[near], edge, area);
    let shape = ladder(ends).or(ladder([ends[1], ends[0]])).map_or(Shape::Searched, Shape::Ladder);
    let rest = from.zip(to).map(|(from, to)| Link { from, to, carrier: area });
    let [near, far] = taken;
    let rest = rest.map(|link| NamedLink { side, link, shape });
    near.into_iter().chain(rest).chain(far.into_iter().rev()).collect()
}
