//! A convolution over each cell and its six neighbours, which is nearly all of the network's work.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
mod sparse;

use std::array;

use super::dense::Dense;
use super::grid::Grid;
use super::{ACTIVATION_BITS, CHANNELS, WEIGHT_BITS};

/// A cell and its neighbours.
pub(super) const TAPS: usize = 7;
const PAIRS: usize = CHANNELS / 2;

/// The instructions that run a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Plain,
    /// Made only once the processor is known to have AVX2.
    #[cfg(target_arch = "x86_64")]
    Avx2,
    /// Made only once the processor is known to have AVX-512BW.
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_feature = "simd128")]
    Simd128,
}

impl Kernel {
    /// Those that this machine has, from ordinary loops, which run anywhere, to the fastest.
    pub fn available() -> impl Iterator<Item = Self> {
        let instructions = [
            Some(Instructions::Plain),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(Instructions::Avx2),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx512bw").then_some(Instructions::Avx512),
            #[cfg(target_feature = "simd128")]
            Some(Instructions::Simd128),
        ];
        instructions.into_iter().flatten().map(Self)
    }

    pub(super) fn fastest() -> Self {
        Self::available().last().unwrap_or(Self(Instructions::Plain))
    }
}

/// For each tap and output, its weights for two inputs that are next to each other: the form that
/// one instruction multiplies and adds.
#[derive(Debug)]
#[repr(align(64))]
struct PairWeights([[[i16; 2]; CHANNELS]; TAPS]);

#[derive(Debug)]
pub(super) struct Convolution {
    inputs: usize,
    /// Zero for the pairs past `inputs`.
    weights: Box<[PairWeights; PAIRS]>,
    biases: [i32; CHANNELS],
}

/// One use of a convolution.
struct Pass<'a> {
    layer: &'a Convolution,
    grid: &'a Grid,
    /// `CHANNELS` levels for each place, none of them negative.
    input: &'a [i16],
    biases: [i32; CHANNELS],
}

impl Convolution {
    /// `layer` has an input for each channel of each tap, with the taps in reading order.
    pub(super) fn new(layer: &Dense) -> Self {
        let inputs = layer.weights.len() / CHANNELS / TAPS;
        let weight = |tap, input, output| match input < inputs {
            true => layer.weights[(tap * inputs + input) * CHANNELS + output],
            false => 0,
        };
        let pair = |pair| {
            PairWeights(array::from_fn(|tap| {
                array::from_fn(|output| [0, 1].map(|half| weight(tap, 2 * pair + half, output)))
            }))
        };
        Self {
            inputs,
            weights: Box::new(array::from_fn(pair)),
            // The added half makes the final shift round to nearest.
            biases: array::from_fn(|output| {
                (i32::from(layer.biases[output]) << ACTIVATION_BITS) + (1 << (WEIGHT_BITS - 1))
            }),
        }
    }

    pub(super) fn weight_count(&self) -> usize {
        TAPS * self.inputs * CHANNELS
    }

    /// Adds the convolution of `input`, and `extra_biases`, to `output`, then zeroes what is negative.
    pub(super) fn add(
        &self,
        kernel: Kernel,
        grid: &Grid,
        input: &[i16],
        extra_biases: &[f32],
        output: &mut [i16],
    ) {
        let unit = (1 << (ACTIVATION_BITS + WEIGHT_BITS)) as f32;
        let biases = array::from_fn(|channel| {
            self.biases[channel].wrapping_add((extra_biases[channel] * unit) as i32)
        });
        let pass = Pass { layer: self, grid, input, biases };
        match kernel.0 {
            Instructions::Plain => pass.plain(output),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this variant is made only after AVX2 has been detected.
            Instructions::Avx2 => unsafe { avx2::run(&pass, output) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this variant is made only after AVX-512BW has been detected.
            Instructions::Avx512 => unsafe { avx512::run(&pass, output) },
            #[cfg(target_feature = "simd128")]
            Instructions::Simd128 => simd128::run(&pass, output),
        }
    }
}

impl Pass<'_> {
    /// How far each tap is past the place above a cell.
    fn taps(&self) -> [usize; TAPS] {
        let width = self.grid.width();
        [0, 1, width - 1, width, width + 1, 2 * width - 1, 2 * width]
    }

    fn plain(&self, output: &mut [i16]) {
        for &cell in self.grid.cells() {
            let mut sums = self.biases;
            for (tap, offset) in self.taps().into_iter().enumerate() {
                let channels = &self.input[(cell + offset - self.grid.width()) * CHANNELS..];
                let pairs = channels.as_chunks::<2>().0.iter().zip(&*self.layer.weights);
                for (pair, weights) in pairs.filter(|(pair, _)| **pair != [0, 0]) {
                    for (sum, weights) in sums.iter_mut().zip(&weights.0[tap]) {
                        let [first, second] =
                            [0, 1].map(|half| i32::from(pair[half]) * i32::from(weights[half]));
                        *sum = sum.wrapping_add(first).wrapping_add(second);
                    }
                }
            }
            for (level, sum) in output[cell * CHANNELS..].iter_mut().zip(sums) {
                let change = (sum >> WEIGHT_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
                *level = level.saturating_add(change).max(0);
            }
        }
    }
}
