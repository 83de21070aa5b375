//! A position with its stones taken out: for each side, which empty cells and edges are linked.
//!
//! A chain becomes links between all the cells that touch it. Every familiar pattern of dead and
//! captured cells is then one test: are a cell's neighbours all linked to each other?

use std::sync::LazyLock;

use super::numbering::Numbering;
use crate::bits::Bits;
use crate::{BySide, Side};

/// Two random numbers for each cell, then for each edge.
static SALTS: LazyLock<Vec<[u128; 2]>> = LazyLock::new(|| {
    let mut rng = fastrand::Rng::with_seed(1942);
    (0..64 * crate::cell_set::WORDS).map(|_| [rng.u128(..), rng.u128(..)]).collect()
});

#[derive(Clone)]
pub(super) struct Graph<const W: usize> {
    /// The cells that are still empty.
    pub(super) open: Bits<W>,
    /// For each cell, then each edge: itself, and all that it is linked to.
    links: BySide<Vec<Bits<W>>>,
    edges: [usize; 2],
}

impl<const W: usize> Graph<W> {
    /// The graph of a board where nobody has won.
    pub(super) fn new(numbering: &Numbering<W>) -> Self {
        let edges = numbering.edges();
        let links = BySide::from_fn(|side| {
            let neighbours = numbering.neighbours.iter().copied().chain([Bits::EMPTY; 2]);
            let mut links: Vec<_> =
                neighbours.enumerate().map(|(node, others)| others.with(node)).collect();
            for (index, (_, liberties)) in numbering.chains(side).into_iter().enumerate() {
                let clique = edges.get(index).map_or(liberties, |&edge| liberties.with(edge));
                clique.for_each(|node| links[node] |= clique);
            }
            links
        });
        Self { open: (0..edges[0]).collect(), links, edges }
    }

    pub(super) fn links(&self, side: Side, node: usize) -> Bits<W> {
        self.links[side][node]
    }

    pub(super) fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.links(side, self.edges[0]).contains(self.edges[1]))
    }

    pub(super) fn place(&mut self, cell: usize, side: Side) {
        self.open = self.open.without(cell);
        for viewer in Side::BOTH {
            let links = &mut self.links[viewer];
            let around = links[cell];
            let gained = if viewer == side { around } else { Bits::EMPTY };
            around.for_each(|node| links[node] = (links[node] | gained).without(cell));
        }
    }

    /// A node that is not linked to all the other `nodes`, and those that it is not linked to.
    fn gap(&self, side: Side, nodes: Bits<W>) -> Option<(usize, Bits<W>)> {
        let links = &self.links[side];
        let node = nodes.find(|node| !nodes.is_subset(links[node]))?;
        Some((node, nodes - links[node]))
    }

    /// Whether a side's stone on a cell would link nothing new.
    fn is_useless(&self, side: Side, cell: usize) -> bool {
        self.gap(side, self.links(side, cell)).is_none()
    }

    /// The replies that would make a side's stone on a cell useless, if it is not so already.
    pub(super) fn killers(&self, side: Side, cell: usize) -> Bits<W> {
        let around = self.links(side, cell);
        let Some((node, missed)) = self.gap(side, around) else { return Bits::EMPTY };
        let suspects = if missed.len() == 1 { missed } else { Bits::EMPTY }.with(node) & self.open;
        suspects.iter().filter(|&reply| self.gap(side, around.without(reply)).is_none()).collect()
    }

    /// The cell if it is dead, or a captured pair that includes it, with the side to give it to.
    /// Only captures from the sides in `victims` are looked for.
    pub(super) fn fillable(&self, cell: usize, victims: &[Side]) -> Option<(Side, Bits<W>)> {
        let alone = Bits::EMPTY.with(cell);
        // A dead cell could go to either side. It goes to the one that may gain links by it.
        let dead = Side::BOTH.into_iter().find(|&side| self.is_useless(side, cell));
        dead.map(|side| (!side, alone)).or_else(|| {
            victims.iter().find_map(|&side| {
                let mutual = |&other: &usize| self.killers(side, other).contains(cell);
                Some((!side, alone.with(self.killers(side, cell).iter().find(mutual)?)))
            })
        })
    }

    /// For each of some cells, the cells nearby that a side's stone there would kill or capture.
    pub(super) fn gains(&self, side: Side, cells: Bits<W>) -> Vec<Bits<W>> {
        let (mut gains, mut trial) = (vec![Bits::EMPTY; self.edges[0]], self.clone());
        for cell in cells.iter() {
            let (mut fresh, mut unchecked) = (Bits::EMPTY.with(cell), Bits::EMPTY);
            while !fresh.is_empty() {
                for cell in fresh.iter() {
                    unchecked |= trial.links(!side, cell);
                    trial.place(cell, side);
                }
                let found = (unchecked & trial.open).iter().find_map(|cell| {
                    unchecked = unchecked.without(cell);
                    trial.fillable(cell, &[!side])
                });
                fresh = found.map_or(Bits::EMPTY, |found| found.1);
            }
            gains[cell] = (self.open - trial.open).without(cell);
            trial.open = self.open;
            Side::BOTH
                .into_iter()
                .for_each(|side| trial.links[side].copy_from_slice(&self.links[side]));
        }
        gains
    }

    /// The other cells that link all that this one does, for one side. Whoever moves, they are at
    /// least as good.
    pub(super) fn betters(&self, cell: usize) -> Bits<W> {
        let better = |side| {
            let around = self.links(side, cell);
            around.iter().fold(self.open, |common, node| common & self.links(side, node))
        };
        (better(Side::Vertical) | better(Side::Horizontal)).without(cell)
    }

    /// A hash of Vertical's links. They decide who wins each way of filling the board, so
    /// positions that differ only in stones that no longer matter share it.
    pub(super) fn fingerprint(&self, numbering: &Numbering<W>) -> u128 {
        let salts = &*SALTS;
        let salt = |node: usize| match numbering.cells.get(node) {
            Some(cell) => salts[cell.bit()],
            None => salts[salts.len() - 1 - (node - self.edges[0])],
        };
        let of_cell = |cell| {
            let around = self.links(Side::Vertical, cell).iter().map(|node| salt(node)[0]);
            around.fold(0, u128::wrapping_add).wrapping_mul(salt(cell)[1])
        };
        self.open.iter().map(of_cell).fold(0, u128::wrapping_add)
    }
}
