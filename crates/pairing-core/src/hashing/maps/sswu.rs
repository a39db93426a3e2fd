//! The simplified SWU map, through an isogeny (RFC 9380, sections 6.6.2 and 6.6.3).

use super::{Coordinate, Point, sgn0, with_sign};
use crate::arch::mask::Mask;
use crate::curve::Isogeny;
use crate::field::ring::{Linear, Ring};
use crate::field::{Timing, TowerField};
use crate::group::{Complete, Group};
use ark_ff::{AdditiveGroup, Field};

#[inline(never)]
pub(super) fn map<G: Group, T: Timing>(u: &Coordinate<G>) -> Complete<G> {
    let isogeny = G::ISOGENY.expect("the map is defined");
    let (point, is_missing) = to_isogenous_curve::<_, T>(&isogeny, u);
    let (image, is_in_kernel) = image::<G, T>(&isogeny, &point);
    Complete((is_missing | is_in_kernel).select(&Complete::<G>::IDENTITY.0, &image))
}

/// The point, and whether there is none. That takes `t = 0`, and a `z` that misses the last condition
/// of the RFC, as gnark-crypto's do on G1.
fn to_isogenous_curve<F: TowerField, T: Timing>(isogeny: &Isogeny<F>, u: &F) -> ([F; 2], Mask) {
    let Isogeny { a, b, z, .. } = isogeny;
    let g = |x: &F| x.squared().plus(a).times(x).plus(b);
    let ratio = z.times(&u.squared());
    let t = ratio.squared().plus(&ratio);
    let denominator = a.times(&Mask::if_zero(&t).select(z, &t.negated()));
    let first = b.times(&t.plus(&F::ONE)).times(&T::inverse(&denominator));
    let first_fits = T::is_square(&g(&first));
    let is_missing = Mask::if_zero(&t) & !first_fits;
    let x = first_fits.select(&first, &ratio.times(&first));
    let y = is_missing.select(&F::ONE, &g(&x)).root::<T>();
    (with_sign([x, y.expect("the two values of g differ by a non-square")], sgn0(u)), is_missing)
}

/// Vélu's isogeny in Elkies' form. With `g = y^2`, and `h = D' / D` for the polynomial `D` whose
/// roots are the `x` of the kernel's points, it is `(X, y X')`, where
/// `X = degree x - (the sum of those roots) - g' h - 2 g h'`.
///
/// It gives Jacobian coordinates, and whether the point is in the kernel.
fn image<G: Group, T: Timing>(
    isogeny: &Isogeny<Coordinate<G>>,
    [x, y]: &Point<G>,
) -> ([Coordinate<G>; 3], Mask) {
    let Isogeny { a, degree, kernel, .. } = *isogeny;
    // Taylor's coefficients at x of the kernel polynomial, by Horner's rule.
    let mut taylor = [Coordinate::<G>::ZERO; 4];
    taylor[0] = Field::ONE;
    for coefficient in kernel {
        for i in (0..taylor.len()).rev() {
            taylor[i] = taylor[i].times(x).plus(if i == 0 { coefficient } else { &taylor[i - 1] });
        }
    }
    let inverse = T::inverse(&taylor[0]);
    let [t1, t2, t3] = [1, 2, 3].map(|i| taylor[i].times(&inverse));
    // D is the square of the kernel polynomial, unless the degree is 2.
    let power = (degree - 1) / kernel.len() as i64;
    let h = t1.scaled(power);
    let h1 = t2.doubled().minus(&t1.squared()).scaled(power);
    let h2 = t3.minus(&t1.times(&t2)).scaled(3).plus(&t1.squared().times(&t1)).scaled(2 * power);

    let (g, g1, g2) = (y.squared(), x.squared().scaled(3).plus(&a), x.scaled(6));
    let linear = x.scaled(degree).plus(&kernel[0].scaled(power));
    let image_x = linear.minus_both(&g1.times(&h), &g.times(&h1).doubled());
    let slope = Coordinate::<G>::ONE.scaled(degree).minus(&g2.times(&h));
    let slope = slope.minus_both(&g1.times(&h1).scaled(3), &g.times(&h2).doubled());
    let scale = Coordinate::<G>::ONE.scaled(if isogeny.is_negated { -degree } else { degree });
    ([image_x, y.times(&slope), scale], Mask::if_zero(&taylor[0]))
}
