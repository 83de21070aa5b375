//! The convolution in vector registers. Most levels are zero, so it goes by input, not by output:
//! each one that is not zero adds its share to the seven places around it.

use std::array;

use super::{CHANNELS, Convolution, Fan, Levels, Pass, Sums, TAPS};

/// A vector of 16-bit lanes. An input is what it multiplies in one step: a channel, or a pair.
pub(super) trait Vector: Copy {
    const LANES: usize;

    /// These two panic if their slice is shorter than the vector.
    fn load(numbers: &[i16]) -> Self;
    fn store(self, numbers: &mut [i16]);
    /// A bit for the first channel of each input that is not zero.
    fn live(levels: &Levels) -> u32;
    /// The input that starts at a channel, in every lane, and its weights.
    fn input<'a>(levels: &Levels, channel: usize, layer: &'a Convolution) -> (Self, &'a Fan);
    fn add_product(self, input: Self, weights: Self) -> Self;
    /// Shifts two vectors of sums down, and adds them to `output` within the range of a level.
    fn finish(sums: [Self; 2], shift: u32, output: &mut [u8]);
}

/// `HELD` vectors of sums stay in registers at a time. It must divide a place's seven taps evenly.
#[inline(always)]
pub(super) fn run<V: Vector, const HELD: usize>(pass: &Pass<'_>, output: &mut [Levels]) {
    let (width, per_tap) = (pass.grid.width(), CHANNELS / V::LANES);
    // A margin takes what the ring spreads beyond the grid.
    let mut sums: Vec<Sums> = vec![pass.biases; pass.grid.len() + 2 * width];
    let targets = pass.taps().map(|tap| 2 * width - tap);
    for (place, levels) in pass.input.iter().enumerate() {
        let live = V::live(levels);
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
                V::load(&around[targets[tap]].0[channel..])
            });
            let mut left = live;
            while left != 0 {
                let (input, fan) = V::input(levels, left.trailing_zeros() as usize, pass.layer);
                left &= left - 1;
                for (index, sum) in held.iter_mut().enumerate() {
                    let (tap, channel) = tap_and_channel(index);
                    *sum = sum.add_product(input, V::load(&fan[tap].0[channel..]));
                }
            }
            for (index, sum) in held.into_iter().enumerate() {
                let (tap, channel) = tap_and_channel(index);
                sum.store(&mut around[targets[tap]].0[channel..]);
            }
        }
    }
    for &cell in pass.grid.cells() {
        let sums = &sums[cell + width].0;
        for first in (0..CHANNELS).step_by(2 * V::LANES) {
            let both = [V::load(&sums[first..]), V::load(&sums[first + V::LANES..])];
            V::finish(both, pass.layer.bits, &mut output[cell][first..]);
        }
    }
}
