//! A chain of stones acts as one cell, so its stones share some channels, however far apart they are.

use std::array;

use super::Levels;
use super::grid::Grid;
use crate::bits::Bits;

/// How many channels a chain shares.
const SHARED: usize = 8;

/// The places of each chain of two stones or more.
pub(super) struct Chains {
    places: Vec<usize>,
    /// Where each chain starts in `places`, and where the last one ends.
    bounds: Vec<usize>,
}

impl Chains {
    pub(super) fn new(grid: &Grid) -> Self {
        let mut bounds = Vec::with_capacity(grid.len() / 2);
        bounds.push(0);
        Self { places: Vec::with_capacity(grid.len()), bounds }
    }

    pub(super) fn push<const W: usize>(&mut self, chain: Bits<W>) {
        if chain.len() > 1 {
            chain.for_each(|place| self.places.push(place));
            self.bounds.push(self.places.len());
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[usize]> {
        self.bounds.windows(2).map(|bounds| &self.places[bounds[0]..bounds[1]])
    }

    /// Gives each stone its chain's maximum, in the first few channels.
    pub(super) fn share(&self, levels: &mut [Levels]) {
        for chain in self.iter() {
            // Twice as many channels as are needed fill a vector.
            let peaks = chain.iter().fold([0; 2 * SHARED], |peaks, &place| {
                let levels = &levels[place];
                array::from_fn(|channel| levels[channel].max(peaks[channel]))
            });
            for &place in chain {
                levels[place][..SHARED].copy_from_slice(&peaks[..SHARED]);
            }
        }
    }
}
