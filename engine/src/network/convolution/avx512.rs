//! The kernel for x86-64 with AVX-512. `Avx512` is private, so its methods run only inside `run`.

use std::arch::x86_64::*;

use super::sparse::{self, Vector};
use super::{Pass, WEIGHT_BITS};

#[target_feature(enable = "avx512bw")]
pub(super) fn run(pass: &Pass<'_>, output: &mut [i16]) {
    sparse::run::<Avx512, 14>(pass, output);
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Vector for Avx512 {
    const LANES: usize = 16;

    #[inline(always)]
    fn from_sums(sums: &[i32]) -> Self {
        // SAFETY: AVX-512 is on, and the slice is 64 bytes.
        Self(unsafe { _mm512_loadu_si512(sums[..16].as_ptr().cast()) })
    }

    #[inline(always)]
    fn from_pairs(pairs: &[[i16; 2]]) -> Self {
        // SAFETY: AVX-512 is on, and the slice is 64 bytes.
        Self(unsafe { _mm512_loadu_si512(pairs[..16].as_ptr().cast()) })
    }

    #[inline(always)]
    fn splat(pair: &[i16; 2]) -> Self {
        // SAFETY: AVX-512 is on, and a pair is 4 bytes.
        Self(unsafe { _mm512_set1_epi32(pair.as_ptr().cast::<i32>().read_unaligned()) })
    }

    #[inline(always)]
    fn store(self, sums: &mut [i32]) {
        // SAFETY: AVX-512 is on, and the slice is 64 bytes.
        unsafe { _mm512_storeu_si512(sums[..16].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn positive_lanes(self) -> u32 {
        // SAFETY: AVX-512 is on.
        unsafe { _mm512_cmpgt_epi32_mask(self.0, _mm512_setzero_si512()) }.into()
    }

    #[inline(always)]
    fn add_dot(self, left: Self, right: Self) -> Self {
        // SAFETY: AVX-512 is on.
        Self(unsafe { _mm512_add_epi32(self.0, _mm512_madd_epi16(left.0, right.0)) })
    }

    #[inline(always)]
    fn finish([low, high]: [Self; 2], output: &mut [i16]) {
        let output = output[..32].as_mut_ptr().cast();
        // SAFETY: AVX-512 is on, and `output` is 64 bytes that nothing else borrows.
        unsafe {
            let packed = _mm512_packs_epi32(
                _mm512_srai_epi32::<WEIGHT_BITS>(low.0),
                _mm512_srai_epi32::<WEIGHT_BITS>(high.0),
            );
            // Packing works within each quarter of the register, which interleaves the two vectors.
            let change =
                _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), packed);
            let sum = _mm512_adds_epi16(_mm512_loadu_si512(output), change);
            _mm512_storeu_si512(output, _mm512_max_epi16(sum, _mm512_setzero_si512()));
        }
    }
}
