//! Anshelevich's H-search, which builds virtual connections out of smaller ones.
//!
//! It works on *points*: the empty cells, then a side's two edges, then its other chains. Two full
//! connections that meet at a point make a full one through a chain, or a semi through an empty
//! cell (AND). Semis between the same points with no cell common to all make a full one (OR).
//!
//! Dropping a connection is always safe, so few are kept. After Pawlewicz and others (2015), a full
//! one is kept only if it avoids some cell that all the earlier ones need.

use super::numbering::Numbering;
use super::templates::{self, Fit};
use crate::Side;
use crate::bits::Bits;

/// The most semi connections kept between two points. The last `RESERVED` places are for those that
/// avoid a cell that all the others need, and so may help to make a full connection.
const SEMIS_KEPT: usize = 28;
const RESERVED: usize = 4;

/// How far a search looks.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    /// The largest carrier between two empty cells. Such pairs are the most numerous and least useful.
    pub(super) between_cells: usize,
    /// The largest carrier of all.
    pub(super) largest: usize,
    pub(super) goal: Goal,
}

/// What ends a search.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    /// Any connection between the edges, even a semi.
    Semi,
    /// A full one.
    Full,
    /// Nothing: every link is wanted.
    Links,
}

/// A full connection from some point.
#[derive(Clone, Copy)]
pub(super) struct Spoke<const W: usize> {
    pub(super) carrier: Bits<W>,
    /// The carrier, and the far end if that is a cell.
    cells: Bits<W>,
    pub(super) end: u16,
    size: u16,
}

/// What is known of two points.
struct Pair<const W: usize> {
    semis: [Bits<W>; SEMIS_KEPT],
    semi_count: usize,
    /// The cells that every semi so far needs.
    common: Bits<W>,
}

pub(super) struct HSearch<const W: usize> {
    scope: Scope,
    cell_count: usize,
    point_count: usize,
    /// For each two points, the cells that all their full connections need.
    needed: Vec<Bits<W>>,
    /// The same for the connections that have left the queue, with the lesser point first.
    settled: Vec<Bits<W>>,
    /// Where each two points are in `pairs`, counted from 1.
    slots: Vec<u32>,
    pairs: Vec<Pair<W>>,
    /// Full connections that have yet to be combined, by size. Small ones make large ones needless.
    queue: Vec<Vec<(u16, u16, Bits<W>)>>,
    smallest: usize,

    /// For each point, the combined connections to edges and chains, then those to cells.
    spokes: Vec<[Vec<Spoke<W>>; 2]>,
    /// Between the edges: a full connection, and the semis with their keys.
    pub(super) full: Option<Bits<W>>,
    pub(super) semis: Vec<(usize, Bits<W>)>,
}

impl<const W: usize> HSearch<W> {
    /// Searches a board where nobody has won.
    pub(super) fn run(numbering: &Numbering<W>, side: Side, scope: Scope) -> Self {
        let (chains, cell_count) = (numbering.chains(side), numbering.cells.len());
        let point_count = cell_count + chains.len();
        let mut search = Self {
            scope,
            cell_count,
            point_count,
            needed: vec![Bits::FULL; point_count * point_count],
            settled: vec![Bits::FULL; point_count * point_count],
            slots: vec![0; point_count * point_count],
            pairs: Vec::with_capacity(8 * point_count),
            queue: vec![Vec::new(); cell_count + 1],
            smallest: 0,
            spokes: (0..point_count).map(|_| [(); 2].map(|()| Vec::with_capacity(32))).collect(),
            full: None,
            semis: Vec::new(),
        };
        let liberties = chains.iter().map(|chain| &chain.1);
        for (point, touched) in numbering.neighbours.iter().chain(liberties).enumerate() {
            search.needed[point * point_count + point] = Bits::EMPTY;
            touched.iter().for_each(|cell| search.add_full(point, cell, Bits::EMPTY));
        }
        for Fit { edge, from, cells, .. } in templates::fits(&numbering.board, side) {
            let chain = chains.iter().position(|chain| chain.0.contains(from));
            let point = chain.map_or(numbering.number(from), |chain| cell_count + chain);
            let carrier = numbering.bits(cells - from.into());
            if carrier.len() <= scope.largest {
                search.add_full(point, cell_count + edge, carrier);
            }
        }
        // The first full connection found is often not the smallest. So the search goes on while the
        // queue holds connections under half its size, two of which could make a smaller one.
        while (scope.goal == Goal::Links
            || search.full.is_none_or(|full| 2 * search.smallest < full.len()))
            && (scope.goal != Goal::Semi || search.semis.is_empty())
            && let Some((a, b, carrier)) = search.next()
        {
            search.extend(a, b, carrier);
            search.extend(b, a, carrier);
        }
        search
    }

    /// The full connections from a point to edges and chains.
    pub(super) fn anchored(&self, point: usize) -> &[Spoke<W>] {
        &self.spokes[point][0]
    }

    fn index(&self, a: usize, b: usize) -> usize {
        a.min(b) * self.point_count + a.max(b)
    }

    fn is_edge(&self, point: usize) -> bool {
        point.wrapping_sub(self.cell_count) < 2
    }

    /// The smallest waiting connection that is still of use.
    fn next(&mut self) -> Option<(usize, usize, Bits<W>)> {
        loop {
            let Some((a, b, carrier)) = self.queue.get_mut(self.smallest)?.pop() else {
                self.smallest += 1;
                continue;
            };
            let index = self.index(a.into(), b.into());
            if !self.settled[index].is_subset(carrier) {
                self.settled[index] &= carrier;
                return Some((a.into(), b.into(), carrier));
            }
        }
    }

    /// The AND rule: joins `start`-`middle` to each disjoint connection onward from `middle`.
    fn extend(&mut self, start: usize, middle: usize, carrier: Bits<W>) {
        let (from_cell, through_cell) = (start < self.cell_count, middle < self.cell_count);
        let cells = if from_cell { carrier.with(start) } else { carrier };
        let size = carrier.len();
        let mut spokes = std::mem::take(&mut self.spokes[middle]);
        // A connection through an edge is never needed: the part up to that edge is enough.
        let onward = if self.is_edge(middle) { &[] } else { &spokes[..] };
        let base = if through_cell { carrier.with(middle) } else { carrier };
        for (to_cell, spokes) in [false, true].into_iter().zip(onward) {
            let Scope { between_cells, largest, .. } = self.scope;
            let limit = if from_cell && to_cell { between_cells } else { largest };
            let Some(room) = limit.checked_sub(size + usize::from(through_cell)) else { continue };
            let fitting = spokes.partition_point(|spoke| usize::from(spoke.size) <= room);
            for batch in spokes[..fitting].chunks(64) {
                // Most are of no use. Sifting them first spares a mispredicted branch for each.
                let needed = &self.needed[start * self.point_count..][..self.point_count];
                let is_new = |spoke: &Spoke<W>| {
                    let known = needed[usize::from(spoke.end)].is_subset(base | spoke.carrier);
                    !(known | cells.intersects(spoke.cells))
                };
                let new = batch.iter().rfold(0, |new, spoke| new << 1 | u64::from(is_new(spoke)));
                Bits([new]).for_each(|index| {
                    let (end, joined) = (batch[index].end.into(), base | batch[index].carrier);
                    if through_cell {
                        self.add_semi(start, end, middle, joined);
                    } else {
                        self.add_full(start, end, joined);
                    }
                });
            }
        }
        spokes[usize::from(from_cell)].push(Spoke {
            carrier,
            cells,
            end: start as u16,
            size: size as u16,
        });
        self.spokes[middle] = spokes;
    }

    fn add_full(&mut self, a: usize, b: usize, carrier: Bits<W>) {
        let needed = self.needed[a * self.point_count + b];
        if needed.is_subset(carrier) {
            return;
        }

        self.needed[a * self.point_count + b] = needed & carrier;
        self.needed[b * self.point_count + a] = needed & carrier;

        if self.is_edge(a) && self.is_edge(b) {
            self.full = self.full.into_iter().chain([carrier]).min_by_key(|full| full.len());
        }
        self.smallest = self.smallest.min(carrier.len());
        self.queue[carrier.len()].push((a as u16, b as u16, carrier));
    }

    fn add_semi(&mut self, a: usize, b: usize, key: usize, carrier: Bits<W>) {
        let index = self.index(a, b);
        if self.slots[index] == 0 {
            self.pairs.push(Pair { semis: [Bits::EMPTY; _], semi_count: 0, common: Bits::FULL });
            self.slots[index] = self.pairs.len() as u32;
        }
        let winning = self.is_edge(a) && self.is_edge(b);
        let slot = self.slots[index] as usize - 1;

        if !self.pairs[slot].admit(carrier, self.needed[index]) {
            return;
        }
        if winning {
            self.semis.push((key, carrier));
        }
        while let Some(full) = self.pairs[slot].combine(self.needed[index])
            && full.len() <= self.scope.largest
        {
            self.add_full(a, b, full);
        }
    }
}

impl<const W: usize> Pair<W> {
    /// Keeps a semi if it is of use, and drops those that it or the full connections make useless.
    fn admit(&mut self, carrier: Bits<W>, needed: Bits<W>) -> bool {
        let semis = &self.semis[..self.semi_count];
        if semis.iter().fold(false, |covered, semi| covered | semi.is_subset(carrier)) {
            return false;
        }
        let (mut kept, mut common) = (0, Bits::FULL);
        for index in 0..self.semi_count {
            let semi = self.semis[index];
            if !carrier.is_subset(semi) && !needed.is_subset(semi) {
                self.semis[kept] = semi;
                common &= semi;
                kept += 1;
            }
        }
        let room = if common.is_subset(carrier) { SEMIS_KEPT - RESERVED } else { SEMIS_KEPT };
        let admitted = kept < room;
        if admitted {
            self.semis[kept] = carrier;
            common &= carrier;
        }
        (self.semi_count, self.common) = (kept + usize::from(admitted), common);
        admitted
    }

    /// The OR rule: a full connection that uses the newest semi, and avoids one of the `needed` cells.
    fn combine(&self, needed: Bits<W>) -> Option<Bits<W>> {
        let (&newest, semis) = self.semis[..self.semi_count].split_last()?;
        if !self.common.is_empty() {
            return None;
        }
        let avoided = if needed == Bits::FULL {
            Bits::EMPTY
        } else {
            let suffices = |&cell: &usize| {
                let others = semis.iter().filter(|semi| !semi.contains(cell));
                others.fold(newest, |common, &semi| common & semi).is_empty()
            };
            Bits::EMPTY.with((needed - newest).iter().find(suffices)?)
        };
        let (mut common, mut carrier) = (newest, newest);
        while !common.is_empty() {
            // The closest partners come first, to keep the carrier small.
            let partner = semis
                .iter()
                .filter(|&&semi| !semi.intersects(avoided) && !common.is_subset(semi))
                .min_by_key(|&&semi| (semi & common).len() + (semi - carrier).len())?;
            common &= *partner;
            carrier |= *partner;
        }
        Some(carrier)
    }
}
