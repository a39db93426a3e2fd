//! Square roots in a prime field.
//!
//! With `p - 1 = 2^s t`, a root takes one power by `(t - 1) / 2` and a discrete logarithm of order
//! `2^s`. The logarithm is read from tables, several bits at a time (Bernstein, 2001).

use super::PrimeBase;
use crate::support::cache::cached;
use crate::support::wnaf::{Term, cheapest_digits, odd_multiples, walk};
use alloc::vec::Vec;
use core::iter::successors;

#[inline(never)]
pub(super) fn tonelli_shanks<F: PrimeBase>(a: &F) -> Option<F> {
    if a.is_zero() {
        return Some(F::ZERO);
    }
    let (terms, entries) = cached(|| cheapest_digits(F::TRACE_MINUS_ONE_DIV_TWO.as_ref(), false));
    let table = odd_multiples(*a, *entries, F::squared, F::times);
    let multiply = |x: &mut F, term: &Term| *x = x.times(&table[term.entry]);
    let power = walk(terms, |term| table[term.entry], |x| *x = x.squared(), multiply);
    finish_root(a, &power.unwrap_or(F::ONE))
}

/// Powers of the inverse of `g`, the root of unity of order `2^s`.
///
/// A logarithm is shifted left by `padding` bits, so that its highest digit is a whole one.
struct Tables<F> {
    width: usize,
    padding: usize,
    /// Entry `d` of row `i` is `g^-(d 2^(i width) >> padding)`.
    rows: Vec<Vec<F>>,
}

impl<F: PrimeBase> Tables<F> {
    fn new() -> Self {
        let adicity = F::TWO_ADICITY as usize;
        let width = adicity.min(6);
        let padding = adicity.next_multiple_of(width) - adicity;
        let mut base = F::TWO_ADIC_ROOT_OF_UNITY.inverse_or_zero();
        let row = |i: usize| {
            let shift = if i == 0 { padding } else { 0 };
            let powers: Vec<_> =
                successors(Some(F::ONE), |x| Some(x.times(&base))).take((1 << width) + 1).collect();
            base = powers[1 << (width - shift)];
            (0..1 << width).map(|digit| powers[digit >> shift]).collect()
        };
        Self { width, padding, rows: (0..adicity.div_ceil(width)).map(row).collect() }
    }

    /// The digits of the shifted logarithm of a power of `g`, lowest first.
    fn logarithm(&self, x: &F) -> Option<Vec<usize>> {
        let top = self.rows.len() - 1;
        let mut powers = alloc::vec![*x];
        for i in 0..top {
            powers.push((0..self.width).fold(powers[i], |x, _| x.squared()));
        }
        let mut digits = Vec::with_capacity(powers.len());
        for (power, first_row) in powers.iter().zip(0..top + 1).rev() {
            // With the known digits removed, this has order at most 2^width.
            let rest = self.divided(*power, first_row, digits.iter().copied());
            let is_rest = |entry: &F| entry.limbs()[0] == rest.limbs()[0] && *entry == rest;
            let negated = self.rows[top].iter().position(is_rest)?;
            digits.push(negated.wrapping_neg() % (1 << self.width));
        }
        Some(digits)
    }

    /// `x` times the entries for `digits`, from the row `first_row` up.
    fn divided(&self, x: F, first_row: usize, digits: impl Iterator<Item = usize>) -> F {
        let entries = digits.zip(&self.rows[first_row..]).filter(|&(digit, _)| digit != 0);
        entries.fold(x, |x, (digit, row)| x.times(&row[digit]))
    }
}

/// The root of a non-zero `a`, given `power = a^((t - 1) / 2)`.
#[inline(never)]
pub(crate) fn finish_root<F: PrimeBase>(a: &F, power: &F) -> Option<F> {
    let tables = cached(Tables::<F>::new);
    // root^2 = a g^x, so x is even exactly for a square, and then root / g^(x / 2) is its root.
    let root = a.times(power);
    let digits = tables.logarithm(&root.times(power))?;
    let carried = |i: usize| digits.get(i + 1).map_or(0, |next| (next % 2) << (tables.width - 1));
    let halved = (0..digits.len()).map(|i| digits[i] / 2 + carried(i));
    (digits[0] >> tables.padding).is_multiple_of(2).then(|| tables.divided(root, 0, halved))
}
