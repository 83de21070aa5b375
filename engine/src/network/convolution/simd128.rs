//! The kernel for WASM with SIMD.

use std::arch::wasm32::*;

use super::sparse::{self, Vector};
use super::{Pass, WEIGHT_BITS};

pub(super) fn run(pass: &Pass<'_>, output: &mut [i16]) {
    sparse::run::<v128, 8>(pass, output);
}

impl Vector for v128 {
    const LANES: usize = 4;

    #[inline(always)]
    fn from_sums(sums: &[i32]) -> Self {
        // SAFETY: the slice is 16 bytes, and the load needs no alignment.
        unsafe { v128_load(sums[..4].as_ptr().cast()) }
    }

    #[inline(always)]
    fn from_pairs(pairs: &[[i16; 2]]) -> Self {
        // SAFETY: the slice is 16 bytes, and the load needs no alignment.
        unsafe { v128_load(pairs[..4].as_ptr().cast()) }
    }

    #[inline(always)]
    fn splat(pair: &[i16; 2]) -> Self {
        // SAFETY: a pair is 4 bytes, and the load needs no alignment.
        unsafe { v128_load32_splat(pair.as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, sums: &mut [i32]) {
        // SAFETY: the slice is 16 bytes, and the store needs no alignment.
        unsafe { v128_store(sums[..4].as_mut_ptr().cast(), self) }
    }

    #[inline(always)]
    fn positive_lanes(self) -> u32 {
        i32x4_bitmask(i32x4_gt(self, i32x4_splat(0))).into()
    }

    #[inline(always)]
    fn add_dot(self, left: Self, right: Self) -> Self {
        i32x4_add(self, i32x4_dot_i16x8(left, right))
    }

    #[inline(always)]
    fn finish([low, high]: [Self; 2], output: &mut [i16]) {
        let change = i16x8_narrow_i32x4(i32x4_shr(low, WEIGHT_BITS), i32x4_shr(high, WEIGHT_BITS));
        let output = output[..8].as_mut_ptr().cast();
        // SAFETY: `output` is 16 bytes that nothing else borrows, and needs no alignment.
        unsafe {
            v128_store(output, i16x8_max(i16x8_add_sat(v128_load(output), change), i16x8_splat(0)))
        }
    }
}
