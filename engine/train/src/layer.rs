//! A convolution and its gradients on one board. An input counts only if it is above zero, and is
//! then met once, with all seven taps.

use std::array;

use wide::f32x16;

pub(crate) const CHANNELS: usize = 32;
const LANES: usize = 16;
pub(crate) const TAPS: usize = 7;

/// A cell's numbers.
pub(crate) type Channels = [f32x16; CHANNELS / LANES];
pub(crate) const ZEROS: Channels = [f32x16::ZERO; CHANNELS / LANES];

/// For each input channel and each tap in reading order, its weight in each output.
pub(crate) type Weights = [[Channels; TAPS]; CHANNELS];

/// How many vectors of every tap stay in registers at a time.
const HELD: usize = if cfg!(target_feature = "avx512f") { 2 } else { 1 };
const PARTS: usize = CHANNELS / LANES / HELD;
type Held = [[f32x16; HELD]; TAPS];

#[inline(always)]
fn part_of<'a>(part: usize, tap: impl Fn(usize) -> &'a Channels) -> Held {
    array::from_fn(|index| tap(index).as_chunks().0[part])
}

#[inline(always)]
fn add_multiple(sums: &mut Held, factor: f32, terms: Held) {
    for (sum, term) in sums.as_flattened_mut().iter_mut().zip(terms.as_flattened()) {
        *sum = term.mul_add(f32x16::splat(factor), *sum);
    }
}

/// The dot product, but for adding up the lanes.
#[inline(always)]
fn dot_by_lane(weights: &Held, slopes: Held) -> f32x16 {
    let of_tap = |tap: usize| {
        let first = weights[tap][0] * slopes[tap][0];
        (1..HELD).fold(first, |sum, index| weights[tap][index].mul_add(slopes[tap][index], sum))
    };
    ((of_tap(0) + of_tap(1)) + (of_tap(2) + of_tap(3))) + ((of_tap(4) + of_tap(5)) + of_tap(6))
}

#[inline(always)]
pub(crate) fn number(channels: &Channels, channel: usize) -> f32 {
    channels[channel / LANES].as_array()[channel % LANES]
}

/// The channels that are above zero.
#[inline(always)]
fn live(channels: &Channels) -> impl Iterator<Item = usize> + Clone {
    let [low, high] = channels.map(|vector| vector.simd_gt(f32x16::ZERO).to_bitmask());
    let mut left = low | high << LANES;
    std::iter::from_fn(move || {
        let channel = (left != 0).then(|| left.trailing_zeros() as usize);
        left &= left.wrapping_sub(1);
        channel
    })
}

#[inline(always)]
pub(crate) fn add(sums: &mut Channels, terms: &Channels) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += *term);
}

/// Room for the work on boards of one shape.
pub(crate) struct Layer {
    /// Where each cell is in `padded`, which has a gap after each row, and a row above and below.
    places: Vec<usize>,
    /// For each tap, the offset from the place above an input to the cell that reads it by that tap.
    offsets: [usize; TAPS],
    padded: Vec<Channels>,
    /// For each channel, the cells where the input counts.
    by_channel: [Vec<usize>; CHANNELS],
    dots: Vec<f32x16>,
}

impl Layer {
    pub(crate) fn new(rows: usize, columns: usize) -> Self {
        let width = columns + 1;
        Self {
            places: (0..rows * columns).map(|cell| cell + cell / columns).collect(),
            offsets: [2 * width, 2 * width - 1, width + 1, width, width - 1, 1, 0],
            padded: vec![ZEROS; (rows + 2) * width],
            by_channel: Default::default(),
            dots: vec![f32x16::ZERO; rows * columns],
        }
    }

    pub(crate) fn convolve(
        &mut self,
        input: &[Channels],
        weights: &Weights,
        biases: Channels,
        output: &mut [Channels],
    ) {
        let offsets = self.offsets;
        self.padded.fill(biases);
        for (channels, &above) in input.iter().zip(&self.places) {
            let (around, live) = (&mut self.padded[above..], live(channels));
            for part in 0..PARTS {
                let mut sums = part_of(part, |tap| &around[offsets[tap]]);
                for channel in live.clone() {
                    let fan = part_of(part, |tap| &weights[channel][tap]);
                    add_multiple(&mut sums, number(channels, channel), fan);
                }
                for (offset, sums) in offsets.into_iter().zip(sums) {
                    around[offset].as_chunks_mut().0[part] = sums;
                }
            }
        }
        for (output, above) in output.iter_mut().zip(&self.places) {
            *output = self.padded[above + offsets[TAPS / 2]];
        }
    }

    /// From the gradient of the output, writes that of the input, and adds to that of the weights.
    pub(crate) fn send_back(
        &mut self,
        input: &[Channels],
        weights: &Weights,
        by_output: &[Channels],
        by_input: &mut [Channels],
        by_weights: &mut Weights,
    ) {
        let offsets = self.offsets;
        self.padded.fill(ZEROS);
        by_input.fill(ZEROS);
        self.by_channel.iter_mut().for_each(Vec::clear);
        for (cell, (channels, &above)) in input.iter().zip(&self.places).enumerate() {
            self.padded[above + offsets[TAPS / 2]] = by_output[cell];
            live(channels).for_each(|channel| self.by_channel[channel].push(cell));
        }
        let seen_from =
            offsets.map(|offset| &self.padded[offset..][..self.padded.len() - offsets[0]]);
        for (channel, cells) in self.by_channel.iter().enumerate() {
            for part in 0..PARTS {
                let fan = part_of(part, |tap| &weights[channel][tap]);
                let mut sums = part_of(part, |tap| &by_weights[channel][tap]);
                for (&cell, dot) in cells.iter().zip(&mut self.dots) {
                    let slopes = part_of(part, |tap| &seen_from[tap][self.places[cell]]);
                    add_multiple(&mut sums, number(&input[cell], channel), slopes);
                    *dot = dot_by_lane(&fan, slopes);
                }
                // In the loop above, this long chain of additions would hold up the next cell.
                for (&cell, dot) in cells.iter().zip(&self.dots) {
                    by_input[cell][channel / LANES].as_mut_array()[channel % LANES] +=
                        dot.reduce_add();
                }
                for (tap, sums) in by_weights[channel].iter_mut().zip(sums) {
                    tap.as_chunks_mut().0[part] = sums;
                }
            }
        }
    }
}
