//! Point formulas in Jacobian coordinates, `(x, y) = (X / Z^2, Y / Z^3)`, over any [`Ring`].
//!
//! Additions that are not named complete give `Z = 0` for operands with the same `x`, with `X = 0`
//! too exactly when the operands are equal. An operand with `Z = 0` also gives `Z = 0`, so after a
//! chain of these formulas a non-zero `Z` shows that every step was right.

use crate::arch::mask::Mask;
use crate::field::ring::{Linear, Ring, SmallConstant};
use crate::field::select::Maskable;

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

/// Where the line through `(x, y)` with the slope `rise / run` meets the curve last, negated. All
/// are over the denominator `z`. `gap` maps `run^3` to `run^2` times the distance to the other `x`.
#[inline(always)]
fn secant_sum<F: Ring>([x, y, z]: [&F; 3], rise: &F, run: &F, gap: impl FnOnce(&F) -> F) -> [F; 3] {
    let run2 = run.squared();
    let (run3, v) = (run2.times(run), run2.times(x));
    let x3 = F::reduce_plus(&rise.squared_wide(), -2, &v).minus(&gap(&run3));
    let y3 = F::reduce(&rise.times_wide(&v.minus(&x3)).minus(&y.times_wide(&run3)));
    [x3, y3, z.times(run)]
}

/// The sum of two points with the common denominator `z`: `(x, y)` and `(x + run, y + rise)`.
#[inline(never)]
fn chord_sum<F: Ring>(point: [&F; 3], rise: &F, run: &F) -> [F; 3] {
    secant_sum(point, rise, run, |run3| *run3)
}

/// The rise and the run to an affine point, then `Z^2` and `Z^3`.
#[inline(always)]
fn differences<F: Ring>([x, y, z]: [&F; 3], [x2, y2]: [&F; 2]) -> (F, F, F, F) {
    let zz = z.squared();
    let zzz = zz.times(z);
    (y2.times(&zzz).minus(y), x2.times(&zz).minus(x), zz, zzz)
}

/// The first point over the product of both denominators, then the rise and the run to the second.
#[inline(always)]
fn aligned<F: Ring>([x1, y1, z1]: [&F; 3], [x2, y2, z2]: [&F; 3]) -> ([F; 3], F, F) {
    let zz2 = z2.squared();
    let (x, y) = (x1.times(&zz2), y1.times(&zz2.times(z2)));
    let (rise, run, ..) = differences([&x, &y, z1], [x2, y2]);
    ([x, y, z1.times(z2)], rise, run)
}

/// 8M + 3S.
#[inline(always)]
pub fn chord<F: Ring>(point: [&F; 3], other: [&F; 2]) -> Addition<F> {
    let (rise, run, zz, zzz) = differences(point, other);
    Addition { point: chord_sum(point, &rise, &run), rise, run, zz, zzz }
}

#[inline(never)]
pub fn add_affine<F: Ring>(point: [&F; 3], other: [&F; 2]) -> [F; 3] {
    chord(point, other).point
}

/// 12M + 4S.
#[inline(never)]
pub fn add<F: Ring>(first: [&F; 3], second: [&F; 3]) -> [F; 3] {
    let (point, rise, run) = aligned(first, second);
    chord_sum(point.each_ref(), &rise, &run)
}

/// [`chord_sum`] that is right for equal points too. The chord and the tangent differ only in their
/// slope, which a mask selects. Unlike the projective formulas of Renes, Costello and Batina, this
/// is complete on curves of even order too. `zz` gives `Z^2`, which only `a != 0` needs.
#[inline(always)]
fn chord_or_tangent_sum<F: Ring<Base: Maskable>>(
    [x, y, z]: [&F; 3],
    [rise, run]: [&F; 2],
    a: SmallConstant,
    zz: impl FnOnce() -> F,
) -> [F; 3] {
    let mut tangent_rise = x.squared().scaled(3);
    if a != SmallConstant::ZERO {
        tangent_rise = a.add_to(&tangent_rise, &zz().squared());
    }
    let equal = Mask::if_zero(rise) & Mask::if_zero(run);
    let (rise, run) = (equal.select(&tangent_rise, rise), equal.select(&y.doubled(), run));
    secant_sum([x, y, z], &rise, &run, |run3| equal.select(&run3.scaled(0), run3))
}

/// The sum of any Jacobian point and any affine point of `y^2 = x^3 + a x + b`, in 8M + 4S, and
/// one more square if `a` is not zero.
#[inline(never)]
pub fn complete_sum<F: Ring<Base: Maskable>>(
    point: &[F; 3],
    [x2, y2]: &[F; 2],
    a: SmallConstant,
) -> [F; 3] {
    let (rise, run, zz, _) = differences(point.each_ref(), [x2, y2]);
    let [x, y, z] = chord_or_tangent_sum(point.each_ref(), [&rise, &run], a, || zz);
    let from_identity = Mask::if_zero(&point[2]);
    let one = x.unit();
    [from_identity.select(x2, &x), from_identity.select(y2, &y), from_identity.select(&one, &z)]
}

/// The sum of any two Jacobian points, in 12M + 5S, and two more squares if `a` is not zero.
#[inline(never)]
pub fn complete_add<F: Ring<Base: Maskable>>(
    first: &[F; 3],
    second: &[F; 3],
    a: SmallConstant,
) -> [F; 3] {
    let (point, rise, run) = aligned(first.each_ref(), second.each_ref());
    let sum = chord_or_tangent_sum(point.each_ref(), [&rise, &run], a, || point[2].squared());
    Mask::if_zero(&first[2]).select(second, &Mask::if_zero(&second[2]).select(first, &sum))
}

/// The affine coordinates, given `1 / Z`.
#[inline]
pub fn to_affine<F: Ring>([x, y]: [&F; 2], z_inverse: &F) -> [F; 2] {
    let squared = z_inverse.squared();
    [x.times(&squared), y.times(&squared.times(z_inverse))]
}
