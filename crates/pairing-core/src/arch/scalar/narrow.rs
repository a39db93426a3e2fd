//! Products and reductions for a host whose multiplier has 32 bits.
//!
//! Operands and results stay on 64-bit limbs. A kernel cuts them into digits so short that a whole
//! column of their products adds up in 64 bits, with no carry. The number of digits follows the
//! modulus and not its limbs, so each field has its own kernels. None branches on a field element.

use super::flagless::set_sum;
use super::modulus::{MOST_SLACK, Modulus, Wide};
use super::{Kernels, portable};
use ark_ff::MontConfig;
use core::marker::PhantomData;

/// The digits of the longest field that a curve may have.
const MOST_DIGITS: usize = 40;

/// From this many digits, Karatsuba's method pays.
const KARATSUBA_FROM: usize = 24;

type Digits = [u32; MOST_DIGITS];

/// `step(0), step(1), ...` as straight code, in which every index and shift is a constant.
#[inline(always)]
pub(super) fn unrolled(count: usize, mut step: impl FnMut(usize)) {
    macro_rules! steps {
        ($($tens:literal)*) => { $(steps!($tens: 0 1 2 3 4 5 6 7 8 9);)* };
        ($tens:literal: $($unit:literal)*) => {
            $(if count > $tens + $unit { step($tens + $unit) })*
        };
    }
    if cfg!(debug_assertions) {
        (0..count).for_each(step);
    } else {
        steps!(0 10 20 30 40 50 60 70);
    }
}

/// The sum of `a[i] b[k - i]` over `i` in `first..end`.
#[inline(always)]
fn column(a: &Digits, b: &Digits, k: usize, first: usize, end: usize) -> u64 {
    let (mut sum, mut i) = (0u64, first);
    while i < end {
        sum = sum.wrapping_add(u64::from(a[i]).wrapping_mul(b[k - i].into()));
        i += 1;
    }
    sum
}

/// Column `k` of a product of so many digits.
#[inline(always)]
fn whole_column(a: &Digits, b: &Digits, k: usize, count: usize) -> u64 {
    column(a, b, k, (k + 1).saturating_sub(count), count.min(k + 1))
}

/// Every column, from three products of halves. Their sums may wrap, but no column does.
#[inline(always)]
fn karatsuba(a: &Digits, b: &Digits, count: usize) -> [u64; 2 * MOST_DIGITS] {
    let half = count.div_ceil(2);
    let ([a_high, a_sum], [b_high, b_sum]) = (halves(a, half), halves(b, half));
    let (low, high) = (short_product(a, b, half), short_product(&a_high, &b_high, half));
    let (mixed, mut columns) = (short_product(&a_sum, &b_sum, half), [0u64; 2 * MOST_DIGITS]);
    unrolled(
        2 * half - 1,
        #[inline(always)]
        |k| {
            let middle = mixed[k].wrapping_sub(low[k]).wrapping_sub(high[k]);
            columns[k] = columns[k].wrapping_add(low[k]);
            columns[half + k] = columns[half + k].wrapping_add(middle);
            columns[2 * half + k] = columns[2 * half + k].wrapping_add(high[k]);
        },
    );
    columns
}

#[inline(always)]
fn short_product(a: &Digits, b: &Digits, half: usize) -> [u64; MOST_DIGITS] {
    let mut columns = [0; MOST_DIGITS];
    unrolled(
        2 * half - 1,
        #[inline(always)]
        |k| columns[k] = whole_column(a, b, k, half),
    );
    columns
}

/// The upper half of `a`, and the sum of both.
#[inline(always)]
fn halves(a: &Digits, half: usize) -> [Digits; 2] {
    let (mut high, mut sum) = ([0; MOST_DIGITS], [0; MOST_DIGITS]);
    unrolled(
        half,
        #[inline(always)]
        |i| (high[i], sum[i]) = (a[half + i], a[i].wrapping_add(a[half + i])),
    );
    [high, sum]
}

/// The kernels of the field `T`.
pub struct Narrow<T, const N: usize>(PhantomData<T>);

impl<T: MontConfig<N>, const N: usize> Narrow<T, N> {
    /// A column holds 15 products of 30 bits, or 63 of 29, beside a digit and a carry.
    const WIDTH: usize = if 64 * N <= 15 * 30 { 30 } else { 29 };
    const MASK: u64 = (1 << Self::WIDTH) - 1;
    const BITS: usize = 64 * N - T::MODULUS.0[N - 1].leading_zeros() as usize;
    /// The digits of a reduced element, of `R - 1`, and of an unreduced sum.
    const REDUCED: usize = Self::BITS.div_ceil(Self::WIDTH);
    const WHOLE: usize = (64 * N).div_ceil(Self::WIDTH);
    const UNREDUCED: usize = match (Self::BITS + MOST_SLACK as usize).div_ceil(Self::WIDTH) {
        digits if digits < Self::WHOLE => digits,
        _ => Self::WHOLE,
    };
    const MODULUS: Digits = {
        assert!(Self::WHOLE <= MOST_DIGITS, "the modulus has more than 1152 bits");
        let (mut digits, mut i) = ([0; MOST_DIGITS], 0);
        while i < Self::REDUCED {
            digits[i] = Self::digit(&T::MODULUS.0, i);
            i += 1;
        }
        digits
    };

    pub const KERNELS: Kernels<N> = Kernels {
        mul: mul::<N, T>,
        square: square::<N, T>,
        mul_wide: mul_wide::<N, T>,
        square_wide: square_wide::<N, T>,
        set_product: set_product::<N, T>,
        set_square: set_square::<N, T>,
        mul_add_wide: mul_add_wide::<N, T>,
        quadratic_product: quadratic_product::<N, T>,
        reduce: reduce::<N, T>,
        reduce_plus: reduce_plus::<N, T>,
        reduce_product: reduce_product::<N, T>,
        ..Kernels::PORTABLE
    };

    #[inline(always)]
    const fn digit(limbs: &[u64; N], index: usize) -> u32 {
        let (limb, shift) = (index * Self::WIDTH / 64, index * Self::WIDTH % 64);
        let straddles = shift + Self::WIDTH > 64 && limb + 1 < N;
        let high = if straddles { limbs[limb + 1] << (64 - shift) } else { 0 };
        ((limbs[limb] >> shift | high) & Self::MASK) as u32
    }

    #[inline(always)]
    fn digits(limbs: &[u64; N], count: usize) -> Digits {
        let mut digits = [0; MOST_DIGITS];
        unrolled(
            count,
            #[inline(always)]
            |i| digits[i] = Self::digit(limbs, i),
        );
        digits
    }

    /// Puts a digit in its place, and drops what lies beyond `limbs`.
    #[inline(always)]
    fn place(limbs: &mut [u64], index: usize, digit: u64) {
        let (limb, shift) = (index * Self::WIDTH / 64, index * Self::WIDTH % 64);
        if limb < limbs.len() {
            limbs[limb] |= digit << shift;
        }
        if shift + Self::WIDTH > 64 && limb + 1 < limbs.len() {
            limbs[limb + 1] |= digit >> (64 - shift);
        }
    }

    /// Adds a column to `carry`, and takes the lowest digit out.
    #[inline(always)]
    fn carried(carry: &mut u64, column: u64) -> u64 {
        let sum = carry.wrapping_add(column);
        *carry = sum >> Self::WIDTH;
        sum & Self::MASK
    }

    /// The columns of `a b`, for operands of so many digits.
    #[inline(always)]
    fn product(a: &[u64; N], b: &[u64; N], count: usize) -> impl Fn(usize) -> u64 {
        let (a, b) = (Self::digits(a, count), Self::digits(b, count));
        let halved = if count >= KARATSUBA_FROM { Some(karatsuba(&a, &b, count)) } else { None };
        #[inline(always)]
        move |k| match &halved {
            Some(columns) => columns[k],
            None => whole_column(&a, &b, k, count),
        }
    }

    /// The columns of `a^2`.
    #[inline(always)]
    fn square(a: &[u64; N], count: usize) -> impl Fn(usize) -> u64 {
        let a = Self::digits(a, count);
        #[inline(always)]
        move |k| {
            let half = k.div_ceil(2);
            let cross = column(&a, &a, k, (k + 1).saturating_sub(count), half);
            (cross << 1).wrapping_add(column(&a, &a, k, half, count.min(k / 2 + 1)))
        }
    }

    /// Sets `out` to the number with these columns, which is below `R^2`.
    #[inline(always)]
    fn gather(out: &mut Wide<N>, columns: impl Fn(usize) -> u64) {
        let (mut halves, mut carry) = ([[0; N]; 2], 0);
        unrolled(
            2 * Self::UNREDUCED,
            #[inline(always)]
            |k| Self::place(halves.as_flattened_mut(), k, Self::carried(&mut carry, columns(k))),
        );
        *out = Wide { low: halves[0], high: halves[1], top: 0 };
    }

    /// `(x + q p) / R` for the `q < R` that makes it an integer, as `N` limbs and one more. `x` has
    /// these columns, and is below `p R`.
    #[inline(always)]
    fn divided(mut columns: impl FnMut(usize) -> u64) -> ([u64; N], u64) {
        let (mut q, mut carry, mut limbs) = ([0; MOST_DIGITS], 0u64, [[0; N]; 3]);
        unrolled(
            Self::WHOLE + Self::REDUCED,
            #[inline(always)]
            |k| {
                let (first, p) = ((k + 1).saturating_sub(Self::REDUCED), &Self::MODULUS);
                let known = column(&q, p, k, first, Self::WHOLE.min(k));
                let mut sum = columns(k).wrapping_add(known);
                if k < Self::WHOLE {
                    // The last digit of `q` ends at `R`.
                    let mask = (1 << Self::WIDTH.min(64 * N - k * Self::WIDTH)) - 1;
                    q[k] = (sum.wrapping_add(carry) as u32).wrapping_mul(T::INV as u32) & mask;
                    sum = sum.wrapping_add(column(&q, p, k, k, k + 1));
                }
                Self::place(limbs.as_flattened_mut(), k, Self::carried(&mut carry, sum));
            },
        );
        Self::place(limbs.as_flattened_mut(), Self::WHOLE + Self::REDUCED, carry);
        (limbs[1], limbs[2][0])
    }

    /// `x / R mod p`, for a product with these columns.
    #[inline(always)]
    fn reduced(columns: impl Fn(usize) -> u64, m: &Modulus<N>) -> [u64; N] {
        let (shares_columns, mut carry) = (2 * Self::REDUCED < 1 << (64 - 2 * Self::WIDTH), 0);
        let (quotient, top) = Self::divided(
            #[inline(always)]
            |k| if shares_columns { columns(k) } else { Self::carried(&mut carry, columns(k)) },
        );
        portable::subtract_once(&quotient, top, &m.p)
    }

    /// As [`portable::divide_by_radix`].
    #[inline(never)]
    fn divide_by_radix(low: &[u64; N]) -> [u64; N] {
        let (quotient, _) = Self::divided(
            #[inline(always)]
            |k| if k < Self::WHOLE { Self::digit(low, k).into() } else { 0 },
        );
        quotient
    }
}

/// Defines kernels over the field `T`.
macro_rules! narrow_kernels {
    ($(fn $name:ident($($arg:tt)*) $(-> $out:ty)? $body:block)*) => {kernels! {$(
        #[inline(never)]
        fn $name<const N: usize, T: MontConfig<N>>($($arg)*) $(-> $out)? $body
    )*}};
}

narrow_kernels! {
    fn mul(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        Narrow::<T, N>::reduced(Narrow::<T, N>::product(a, b, Narrow::<T, N>::REDUCED), m)
    }

    fn square(a: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        Narrow::<T, N>::reduced(Narrow::<T, N>::square(a, Narrow::<T, N>::REDUCED), m)
    }

    fn set_product(out: &mut Wide<N>, a: &[u64; N], b: &[u64; N]) {
        Narrow::<T, N>::gather(out, Narrow::<T, N>::product(a, b, Narrow::<T, N>::UNREDUCED));
    }

    fn set_square(out: &mut Wide<N>, a: &[u64; N]) {
        Narrow::<T, N>::gather(out, Narrow::<T, N>::square(a, Narrow::<T, N>::UNREDUCED));
    }

    fn mul_wide(a: &[u64; N], b: &[u64; N]) -> Wide<N> {
        let mut product = Wide::ZERO;
        set_product::<N, T>(&mut product, a, b);
        product
    }

    fn square_wide(a: &[u64; N]) -> Wide<N> {
        let mut square = Wide::ZERO;
        set_square::<N, T>(&mut square, a);
        square
    }

    fn mul_add_wide(a: &[u64; N], b: &[u64; N], sum: &Wide<N>) -> Wide<N> {
        portable::wide_sum([&mul_wide::<N, T>(a, b), sum], [])
    }

    fn quadratic_product(a0: &[u64; N], a1: &[u64; N], b0: &[u64; N], b1: &[u64; N], twice: bool) -> [Wide<N>; 2] {
        let mut product = [Wide::ZERO; 2];
        set_quadratic_product::<N, T>(&mut product, a0, a1, b0, b1, twice);
        product
    }

    // In place, since wasm copies a long value by a call into its engine.
    fn set_quadratic_product(out: &mut [Wide<N>; 2], a0: &[u64; N], a1: &[u64; N], b0: &[u64; N], b1: &[u64; N], twice: bool) {
        portable::karatsuba_with(&Narrow::<T, N>::KERNELS, [a0, a1], [b0, b1], twice, #[inline(always)] |part, x, rest| {
            out[part].top = set_sum(&mut out[part], &[x], rest);
        });
    }

    fn reduce(w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
        portable::finish_reduce(&Narrow::<T, N>::divide_by_radix(&w.low), w, m)
    }

    fn reduce_plus(w: &Wide<N>, m: &Modulus<N>, k: i64, a: &[u64; N]) -> [u64; N] {
        portable::finish_reduce_plus(&Narrow::<T, N>::divide_by_radix(&w.low), w, m, k, a)
    }

    fn reduce_product(w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
        portable::finish_reduce_product(&Narrow::<T, N>::divide_by_radix(&w.low), w, m)
    }
}
