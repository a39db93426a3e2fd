//! Square roots in a prime field.
//!
//! With `p - 1 = 2^s t`, a root takes one power by `(t - 1) / 2` and a discrete logarithm of order
//! `2^s`. The logarithm is read from tables, several bits at a time (Bernstein, 2001).

use crate::arch::mask::Mask;
use crate::field::select::masked_read;
use crate::field::{PrimeBase, Timing, VariableTime};
use crate::support::cache::cached;
use crate::support::wnaf::long_multiple;
use alloc::vec::Vec;
use core::iter::successors;

#[inline(never)]
pub(super) fn tonelli_shanks<F: PrimeBase, T: Timing>(a: &F) -> Option<F> {
    if !T::IS_CONSTANT && a.is_zero() {
        return Some(F::ZERO);
    }
    let power = long_multiple(*a, F::TRACE_MINUS_ONE_DIV_TWO.as_ref(), 5, F::squared, F::times);
    root_from_power::<F, T>(a, &power.unwrap_or(F::ONE))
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

    fn get() -> &'static Self {
        cached(Self::new)
    }

    /// The digits of the shifted logarithm of a power of `g`, lowest first.
    fn logarithm<T: Timing>(&self, x: &F) -> Option<Vec<u64>> {
        let top = self.rows.len() - 1;
        let mut powers = alloc::vec![*x];
        for i in 0..top {
            powers.push((0..self.width).fold(powers[i], |x, _| x.squared()));
        }
        let mut digits = Vec::with_capacity(powers.len());
        for (power, first_row) in powers.iter().zip(0..top + 1).rev() {
            // With the known digits removed, this has order at most 2^width.
            let rest = self.divided::<T>(*power, first_row, digits.iter().copied());
            let negated = position::<F, T>(&self.rows[top], &rest)?;
            digits.push(negated.wrapping_neg() & ((1 << self.width) - 1));
        }
        Some(digits)
    }

    /// `x` times the entries for `digits`, from the row `first_row` up.
    fn divided<T: Timing>(&self, x: F, first_row: usize, digits: impl Iterator<Item = u64>) -> F {
        digits.zip(&self.rows[first_row..]).fold(x, |x, (digit, row)| {
            if const { T::IS_CONSTANT } {
                return x.times(&masked_read(row, digit));
            }
            if digit == 0 { x } else { x.times(&row[digit as usize]) }
        })
    }
}

/// The index of `x` among distinct entries. In constant time, 0 stands for none.
fn position<F: PrimeBase, T: Timing>(row: &[F], x: &F) -> Option<u64> {
    if const { T::IS_CONSTANT } {
        let found = row.iter().zip(0..).map(|(entry, i)| entry.equals_ct(x).keep(i));
        return Some(found.fold(0, |union, index| union | index));
    }
    let is_x = |entry: &F| entry.limbs()[0] == x.limbs()[0] && entry == x;
    row.iter().position(is_x).map(|index| index as u64)
}

/// The root of a non-zero `a`, given `power = a^((t - 1) / 2)`.
pub(crate) fn finish_root<F: PrimeBase>(a: &F, power: &F) -> Option<F> {
    root_from_power::<F, VariableTime>(a, power)
}

#[inline(never)]
fn root_from_power<F: PrimeBase, T: Timing>(a: &F, power: &F) -> Option<F> {
    // root^2 = a g^x, so x is even exactly for a square, and then root / g^(x / 2) is its root.
    let root = a.times(power);
    if const { F::TWO_ADICITY == 1 } {
        return (!T::knows(!root.squared().equals_ct(a))).then_some(root);
    }
    let tables = Tables::<F>::get();
    let digits = tables.logarithm::<T>(&root.times(power))?;
    if T::knows(Mask::from_bit(digits[0] >> tables.padding)) {
        return None;
    }
    let carried = |i: usize| digits.get(i + 1).map_or(0, |next| (next & 1) << (tables.width - 1));
    Some(tables.divided::<T>(root, 0, (0..digits.len()).map(|i| digits[i] >> 1 | carried(i))))
}
