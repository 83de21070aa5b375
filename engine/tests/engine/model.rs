//! Hex written the slow and obvious way, sharing no logic with the engine.

use std::collections::HashMap;

use hex_engine::{Board, Side};

pub(crate) type Spot = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Model {
    columns: i32,
    rows: i32,
    stones: Vec<Option<Side>>,
}

pub(crate) fn touching((ax, ay): Spot, (bx, by): Spot) -> bool {
    let (dx, dy) = (ax - bx, ay - by);
    dx.abs() + dy.abs() + (dx + dy).abs() == 2
}

impl Model {
    pub(crate) fn new(columns: i32, rows: i32) -> Self {
        Self { columns, rows, stones: vec![None; (columns * rows) as usize] }
    }

    pub(crate) fn of(board: &Board) -> Self {
        let size = board.size();
        let stones = size.cells().iter().map(|cell| board.stone_at(cell)).collect();
        Self { columns: size.columns().into(), rows: size.rows().into(), stones }
    }

    pub(crate) fn has(&self, (x, y): Spot) -> bool {
        (0..self.columns).contains(&x) && (0..self.rows).contains(&y)
    }

    fn index(&self, (x, y): Spot) -> usize {
        (y * self.columns + x) as usize
    }

    pub(crate) fn at(&self, spot: Spot) -> Option<Side> {
        self.stones[self.index(spot)]
    }

    pub(crate) fn with(&self, spot: Spot, side: Side) -> Self {
        let mut next = self.clone();
        next.stones[self.index(spot)] = Some(side);
        next
    }

    fn spots(&self) -> impl Iterator<Item = Spot> + '_ {
        (0..self.rows).flat_map(|y| (0..self.columns).map(move |x| (x, y)))
    }

    pub(crate) fn empty_spots(&self) -> impl Iterator<Item = Spot> + '_ {
        self.spots().filter(|&spot| self.at(spot).is_none())
    }

    /// How many lines a spot is from each of a side's edges.
    pub(crate) fn depths(&self, (x, y): Spot, side: Side) -> (i32, i32) {
        match side {
            Side::Vertical => (y, self.rows - 1 - y),
            Side::Horizontal => (x, self.columns - 1 - x),
        }
    }

    /// Relaxes every cell until nothing changes.
    pub(crate) fn distance(&self, side: Side) -> Option<u16> {
        let mut best: Vec<Option<u16>> = vec![None; self.stones.len()];
        loop {
            let before = best.clone();
            for (x, y) in self.spots().filter(|&spot| self.at(spot) != Some(!side)) {
                let around = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (x + dx, y + dy)));
                let from_neighbours = around
                    .filter(|&other| self.has(other) && touching((x, y), other))
                    .filter_map(|other| best[self.index(other)]);
                let from_edge = (self.depths((x, y), side).0 == 0).then_some(0);
                let cost = u16::from(self.at((x, y)).is_none());
                best[self.index((x, y))] = from_neighbours.chain(from_edge).min().map(|d| d + cost);
            }
            if best == before {
                let far = self.spots().filter(|&spot| self.depths(spot, side).1 == 0);
                return far.filter_map(|spot| best[self.index(spot)]).min();
            }
        }
    }

    pub(crate) fn has_won(&self, side: Side) -> bool {
        self.distance(side) == Some(0)
    }

    pub(crate) fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.has_won(side))
    }

    /// Plain minimax, with no pruning, from the mover's point of view.
    pub(crate) fn minimax(&self, mover: Side, plies: i32) -> i32 {
        match (self.distance(mover), self.distance(!mover)) {
            (None, _) => -1000 - plies,
            (_, None) => 1000 + plies,
            (Some(own), Some(other)) if plies == 0 => i32::from(other) - i32::from(own),
            _ => self
                .empty_spots()
                .map(|spot| -self.with(spot, mover).minimax(!mover, plies - 1))
                .max()
                .expect("an undecided board has an empty cell"),
        }
    }

    /// The winner with perfect play, by trying everything.
    pub(crate) fn solve(&self, mover: Side, known: &mut HashMap<(Self, Side), Side>) -> Side {
        let key = (self.clone(), mover);
        if let Some(winner) = known.get(&key).copied().or_else(|| self.winner()) {
            return winner;
        }
        let wins =
            self.empty_spots().any(|spot| self.with(spot, mover).solve(!mover, known) == mover);
        *known.entry(key).or_insert(if wins { mover } else { !mover })
    }
}
