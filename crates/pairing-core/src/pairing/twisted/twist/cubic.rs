//! The steps on a cubic twist of type D, where `T` is Jacobian.
//!
//! Vertical lines do not vanish. On the twist `P` is `(x', y') = (x / w^2, y / xi)`, and `y'` lies in
//! the field of G2. So up to a factor from that field, a line of slope `m` over the vertical through
//! the sum `(u, v)` is `u^2 + u x' + x'^2 + m (v - y')` (Costello, Lange and Naehrig, 2010). Times
//! `xi^2`, that is the dense element `xi (xi (u^2 + m v) - m y) + xi u x w + x^2 w^2`. With `m = 0` it
//! is the inverse of the vertical alone.

use super::{Twist, xi};
use crate::field::ring::{Linear, Ring};
use crate::formulas::jacobian;
use crate::formulas::target_field::{CubicTwist, LineProducts};
use crate::pairing::twisted::TwistedCurve;
use crate::pairing::twisted::stored::affine_lines;
use alloc::vec::Vec;

/// A line's dense element times `Z^4`, for the sum `t` and the slope times its `Z`: 3M + 3S.
#[inline(never)]
fn line<C: TwistedCurve, F: Ring>(
    t: &[F; 3],
    slope: Option<&F>,
    [px, py]: &[F::Base; 2],
) -> [F; 3] {
    let ([x, y, z], xi) = (t, xi::<C>());
    let (zz, mut constant) = (z.squared(), xi.times(&x.squared_wide()));
    if let Some(slope) = slope {
        constant = slope.times_add(&xi.times(y).minus(&zz.times(z).times_base(py)), &constant);
    }
    let (linear, quadratic) = (x.times(&zz).times_base(px), zz.squared().times_base(&px.squared()));
    [xi.times(&F::reduce(&constant)), xi.times(&linear), quadratic]
}

impl Twist for CubicTwist {
    /// The coefficients of 1, of `y` and of `x w`.
    type Line<F: Ring> = [F; 3];
    const STORE_FROM: usize = 3;
    const KEEPS_VERTICALS: bool = true;

    fn start<C: TwistedCurve, F: Ring>(&[x, y]: &[F; 2], one: F) -> [F; 3] {
        [x, y, one]
    }

    #[inline(never)]
    fn double<C: TwistedCurve, F: Ring>(t: &mut [F; 3], p: &[F::Base; 2]) -> [F; 3] {
        let doubling = jacobian::tangent(t.each_ref());
        *t = doubling.point;
        line::<C, F>(t, Some(&doubling.slope), p)
    }

    #[inline(never)]
    fn add<C: TwistedCurve, F: Ring>(t: &mut [F; 3], point: &[F; 2], p: &[F::Base; 2]) -> [F; 3] {
        let addition = jacobian::chord(t.each_ref(), point.each_ref());
        *t = addition.point;
        line::<C, F>(t, Some(&addition.rise), p)
    }

    fn over_vertical<C: TwistedCurve, F: Ring>(t: &[F; 3], p: &[F::Base; 2]) -> [F; 3] {
        line::<C, F>(t, None, p)
    }

    fn lines<C: TwistedCurve>(points: &[[C::G2Field; 2]]) -> Vec<Vec<C::G2Field>> {
        affine_lines::<C, 3>(points, |line, [u, v]| {
            let constant = C::G2Field::reduce(&line.slope.times_add(v, &u.squared_wide()));
            [xi::<C>().times(&constant), line.slope.negated(), *u]
                .map(|term| xi::<C>().times(&term))
        })
    }

    fn scales<C: TwistedCurve>(points: Vec<[C::Fq; 2]>) -> Vec<[C::Fq; 2]> {
        points
    }

    fn times_stored<C: TwistedCurve, T: LineProducts>(
        f: &T,
        [constant, with_y, with_x]: &[T::Block; 3],
        [x, y]: &[T::Base; 2],
    ) -> T {
        let square = constant.scaled(0).plus_base(&x.squared());
        f.times_line(
            &[constant.plus(&with_y.times_base(y)), with_x.times_base(x), square],
            C::TWIST,
        )
    }
}
