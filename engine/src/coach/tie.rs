//! Two things that a side wants to join, and whether it can do so on the spot.

use super::effort;
use super::link::{LONG_REACH, NamedLink, Shape};
use crate::knowledge::{Strand, Web};
use crate::{Board, Cell, CellSet, Position, Problem, Region, Side, Solver};

/// The solver's budget for one local question.
const BUDGET: u64 = 150_000;

/// A stone, or one of a side's edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum End {
    /// A stone, with its chain.
    Stone(Cell),
    /// An edge, by its place in [`Size::edges`](crate::Size::edges).
    Edge(u8),
}

/// Two ends, and the cells in which a side joins them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Tie {
    /// The side that joins.
    pub side: Side,
    /// What it joins. A stone comes before an edge.
    pub ends: [End; 2],
    /// The cells that it may use.
    pub area: CellSet,
}

impl Tie {
    /// Between two points of a web. A chain is named by its stone that is nearest to the area.
    pub(super) fn between(web: &Web, side: Side, points: [usize; 2], area: CellSet) -> Self {
        let distance = |&stone: &Cell| area.iter().map(|cell| stone.steps_to(cell)).min();
        let end = |point: usize| match web.points[point].iter().min_by_key(distance) {
            Some(stone) if point >= 2 => End::Stone(stone),
            _ => End::Edge(point as u8),
        };
        let ends = [points[0].max(points[1]), points[0].min(points[1])].map(end);
        Self { side, ends, area }
    }

    pub(super) fn of_strand(web: &Web, side: Side, strand: &Strand) -> Self {
        Self::between(web, side, strand.ends, strand.link.carrier)
    }

    /// The local game, for the solver.
    pub fn region(&self) -> Region {
        let stone = |end| if let End::Stone(cell) = end { Some(cell) } else { None };
        Region {
            side: self.side,
            stones: self.ends.into_iter().filter_map(stone).collect(),
            edges: [0, 1].map(|edge| self.ends.contains(&End::Edge(edge))),
            area: self.area,
        }
    }

    /// Whether it is proved to fail although its side moves first, even with the cells around it.
    pub(super) fn is_cut(&self, board: &Board, solver: &Solver) -> bool {
        let wider = Self { area: self.area.spread() & board.size().cells(), ..*self };
        wider.holds(board, self.side, solver) == Some(false)
    }

    /// Whether the side joins its ends within the area. `None` if that is too hard to tell.
    pub(super) fn holds(&self, board: &Board, to_move: Side, solver: &Solver) -> Option<bool> {
        let (position, region) = (Position { board: *board, to_move }, Some(self.region()));
        let problem = Problem { position, region };
        // A search that knows nothing of Hex is of use only in a few cells.
        if problem.moves().len() > 12 && !problem.is_embeddable() {
            return None;
        }
        Some(effort::solve(solver, problem, BUDGET)?.winner == self.side)
    }
}

/// What a move safely joins that was not joined before.
pub(super) struct Gain {
    /// Its area has the move, and the cells of the links.
    pub(super) tie: Tie,
    /// Empty if the move touches both ends.
    pub(super) links: Vec<NamedLink>,
}

impl Gain {
    /// Of the groups that a side's stone on `cell` ties together, the two that span most rows.
    /// `before` is the side's web without that stone.
    pub(super) fn of(board: &Board, side: Side, before: &Web, cell: Cell) -> Option<Self> {
        let (groups, board) = (before.forest().1, board.with(cell, side));
        let after = Web::of(&board, side, LONG_REACH);
        let (new, later_groups) = (after.point_of(cell)?, after.forest().1);
        let later = |point: usize| match before.points[point].first() {
            Some(stone) if point >= 2 => after.point_of(stone).unwrap_or(new),
            _ => point,
        };
        let span = |pair: [usize; 2]| {
            let is_in = |point: &usize| pair.iter().any(|&end| groups[end] == groups[*point]);
            let rows = (0..groups.len()).filter(is_in).flat_map(|point| {
                let edge = [-1, board.size().extent(side).1].get(point).copied();
                let row = |stone| board.size().seen_from_edge(side, 0, stone).1;
                before.points[point].iter().map(row).chain(edge)
            });
            rows.clone().max().unwrap_or(0) - rows.min().unwrap_or(0)
        };
        let reached: Vec<_> = (0..groups.len())
            .filter(|&point| later_groups[later(point)] == later_groups[new])
            .collect();
        let pairs = reached.iter().flat_map(|&one| reached.iter().map(move |&other| [one, other]));
        let gains = pairs.filter(|&[one, other]| one > other && groups[one] != groups[other]);
        let paths =
            gains.filter_map(|pair| Some((pair, after.path(later(pair[0]), later(pair[1]))?)));
        let cost = |path: &[Strand]| path.iter().map(Strand::cost).sum::<usize>();
        let (pair, path) = paths.min_by_key(|(pair, path)| (-span(*pair), cost(path)))?;
        let area = path.iter().fold(cell.into(), |area: CellSet, each| area | each.link.carrier);
        let links = NamedLink::all(&board, side, &after, &path);
        Some(Self { tie: Tie::between(before, side, pair, area), links })
    }

    pub(super) fn is_plain(&self) -> bool {
        self.links.iter().all(NamedLink::is_plain)
    }

    pub(super) fn has_ladder(&self) -> bool {
        self.links.iter().any(|link| matches!(link.shape, Shape::Ladder(_)))
    }
}

/// A side's plain links that the opponent's `intrusion` has entered, as they stood before.
pub(super) fn attacked(board: &Board, side: Side, intrusion: Cell) -> Vec<(NamedLink, Tie)> {
    let mut before = *board;
    before.clear(intrusion);
    let web = Web::of(&before, side, LONG_REACH);
    let entered = web.forest().0.into_iter().filter(|each| each.link.carrier.contains(intrusion));
    let named = entered
        .map(|each| (NamedLink::of(&before, side, &web, &each), Tie::of_strand(&web, side, &each)));
    named.filter(|(link, _)| link.is_plain()).collect()
}
