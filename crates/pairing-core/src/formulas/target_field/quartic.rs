//! Target fields of a quartic twist: `f = f0 + f1 w`, with `w^2 = s` and `s^2 = xi`.

use super::{
    CyclotomicOps, LineProducts, QuarticTwist, TargetField, TwistKind, TwistedTarget, line_product,
    uncompressed,
};
use crate::arch::mask::Mask;
use crate::field::ring::{Base, Flat, Linear, Ring};
use crate::field::tower::Quadratic;
use crate::field::{Extension, TowerField};
use ark_ff::Field;

type Quartic<Q, X, T> = Quadratic<Quadratic<Q, X>, T>;

impl<Q: Ring, X: Extension, T: Extension> CyclotomicOps for Quartic<Q, X, T> {
    uncompressed!(CyclotomicOps);

    /// Two squarings a level down, since `f0^2 = 1 + s f1^2`.
    #[inline(never)]
    fn cyclotomic_squared(&self) -> Self {
        let one = self.coefficient(0).one_like();
        let high = self.c1.squared();
        let low = high.times_generator();
        let low_squared = low.plus_base(&one);
        Self::new(
            low_squared.plus(&low),
            self.c0.plus(&self.c1).squared().minus_both(&low_squared, &high),
        )
    }

    fn inverse_by_formula(&self) -> Option<Self> {
        Some(self.conjugate())
    }
}

impl<Q: Ring, X: Extension, T: Extension> LineProducts for Quartic<Q, X, T> {
    type Block = Q;
    type Xi = X;
    const TWIST_DEGREE: usize = 4;

    fn from_line(&[a, b, m]: &[Q; 3], _: TwistKind) -> Self {
        Self::new(Quadratic::new(a, b), Quadratic::new(m.scaled(0), m))
    }

    /// Karatsuba on `(a + b s) + m s w`: eight products in `Q`.
    #[inline(never)]
    fn times_line(&self, &[a, b, m]: &[Q; 3], _: TwistKind) -> Self {
        let (dense, f) = (Quadratic::new(a, b), self);
        let low = f.c0.times_wide(&dense);
        if a.coefficient(0).prefers_schoolbook(Self::DEGREE) {
            let (f0, f1) = (f.c0.times_generator(), f.c1.times_generator().times_generator());
            return Self::reduce(&Quadratic::new(
                low.plus(&f1.times_below_wide(&m)),
                f.c1.times_add(&dense, &f0.times_below_wide(&m)),
            ));
        }
        let high = f.c1.times_below_wide(&m).times_generator();
        let middle = f.c0.operand_sum(&f.c1).times_wide(&Quadratic::new(a, b.plus(&m)));
        Self::reduce(&Quadratic::new(
            low.plus_times_generator(&high),
            middle.minus_both(&low, &high),
        ))
    }

    /// Fifteen products in `Q`. With `t = s w`, `t^2` is `xi s`.
    #[inline(never)]
    fn times_lines(&self, [x, y]: [&[Q; 3]; 2], _: TwistKind) -> Self {
        let (constant, linear, square) = line_product::<Q, X>(x, y);
        let even = Quadratic::new(constant.c0, X::NON_RESIDUE.add_to(&constant.c1, &square));
        self.times(&Self::reduce(&Quadratic::new(even, linear.times_generator())))
    }

    #[inline(never)]
    fn times_monic_line(&self, &[a, b]: &[Q; 2], _: TwistKind) -> Self {
        let dense = Quadratic::new(a, b);
        Self::new(
            self.c0.times(&dense).plus_times_generator(&self.c1.times_generator()),
            self.c1.times(&dense).plus_times_generator(&self.c0),
        )
    }
}

impl<Q: TowerField, X: Extension, T: Extension> TargetField for Quartic<Q, X, T> {
    type CyclotomicOver<B: Base> = Quartic<Q::Over<B>, X, T>;
    const HAS_CHEAP_INVERSE: bool = true;

    uncompressed!(TargetField);

    fn is_cyclotomic(&self) -> bool {
        Mask::if_equal(&self.relative_norm(), &Field::ONE).is_set()
    }

    fn unitary_inverse(&self) -> Self {
        self.conjugate()
    }
}

impl<Q: TowerField, X: Extension, T: Extension> TwistedTarget for Quartic<Q, X, T> {
    type Twist = QuarticTwist;
    type LinesOver<B: Base> = Self::CyclotomicOver<B>;
}
