//! The steps on a sextic twist, where `T` is `(X / Z, Y / Z)`. A D twist has `b' = b / xi`, so there
//! `T` holds `Z / xi`, which leaves only `b xi` in the formulas.

use super::even::{At, EvenTwist, X, Y, chord_through, evaluated, prefers_squares, twice_product};
use super::xi;
use crate::field::ring::{Base, Linear, Ring};
use crate::formulas::target_field::{SexticTwist, TwistKind};
use crate::pairing::twisted::TwistedCurve;

/// `z`, or `xi z` on a D twist.
#[inline(always)]
fn unscaled<C: TwistedCurve, F: Linear>(z: &F) -> F {
    if C::TWIST == TwistKind::D { xi::<C>().times(z) } else { *z }
}

impl EvenTwist for SexticTwist {
    // Multiplying lines in pairs gains as much.
    const AFFINE_FROM: usize = usize::MAX;

    #[inline(always)]
    fn arranged<C: TwistedCurve, T>(with_y: T, with_x: T, constant: T) -> [T; 3] {
        match C::TWIST {
            TwistKind::D => [with_y, constant, with_x],
            TwistKind::M => [constant, with_y, with_x],
        }
    }

    fn running_point<C: TwistedCurve, F: Ring>([x, y]: &[F; 2], one: F) -> [F; 3] {
        [unscaled::<C, F>(x), unscaled::<C, F>(y), one]
    }

    /// 2M + 7S.
    #[inline(never)]
    fn tangent<C: TwistedCurve, F: Ring>(t: &mut [F; 3], p: At<'_, F::Base>) -> [F; 3] {
        let [x, y, z] = &*t;
        let (xx, yy, zz) = (x.squared(), y.squared(), z.squared_wide());
        let twice_yz = match prefers_squares(y) {
            true => F::reduce_plus(&y.plus(z).squared_wide().minus(&zz), -1, &yy),
            false => y.times(z).doubled(),
        };
        let e = match 3 * C::B {
            small @ -64..=64 => F::reduce(&xi::<C>().scaled(small).times(&zz)),
            // With `xi`, and in the products below, such a multiple would overflow the lanes.
            large => F::reduce(&xi::<C>().times(&zz))
                .times_base(&z.coefficient(0).one_like().scaled(large)),
        };
        let triple_e = e.scaled(3);
        let with_y = evaluated(1, &unscaled::<C, F>(&twice_yz), p, Y);
        let line = Self::arranged::<C, F>(with_y, evaluated(-3, &xx, p, X), yy.minus(&e));
        let x3 = twice_product([x, y], [&xx, &yy]).times(&yy.minus(&triple_e));
        let y3 = F::reduce(&yy.plus(&triple_e).squared_wide().plus_scaled(-12, &e.squared_wide()));
        *t = [x3, y3, F::reduce(&yy.times_wide(&twice_yz).scaled(4))];
        line
    }

    #[inline(never)]
    fn chord<C: TwistedCurve, F: Ring>(
        t: &mut [F; 3],
        point: &[F; 2],
        p: At<'_, F::Base>,
    ) -> [F; 3] {
        let ([x, y, scaled_z], [x2, y2]) = (&*t, point);
        let z = unscaled::<C, F>(scaled_z);
        let (run, rise) = (x.minus(&x2.times(&z)), y.minus(&y2.times(&z)));
        let (line, _) = chord_through::<C, Self, F>(point, [&rise, &run], p);
        let run2 = run.squared();
        let (run3, v) = (run2.times(&run), run2.times(x));
        let h = run3.plus(&z.times(&rise.squared())).minus_both(&v, &v);
        let y3 = F::reduce(&rise.times_wide(&v.minus(&h)).minus(&y.times_wide(&run3)));
        *t = [run.times(&h), y3, scaled_z.times(&run3)];
        line
    }
}
