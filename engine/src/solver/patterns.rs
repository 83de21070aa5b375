//! Wins that were proved in other positions, cut down to the stones and cells that they need.
//!
//! A proof holds wherever its winner has those stones and the loser has none of those cells. So one
//! answer often serves against many moves, and after many exchanges elsewhere.

use std::collections::VecDeque;

use super::node::Proof;
use crate::{Board, Cell, CellSet, Position, Side, Size};

/// Every new position is matched against them all, so only the latest are kept.
const MOST_PATTERNS: usize = 4_096;

#[derive(Clone, Copy, Debug)]
struct Pattern {
    stones: CellSet,
    carrier: CellSet,
    size: Size,
    winner: Side,
    /// The winner's first move, unless the win holds whoever moves.
    key: Option<Cell>,
}

#[derive(Debug)]
pub(super) struct Patterns {
    latest: VecDeque<Pattern>,
    most: usize,
}

impl Patterns {
    /// Patterns that take at most this many bytes.
    pub(super) fn new(bytes: usize) -> Self {
        Self { latest: VecDeque::new(), most: MOST_PATTERNS.min(bytes / 2 / size_of::<Pattern>()) }
    }

    pub(super) fn clear(&mut self) {
        self.latest.clear();
    }

    pub(super) fn add(&mut self, &Position { board, to_move }: &Position, proof: Proof) {
        let winner = if proof.wins { to_move } else { !to_move };
        let Proof { key, carrier, .. } = proof;
        let stones = needed_stones(&board, winner, carrier);
        self.latest.truncate(self.most.saturating_sub(1));
        self.latest.push_front(Pattern { stones, carrier, size: board.size(), winner, key });
    }

    /// The smallest proof that fits a position, or else the carriers of the opponent's threats.
    pub(super) fn apply(
        &self,
        &Position { board, to_move }: &Position,
    ) -> Result<Proof, Vec<CellSet>> {
        let (empty, mut threats, mut best) = (board.empty_cells(), Vec::new(), None::<Proof>);
        for pattern in &self.latest {
            let Pattern { stones, carrier, size, winner, key } = pattern;
            if !stones.is_subset(board.stones(*winner))
                || carrier.intersects(board.stones(!*winner))
                || *size != board.size()
            {
                continue;
            }
            let (key, carrier) = (key.filter(|&key| empty.contains(key)), *carrier & empty);
            if *winner != to_move && key.is_some() {
                threats.push(carrier);
            } else if best.is_none_or(|best| carrier.len() < best.carrier.len()) {
                best = Some(Proof { wins: *winner == to_move, key, carrier });
            }
        }
        best.ok_or(threats)
    }
}

/// Enough of a side's stones to link a carrier's cells and the edges as all of its stones do.
fn needed_stones(board: &Board, side: Side, carrier: CellSet) -> CellSet {
    let edges = board.size().edges(side);
    let reach =
        |chain: CellSet| (chain.spread() & carrier, edges.map(|edge| edge.intersects(chain)));
    let needed = |mut chain: CellSet| {
        let whole @ (cells, [near, far]) = reach(chain);
        if cells.len() + usize::from(near) + usize::from(far) < 2 {
            return CellSet::EMPTY;
        }
        for stone in chain.iter() {
            let fewer = pieces(chain - stone.into()).find(|&piece| reach(piece) == whole);
            chain = fewer.unwrap_or(chain);
        }
        chain
    };
    pieces(board.stones(side)).map(needed).fold(CellSet::EMPTY, |all, chain| all | chain)
}

/// The groups of cells that touch.
fn pieces(mut cells: CellSet) -> impl Iterator<Item = CellSet> {
    std::iter::from_fn(move || {
        let piece = CellSet::from(cells.first()?).flood(cells);
        cells = cells - piece;
        Some(piece)
    })
}
