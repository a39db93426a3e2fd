//! The doubling and addition steps of a Miller loop on a twist, with their lines at `P = (x, y)`.
//!
//! On a sextic twist `T` is `(X / Z, Y / Z)`. A D twist has `b' = b / xi`, so there `T` holds
//! `Z / xi`, which leaves only `b xi` in the formulas. On a quartic twist `T` is `(X / Z, Y / Z^2)`.
//! The formulas are those of Costello, Lange and Naehrig, "Faster pairing computations on curves
//! with high-degree twists" (2010).

use super::TwistedCurve;
use crate::field::Extension;
use crate::field::ring::{Base, Linear, Ring, SmallConstant};
use crate::formulas::target_field::{LineProducts, TwistKind};

pub(super) const fn xi<C: TwistedCurve>() -> SmallConstant {
    <C::TargetField as LineProducts>::Xi::NON_RESIDUE
}

pub(super) const fn is_quartic<C: TwistedCurve>() -> bool {
    C::TargetField::TWIST_DEGREE == 4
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

/// Orders the terms in `y`, in `x` and in neither as [`LineProducts::times_line`] takes them.
#[inline(always)]
pub(super) fn arranged<C: TwistedCurve, T>(with_y: T, with_x: T, constant: T) -> [T; 3] {
    match C::TWIST {
        _ if is_quartic::<C>() => [constant, with_x, with_y],
        TwistKind::D => [with_y, constant, with_x],
        TwistKind::M => [constant, with_y, with_x],
    }
}

/// `P`, or `None` for a line that is yet to be evaluated.
type At<'a, B> = Option<&'a [B; 2]>;
const X: usize = 0;
const Y: usize = 1;

/// `k term`, times a coordinate of `P` if there is one.
#[inline(always)]
fn evaluated<F: Ring>(k: i64, term: &F, p: At<'_, F::Base>, coordinate: usize) -> F {
    match p {
        Some(p) => term.times_base(&p[coordinate].scaled(k)),
        None => term.scaled(k),
    }
}

/// Whether `2ab` costs less as `(a + b)^2 - a^2 - b^2`, where those two squares are known.
#[inline(always)]
fn prefers_squares<F: Ring>(a: &F) -> bool {
    F::DEGREE > 1 && !a.coefficient(0).prefers_schoolbook(F::DEGREE)
}

/// `2ab`, given `a^2` and `b^2`.
#[inline(never)]
fn twice_product<F: Ring>([a, b]: [&F; 2], [aa, bb]: [&F; 2]) -> F {
    if prefers_squares(a) { a.plus(b).squared().minus_both(aa, bb) } else { a.times(b).doubled() }
}

/// Doubles `t` and returns the tangent: 2M + 8S on a quartic twist, and 2M + 7S on a sextic one.
#[inline(never)]
pub(super) fn double<C: TwistedCurve, F: Ring>(t: &mut [F; 3], p: At<'_, F::Base>) -> [F; 3] {
    let [x, y, z] = &*t;
    let (xx, yy) = (x.squared(), y.squared());
    if is_quartic::<C>() {
        let zz = z.squared();
        let azz = C::G2.small_a.times(&zz);
        let (sum, difference) = (xx.plus(&azz), xx.minus(&azz));
        let x3 = difference.squared();
        let line = arranged::<C, F>(
            evaluated(2, &twice_product([y, z], [&yy, &zz]), p, Y),
            evaluated(-2, &z.times(&xx.doubled().plus(&sum)), p, X),
            twice_product([x, &difference], [&xx, &x3]),
        );
        let y3 =
            twice_product([y, &difference], [&yy, &x3]).times(&sum.squared().doubled().minus(&x3));
        *t = [x3, y3, yy.scaled(4)];
        return line;
    }
    let zz = z.squared_wide();
    let twice_yz = match prefers_squares(y) {
        true => F::reduce_plus(&y.plus(z).squared_wide().minus(&zz), -1, &yy),
        false => y.times(z).doubled(),
    };
    let e = F::reduce(&xi::<C>().scaled(3 * C::B).times(&zz));
    let triple_e = e.scaled(3);
    let with_y = evaluated(1, &unscaled::<C, F>(&twice_yz), p, Y);
    let line = arranged::<C, F>(with_y, evaluated(-3, &xx, p, X), yy.minus(&e));
    let x3 = twice_product([x, y], [&xx, &yy]).times(&yy.minus(&triple_e));
    let y3 = F::reduce(&yy.plus(&triple_e).squared_wide().plus_scaled(-12, &e.squared_wide()));
    *t = [x3, y3, F::reduce(&yy.times_wide(&twice_yz).scaled(4))];
    line
}

/// Adds an affine point to `t` and returns the chord.
#[inline(never)]
pub(super) fn add<C: TwistedCurve, F: Ring>(
    t: &mut [F; 3],
    [x2, y2]: &[F; 2],
    p: At<'_, F::Base>,
) -> [F; 3] {
    let [x, y, scaled_z] = &*t;
    let z = unscaled::<C, F>(scaled_z);
    let x2z = x2.times(&z);
    let dx = x.minus(&x2z);
    // The slope is rise / run.
    let (rise, run) = match is_quartic::<C>() {
        true => (y.minus(&y2.times(&z.squared())), dx.times(&z)),
        false => (y.minus(&y2.times(&z)), dx),
    };
    let constant = F::reduce(&rise.times_wide(x2).minus(&run.times_wide(y2)));
    let run2 = run.squared();
    if is_quartic::<C>() {
        let x3 = F::reduce(&rise.squared_wide().minus(&x.plus(&x2z).times(&dx).times_wide(&run)));
        let y3 = F::reduce(&run2.times_wide(&constant).minus(&rise.times_wide(&x3))).times(&run);
        *t = [x3, y3, run2];
    } else {
        let (run3, v) = (run2.times(&run), run2.times(x));
        let h = run3.plus(&z.times(&rise.squared())).minus_both(&v, &v);
        let y3 = F::reduce(&rise.times_wide(&v.minus(&h)).minus(&y.times_wide(&run3)));
        *t = [run.times(&h), y3, scaled_z.times(&run3)];
    }
    arranged::<C, F>(evaluated(1, &run, p, Y), evaluated(-1, &rise, p, X), constant)
}
