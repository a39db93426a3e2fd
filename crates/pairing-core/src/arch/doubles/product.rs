//! Unreduced products and squares.

use super::{Column, Isa, Row};
use crate::arch::unroll::{each_register, filled, unroll};

/// From this many limbs, Karatsuba's method pays, and keeps the code within the cache of decoded
/// instructions.
const KARATSUBA_FROM: usize = 14;
/// So many columns are summed at a time, which hides the latency of a step.
const TILE: usize = 5;

/// The limbs in a factor of a schoolbook product: all, the lower half, or the `upper` one.
const fn length(limbs: usize, upper: bool) -> usize {
    match limbs {
        ..KARATSUBA_FROM => limbs,
        _ if upper => limbs / 2,
        _ => limbs.div_ceil(2),
    }
}

/// Adds to the columns from `start` to `end` their products of limb `i` of `a`.
#[inline(always)]
fn add_row<I: Isa, const SQUARE: bool>(
    isa: I,
    columns: &mut [Column<I::Register>; TILE],
    [start, end]: [usize; 2],
    [a, b]: [&[Row]; 2],
    i: usize,
) {
    let x = isa.load(&a[i]);
    each_register!(I, k < TILE, [0 1 2 3 4], {
        let j = (start + k).wrapping_sub(i);
        // A square takes each cross product once, doubled.
        if start + k < end && j < b.len() && !(SQUARE && j < i) {
            let x = if SQUARE && j > i { isa.add(x, x) } else { x };
            columns[k] = isa.step(columns[k], x, isa.load(&b[j]));
        }
    });
}

#[inline(always)]
fn schoolbook<I: Isa, const L: usize, const UPPER: bool, const SQUARE: bool>(
    isa: I,
    out: &[Row],
    a: &[Row],
    b: &[Row],
) {
    isa.outlined(
        #[inline(always)]
        move || {
            let n = const { length(L, UPPER) };
            let (out, a) = (&out[..2 * n], &a[..n]);
            let b = if SQUARE { a } else { &b[..n] };
            let (tiles, mut overflow) = ((2 * n - 1).div_ceil(TILE), isa.zero());
            unroll!(tile < (2 * length(L, UPPER) - 1).div_ceil(TILE), [0 1 2 3 4], {
                let (start, end) = ((2 * n - 1) * tile / tiles, (2 * n - 1) * (tile + 1) / tiles);
                let mut columns = filled(isa.empty());
                unroll!(i < length(L, UPPER), [0 1 2 3 4 5 6 7 8 9 10 11 12], {
                    add_row::<I, SQUARE>(isa, &mut columns, [start, end], [a, b], i);
                });
                each_register!(I, k < TILE, [0 1 2 3 4], {
                    if start + k < end {
                        isa.store(&out[start + k], isa.add(columns[k].low, overflow));
                        overflow = isa.overflow(columns[k]);
                    }
                });
            });
            isa.store(&out[2 * n - 1], overflow);
        },
    );
}

/// Sets the `2L` rows of `out` to `a b`, or to `a^2`. Karatsuba's method works in `2L + 2` rows of
/// `workspace`.
#[inline(always)]
pub(super) fn product<I: Isa, const L: usize, const SQUARE: bool>(
    isa: I,
    out: &[Row],
    [a, b]: [&[Row]; 2],
    workspace: &[Row],
) {
    if const { L < KARATSUBA_FROM } {
        return schoolbook::<I, L, false, SQUARE>(isa, out, a, b);
    }
    let (n, out, a, b) = (length(L, false), &out[..2 * L], &a[..L], &b[..L]);
    let (x, y, mixed) = (&workspace[..n], &workspace[n..2 * n], &workspace[2 * n..4 * n]);
    unroll!(side < if SQUARE { 1 } else { 2 }, [0 1], {
        let (difference, factor) = [(x, a), (y, b)][side];
        for i in 0..n {
            let low = isa.load(&factor[i]);
            let limb = if n + i < L { isa.sub(low, isa.load(&factor[n + i])) } else { low };
            isa.store(&difference[i], limb);
        }
    });
    schoolbook::<I, L, false, SQUARE>(isa, mixed, x, y);
    schoolbook::<I, L, false, SQUARE>(isa, out, a, b);
    match const { L.is_multiple_of(2) } {
        true => schoolbook::<I, L, false, SQUARE>(isa, &out[2 * n..], &a[n..], &b[n..]),
        false => schoolbook::<I, L, true, SQUARE>(isa, &out[2 * n..], &a[n..], &b[n..]),
    }
    for i in 0..n {
        let inner = isa.add(isa.load(&out[n + i]), isa.load(&out[2 * n + i]));
        let lower = isa.add(inner, isa.load(&out[i]));
        let upper =
            if 3 * n + i < 2 * L { isa.add(inner, isa.load(&out[3 * n + i])) } else { inner };
        isa.store(&out[n + i], isa.sub(lower, isa.load(&mixed[i])));
        isa.store(&out[2 * n + i], isa.sub(upper, isa.load(&mixed[n + i])));
    }
}

/// Carries `2L` rows in place.
#[inline(always)]
pub(super) fn carry_wide<I: Isa, const L: usize>(isa: I, wide: &[Row]) {
    let (wide, mut carry) = (&wide[..2 * L], isa.zero());
    for limb in &wide[..2 * L - 1] {
        isa.store(limb, isa.carried(isa.load(limb), &mut carry));
    }
    isa.store(&wide[2 * L - 1], isa.add(isa.load(&wide[2 * L - 1]), carry));
}
