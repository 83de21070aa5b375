//! The known links between a side's chains and edges.

use super::h_search::{Goal, HSearch, Scope};
use super::numbering::{Numbering, narrowest};
use crate::{Board, Cell, CellSet, Link, Side};

/// See [`Scope::between_cells`]. With more, long links are slow to find and hardly more common.
const BETWEEN_CELLS: usize = 8;
/// The most partial paths that [`Web::path`] tries. Their number can grow exponentially.
const PATH_SEARCH_LIMIT: u32 = 20_000;

/// Its *points* are the side's two edges, each with the stones linked to it, and then its other chains.
#[derive(Clone, Debug)]
pub(crate) struct Web {
    /// The stones of each point.
    pub(crate) points: Vec<CellSet>,
    /// The smallest first.
    pub(crate) strands: Vec<Strand>,
}

/// A link, and the points at its `from` and `to`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strand {
    pub(crate) link: Link,
    pub(crate) ends: [usize; 2],
}

impl Strand {
    /// The far end, if it starts at a point.
    pub(crate) fn beyond(&self, point: usize) -> Option<usize> {
        self.ends.iter().position(|&end| end == point).map(|near| self.ends[1 - near])
    }

    /// Several small links are easier to see than a large one.
    pub(crate) fn cost(&self) -> usize {
        self.link.carrier.len().pow(2)
    }
}

impl Web {
    /// The links of at most `reach` cells. Once the game is over there are none.
    pub(crate) fn of(board: &Board, side: Side, reach: usize) -> Self {
        match board.winner() {
            Some(_) => Self { points: vec![CellSet::EMPTY; 2], strands: Vec::new() },
            None => narrowest!(board, spun(board, side, reach)),
        }
    }

    /// The point that holds a stone.
    pub(crate) fn point_of(&self, stone: Cell) -> Option<usize> {
        self.points.iter().position(|point| point.contains(stone))
    }

    /// The smallest links that tie the points together, without those that only close a loop. Also
    /// gives each point the number of its *group*: the points that those links join.
    pub(crate) fn forest(&self) -> (Vec<Strand>, Vec<usize>) {
        let mut groups = Vec::from_iter(0..self.points.len());
        let joins = |strand: &&Strand| {
            let [kept, merged] = strand.ends.map(|end| groups[end]);
            groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
            kept != merged
        };
        (self.strands.iter().filter(joins).copied().collect(), groups)
    }

    /// The plainest links from one point to another that share no cell, in order.
    pub(crate) fn path(&self, from: usize, to: usize) -> Option<Vec<Strand>> {
        let mut search = PathSearch { web: self, goal: to, tries: 0, best: None };
        search.extend(&mut vec![from], &mut Vec::new(), CellSet::EMPTY);
        search.best
    }
}

struct PathSearch<'a> {
    web: &'a Web,
    goal: usize,
    tries: u32,
    best: Option<Vec<Strand>>,
}

impl PathSearch<'_> {
    fn extend(&mut self, visited: &mut Vec<usize>, path: &mut Vec<Strand>, used: CellSet) {
        let cost = |path: &[Strand]| path.iter().map(Strand::cost).sum::<usize>();
        let here = visited[visited.len() - 1];
        if self.best.as_ref().is_some_and(|best| cost(best) <= cost(path)) {
            return;
        }
        if here == self.goal {
            return self.best = Some(path.clone());
        }
        for strand in &self.web.strands {
            let Some(next) = strand.beyond(here) else { continue };
            let is_free = !visited.contains(&next) && !strand.link.carrier.intersects(used);
            if is_free && self.tries < PATH_SEARCH_LIMIT {
                self.tries += 1;
                visited.push(next);
                path.push(*strand);
                self.extend(visited, path, used | strand.link.carrier);
                visited.pop();
                path.pop();
            }
        }
    }
}

fn spun<const W: usize>(board: &Board, side: Side, reach: usize) -> Web {
    let numbering = Numbering::<W>::new(board);
    let between_cells = reach.min(BETWEEN_CELLS);
    let scope = Scope { between_cells, largest: reach, goal: Goal::Links };
    let (search, first) = (HSearch::run(&numbering, side, scope), numbering.cells.len());
    let points: Vec<_> = numbering.chains(side).iter().map(|chain| chain.0).collect();
    let strand = |carrier: CellSet, ends: [usize; 2]| {
        let [from, to] = ends.map(|end| drawn_end(board, side, end, points[end], carrier));
        Some(Strand { link: Link { from: from?, to: to?, carrier }, ends })
    };
    let spokes = (0..points.len()).flat_map(|point| {
        let ends = move |other: u16| [point, usize::from(other) - first];
        search.anchored(first + point).iter().map(move |spoke| (spoke.carrier, ends(spoke.end)))
    });
    let found = spokes.filter(|(_, ends)| ends[0] > ends[1]);
    let mut strands: Vec<_> =
        found.filter_map(|(cells, ends)| strand(numbering.cell_set(cells), ends)).collect();
    strands.sort_by_key(Strand::cost);
    Web { points, strands }
}

/// Where a link to a point is drawn to: the stone that touches most of its cells, or else the middle
/// of its cells on the edge.
pub(crate) fn drawn_end(
    board: &Board,
    side: Side,
    point: usize,
    stones: CellSet,
    carrier: CellSet,
) -> Option<Cell> {
    let on_edge = board.size().edges(side).get(point).map_or(CellSet::EMPTY, |&e| e & carrier);
    let touching = |&stone: &Cell| (board.size().neighbours(stone) & carrier).len();
    let stone = (stones & carrier.spread()).iter().max_by_key(touching);
    stone.or_else(|| on_edge.iter().nth(on_edge.len() / 2))
}
