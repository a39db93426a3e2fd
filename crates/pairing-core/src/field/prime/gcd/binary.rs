//! The binary GCD of two odd numbers, in variable time.
//!
//! A step swaps `a` and `b` if `a < b`, then replaces `a` with the odd part of `a - b`. Steps are
//! batched on the top and bottom words, as in Pornin, ePrint 2020/972, but a batch stops at the
//! first comparison that the top words cannot settle. Every step is thus the exact one: both
//! numbers stay positive, as quadratic reciprocity needs, and their product at least halves.

use core::hint::select_unpredictable;

use super::limbs::{is_less, shift_right, sub_assign, trailing_zeros, widening_mul, word_at};

/// Each halving spoils one bit of the bottom words, and the Jacobi symbol reads three.
const BATCH_HALVINGS: u32 = 61;

/// A top word starts less than 1 off and a step adds less than 1 to the larger error, so the
/// difference of two is off by less than this throughout a batch.
const COMPARISON_MARGIN: u64 = 2 * (BATCH_HALVINGS as u64 + 1);

/// A run of steps, as the matrix that undoes it: `old (a, b) = a * a_column + b * b_column`.
///
/// The determinant is `±2^halvings` and each column sums to at most `2^halvings`.
#[derive(Clone, Copy)]
pub(super) struct Batch {
    pub(super) a_column: [u64; 2],
    pub(super) b_column: [u64; 2],
    pub(super) halvings: u32,
}

impl Batch {
    pub(super) const EMPTY: Self = Self { a_column: [1, 0], b_column: [0, 1], halvings: 0 };

    #[inline(always)]
    pub(super) fn push(&mut self, swap: bool, halvings: u32) {
        for (a, b) in self.a_column.iter_mut().zip(&mut self.b_column) {
            (*a, *b) = (select_unpredictable(swap, *b, *a) << halvings, *a + *b);
        }
        self.halvings += halvings;
    }

    /// By masks, because a select here becomes a copy through memory that stalls.
    #[inline(always)]
    fn swap_columns_if(&mut self, swap: bool) {
        let mask = u64::from(swap).wrapping_neg();
        for (a, b) in self.a_column.iter_mut().zip(&mut self.b_column) {
            let change = (*a ^ *b) & mask;
            (*a, *b) = (*a ^ change, *b ^ change);
        }
    }

    #[inline(always)]
    fn has_negative_determinant(&self) -> bool {
        let ([m00, m10], [m01, m11]) = (self.a_column, self.b_column);
        (m00.wrapping_mul(m11).wrapping_sub(m01.wrapping_mul(m10)) as i64) < 0
    }
}

/// One step. Only the lowest three bits of `a` and `b`, taken before the step, are reliable.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) a: u64,
    pub(super) b: u64,
    pub(super) swap: bool,
    pub(super) halvings: u32,
}

/// What is computed alongside the GCD. An implementation follows either the word steps or the
/// batches that sum them up, and in both cases the wide steps.
pub(super) trait Tracker {
    #[inline(always)]
    fn word_step(&mut self, _step: Step) {}

    /// Follows the word steps of `batch`, then an exchange of `a` and `b` if `swap` is set, which
    /// `batch` includes and which makes its determinant positive. `a` and `b` are the new bottom
    /// words.
    fn batch(&mut self, batch: &Batch, swap: bool, a: u64, b: u64);

    /// A step on the whole numbers, which is part of no batch.
    fn wide_step(&mut self, step: Step);
}

/// Runs steps on the odd `a` and `b` until they are equal or both fit a word, and returns their
/// bottom words. Equal wide numbers, which share a factor, give `None`.
#[inline(always)]
pub(super) fn reduce_to_words<const N: usize>(
    mut a: [u64; N],
    mut b: [u64; N],
    tracker: &mut impl Tracker,
) -> Option<(u64, u64)> {
    let mut top = N - 1;
    loop {
        while top > 0 && a[top] | b[top] == 0 {
            top -= 1;
        }
        if top == 0 {
            return Some((a[0], b[0]));
        }
        let offset = (a[top] | b[top]).ilog2() + 1;
        let a_top = word_at(a[top - 1], a[top], offset);
        let b_top = word_at(b[top - 1], b[top], offset);
        let mut batch = approximate_steps(a_top, a[0], b_top, b[0], tracker);
        if batch.halvings == 0 {
            tracker.wide_step(wide_step(&mut a, &mut b)?);
            continue;
        }
        let swap = batch.has_negative_determinant();
        batch.swap_columns_if(swap);
        apply(&batch, &mut a[..=top], &mut b[..=top]);
        tracker.batch(&batch, swap, a[0], b[0]);
    }
}

/// The GCD of two odd words.
#[inline(always)]
pub(super) fn word_gcd(mut a: u64, mut b: u64, mut on_step: impl FnMut(Step)) -> u64 {
    while a != b {
        let (swap, halvings) = (a < b, a.wrapping_sub(b).trailing_zeros());
        on_step(Step { a, b, swap, halvings });
        (a, b) = (a.abs_diff(b) >> halvings, a.min(b));
    }
    a
}

#[inline(always)]
fn approximate_steps(
    mut a_top: u64,
    mut a: u64,
    mut b_top: u64,
    mut b: u64,
    tracker: &mut impl Tracker,
) -> Batch {
    let mut batch = Batch::EMPTY;
    loop {
        let difference = a.wrapping_sub(b);
        let halvings = difference.trailing_zeros();
        let swap = a_top < b_top;
        let distance = a_top.abs_diff(b_top);
        if batch.halvings + halvings > BATCH_HALVINGS || distance < COMPARISON_MARGIN {
            return batch;
        }
        tracker.word_step(Step { a, b, swap, halvings });
        batch.push(swap, halvings);
        (a_top, b_top) = (distance >> halvings, select_unpredictable(swap, a_top, b_top));
        (a, b) = (
            select_unpredictable(swap, b.wrapping_sub(a), difference) >> halvings,
            select_unpredictable(swap, a, b),
        );
    }
}

/// Takes the steps of a batch of positive determinant, by multiplying with its adjugate.
#[inline(always)]
fn apply(batch: &Batch, a: &mut [u64], b: &mut [u64]) {
    // Scaling the matrix up turns the exact division into a shift by a constant.
    let scale = |entry: u64| entry << (BATCH_HALVINGS - batch.halvings);
    let ([m00, m10], [m01, m11]) = (batch.a_column.map(scale), batch.b_column.map(scale));
    let (mut a_sum, mut b_sum) = (0i128, 0i128);
    let mut next_limbs = |a: u64, b: u64| {
        a_sum = (a_sum >> 64) + widening_mul(m11, a) as i128 - widening_mul(m01, b) as i128;
        b_sum = (b_sum >> 64) + widening_mul(m00, b) as i128 - widening_mul(m10, a) as i128;
        (a_sum as u64, b_sum as u64)
    };
    let mut low = next_limbs(a[0], b[0]);
    for i in 1..a.len() {
        let high = next_limbs(a[i], b[i]);
        a[i - 1] = word_at(low.0, high.0, BATCH_HALVINGS);
        b[i - 1] = word_at(low.1, high.1, BATCH_HALVINGS);
        low = high;
    }
    let (high, top) = (next_limbs(0, 0), a.len() - 1);
    a[top] = word_at(low.0, high.0, BATCH_HALVINGS);
    b[top] = word_at(low.1, high.1, BATCH_HALVINGS);
}

/// For numbers that agree in their top or bottom words. `None` if they are equal.
#[cold]
fn wide_step<const N: usize>(a: &mut [u64; N], b: &mut [u64; N]) -> Option<Step> {
    let (a_bottom, b_bottom, swap) = (a[0], b[0], is_less(a, b));
    if swap {
        core::mem::swap(a, b);
    }
    sub_assign(a, b);
    let halvings = trailing_zeros(a)?;
    *a = shift_right(a, halvings);
    Some(Step { a: a_bottom, b: b_bottom, swap, halvings })
}
