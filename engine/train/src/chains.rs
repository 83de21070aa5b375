//! The sharing of channels along chains of stones, and its gradient.

use wide::bytemuck::{cast_mut, cast_ref};
use wide::f32x8;

use crate::layer::Channels;

/// The channels that a chain shares.
fn first_eight(channels: &Channels) -> f32x8 {
    cast_ref::<_, [f32x8; 4]>(channels)[0]
}

fn set_first_eight(channels: &mut Channels, numbers: f32x8) {
    cast_mut::<_, [f32x8; 4]>(channels)[0] = numbers;
}

/// Each cell's chain by number, or 0 for none.
pub(crate) struct Chains<'a>(pub(crate) &'a [u8]);

impl Chains<'_> {
    fn stones(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().map(|&chain| usize::from(chain)).enumerate().filter(|stone| stone.1 > 0)
    }

    /// Combines the shared channels of each chain's stones.
    fn gather(&self, cells: &[Channels], combine: impl Fn(f32x8, f32x8) -> f32x8) -> Vec<f32x8> {
        let mut chains =
            vec![f32x8::ZERO; self.0.iter().max().map_or(0, |&last| usize::from(last) + 1)];
        for (cell, chain) in self.stones() {
            chains[chain] = combine(chains[chain], first_eight(&cells[cell]));
        }
        chains
    }

    /// The input, with each stone given its chain's maximum if that is above zero.
    pub(crate) fn share(&self, input: &[Channels], shared: &mut Vec<Channels>) {
        let peaks = self.gather(input, f32x8::fast_max);
        input.clone_into(shared);
        self.stones().for_each(|(cell, chain)| set_first_eight(&mut shared[cell], peaks[chain]));
    }

    /// Moves each chain's gradient to the stone that had the maximum.
    pub(crate) fn send_back(
        &self,
        input: &[Channels],
        shared: &[Channels],
        slopes: &mut [Channels],
    ) {
        let totals = self.gather(slopes, |total, slope| total + slope);
        for (cell, chain) in self.stones() {
            let had_peak = first_eight(&input[cell]).simd_eq(first_eight(&shared[cell]));
            set_first_eight(&mut slopes[cell], totals[chain] & had_peak);
        }
    }
}
