//! The convolution itself. Most levels are zero, so it goes by input, not by output: each one that
//! is not zero adds its share to the seven places around it.

use super::{CHANNELS, Convolution, Fan, Levels, Pass, Sums};
use crate::network::grid::{Grid, MOST_PLACES, MOST_WIDTH};

/// The length of a row of sums. It is the same for every board, so that each tap is at a constant
/// distance and needs no register.
const STRIDE: usize = MOST_WIDTH;
/// The most inputs of a place that are held in registers at a time.
const HELD: usize = 7;

/// A vector of 16-bit lanes. An input is what it multiplies in one step: a channel, or a pair.
pub(super) trait Vector: Copy {
    const LANES: usize;

    /// These two panic if their slice is shorter than the vector.
    fn load(numbers: &[i16]) -> Self;
    fn store(self, numbers: &mut [i16]);
    /// A bit for each input that is not zero.
    fn live(levels: &Levels) -> u32;
    /// The input with a given bit, in every lane, and its weights.
    fn input<'a>(levels: &Levels, bit: usize, layer: &'a Convolution) -> (Self, &'a Fan);
    fn add_product(self, input: Self, weights: Self) -> Self;
    /// Shifts sums down, and adds them to `output` within the range of a level.
    fn finish(sums: &Sums, shift: u32, output: &mut Levels);
}

/// What the convolutions of one evaluation work in.
pub(in crate::network) struct Workspace {
    /// The grid's places, between two spare rows that take what the ring adds outside it.
    sums: Vec<Sums>,
    /// For each place, the index of the sums of the place above it.
    above: [u16; MOST_PLACES],
    waiting: Waiting,
}

impl Workspace {
    pub(in crate::network) fn new(grid: &Grid) -> Self {
        let mut above = [0; MOST_PLACES];
        for (row, places) in above[..grid.len()].chunks_exact_mut(grid.width()).enumerate() {
            places.iter_mut().zip(row * STRIDE..).for_each(|(place, index)| *place = index as u16);
        }
        let sums = vec![Sums([0; CHANNELS]); (grid.len() / grid.width() + 2) * STRIDE];
        Self { sums, above, waiting: Waiting::new() }
    }
}

#[inline(always)]
pub(super) fn run<V: Vector>(pass: &Pass<'_>, workspace: &mut Workspace, output: &mut [Levels]) {
    let Workspace { sums, above, waiting } = workspace;
    let (sums, width) = (sums.as_mut_slice(), pass.grid.width());
    let (rows, inside) = (2..pass.grid.len() / width, 1..width - 1);
    for row in sums.as_chunks_mut::<STRIDE>().0[rows.clone()].iter_mut() {
        row[inside.clone()].fill(pass.biases);
    }
    waiting.tops = [NONE; HELD + 1];
    for (place, levels) in pass.input.iter().enumerate().take(MOST_PLACES) {
        waiting.push(place, V::live(levels));
    }
    scatter::<V, HELD>(pass, above, waiting, sums);
    scatter::<V, 6>(pass, above, waiting, sums);
    scatter::<V, 5>(pass, above, waiting, sums);
    scatter::<V, 4>(pass, above, waiting, sums);
    scatter::<V, 3>(pass, above, waiting, sums);
    scatter::<V, 2>(pass, above, waiting, sums);
    scatter::<V, 1>(pass, above, waiting, sums);
    let (outputs, shift) = (output.chunks_exact_mut(width).skip(1), pass.layer.bits);
    for (row, output) in sums.as_chunks::<STRIDE>().0[rows].iter().zip(outputs) {
        for (sums, levels) in row[inside.clone()].iter().zip(&mut output[inside.clone()]) {
            V::finish(sums, shift, levels);
        }
    }
}

/// Adds the shares of `COUNT` inputs at a time, for the places that have so many left.
#[inline(always)]
fn scatter<V: Vector, const COUNT: usize>(
    &Pass { input, layer, .. }: &Pass<'_>,
    above: &[u16; MOST_PLACES],
    waiting: &mut Waiting,
    sums: &mut [Sums],
) {
    while let Some((place, mut live)) = waiting.pop(COUNT) {
        // A closure here would be compiled without the kernel's instructions.
        let mut inputs = [V::input(&input[place], 0, layer); COUNT];
        for held in &mut inputs {
            *held = V::input(&input[place], live.trailing_zeros() as usize, layer);
            live &= live - 1;
        }
        if COUNT == HELD {
            waiting.push(place, live);
        }
        let around = &mut sums[above[place].into()..][..2 * STRIDE + 1];
        // An input is the first tap of the place below it. A loop here would not be unrolled.
        add_tap(&inputs, 0, &mut around[2 * STRIDE]);
        add_tap(&inputs, 1, &mut around[2 * STRIDE - 1]);
        add_tap(&inputs, 2, &mut around[STRIDE + 1]);
        add_tap(&inputs, 3, &mut around[STRIDE]);
        add_tap(&inputs, 4, &mut around[STRIDE - 1]);
        add_tap(&inputs, 5, &mut around[1]);
        add_tap(&inputs, 6, &mut around[0]);
    }
}

#[inline(always)]
fn add_tap<V: Vector, const COUNT: usize>(inputs: &[(V, &Fan); COUNT], tap: usize, to: &mut Sums) {
    for first in (0..CHANNELS).step_by(V::LANES) {
        let mut sum = V::load(&to.0[first..]);
        for &(input, fan) in inputs {
            sum = sum.add_product(input, V::load(&fan[tap].0[first..]));
        }
        sum.store(&mut to.0[first..]);
    }
}

/// The bottom of a stack.
const NONE: u16 = u16::MAX;

/// The places whose inputs are still to be added, in a linked stack for each number of inputs.
/// Taken in the board's order, that number would be a mispredicted branch at every place.
struct Waiting {
    tops: [u16; HELD + 1],
    below: [u16; MOST_PLACES],
    live: [u32; MOST_PLACES],
}

impl Waiting {
    fn new() -> Self {
        Self { tops: [NONE; HELD + 1], below: [NONE; MOST_PLACES], live: [0; MOST_PLACES] }
    }

    #[inline(always)]
    fn push(&mut self, place: usize, live: u32) {
        let top = &mut self.tops[HELD.min(live.count_ones() as usize)];
        (self.below[place], self.live[place]) = (*top, live);
        *top = place as u16;
    }

    #[inline(always)]
    fn pop(&mut self, count: usize) -> Option<(usize, u32)> {
        let place = usize::from(self.tops[count]);
        self.tops[count] = *self.below.get(place)?;
        Some((place, self.live[place]))
    }
}
