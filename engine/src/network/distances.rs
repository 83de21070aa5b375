//! Each place's distance from an edge. Sets of places are bits in the grid's own order, so they are
//! narrower on a small board.

use super::grid::Grid;
use crate::CellSet;
use crate::bits::Bits;

/// The binary digits of a distance.
const DIGITS: usize = 6;
/// The distance given to a place that cannot be reached.
pub(super) const FAR: u8 = (1 << DIGITS) - 1;

/// A byte for each place.
pub(super) type Field<const W: usize> = [[u8; 64]; W];

/// A side's stones, and the empty cells.
pub(super) struct Terrain<const W: usize> {
    width: usize,
    empty: Bits<W>,
    pub(super) chains: Vec<Chain<W>>,
}

#[derive(Clone, Copy)]
pub(super) struct Chain<const W: usize> {
    pub(super) stones: Bits<W>,
    liberties: Bits<W>,
}

impl<const W: usize> Terrain<W> {
    pub(super) fn new(grid: &Grid, stones: CellSet, empty: Bits<W>) -> Self {
        let (mut loose, width) = (grid.places(stones), grid.width());
        let mut chains = Vec::with_capacity(loose.len());
        while let Some(first) = loose.iter().next() {
            let stones = Bits::EMPTY.with(first).flood(loose, width);
            chains.push(Chain { stones, liberties: stones.spread(width) & empty });
            loose = loose - stones;
        }
        Self { width, empty, chains }
    }

    /// The fewest empty cells on a way from an edge to each place, itself included.
    ///
    /// With two `ways` it is the *two-distance*. The opponent blocks the best way into each cell or
    /// chain, so it is reached only once there are two. That makes a bridge free, and a narrow gap costly.
    #[inline(never)] // A copy for each call would swell the worker.
    pub(super) fn distances(&self, edge: Bits<W>, ways: usize) -> Field<W> {
        let (mut waiting, mut digits) = (self.chains.clone(), [Bits::FULL; DIGITS]);
        let (mut reached, mut assured, mut wave) = (Bits::EMPTY, edge, Bits::EMPTY);
        for distance in 0..FAR {
            let is_joined = |chain: &mut Chain<W>| match distance {
                0 => chain.stones.intersects(edge),
                _ => chain.liberties.intersects(wave) && (chain.liberties & reached).len() >= ways,
            };
            let mut found = wave;
            for chain in waiting.extract_if(.., is_joined) {
                found |= chain.stones;
                assured |= chain.liberties;
            }
            for (digit, ones) in digits.iter_mut().enumerate() {
                *ones = *ones - if distance >> digit & 1 == 0 { found } else { Bits::EMPTY };
            }
            let touched =
                if ways == 1 { wave.spread(self.width) } else { reached.touched_twice(self.width) };
            wave = ((assured | touched) & self.empty) - reached;
            if wave.is_empty() {
                break;
            }
            reached |= wave;
        }
        numbers(&digits)
    }
}

/// Each place's number, from the places at which each binary digit is 1. Writing a wave's distance
/// place by place would be slower, by a mispredicted branch for every word.
#[inline(never)] // A copy for each call would swell the worker.
pub(super) fn numbers<const W: usize, const N: usize>(digits: &[Bits<W>; N]) -> Field<W> {
    /// A byte's bits, one to a byte.
    static WIDENED: [u64; 256] = {
        let (mut table, mut byte) = ([0; 256], 1);
        while byte < 256 {
            table[byte] = table[byte / 2] << 8 | byte as u64 & 1;
            byte += 1;
        }
        table
    };
    let mut field = [[0; 64]; W];
    for (word, bytes) in field.iter_mut().enumerate() {
        for (index, eight) in bytes.as_chunks_mut().0.iter_mut().enumerate() {
            let widened = |ones: &Bits<W>| WIDENED[usize::from(ones.0[word].to_le_bytes()[index])];
            *eight = digits.iter().rfold(0, |eight, ones| eight << 1 | widened(ones)).to_le_bytes();
        }
    }
    field
}
