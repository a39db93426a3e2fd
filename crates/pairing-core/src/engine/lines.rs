//! The doubling and addition steps of a Miller loop on a twist, with their lines at `P = (x, y)`.
//!
//! On a sextic twist `T` is `(X / Z, Y / Z)`. A D twist has `b' = b / xi`, so there `T` holds
//! `Z / xi`, which leaves only `b xi` in the formulas. On a quartic twist `T` is `(X / Z, Y / Z^2)`.
//! The formulas are those of Costello, Lange and Naehrig, "Faster pairing computations on curves
//! with high-degree twists" (2010).

use super::TwistedCurve;
use crate::ring::{Linear, Ring, Small};
use crate::target::{TwistKind, Twisted};
use crate::tower::Extension;

pub(super) const fn xi<C: TwistedCurve>() -> Small {
    <C::Gt as Twisted>::Xi::NON_RESIDUE
}

pub(super) const fn is_quartic<C: TwistedCurve>() -> bool {
    C::Gt::TWIST_DEGREE == 4
}

/// `z`, or `xi z` on a D twist.
#[inline(always)]
fn unscaled<C: TwistedCurve, F: Linear>(z: &F) -> F {
    if C::TWIST == TwistKind::D { xi::<C>().times(z) } else { *z }
}

/// `T` for an affine point, given 1 as `z`.
pub(super) fn start<C: TwistedCurve, F: Ring>([x, y]: &[F; 2], z: F) -> [F; 3] {
    [unscaled::<C, F>(x), unscaled::<C, F>(y), z]
}

/// Orders the terms in `y`, in `x` and in neither as [`Twisted::times_line`] takes them.
#[inline(always)]
pub(super) fn arranged<C: TwistedCurve, T>(with_y: T, with_x: T, constant: T) -> [T; 3] {
    match C::TWIST {
        _ if is_quartic::<C>() => [constant, with_x, with_y],
        TwistKind::D => [with_y, constant, with_x],
        TwistKind::M => [constant, with_y, with_x],
    }
}

/// Doubles `t` and returns the tangent.
#[inline(never)]
pub(super) fn double<C: TwistedCurve, F: Ring>(t: &mut [F; 3], [px, py]: &[F::Base; 2]) -> [F; 3] {
    let [x, y, z] = &*t;
    let (xx, yy, yz) = (x.squared(), y.squared(), y.times(z));
    let with_y = unscaled::<C, F>(&yz).times_base(&py.doubled());
    if is_quartic::<C>() {
        let azz = C::G2.small_a.times(&z.squared());
        let (sum, difference) = (xx.plus(&azz), xx.minus(&azz));
        let with_x = z.times(&xx.doubled().plus(&sum)).times_base(&px.negated());
        let line = arranged::<C, F>(with_y, with_x, x.times(&difference));
        let x3 = difference.squared();
        let y3 = y.times(&difference).doubled().times(&sum.squared().doubled().minus(&x3));
        *t = [x3, y3, yy.scaled(4)];
        return line;
    }
    let e = F::reduce(&xi::<C>().scaled(3 * C::B).times(&z.squared_wide()));
    let triple_e = e.scaled(3);
    let line = arranged::<C, F>(with_y, xx.times_base(&px.scaled(-3)), yy.minus(&e));
    let x3 = x.times(y).times(&yy.minus(&triple_e)).doubled();
    let y3 = F::reduce(&yy.plus(&triple_e).squared_wide().plus_scaled(-12, &e.squared_wide()));
    *t = [x3, y3, F::reduce(&yy.times_wide(&yz).scaled(8))];
    line
}

/// Adds an affine point to `t` and returns the chord.
#[inline(never)]
pub(super) fn add<C: TwistedCurve, F: Ring>(
    t: &mut [F; 3],
    [x2, y2]: &[F; 2],
    [px, py]: &[F::Base; 2],
) -> [F; 3] {
    let [x, y, scaled_z] = &*t;
    let z = unscaled::<C, F>(scaled_z);
    let x2z = x2.times(&z);
    let dx = x.minus(&x2z);
    // The slope is rise / run.
    let (rise, run);
    if is_quartic::<C>() {
        (rise, run) = (y.minus(&y2.times(&z.squared())), dx.times(&z));
        let z3 = run.squared();
        let x3 = F::reduce(&rise.squared_wide().minus(&x.plus(&x2z).times(&dx).times_wide(&run)));
        let y3 = rise
            .times(&run)
            .times_wide(&x2.times(&z3).minus(&x3))
            .minus(&y2.times_wide(&z3.squared()));
        *t = [x3, F::reduce(&y3), z3];
    } else {
        (rise, run) = (y.minus(&y2.times(&z)), dx);
        let run2 = run.squared();
        let (run3, v) = (run2.times(&run), run2.times(x));
        let h = run3.plus(&z.times(&rise.squared())).minus_both(&v, &v);
        let y3 = F::reduce(&rise.times_wide(&v.minus(&h)).minus(&y.times_wide(&run3)));
        *t = [run.times(&h), y3, scaled_z.times(&run3)];
    }
    let constant = F::reduce(&rise.times_wide(x2).minus(&run.times_wide(y2)));
    arranged::<C, F>(run.times_base(py), rise.times_base(&px.negated()), constant)
}
