//! Cubic extensions.

use super::{Extension, TowerField, binomial_power, coefficientwise, lifted_images, odd};
use crate::field::Timing;
use crate::field::ring::{Base, Flat, Linear, Ring};
use alloc::vec::Vec;
use core::marker::PhantomData;
use num_bigint::BigUint;

/// `c0 + c1 X + c2 X^2`, where `X^3` is the non-residue of `C`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cubic<F, C> {
    /// The constant coefficient.
    pub c0: F,
    /// The coefficient of `X`.
    pub c1: F,
    /// The coefficient of `X^2`.
    pub c2: F,
    config: PhantomData<C>,
}

impl<F, C> Cubic<F, C> {
    /// The element with these coefficients.
    #[inline(always)]
    pub const fn new(c0: F, c1: F, c2: F) -> Self {
        Self { c0, c1, c2, config: PhantomData }
    }
}

macro_rules! each {
    ($($part:ident = $whole:expr),* => $body:expr) => {
        Cubic::new(
            { $(let $part = &$whole.c0;)* $body },
            { $(let $part = &$whole.c1;)* $body },
            { $(let $part = &$whole.c2;)* $body },
        )
    };
}

impl<F: Linear, C: Extension> Linear for Cubic<F, C> {
    coefficientwise!(Linear, each);

    #[inline(never)]
    fn times_generator(&self) -> Self {
        Self::new(C::NON_RESIDUE.times(&self.c2), self.c0, self.c1)
    }

    #[inline(never)]
    fn plus_times_generator(&self, other: &Self) -> Self {
        let (a, b) = (self, other);
        Self::new(C::NON_RESIDUE.add_to(&a.c0, &b.c2), a.c1.plus(&b.c0), a.c2.plus(&b.c1))
    }
}

impl<F: Flat, C: Extension> Flat for Cubic<F, C> {
    type Base = F::Base;
    const DEGREE: usize = 3 * F::DEGREE;

    #[inline]
    fn coefficient(&self, index: usize) -> &F::Base {
        [&self.c0, &self.c1, &self.c2][index / F::DEGREE].coefficient(index % F::DEGREE)
    }

    #[inline]
    fn coefficient_mut(&mut self, index: usize) -> &mut F::Base {
        let part = match index / F::DEGREE {
            0 => &mut self.c0,
            1 => &mut self.c1,
            _ => &mut self.c2,
        };
        part.coefficient_mut(index % F::DEGREE)
    }

    #[inline]
    fn build(next: &mut impl FnMut() -> F::Base) -> Self {
        Self::new(F::build(next), F::build(next), F::build(next))
    }
}

impl<F: Ring, C: Extension> Ring for Cubic<F, C> {
    type Wide = Cubic<F::Wide, C>;
    const SLACK: i32 = F::SLACK - 1;

    coefficientwise!(Ring, each);
    coefficientwise!(Reductions, each);

    /// Karatsuba: six products.
    #[inline(never)]
    fn times_wide(&self, other: &Self) -> Self::Wide {
        if let Some(block) = F::Base::block_product(self, Some(other)) {
            return block;
        }
        let (a, b, n) = (self, other, C::NON_RESIDUE);
        if a.coefficient(0).prefers_schoolbook(Self::DEGREE) {
            let dot = |x, y, z| a.c2.times_add(z, &a.c1.times_add(y, &a.c0.times_wide(x)));
            let (nb1, nb2) = (n.times(&b.c1), n.times(&b.c2));
            return Cubic::new(
                dot(&b.c0, &nb2, &nb1),
                dot(&b.c1, &b.c0, &nb2),
                dot(&b.c2, &b.c1, &b.c0),
            );
        }
        let (v0, v1, v2) = (a.c0.times_wide(&b.c0), a.c1.times_wide(&b.c1), a.c2.times_wide(&b.c2));
        let m12 = a.c1.operand_sum(&a.c2).times_wide(&b.c1.operand_sum(&b.c2));
        let m01 = a.c0.operand_sum(&a.c1).times_wide(&b.c0.operand_sum(&b.c1));
        let m02 = a.c0.operand_sum(&a.c2).times_add(&b.c0.operand_sum(&b.c2), &v1);
        Cubic::new(
            n.add_to(&v0, &m12.minus_both(&v1, &v2)),
            n.add_to(&m01.minus_both(&v0, &v1), &v2),
            m02.minus_both(&v0, &v2),
        )
    }

    /// Chung and Hasan's SQR2: three squares and two products.
    #[inline(never)]
    fn squared_wide(&self) -> Self::Wide {
        if let Some(block) = F::Base::block_product(self, None) {
            return block;
        }
        let (a, b, c, n) = (&self.c0, &self.c1, &self.c2, C::NON_RESIDUE);
        if a.coefficient(0).prefers_schoolbook(Self::DEGREE) {
            let (twice_a, nc) = (a.doubled(), n.times(c));
            return Cubic::new(
                b.doubled().times_add(&nc, &a.squared_wide()),
                twice_a.times_add(b, &c.times_wide(&nc)),
                twice_a.times_add(c, &b.squared_wide()),
            );
        }
        let twice_b = b.operand_sum(b);
        let (s0, s1, s3, s4) =
            (a.squared_wide(), a.times_wide(&twice_b), c.times_wide(&twice_b), c.squared_wide());
        let s2 = a.minus(b).plus(c).squared_wide();
        Cubic::new(
            n.add_to(&s0, &s3),
            n.add_to(&s1, &s4),
            s1.plus(&s2).plus(&s3).minus_both(&s0, &s4),
        )
    }
}

impl<F: Ring, C: Extension> Cubic<F, C> {
    /// The product of the other two conjugates.
    #[inline(never)]
    pub(crate) fn adjugate(&self) -> Self {
        let (a, b, c, n) = (&self.c0, &self.c1, &self.c2, C::NON_RESIDUE);
        Self::reduce(&Cubic::new(
            a.squared_wide().minus(&n.times(&b.times_wide(c))),
            n.times(&c.squared_wide()).minus(&a.times_wide(b)),
            b.squared_wide().minus(&a.times_wide(c)),
        ))
    }

    /// The adjugate, and the norm to the level below.
    #[inline(never)]
    pub(crate) fn adjugate_and_norm(&self) -> (Self, F) {
        let (a, b, c, n) = (&self.c0, &self.c1, &self.c2, C::NON_RESIDUE);
        let adjugate = self.adjugate();
        let wrapped = b.times_add(&adjugate.c2, &c.times_wide(&adjugate.c1));
        (adjugate, F::reduce(&a.times_add(&adjugate.c0, &n.times(&wrapped))))
    }
}

impl<F: TowerField, C: Extension> TowerField for Cubic<F, C> {
    type Prime = F::Prime;
    type Over<B: Base> = Cubic<F::Over<B>, C>;

    fn norm(&self) -> F::Prime {
        self.adjugate_and_norm().1.norm()
    }

    fn inverse_by(&self, invert: impl FnOnce(&F::Prime) -> F::Prime) -> Self {
        let (adjugate, norm) = self.adjugate_and_norm();
        let scale = norm.inverse_by(invert);
        each!(a = adjugate => a.times(&scale))
    }

    fn root<T: Timing>(&self) -> Option<Self> {
        odd::square_root::<_, _, T>(self, &self.adjugate_and_norm().1)
    }

    fn generator_power(exponent: &BigUint) -> Self {
        binomial_power::<F, _>(C::NON_RESIDUE, exponent)
    }

    fn frobenius_images() -> Vec<Self> {
        lifted_images::<F, _>()
    }
}
