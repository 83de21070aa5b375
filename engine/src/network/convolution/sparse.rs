//! The convolution in vector registers. Most activations are zero, so it goes by input, not by
//! output: each pair of channels that is not zero adds its share to the seven places around it.

use std::array;

use super::{CHANNELS, PAIRS, Pass, TAPS};

/// A vector of 32-bit lanes, each holding a sum or a pair of 16-bit numbers.
pub(super) trait Vector: Copy {
    const LANES: usize;

    /// These three panic if their slice is shorter than the vector.
    fn from_sums(sums: &[i32]) -> Self;
    fn from_pairs(pairs: &[[i16; 2]]) -> Self;
    fn store(self, sums: &mut [i32]);
    fn splat(pair: &[i16; 2]) -> Self;
    /// A bit for each lane that is above zero.
    fn positive_lanes(self) -> u32;
    /// Adds, in each lane, the dot product of two pairs.
    fn add_dot(self, left: Self, right: Self) -> Self;
    /// Scales two vectors of sums down, adds them to `output`, and zeroes what is negative.
    fn finish(sums: [Self; 2], output: &mut [i16]);
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Sums([i32; CHANNELS]);

/// `HELD` vectors of sums stay in registers at a time. It must divide a place's seven taps evenly.
#[inline(always)]
pub(super) fn run<V: Vector, const HELD: usize>(pass: &Pass<'_>, output: &mut [i16]) {
    let (width, per_tap) = (pass.grid.width(), CHANNELS / V::LANES);
    // A margin takes what the ring spreads beyond the grid.
    let mut sums = vec![Sums(pass.biases); pass.grid.len() + 2 * width];
    let targets = pass.taps().map(|tap| 2 * width - tap);
    for (place, channels) in pass.input.as_chunks::<CHANNELS>().0.iter().enumerate() {
        let pairs = channels.as_chunks::<2>().0;
        let live = (0..PAIRS / V::LANES).fold(0, |live, vector| {
            live | V::from_pairs(&pairs[vector * V::LANES..]).positive_lanes()
                << (vector * V::LANES)
        });
        if live == 0 {
            continue;
        }
        let around = &mut sums[place..=place + 2 * width];
        for group in 0..TAPS * per_tap / HELD {
            let tap_and_channel = |held: usize| {
                let vector = group * HELD + held;
                (vector / per_tap, vector % per_tap * V::LANES)
            };
            let mut held: [V; HELD] = array::from_fn(|held| {
                let (tap, channel) = tap_and_channel(held);
                V::from_sums(&around[targets[tap]].0[channel..])
            });
            let mut left = live;
            while left != 0 {
                let pair = left.trailing_zeros() as usize % PAIRS;
                left &= left - 1;
                let input = V::splat(&pairs[pair]);
                let weights = &pass.layer.weights[pair].0.as_flattened()[group * HELD * V::LANES..];
                for (index, sum) in held.iter_mut().enumerate() {
                    *sum = sum.add_dot(input, V::from_pairs(&weights[index * V::LANES..]));
                }
            }
            for (index, sum) in held.into_iter().enumerate() {
                let (tap, channel) = tap_and_channel(index);
                sum.store(&mut around[targets[tap]].0[channel..]);
            }
        }
    }
    for &cell in pass.grid.cells() {
        let (sums, output) = (&sums[cell + width].0, &mut output[cell * CHANNELS..][..CHANNELS]);
        for block in 0..per_tap / 2 {
            let first = 2 * block * V::LANES;
            let both = [V::from_sums(&sums[first..]), V::from_sums(&sums[first + V::LANES..])];
            V::finish(both, &mut output[first..]);
        }
    }
}
