//! The convolution in vector registers, a few cells and two vectors of outputs at a time.

use std::array;

use super::{CHANNELS, Pass};

/// A vector of 32-bit lanes, each holding a sum or a pair of 16-bit numbers.
pub(super) trait Vector: Copy {
    const LANES: usize;

    /// These panic if their slice is shorter than the vector.
    fn from_sums(sums: &[i32]) -> Self;
    fn from_pairs(pairs: &[[i16; 2]]) -> Self;
    fn splat(pair: &[i16; 2]) -> Self;
    /// Adds, in each lane, the dot product of two pairs.
    fn add_dot(self, left: Self, right: Self) -> Self;
    /// Scales two vectors of sums down, adds them to `output`, and zeroes what is negative.
    fn finish(sums: [Self; 2], output: &mut [i16]);
}

/// `CELLS` is as many as leaves the sums, the weights and one input in registers.
#[inline(always)]
pub(super) fn run<V: Vector, const CELLS: usize>(pass: &Pass<'_>, output: &mut [i16]) {
    let (tiles, rest) = pass.grid.cells().as_chunks::<CELLS>();
    for cells in tiles {
        tile::<V, CELLS>(pass, cells, output);
    }
    for &cell in rest {
        tile::<V, 1>(pass, &[cell], output);
    }
}

#[inline(always)]
fn tile<V: Vector, const CELLS: usize>(
    pass: &Pass<'_>,
    cells: &[usize; CELLS],
    output: &mut [i16],
) {
    for block in 0..CHANNELS / (2 * V::LANES) {
        let (low, high) = (2 * block * V::LANES, (2 * block + 1) * V::LANES);
        let mut sums =
            [[V::from_sums(&pass.biases[low..]), V::from_sums(&pass.biases[high..])]; CELLS];
        for run in pass.runs() {
            let inputs: [_; CELLS] = array::from_fn(|index| pass.inputs(cells[index], run));
            for (pair, weights) in run.0.iter().enumerate() {
                let weights = [V::from_pairs(&weights.0[low..]), V::from_pairs(&weights.0[high..])];
                for (sums, inputs) in sums.iter_mut().zip(inputs) {
                    // SAFETY: `Pass::inputs` gives as many pairs as the run has weights.
                    let input = V::splat(unsafe { inputs.get_unchecked(pair) });
                    *sums =
                        [sums[0].add_dot(input, weights[0]), sums[1].add_dot(input, weights[1])];
                }
            }
        }
        for (sums, cell) in sums.into_iter().zip(cells) {
            V::finish(sums, &mut output[cell * CHANNELS + low..]);
        }
    }
}
