//! The Jacobi symbol, from the steps of the binary GCD.

use super::binary::{Batch, Step, Tracker, reduce_to_words, word_gcd};
use super::limbs::{shift_right, trailing_zeros};

/// The Jacobi symbol `(a / p)` for an odd `p > 1`. Variable time.
#[inline(never)]
pub(crate) fn jacobi<const N: usize>(a: &[u64; N], p: &[u64; N]) -> i8 {
    let Some(halvings) = trailing_zeros(a) else { return 0 };
    let mut sign = Sign(0);
    sign.halve(halvings, p[0]);
    let Some((a, b)) = reduce_to_words(shift_right(a, halvings), *p, &mut sign) else { return 0 };
    match word_gcd(a, b, |step| sign.word_step(step)) {
        1 => 1 - (sign.0 & 2) as i8,
        _ => 0,
    }
}

/// Bit 1 is set when the symbol sought is `-(a / b)`. The other bits mean nothing.
struct Sign(u64);

impl Sign {
    /// `(2 / b) = -1` exactly when `b` is 3 or 5 modulo 8.
    #[inline(always)]
    fn halve(&mut self, halvings: u32, b: u64) {
        self.0 ^= (b ^ b >> 1) & u64::from(halvings) << 1;
    }

    /// `(a / b) = -(b / a)` exactly when both are 3 modulo 4.
    #[inline(always)]
    fn swap_if(&mut self, swap: bool, a: u64, b: u64) {
        self.0 ^= core::hint::select_unpredictable(swap, a & b, 0);
    }
}

impl Tracker for Sign {
    #[inline(always)]
    fn word_step(&mut self, Step { a, b, swap, halvings }: Step) {
        self.swap_if(swap, a, b);
        self.halve(halvings, core::hint::select_unpredictable(swap, a, b));
    }

    #[inline(always)]
    fn batch(&mut self, _batch: &Batch, swap: bool, a: u64, b: u64) {
        self.swap_if(swap, a, b);
    }

    #[inline(always)]
    fn wide_step(&mut self, step: Step) {
        self.word_step(step);
    }
}
