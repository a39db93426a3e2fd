//! Whole transposes on AVX2, between four elements anywhere in a list and the lanes of some rows.
//!
//! They take two limbs at a time. Loads and stores of half a register then do half the shuffling.

use crate::arch::doubles::{LANES, Row};
use crate::arch::state::State;
use core::arch::x86_64::*;

/// Panics unless the processor has the instructions, and every lane lies within so many `limbs`.
#[inline(always)]
fn check(rows: &[Row], limbs: usize, [a, b, c, d]: [usize; LANES]) {
    assert!(State::current().has_avx2(), "the dispatcher chose lanes that are not there");
    let last_start = a.max(b).max(c.max(d));
    assert!(
        rows.len().is_multiple_of(2) && rows.len() <= limbs && last_start <= limbs - rows.len()
    );
}

/// Fills each lane of an even number of `rows` from its own start in `limbs`.
#[inline(always)]
pub fn gather(rows: &[Row], limbs: &[f64], starts: [usize; LANES]) {
    #[target_feature(enable = "avx2")]
    unsafe fn kernel(rows: &[Row], limbs: *const f64, [a, b, c, d]: [usize; LANES]) {
        let (target, mut j) = (rows.as_ptr().cast::<f64>().cast_mut(), 0);
        while j < rows.len() {
            // SAFETY: the caller has run `check`. A `Row` has the size and alignment of a register,
            // and is all cells, so it may be written.
            unsafe {
                let even = _mm256_loadu2_m128d(limbs.add(c + j), limbs.add(a + j));
                let odd = _mm256_loadu2_m128d(limbs.add(d + j), limbs.add(b + j));
                _mm256_store_pd(target.add(LANES * j), _mm256_unpacklo_pd(even, odd));
                _mm256_store_pd(target.add(LANES * (j + 1)), _mm256_unpackhi_pd(even, odd));
            }
            j += 2;
        }
    }

    check(rows, limbs.len(), starts);
    // SAFETY: `check` has seen the instructions and the bounds.
    unsafe { kernel(rows, limbs.as_ptr(), starts) }
}

/// The reverse of [`gather`].
#[inline(always)]
pub fn scatter(rows: &[Row], limbs: &mut [f64], starts: [usize; LANES]) {
    #[target_feature(enable = "avx2")]
    unsafe fn kernel(rows: &[Row], limbs: *mut f64, [a, b, c, d]: [usize; LANES]) {
        let (source, mut j) = (rows.as_ptr().cast::<f64>(), 0);
        while j < rows.len() {
            // SAFETY: the caller has run `check`, and a `Row` has the size and alignment of a register.
            unsafe {
                let first = _mm256_load_pd(source.add(LANES * j));
                let second = _mm256_load_pd(source.add(LANES * (j + 1)));
                let even = _mm256_unpacklo_pd(first, second);
                let odd = _mm256_unpackhi_pd(first, second);
                _mm256_storeu2_m128d(limbs.add(c + j), limbs.add(a + j), even);
                _mm256_storeu2_m128d(limbs.add(d + j), limbs.add(b + j), odd);
            }
            j += 2;
        }
    }

    check(rows, limbs.len(), starts);
    // SAFETY: `check` has seen the instructions and the bounds.
    unsafe { kernel(rows, limbs.as_mut_ptr(), starts) }
}
