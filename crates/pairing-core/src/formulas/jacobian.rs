//! Point formulas in Jacobian coordinates, `(x, y) = (X / Z^2, Y / Z^3)`, over any [`Ring`].
//!
//! The additions are incomplete: for operands with the same `x` they give `Z = 0`, with `X = 0`
//! too exactly when the operands are equal. An operand with `Z = 0` also gives `Z = 0`, so after a
//! chain of these formulas a non-zero `Z` shows that every step was right.

use crate::field::ring::{Linear, Ring, SmallConstant};

/// A doubling on a curve with `a = 0`, with the values that its tangent needs.
pub struct Doubling<F> {
    pub point: [F; 3],
    /// The slope, times the new `Z`.
    pub slope: F,
    /// `2 Y^2`, for the old `Y`.
    pub twice_yy: F,
}

/// 3M + 4S, with six reductions.
#[inline(always)]
pub fn tangent<F: Ring>([x, y, z]: [&F; 3]) -> Doubling<F> {
    let twice_yy = y.squared().doubled();
    let s = x.times(&twice_yy).doubled();
    let slope = x.squared().scaled(3);
    let x3 = F::reduce_plus(&slope.squared_wide(), -2, &s);
    let y3 = F::reduce(&slope.times_wide(&s.minus(&x3)).plus_scaled(-2, &twice_yy.squared_wide()));
    Doubling { point: [x3, y3, y.times(z).doubled()], slope, twice_yy }
}

/// Right for every point of a curve with `a = 0` or `b = 0`.
#[inline(always)]
pub fn double<F: Ring>(point: [&F; 3], a: SmallConstant) -> [F; 3] {
    if a == SmallConstant::ZERO {
        return tangent(point).point;
    }
    // 2M + 5S: with b = 0, the double has x = (x^2 - a)^2 / 4y^2.
    let [x, y, z] = point;
    let (xx, azzzz) = (x.squared(), a.times(&z.squared().squared()));
    let difference = xx.minus(&azzzz);
    let x3 = difference.squared();
    [x3, difference.times(&xx.plus(&azzzz).squared().doubled().minus(&x3)), y.times(z).doubled()]
}

/// An addition of an affine point, with the values that its chord needs.
pub struct Addition<F> {
    pub point: [F; 3],
    /// The differences of the `y` and of the `x`, times the old `Z^3` and `Z^2`.
    pub rise: F,
    pub run: F,
    pub zz: F,
    pub zzz: F,
}

/// The sum of two points with the common denominator `z`: `(x, y)` and `(x + run, y + rise)`.
#[inline(never)]
fn chord_sum<F: Ring>([x, y, z]: [&F; 3], rise: &F, run: &F) -> [F; 3] {
    let run2 = run.squared();
    let (run3, v) = (run2.times(run), run2.times(x));
    let x3 = F::reduce_plus(&rise.squared_wide(), -2, &v).minus(&run3);
    let y3 = F::reduce(&rise.times_wide(&v.minus(&x3)).minus(&y.times_wide(&run3)));
    [x3, y3, z.times(run)]
}

/// 8M + 3S.
#[inline(always)]
pub fn chord<F: Ring>([x, y, z]: [&F; 3], [x2, y2]: [&F; 2]) -> Addition<F> {
    let zz = z.squared();
    let zzz = zz.times(z);
    let (rise, run) = (y2.times(&zzz).minus(y), x2.times(&zz).minus(x));
    Addition { point: chord_sum([x, y, z], &rise, &run), rise, run, zz, zzz }
}

#[inline(never)]
pub fn add_affine<F: Ring>(point: [&F; 3], other: [&F; 2]) -> [F; 3] {
    chord(point, other).point
}

/// 12M + 4S.
#[inline(never)]
pub fn add<F: Ring>([x1, y1, z1]: [&F; 3], [x2, y2, z2]: [&F; 3]) -> [F; 3] {
    let (zz1, zz2) = (z1.squared(), z2.squared());
    let (x, y) = (x1.times(&zz2), y1.times(&zz2.times(z2)));
    let (rise, run) = (y2.times(&zz1.times(z1)).minus(&y), x2.times(&zz1).minus(&x));
    chord_sum([&x, &y, &z1.times(z2)], &rise, &run)
}

/// The affine coordinates, given `1 / Z`.
#[inline]
pub fn to_affine<F: Ring>([x, y]: [&F; 2], z_inverse: &F) -> [F; 2] {
    let squared = z_inverse.squared();
    [x.times(&squared), y.times(&squared.times(z_inverse))]
}
