//! The kernel for WASM with SIMD, which multiplies one channel at a time.

use std::arch::wasm32::*;

use super::sparse::{self, Vector};
use super::{Convolution, Fan, Levels, Pass};

pub(super) fn run(pass: &Pass<'_>, output: &mut [Levels]) {
    sparse::run::<v128, 1>(pass, output);
}

/// Panics if the slice is shorter than a vector.
#[inline(always)]
fn bytes(levels: &[u8]) -> v128 {
    // SAFETY: the slice is 16 bytes, and the load needs no alignment.
    unsafe { v128_load(levels[..16].as_ptr().cast()) }
}

impl Vector for v128 {
    const LANES: usize = 8;

    #[inline(always)]
    fn load(numbers: &[i16]) -> Self {
        // SAFETY: the slice is 16 bytes, and the load needs no alignment.
        unsafe { v128_load(numbers[..8].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, numbers: &mut [i16]) {
        // SAFETY: the slice is 16 bytes, and the store needs no alignment.
        unsafe { v128_store(numbers[..8].as_mut_ptr().cast(), self) }
    }

    #[inline(always)]
    fn live(levels: &Levels) -> u32 {
        let zeros = |levels| u32::from(u8x16_bitmask(u8x16_eq(bytes(levels), u8x16_splat(0))));
        !(zeros(levels) | zeros(&levels[16..]) << 16)
    }

    #[inline(always)]
    fn input<'a>(levels: &Levels, channel: usize, layer: &'a Convolution) -> (Self, &'a Fan) {
        (u16x8_splat(levels[channel].into()), &layer.weights[channel])
    }

    #[inline(always)]
    fn add_product(self, input: Self, weights: Self) -> Self {
        i16x8_add(self, i16x8_mul(input, weights))
    }

    #[inline(always)]
    fn finish([low, high]: [Self; 2], shift: u32, output: &mut [u8]) {
        let before = bytes(output);
        let low = i16x8_add(i16x8_shr(low, shift), u16x8_extend_low_u8x16(before));
        let high = i16x8_add(i16x8_shr(high, shift), u16x8_extend_high_u8x16(before));
        // SAFETY: the slice is 16 bytes, and the store needs no alignment.
        unsafe { v128_store(output[..16].as_mut_ptr().cast(), u8x16_narrow_i16x8(low, high)) }
    }
}
