//! The blocks' convolution in floating point, for `convolution.py`. Four in five of its inputs and of
//! its gradients are zero, and skipping those makes it much faster than PyTorch's own.
//!
//! Every pointer to floats must be aligned to 32 bytes.

mod chains;
mod layer;
#[cfg(test)]
mod tests;

use std::slice::{from_raw_parts, from_raw_parts_mut};

use chains::Chains;
use layer::{Channels, Layer, Weights};

/// Boards of one shape, with what a layer is given for them.
#[repr(C)]
pub struct Boards {
    count: usize,
    rows: usize,
    columns: usize,
    /// One for each cell of each board.
    input: *const Channels,
    /// Likewise, or null if the layer does not share along chains.
    chains: *const u8,
}

impl Boards {
    /// # Safety
    /// The pointers must lead to as many items as the shape says.
    unsafe fn iter(&self) -> impl Iterator<Item = (&[Channels], Chains<'_>)> {
        let cells = self.rows * self.columns;
        // SAFETY: the caller vouches for the lengths.
        (0..self.count).map(move |board| unsafe {
            let chains = (!self.chains.is_null())
                .then(|| from_raw_parts(self.chains.add(board * cells), cells));
            let input = from_raw_parts(self.input.add(board * cells), cells);
            (input, Chains(chains.unwrap_or_default()))
        })
    }
}

/// Writes the convolution of some boards to `output`.
///
/// # Safety
/// `biases` must hold an item for each board, and `output` one for each cell of each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn forward(
    boards: &Boards,
    weights: &Weights,
    biases: *const Channels,
    output: *mut Channels,
) {
    let (mut layer, mut room) = (Layer::new(boards.rows, boards.columns), Vec::new());
    // SAFETY: the caller vouches for the lengths.
    unsafe {
        for (board, (input, chains)) in boards.iter().enumerate() {
            let output = from_raw_parts_mut(output.add(board * input.len()), input.len());
            layer.convolve(chains.share(input, &mut room), weights, *biases.add(board), output);
        }
    }
}

/// From the gradient of the output, writes that of the input, and adds to that of the weights.
///
/// # Safety
/// `by_output` and `by_input` must each hold an item for each cell of each board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn backward(
    boards: &Boards,
    weights: &Weights,
    by_output: *const Channels,
    by_input: *mut Channels,
    by_weights: &mut Weights,
) {
    let (mut layer, mut room) = (Layer::new(boards.rows, boards.columns), Vec::new());
    let reversed = layer::reversed(weights);
    // SAFETY: the caller vouches for the lengths.
    unsafe {
        for (board, (input, chains)) in boards.iter().enumerate() {
            let by_output = from_raw_parts(by_output.add(board * input.len()), input.len());
            let by_input = from_raw_parts_mut(by_input.add(board * input.len()), input.len());
            let shared = chains.share(input, &mut room);
            layer.correlate(shared, by_output, by_weights);
            layer.convolve(by_output, &reversed, Channels::default(), by_input);
            chains.send_back(input, shared, by_input);
        }
    }
}
