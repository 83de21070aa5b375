//! A residual block in floating point, for `kernel.py`. Four in five of its inputs are below zero and
//! count for nothing. Skipping those, a board at a time, is much faster than PyTorch's own layers.
//!
//! Every pointer to floats must be aligned to 64 bytes.

mod chains;
mod layer;
#[cfg(test)]
mod tests;

use std::array;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use rayon::prelude::*;
use wide::f32x16;

use chains::Chains;
use layer::{Channels, Layer, Weights, ZEROS, add};

/// Boards of one shape, with what a block is given for them.
#[repr(C)]
pub struct Boards {
    count: usize,
    rows: usize,
    columns: usize,
    /// How many threads share the work.
    threads: usize,
    /// The sums of the layer before: one item for each cell of each board.
    input: *const Channels,
    /// Likewise.
    chains: *const u8,
}

impl Boards {
    /// An array's items, board by board.
    ///
    /// # Safety
    /// It must have one for each cell of each board.
    unsafe fn split<T>(&self, items: *const T) -> Vec<&[T]> {
        let cells = self.rows * self.columns;
        // SAFETY: the caller vouches for the length.
        unsafe { from_raw_parts(items, self.count * cells) }.chunks(cells).collect()
    }

    /// # Safety
    /// As for [`Boards::split`], and nothing else may use the array.
    unsafe fn split_mut<'a, T>(
        &self,
        items: *mut T,
    ) -> impl Iterator<Item = &'a mut [T]> + use<'a, T>
    where
        T: 'a,
    {
        let cells = self.rows * self.columns;
        // SAFETY: the caller vouches for the length, and that the array is not shared.
        unsafe { from_raw_parts_mut(items, self.count * cells) }.chunks_mut(cells)
    }

    fn each_thread(&self) -> usize {
        self.count.div_ceil(self.threads).max(1)
    }
}

/// Writes the sums of a block's two layers. Those of the second include the block's input.
///
/// # Safety
/// `biases` must hold an item for each board, and `inner` and `outer` one for each cell of each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn forward(
    boards: &Boards,
    weights: &[Weights; 2],
    biases: *const [Channels; 2],
    inner: *mut Channels,
    outer: *mut Channels,
) {
    let &Boards { count, rows, columns, .. } = boards;
    // SAFETY: the caller vouches for the lengths.
    let (inputs, chains, biases, results) = unsafe {
        let results = boards.split_mut(inner).zip(boards.split_mut(outer));
        (
            boards.split(boards.input),
            boards.split(boards.chains),
            from_raw_parts(biases, count),
            results,
        )
    };
    let mut jobs: Vec<_> = results.enumerate().collect();
    jobs.par_chunks_mut(boards.each_thread()).for_each(|jobs| {
        let (mut layer, mut shared) = (Layer::new(rows, columns), Vec::new());
        for &mut (board, (ref mut inner, ref mut outer)) in jobs {
            layer.convolve(inputs[board], &weights[0], biases[board][0], inner);
            Chains(chains[board]).share(inner, &mut shared);
            layer.convolve(&shared, &weights[1], biases[board][1], outer);
            for (sums, input) in outer.iter_mut().zip(inputs[board]) {
                add(sums, &where_live(input, input));
            }
        }
    });
}

/// From the gradients of both layers' sums, writes those of the input and the biases, and adds to
/// that of the weights. `by_inner` may be null, for zeros.
///
/// # Safety
/// `by_biases` must hold an item for each board, and the other pointers one for each cell of each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn backward(
    boards: &Boards,
    weights: &[Weights; 2],
    inner: *const Channels,
    by_inner: *const Channels,
    by_outer: *const Channels,
    by_input: *mut Channels,
    by_biases: *mut [Channels; 2],
    by_weights: &mut [Weights; 2],
) {
    let &Boards { count, rows, columns, .. } = boards;
    // SAFETY: the caller vouches for the lengths.
    let ([inputs, inners, by_outers], by_inners, chains, results) = unsafe {
        (
            [boards.input, inner, by_outer].map(|each| boards.split(each)),
            (!by_inner.is_null()).then(|| boards.split(by_inner)),
            boards.split(boards.chains),
            boards.split_mut(by_input).zip(from_raw_parts_mut(by_biases, count)),
        )
    };
    let mut jobs: Vec<_> = results.enumerate().collect();
    let parts = jobs.par_chunks_mut(boards.each_thread()).map(|jobs| {
        let (mut layer, mut shared) = (Layer::new(rows, columns), Vec::new());
        let (mut by_middle, mut part) =
            (vec![ZEROS; rows * columns], Box::<[Weights; 2]>::default());
        for &mut (board, (ref mut by_input, ref mut by_biases)) in jobs {
            let (chains, by_outer) = (Chains(chains[board]), by_outers[board]);
            chains.share(inners[board], &mut shared);
            layer.send_back(&shared, &weights[1], by_outer, &mut by_middle, &mut part[1]);
            chains.send_back(inners[board], &shared, &mut by_middle);
            if let Some(by_inners) = &by_inners {
                by_middle.iter_mut().zip(by_inners[board]).for_each(|(sum, more)| add(sum, more));
            }
            layer.send_back(inputs[board], &weights[0], &by_middle, by_input, &mut part[0]);
            **by_biases = [ZEROS; 2];
            for (cell, input) in inputs[board].iter().enumerate() {
                add(&mut by_input[cell], &where_live(input, &by_outer[cell]));
                add(&mut by_biases[0], &by_middle[cell]);
                add(&mut by_biases[1], &by_outer[cell]);
            }
        }
        part
    });
    // The parts are added in order, so that a run can be repeated exactly.
    let totals = by_weights.as_flattened_mut().as_flattened_mut();
    for part in parts.collect::<Vec<_>>() {
        let terms = part.as_flattened().as_flattened();
        totals.iter_mut().zip(terms).for_each(|(total, term)| add(total, term));
    }
}

/// Some numbers, with zeros wherever an input is not above zero.
#[inline(always)]
fn where_live(input: &Channels, numbers: &Channels) -> Channels {
    array::from_fn(|half| input[half].simd_gt(f32x16::ZERO) & numbers[half])
}
