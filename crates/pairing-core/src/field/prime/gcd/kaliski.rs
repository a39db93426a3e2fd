//! Variable-time division by Kaliski's almost inverse: the cofactors of the binary GCD grow
//! unreduced as the numbers shrink, and all the halvings modulo `p` are done at the end.

use super::binary::{Batch, Step, Tracker, reduce_to_words, word_gcd};
use super::limbs::{
    add_assign, is_less, shift_left, shift_right, sub_assign, trailing_zeros, widening_mul,
    word_at, word_inverse,
};

/// `scale / a` modulo the odd prime `p`, fully reduced, or zero for `a = 0`. Needs
/// `a, scale < p`. Variable time.
#[inline(never)]
pub(crate) fn divide<const N: usize>(scale: &[u64; N], a: &[u64; N], p: &[u64; N]) -> [u64; N] {
    match almost_inverse(a, p) {
        Some((inverse, halvings)) => multiply_and_halve(scale, &inverse, halvings, p),
        None => [0; N],
    }
}

/// `(2^k / x mod p, k)`, or `None` for zero.
#[inline(always)]
fn almost_inverse<const N: usize>(x: &[u64; N], p: &[u64; N]) -> Option<([u64; N], u32)> {
    let halvings = trailing_zeros(x)?;
    let mut cofactors = Cofactors { of_a: [0; N], of_b: [0; N], len: 1, halvings, negated: false };
    cofactors.of_b[0] = 1;
    let (a, b) = reduce_to_words(shift_right(x, halvings), *p, &mut cofactors)?;

    // The rows of this batch sum to at most `a` and `b`, so it fits however long it runs.
    let (mut batch, mut negated) = (Batch::EMPTY, cofactors.negated);
    word_gcd(a, b, |step| {
        batch.push(step.swap, step.halvings);
        negated ^= step.swap;
    });
    // Now `a = b = 1`, so the cofactors sum to `p` and the inverse is one of them.
    let [m0, m1] = if negated { batch.a_column } else { batch.b_column };
    let (mut a_carry, mut b_carry) = (0, 0);
    let inverse = core::array::from_fn(|i| {
        let (partial, limb);
        (partial, a_carry) = cofactors.of_a[i].carrying_mul(m0, a_carry);
        (limb, b_carry) = cofactors.of_b[i].carrying_mul_add(m1, partial, b_carry);
        limb
    });
    Some((inverse, cofactors.halvings + batch.halvings))
}

/// For the GCD's current `a` and `b`, `p = of_a * a + of_b * b`, so neither cofactor exceeds `p`.
/// Modulo `p`, `2^halvings * (a, b) = x * (of_b, -of_a)`, or the opposite if `negated`.
struct Cofactors<const N: usize> {
    of_a: [u64; N],
    of_b: [u64; N],
    /// Limbs from here up are zero in both.
    len: usize,
    halvings: u32,
    negated: bool,
}

impl<const N: usize> Tracker for Cofactors<N> {
    #[inline(always)]
    fn batch(&mut self, batch: &Batch, _swap: bool, _a: u64, _b: u64) {
        let ([m00, m10], [m01, m11]) = (batch.a_column, batch.b_column);
        let (mut a_sum, mut b_sum) = (0u128, 0u128);
        for (a, b) in self.of_a.iter_mut().zip(&mut self.of_b).take(self.len) {
            a_sum = (a_sum >> 64) + widening_mul(m00, *a) + widening_mul(m10, *b);
            b_sum = (b_sum >> 64) + widening_mul(m01, *a) + widening_mul(m11, *b);
            (*a, *b) = (a_sum as u64, b_sum as u64);
        }
        if self.len < N {
            let (a_carry, b_carry) = ((a_sum >> 64) as u64, (b_sum >> 64) as u64);
            (self.of_a[self.len], self.of_b[self.len]) = (a_carry, b_carry);
            self.len += usize::from(a_carry | b_carry != 0);
        }
        self.halvings += batch.halvings;
    }

    #[cold]
    fn wide_step(&mut self, step: Step) {
        if step.swap {
            core::mem::swap(&mut self.of_a, &mut self.of_b);
            self.negated = !self.negated;
        }
        add_assign(&mut self.of_b, &self.of_a);
        self.of_a = shift_left(&self.of_a, step.halvings);
        self.len = N;
        self.halvings += step.halvings;
    }
}

/// `x * y / 2^halvings` modulo `p`, for `x, y < p`.
#[inline(always)]
fn multiply_and_halve<const N: usize>(
    x: &[u64; N],
    y: &[u64; N],
    halvings: u32,
    p: &[u64; N],
) -> [u64; N] {
    let minus_p_inverse = word_inverse(p[0]).wrapping_neg();
    let mut result = montgomery_product(x, y, p, minus_p_inverse);
    let halved = 64 * N as u32;
    for _ in halvings..halved {
        let addend = result;
        let overflow = add_assign(&mut result, &addend);
        reduce_once(&mut result, overflow, p);
    }
    // Adding less than `2^k * p` before dividing by `2^k` keeps the result below `p`.
    let remaining = halvings.saturating_sub(halved);
    for _ in 0..remaining / 64 {
        let multiple = result[0].wrapping_mul(minus_p_inverse);
        let top = add_multiple(&mut result, p, multiple);
        result = shift_in(&result, top, 64);
    }
    let bits = remaining % 64;
    let multiple = result[0].wrapping_mul(minus_p_inverse) & ((1 << bits) - 1);
    let top = add_multiple(&mut result, p, multiple);
    shift_in(&result, top, bits)
}

/// `x * y / 2^(64 N)` modulo `p`, for `x, y < p`.
#[inline(always)]
fn montgomery_product<const N: usize>(
    x: &[u64; N],
    y: &[u64; N],
    p: &[u64; N],
    minus_p_inverse: u64,
) -> [u64; N] {
    let (mut sum, mut overflow) = ([0; N], false);
    for &limb in y {
        let product_top = add_multiple(&mut sum, x, limb);
        let multiple = sum[0].wrapping_mul(minus_p_inverse);
        let top;
        (top, overflow) = add_multiple(&mut sum, p, multiple).carrying_add(product_top, overflow);
        sum = shift_in(&sum, top, 64);
    }
    reduce_once(&mut sum, overflow, p);
    sum
}

/// Adds `x * factor` to `sum` and returns the limb carried out.
#[inline(always)]
fn add_multiple<const N: usize>(sum: &mut [u64; N], x: &[u64; N], factor: u64) -> u64 {
    let mut carry = 0;
    for (sum, x) in sum.iter_mut().zip(x) {
        (*sum, carry) = x.carrying_mul_add(factor, *sum, carry);
    }
    carry
}

/// `x` extended by the limb `top`, shifted right by `bits <= 64`.
#[inline(always)]
fn shift_in<const N: usize>(x: &[u64; N], top: u64, bits: u32) -> [u64; N] {
    core::array::from_fn(|i| word_at(x[i], x.get(i + 1).copied().unwrap_or(top), bits))
}

/// Reduces `x + overflow * 2^(64 N)`, which is below `2p`.
#[inline(always)]
fn reduce_once<const N: usize>(x: &mut [u64; N], overflow: bool, p: &[u64; N]) {
    if overflow || !is_less(x, p) {
        sub_assign(x, p);
    }
}
