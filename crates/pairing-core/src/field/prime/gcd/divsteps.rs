//! Constant-time division and squareness, by the divsteps of Bernstein and Yang, ePrint 2019/266,
//! started at `delta = 1/2`.
//!
//! Arithmetic on secrets is written as wrapping even where it cannot wrap, because an overflow
//! check is a branch.

use super::limbs::{word_at, word_inverse};
use crate::arch::mask::{Mask, MaskSource};
use crate::support::limbs::bit_length;

/// The bits in a digit, and the divsteps in a batch.
const DIGIT_BITS: usize = 62;
const DIGIT_MASK: i64 = (1 << DIGIT_BITS) - 1;

/// `scale / a` modulo the odd prime `p`, fully reduced, or zero for `a = 0`. Needs
/// `a, scale < p`. No branch or memory index depends on `a` or `scale`.
#[inline(never)]
pub(crate) fn divide_ct<const N: usize>(scale: &[u64; N], a: &[u64; N], p: &[u64; N]) -> [u64; N] {
    let masks = MaskSource::hidden();
    let modulus = Signed::from_limbs(p);
    let p_inverse = word_inverse(p[0]) as i64;

    // Modulo p, (d, e) * a = (f, g) * scale throughout.
    let (mut f, mut g) = (modulus, Signed::from_limbs(a));
    let (mut d, mut e) = (Signed::ZERO, Signed::from_limbs(scale));
    let mut eta = -1;
    for _ in 0..divstep_bound(bit_length(p)).div_ceil(DIGIT_BITS) {
        let matrix = batch(&mut eta, f.bottom(), g.bottom(), masks, &mut ());
        transform(&matrix, &mut f, &mut g, [0, 0], &Signed::ZERO);
        let multiples = matrix.map(|row| clearing_multiple(row, &d, &e, p_inverse, masks));
        transform(&matrix, &mut d, &mut e, multiples, &modulus);
    }

    // Now f = ±1, or a = 0 and d = 0. The range of d goes from (-2p, p) to (-p, p) to [0, p).
    d.add_masked(&modulus, masks.if_negative(d.top()));
    d.negate_masked(masks.if_negative(f.top()));
    d.add_masked(&modulus, masks.if_negative(d.top()));
    d.to_limbs()
}

/// Enough divsteps to reach `g = 0` from any `0 <= g <= f < 2^bits`: the bound that the HOL
/// Light theorem `DIVSTEP_ENDTOEND_BITS_SIMPLE` proves for `delta = 1/2`.
fn divstep_bound(bits: usize) -> usize {
    (9437 * bits + 1).div_ceil(4096)
}

/// Whether `a < p` is a square modulo the odd prime `p`; zero is one. No branch or memory index
/// depends on `a`.
///
/// It follows the symbol `(g / |f|)` through the divsteps, after Hamburg, "Computing the Jacobi
/// symbol using Bernstein-Yang".
#[inline(never)]
pub(crate) fn is_square_ct<const N: usize>(a: &[u64; N], p: &[u64; N]) -> Mask {
    let masks = MaskSource::hidden();
    let (mut f, mut g) = (Signed::from_limbs(p), Signed::from_limbs(a));
    let (mut eta, mut flips, mut turns) = (-1, 0, 0i64);
    for _ in 0..divstep_bound(bit_length(p)).div_ceil(DIGIT_BITS) {
        let mut symbol = Symbol::default();
        let matrix = batch(&mut eta, f.low_word(), g.low_word(), masks, &mut symbol);
        transform(&matrix, &mut f, &mut g, [0, 0], &Signed::ZERO);
        flips ^= symbol.flips;
        // A row counts as negative if its last non-zero entry is.
        let [x, y] = matrix[0];
        let of_row = with_parity(symbol.turns, y.wrapping_add(x >> 63));
        turns = with_parity(turns.wrapping_add(of_row), f.top());
    }
    // Reciprocity flips the symbol once more whenever f turns negative.
    let is_zero = Mask::if_zero_word(a.iter().fold(0, |bits, limb| bits | limb));
    is_zero | !Mask::from_bit((flips ^ turns.wrapping_add(1)) as u64 >> 1)
}

/// What is computed alongside the divsteps.
trait Observer {
    #[inline(always)]
    fn start_half(&mut self) {}

    /// Sees the low bits of `f` before and after a step, and its packed row after.
    #[inline(always)]
    fn step(&mut self, _swap: Mask, _old_f: i64, _f: i64, _f_row: i64) {}
}

impl Observer for () {}

/// The changes of the Jacobi symbol in one batch.
///
/// The sign of `f` is out of sight within a batch. But each swap turns the row of `f` the same way,
/// by less than half a turn. So any linear function of the row that is not zero at first changes
/// sign as often as the packed row does, or once more, and its last sign tells which.
#[derive(Default)]
struct Symbol {
    /// Bit 1 is the parity of the flips that the low bits of `f` and `g` decide.
    flips: i64,
    /// The changes of sign of the packed rows.
    turns: i64,
    row: i64,
}

impl Observer for Symbol {
    #[inline(always)]
    fn start_half(&mut self) {
        self.row = 0;
    }

    /// A swap flips the symbol if `-old_f` and `f` are both 3 modulo 4, and the halving does if `f`
    /// is 3 or 5 modulo 8.
    #[inline(always)]
    fn step(&mut self, swap: Mask, old_f: i64, f: i64, f_row: i64) {
        self.flips ^= keep(swap, !old_f & f) ^ f ^ f >> 1;
        self.turns = self.turns.wrapping_sub((self.row ^ f_row) >> 63);
        self.row = f_row;
    }
}

/// `turns` or one more, whichever is odd exactly if `value` is negative.
#[inline(always)]
fn with_parity(turns: i64, value: i64) -> i64 {
    turns.wrapping_add((turns ^ value >> 63) & 1)
}

/// The rows that give `2^steps * (f, g)` after some divsteps from `(f, g)` before. The absolute
/// values in a row sum to at most `2^steps`.
type Matrix = [[i64; 2]; 2];

/// 62 divsteps on the bottom digits, where `eta = -delta - 1/2`.
#[inline]
fn batch(
    eta: &mut i64,
    mut f: i64,
    mut g: i64,
    masks: MaskSource,
    observer: &mut impl Observer,
) -> Matrix {
    let first = half_batch(eta, &mut f, &mut g, masks, observer);
    let second = half_batch(eta, &mut f, &mut g, masks, observer);
    second.map(|row| [0, 1].map(|column| dot(row, first[0][column], first[1][column]) as i64))
}

/// 31 divsteps, few enough for a row `[x, y]` to be held as `x + 2^32 * y`.
#[inline(always)]
fn half_batch(
    eta: &mut i64,
    f: &mut i64,
    g: &mut i64,
    masks: MaskSource,
    observer: &mut impl Observer,
) -> Matrix {
    let (mut f_row, mut g_row) = (1i64, 1i64 << 32);
    observer.start_half();
    for _ in 0..DIGIT_BITS / 2 {
        let (delta_positive, g_odd) = (masks.if_negative(*eta), masks.if_odd(*g));
        let swap = delta_positive & g_odd;
        let step = |f: i64, g: i64| {
            let g = g.wrapping_add(keep(g_odd, negate_masked(f, delta_positive)));
            (f.wrapping_add(keep(swap, g)), g)
        };
        let old_f = *f;
        (*f, *g) = step(*f, *g);
        (f_row, g_row) = step(f_row, g_row);
        observer.step(swap, old_f, *f, f_row);
        *g >>= 1;
        f_row <<= 1;
        *eta = (*eta ^ keep(swap, -1)).wrapping_sub(1);
    }
    // Entries lie in (-2^31, 2^31], so this bias puts each in [0, 2^32).
    const BIAS: i64 = (1 << 31) - 1;
    [f_row, g_row].map(|row| {
        let biased = row.wrapping_add(BIAS << 32 | BIAS) as u64;
        [biased & 0xffff_ffff, biased >> 32].map(|entry| (entry as i64).wrapping_sub(BIAS))
    })
}

/// The `m` for which `row * (d, e) + m * p` is `2^62` times a number in `(-2p, p)`, given `d` and
/// `e` in that range.
#[inline(always)]
fn clearing_multiple<const N: usize>(
    row: [i64; 2],
    d: &Signed<N>,
    e: &Signed<N>,
    p_inverse: i64,
    masks: MaskSource,
) -> i64 {
    // Counting a negative d or e as p more bounds the sum by 2^62 p; less than that is taken off.
    let lift = keep(masks.if_negative(d.top()), row[0])
        .wrapping_add(keep(masks.if_negative(e.top()), row[1]));
    let bottom = dot(row, d.bottom(), e.bottom()) as i64;
    lift.wrapping_sub(bottom.wrapping_mul(p_inverse).wrapping_add(lift) & DIGIT_MASK)
}

/// `(x, y) = (matrix * (x, y) + multiples * p) / 2^62`, which must be exact.
#[inline(always)]
fn transform<const N: usize>(
    matrix: &Matrix,
    x: &mut Signed<N>,
    y: &mut Signed<N>,
    multiples: [i64; 2],
    p: &Signed<N>,
) {
    let (x, y, p) = (x.digits_mut(), y.digits_mut(), p.digits());
    let mut sums = [0i128; 2];
    for i in 0..Signed::<N>::LEN {
        for ((sum, row), multiple) in sums.iter_mut().zip(matrix).zip(multiples) {
            let terms = dot(*row, x[i], y[i]).wrapping_add(product(multiple, p[i]));
            *sum = (*sum >> DIGIT_BITS).wrapping_add(terms);
        }
        if i > 0 {
            [x[i - 1], y[i - 1]] = sums.map(|sum| sum as i64 & DIGIT_MASK);
        }
    }
    let top = Signed::<N>::LEN - 1;
    [x[top], y[top]] = sums.map(|sum| (sum >> DIGIT_BITS) as i64);
}

#[inline(always)]
fn product(x: i64, y: i64) -> i128 {
    i128::from(x).wrapping_mul(i128::from(y))
}

#[inline(always)]
fn dot(row: [i64; 2], x: i64, y: i64) -> i128 {
    product(row[0], x).wrapping_add(product(row[1], y))
}

#[inline(always)]
fn keep(mask: Mask, x: i64) -> i64 {
    mask.keep(x as u64) as i64
}

#[inline(always)]
fn negate_masked(x: i64, mask: Mask) -> i64 {
    let flip = keep(mask, -1);
    (x ^ flip).wrapping_sub(flip)
}

/// An integer in base 2^62 whose top digit carries the sign. The storage is twice `N` words
/// because an array length cannot be computed from `N`.
#[derive(Clone, Copy)]
struct Signed<const N: usize>([[i64; 2]; N]);

impl<const N: usize> Signed<N> {
    const LEN: usize = 64 * N / DIGIT_BITS + 1;
    const ZERO: Self = Self([[0; 2]; N]);

    #[inline(always)]
    fn from_limbs(limbs: &[u64; N]) -> Self {
        let limb = |i: usize| limbs.get(i).copied().unwrap_or(0);
        let mut signed = Self::ZERO;
        for (i, digit) in signed.digits_mut().iter_mut().enumerate() {
            let (index, offset) = (DIGIT_BITS * i / 64, DIGIT_BITS * i % 64);
            *digit = word_at(limb(index), limb(index + 1), offset as u32) as i64 & DIGIT_MASK;
        }
        signed
    }

    /// For a value in `[0, 2^(64 N))`.
    #[inline(always)]
    fn to_limbs(self) -> [u64; N] {
        let digits = self.digits();
        core::array::from_fn(|i| {
            // The offset is even, hence at most 60, so two digits cover a limb.
            let (index, offset) = (64 * i / DIGIT_BITS, 64 * i % DIGIT_BITS);
            (digits[index] >> offset | digits[index + 1] << (DIGIT_BITS - offset)) as u64
        })
    }

    #[inline(always)]
    fn digits(&self) -> &[i64] {
        &self.0.as_flattened()[..Self::LEN]
    }

    #[inline(always)]
    fn digits_mut(&mut self) -> &mut [i64] {
        &mut self.0.as_flattened_mut()[..Self::LEN]
    }

    #[inline(always)]
    fn bottom(&self) -> i64 {
        self.digits()[0]
    }

    /// The lowest 64 bits, which leave the symbol three after the last step of a batch.
    #[inline(always)]
    fn low_word(&self) -> i64 {
        self.bottom() | self.digits()[1] << DIGIT_BITS
    }

    #[inline(always)]
    fn top(&self) -> i64 {
        self.digits()[Self::LEN - 1]
    }

    #[inline(always)]
    fn add_masked(&mut self, addend: &Self, mask: Mask) {
        for (digit, addend) in self.digits_mut().iter_mut().zip(addend.digits()) {
            *digit = digit.wrapping_add(keep(mask, *addend));
        }
        self.propagate_carries();
    }

    #[inline(always)]
    fn negate_masked(&mut self, mask: Mask) {
        for digit in self.digits_mut() {
            *digit = negate_masked(*digit, mask);
        }
        self.propagate_carries();
    }

    #[inline(always)]
    fn propagate_carries(&mut self) {
        let digits = self.digits_mut();
        for i in 1..Self::LEN {
            digits[i] = digits[i].wrapping_add(digits[i - 1] >> DIGIT_BITS);
            digits[i - 1] &= DIGIT_MASK;
        }
    }
}
