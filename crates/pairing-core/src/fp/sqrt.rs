//! Square roots in a prime field.

use super::PrimeBase;
use crate::cache::cached;
use alloc::vec::Vec;

/// With `p - 1 = 2^s t`, one power by `(t - 1) / 2` and a discrete logarithm of order `2^s`.
pub(super) fn tonelli_shanks<F: PrimeBase>(a: &F) -> Option<F> {
    if a.is_zero() {
        return Some(F::ZERO);
    }
    finish_root(a, &a.raised(F::TRACE_MINUS_ONE_DIV_TWO.as_ref()).unwrap_or(F::ONE))
}

/// The root of a non-zero `a`, given `power = a^((t - 1) / 2)`.
pub(crate) fn finish_root<F: PrimeBase>(a: &F, power: &F) -> Option<F> {
    // Entry i has order 2^(s - i).
    let roots: &Vec<F> = cached(|| {
        let squares =
            core::iter::successors(Some(F::TWO_ADIC_ROOT_OF_UNITY), |x| Some(x.squared()));
        squares.take(F::TWO_ADICITY as usize).collect()
    });
    // root^2 = a error throughout, and each pass lowers the order of the error.
    let mut root = a.times(power);
    let mut error = root.times(power);
    while !error.is_one() {
        let squares = core::iter::successors(Some(error), |x| Some(x.squared()));
        let log_order = 1 + squares.take(roots.len() - 1).position(|x| x == F::NEG_ONE)?;
        root = root.times(&roots[roots.len() - log_order - 1]);
        error = error.times(&roots[roots.len() - log_order]);
    }
    Some(root)
}
