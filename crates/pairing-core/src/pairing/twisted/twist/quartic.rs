//! The steps on a quartic twist of type M, where `T` is `(X / Z, Y / Z^2)`.

use super::even::{At, EvenTwist, X, Y, chord_through, evaluated, twice_product};
use crate::field::ring::{Linear, Ring};
use crate::formulas::target_field::QuarticTwist;
use crate::pairing::twisted::TwistedCurve;

impl EvenTwist for QuarticTwist {
    const AFFINE_FROM: usize = 3;

    #[inline(always)]
    fn arranged<C: TwistedCurve, T>(with_y: T, with_x: T, constant: T) -> [T; 3] {
        [constant, with_x, with_y]
    }

    fn running_point<C: TwistedCurve, F: Ring>(&[x, y]: &[F; 2], one: F) -> [F; 3] {
        [x, y, one]
    }

    /// 2M + 8S.
    #[inline(never)]
    fn tangent<C: TwistedCurve, F: Ring>(t: &mut [F; 3], p: At<'_, F::Base>) -> [F; 3] {
        let [x, y, z] = &*t;
        let (xx, yy, zz) = (x.squared(), y.squared(), z.squared());
        let azz = C::G2.small_a.times(&zz);
        let (sum, difference) = (xx.plus(&azz), xx.minus(&azz));
        let x3 = difference.squared();
        let line = Self::arranged::<C, F>(
            evaluated(2, &twice_product([y, z], [&yy, &zz]), p, Y),
            evaluated(-2, &z.times(&xx.doubled().plus(&sum)), p, X),
            twice_product([x, &difference], [&xx, &x3]),
        );
        let y3 =
            twice_product([y, &difference], [&yy, &x3]).times(&sum.squared().doubled().minus(&x3));
        *t = [x3, y3, yy.scaled(4)];
        line
    }

    #[inline(never)]
    fn chord<C: TwistedCurve, F: Ring>(
        t: &mut [F; 3],
        point: &[F; 2],
        p: At<'_, F::Base>,
    ) -> [F; 3] {
        let ([x, y, z], [x2, y2]) = (&*t, point);
        let x2z = x2.times(z);
        let dx = x.minus(&x2z);
        let (rise, run) = (y.minus(&y2.times(&z.squared())), dx.times(z));
        let (line, constant) = chord_through::<C, Self, F>(point, [&rise, &run], p);
        let run2 = run.squared();
        let x3 = F::reduce(&rise.squared_wide().minus(&x.plus(&x2z).times(&dx).times_wide(&run)));
        let y3 = F::reduce(&run2.times_wide(&constant).minus(&rise.times_wide(&x3))).times(&run);
        *t = [x3, y3, run2];
        line
    }
}
