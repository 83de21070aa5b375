//! The kernel for x86-64. `Avx2` is private, so its methods run only inside `run`, with AVX2 on.

use std::arch::x86_64::*;

use super::sparse::{self, Vector};
use super::{Pass, WEIGHT_BITS};

#[target_feature(enable = "avx2")]
pub(super) fn run(pass: &Pass<'_>, output: &mut [i16]) {
    sparse::run::<Avx2, 14>(pass, output);
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Vector for Avx2 {
    const LANES: usize = 8;

    #[inline(always)]
    fn from_sums(sums: &[i32]) -> Self {
        // SAFETY: AVX2 is on, and the slice is 32 bytes.
        Self(unsafe { _mm256_loadu_si256(sums[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn from_pairs(pairs: &[[i16; 2]]) -> Self {
        // SAFETY: AVX2 is on, and the slice is 32 bytes.
        Self(unsafe { _mm256_loadu_si256(pairs[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn splat(pair: &[i16; 2]) -> Self {
        // SAFETY: AVX2 is on, and a pair is 4 bytes.
        Self(unsafe { _mm256_set1_epi32(pair.as_ptr().cast::<i32>().read_unaligned()) })
    }

    #[inline(always)]
    fn store(self, sums: &mut [i32]) {
        // SAFETY: AVX2 is on, and the slice is 32 bytes.
        unsafe { _mm256_storeu_si256(sums[..8].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn positive_lanes(self) -> u32 {
        // SAFETY: AVX2 is on.
        unsafe {
            let positive = _mm256_cmpgt_epi32(self.0, _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(positive)) as u32
        }
    }

    #[inline(always)]
    fn add_dot(self, left: Self, right: Self) -> Self {
        // SAFETY: AVX2 is on.
        Self(unsafe { _mm256_add_epi32(self.0, _mm256_madd_epi16(left.0, right.0)) })
    }

    #[inline(always)]
    fn finish([low, high]: [Self; 2], output: &mut [i16]) {
        const SHIFT: i32 = WEIGHT_BITS as i32;
        let output = output[..16].as_mut_ptr().cast();
        // SAFETY: AVX2 is on, and `output` is 32 bytes that nothing else borrows.
        unsafe {
            let packed = _mm256_packs_epi32(
                _mm256_srai_epi32::<SHIFT>(low.0),
                _mm256_srai_epi32::<SHIFT>(high.0),
            );
            // Packing works within each half of the register, which leaves the quarters out of order.
            let change = _mm256_permute4x64_epi64::<0b11_01_10_00>(packed);
            let sum = _mm256_adds_epi16(_mm256_loadu_si256(output), change);
            _mm256_storeu_si256(output, _mm256_max_epi16(sum, _mm256_setzero_si256()));
        }
    }
}
