//! Products of polynomials by nested Karatsuba: 66 products at length 13, and 129 at length 19.
//!
//! `SIDES` is 2 for a product and 1 for a square. The limbs are few, so a call or a copy costs as
//! much as a sum: each function writes its `2n - 1` coefficients in place, and works in `scratch`,
//! which has at least `2n` entries.

use crate::field::ring::Base;
use alloc::vec::Vec;

/// The most levels that an unreduced sum passes through.
const DEPTH: i32 = 5;

#[inline(always)]
fn sum<B: Base>(a: &B, b: &B) -> B {
    if B::SLACK >= DEPTH { a.inlined_sum(b) } else { a.plus(b) }
}

#[inline(always)]
fn product<B: Base, const SIDES: usize>(out: &mut B::Wide, x: [&[B]; SIDES], i: usize) {
    B::set_product(out, &x[0][i], (SIDES == 2).then(|| &x[SIDES - 1][i]));
}

/// `(a_i + a_j)(b_i + b_j)`.
#[inline(always)]
fn mixed<B: Base, const SIDES: usize>(out: &mut B::Wide, x: [&[B]; SIDES], i: usize, j: usize) {
    let (a, b) = (x[0], x[SIDES - 1]);
    if SIDES == 2 {
        B::set_product(out, &sum(&a[i], &a[j]), Some(&sum(&b[i], &b[j])));
    } else {
        B::set_product(out, &sum(&a[i], &a[j]), None);
    }
}

#[inline(always)]
fn length2<B: Base, const SIDES: usize>(
    out: &mut [B::Wide],
    x: [&[B]; SIDES],
    scratch: &mut [B::Wide],
) {
    let ([c0, c1, c2, ..], [m, ..]) = (out, scratch) else {
        unreachable!("the buffers are long enough")
    };
    mixed(m, x, 0, 1);
    product(c0, x, 0);
    product(c2, x, 1);
    B::set_sum(c1, [m], [c0, c2]);
}

#[inline(never)]
fn length3<B: Base, const SIDES: usize>(
    out: &mut [B::Wide],
    x: [&[B]; SIDES],
    scratch: &mut [B::Wide],
) {
    let ([c0, c1, c2, c3, c4, ..], [v1, m, ..]) = (out, scratch) else {
        unreachable!("the buffers are long enough")
    };
    product(c4, x, 2);
    product(v1, x, 1);
    product(c0, x, 0);
    mixed(m, x, 0, 1);
    B::set_sum(c1, [m], [c0, v1]);
    mixed(m, x, 0, 2);
    B::set_sum(c2, [m, v1], [c0, c4]);
    mixed(m, x, 1, 2);
    B::set_sum(c3, [m], [v1, c4]);
}

/// Turns `low + high X^2h` into `low + (middle - low - high) X^h + high X^2h`, where `middle` has
/// `2h - 1` coefficients. The difference of the two inner quarters serves twice.
#[inline(always)]
fn recombine<B: Base>(out: &mut [B::Wide], middle: &[B::Wide], difference: &mut B::Wide) {
    let h = middle.len().div_ceil(2);
    let (first, rest) = out.split_at_mut(h);
    let (second, rest) = rest.split_at_mut(h);
    let (third, fourth) = rest.split_at_mut(h.min(rest.len()));
    for i in 0..h - 1 {
        B::set_sum(difference, [&second[i]], [&third[i]]);
        B::set_sum(&mut second[i], [&middle[i], difference], [&first[i]]);
        match fourth.get(i) {
            Some(fourth) => B::set_sum(&mut third[i], [&middle[h + i]], [difference, fourth]),
            None => B::set_sum(&mut third[i], [&middle[h + i]], [difference]),
        }
    }
    B::set_sum(&mut second[h - 1], [&middle[h - 1]], [&first[h - 1], &third[h - 1]]);
}

/// `$name` multiplies polynomials of length `$long + $short` by those of its two halves.
macro_rules! halves {
    ($($name:ident = $long:literal by $low:ident + $short:literal by $high:ident;)*) => {$(
        #[inline(never)]
        pub(super) fn $name<B: Base, const SIDES: usize>(out: &mut [B::Wide], x: [&[B]; SIDES], scratch: &mut [B::Wide]) {
            let (out, x) = (&mut out[..2 * ($long + $short) - 1], x.map(|x| &x[..$long + $short]));
            let mut sums = [[x[0][0]; $long]; SIDES];
            for (sums, x) in sums.iter_mut().zip(x) {
                for i in 0..$long {
                    sums[i] = if i < $short { sum(&x[i], &x[$long + i]) } else { x[i] };
                }
            }
            let (middle, scratch) = scratch.split_at_mut(2 * $long - 1);
            $low(middle, sums.each_ref().map(|sums| &sums[..]), scratch);
            $low(out, x, scratch);
            $high(&mut out[2 * $long..], x.map(|x| &x[$long..]), scratch);
            recombine::<B>(out, middle, &mut scratch[0]);
        }
    )*};
}

halves! {
    length4 = 2 by length2 + 2 by length2;
    length5 = 3 by length3 + 2 by length2;
    length6 = 3 by length3 + 3 by length3;
    length7 = 4 by length4 + 3 by length3;
    length9 = 5 by length5 + 4 by length4;
    length10 = 5 by length5 + 5 by length5;
    length13 = 7 by length7 + 6 by length6;
    length19 = 10 by length10 + 9 by length9;
}

/// For the bases that prefer it.
pub(super) fn schoolbook<B: Base, const SIDES: usize>(x: [&[B]; SIDES]) -> Vec<B::Wide> {
    let (a, n) = (x[0], x[0].len());
    let twice: Vec<_> = a.iter().take(if SIDES == 1 { n } else { 0 }).map(B::doubled).collect();
    // A square takes each cross product once, doubled.
    let other =
        |i: usize, j: usize| if SIDES == 1 && i != j { &twice[j] } else { &x[SIDES - 1][j] };
    let coefficient = |k: usize| {
        let first = k.saturating_sub(n - 1);
        let last = if SIDES == 1 { k / 2 } else { k - first };
        let start = a[first].times_wide(other(first, k - first));
        (first + 1..=last).fold(start, |sum, i| a[i].times_add(other(i, k - i), &sum))
    };
    (0..2 * n - 1).map(coefficient).collect()
}
