//! Quadratic extensions.

use super::{Extension, TowerField, binomial_power, coefficientwise, invert_all, lifted_images};
use crate::arch::mask::Mask;
use crate::arch::quadratic::Quadratic;
use crate::field::ring::{Base, Flat, Linear, Ring, SmallConstant};
use crate::field::traits::Roots;
use crate::field::{Timing, VariableTime};
use crate::support::cache::cached;
use alloc::vec::Vec;
use num_bigint::BigUint;

macro_rules! each {
    ($($part:ident = $whole:expr),* => $body:expr) => {
        Quadratic::new({ $(let $part = &$whole.c0;)* $body }, { $(let $part = &$whole.c1;)* $body })
    };
}

impl<F: Linear, C: Extension> Linear for Quadratic<F, C> {
    const HAS_I: bool = F::HAS_I || matches!(C::NON_RESIDUE, SmallConstant(-1, 0));

    coefficientwise!(Linear, each);

    #[inline(never)]
    fn times_generator(&self) -> Self {
        Self::new(C::NON_RESIDUE.times(&self.c1), self.c0)
    }

    #[inline(never)]
    fn plus_times_one_plus_generator(&self, other: &Self) -> Self {
        let (a, b) = (self, other);
        Self::new(C::NON_RESIDUE.add_both_to(&a.c0, &b.c0, &b.c1), a.c1.plus_both(&b.c1, 1, &b.c0))
    }

    #[inline(never)]
    fn minus_times_one_plus_generator(&self, other: &Self) -> Self {
        let (a, b) = (self, other);
        Self::new(a.c0.minus(&C::NON_RESIDUE.add_to(&b.c0, &b.c1)), a.c1.minus_both(&b.c1, &b.c0))
    }

    #[inline(never)]
    fn plus_times_generator(&self, other: &Self) -> Self {
        Self::new(C::NON_RESIDUE.add_to(&self.c0, &other.c1), self.c1.plus(&other.c0))
    }
}

impl<F: Flat, C: Extension> Flat for Quadratic<F, C> {
    type Base = F::Base;
    const DEGREE: usize = 2 * F::DEGREE;

    #[inline]
    fn coefficient(&self, index: usize) -> &F::Base {
        [&self.c0, &self.c1][index / F::DEGREE].coefficient(index % F::DEGREE)
    }

    #[inline]
    fn coefficient_mut(&mut self, index: usize) -> &mut F::Base {
        let part = if index < F::DEGREE { &mut self.c0 } else { &mut self.c1 };
        part.coefficient_mut(index % F::DEGREE)
    }

    #[inline]
    fn build(next: &mut impl FnMut() -> F::Base) -> Self {
        Self::new(F::build(next), F::build(next))
    }
}

impl<F: Ring, C: Extension> Ring for Quadratic<F, C> {
    type Wide = Quadratic<F::Wide, C>;
    const SLACK: i32 = F::SLACK - 1;

    coefficientwise!(Ring, each);

    #[inline(never)]
    fn reduce(wide: &Self::Wide) -> Self {
        F::reduce_pair(wide)
    }

    #[inline(never)]
    fn reduce_plus(wide: &Self::Wide, k: i64, addend: &Self) -> Self {
        F::reduce_pair_plus(wide, k, addend)
    }

    #[inline(never)]
    fn times(&self, other: &Self) -> Self {
        F::reduce_pair_product(&self.times_wide(other))
    }

    #[inline(never)]
    fn squared(&self) -> Self {
        F::reduce_pair_product(&self.squared_wide())
    }

    #[inline(never)]
    fn times_wide(&self, other: &Self) -> Self::Wide {
        if let Some(block) = F::Base::block_product(self, Some(other)) {
            return block;
        }
        let (a, b) = (self, other);
        if a.coefficient(0).prefers_schoolbook(Self::DEGREE) {
            return Quadratic::new(
                a.c1.times_add(&C::NON_RESIDUE.times(&b.c1), &a.c0.times_wide(&b.c0)),
                a.c1.times_add(&b.c0, &a.c0.times_wide(&b.c1)),
            );
        }
        F::quadratic_product(a, b)
    }

    /// Two products, from `(a + b)(a + n b) = a^2 + n b^2 + (1 + n) a b`.
    #[inline(never)]
    fn squared_wide(&self) -> Self::Wide {
        if let Some(block) = F::Base::block_product(self, None) {
            return block;
        }
        let (a, b, n) = (&self.c0, &self.c1, C::NON_RESIDUE);
        if a.coefficient(0).prefers_schoolbook(Self::DEGREE) && n != SmallConstant(-1, 0) {
            return Quadratic::new(
                b.times_add(&n.times(b), &a.squared_wide()),
                a.doubled().times_wide(b),
            );
        }
        if n == SmallConstant(-1, 0) {
            return Quadratic::new(
                a.operand_sum(b).times_wide(&a.minus(b)),
                a.operand_sum(a).times_wide(b),
            );
        }
        if n == SmallConstant(-4, 0) {
            let twice_b = b.doubled();
            return Quadratic::new(
                a.operand_sum(&twice_b).times_wide(&a.minus(&twice_b)),
                a.times_wide(&twice_b),
            );
        }
        // Over Fp(i) three squares cost as much as two products. They spare a reduced multiple by
        // BN254's 9 + i or BN446's 16 + i, which takes ten sums.
        if matches!(n, SmallConstant(9 | 16, 1)) {
            let (aa, bb) = (a.squared_wide(), b.squared_wide());
            let twice = a.plus(b).squared_wide().minus_both(&aa, &bb);
            return Quadratic::new(n.add_to(&aa, &bb), twice);
        }
        let mixed = a.operand_sum(b).times_wide(&n.add_to(a, b));
        let cross = a.times_wide(b);
        let twice = cross.doubled();
        let constant = match n {
            SmallConstant(n, 0) => mixed.plus_scaled(-1 - n, &cross),
            SmallConstant(0, 1) => mixed.minus_times_one_plus_generator(&cross),
            SmallConstant(1, 1) => mixed.minus(&twice.plus_times_generator(&cross)),
            SmallConstant(k, g) => mixed.minus(&SmallConstant(k + 1, g).times(&cross)),
        };
        Quadratic::new(constant, twice)
    }
}

impl<F: Ring, C: Extension> Quadratic<F, C> {
    /// Three products.
    #[inline(always)]
    pub(crate) fn karatsuba(&self, b: &Self) -> <Self as Ring>::Wide {
        let a = self;
        let middle = a.c0.operand_sum(&a.c1).times_wide(&b.c0.operand_sum(&b.c1));
        let (low, high) = (a.c0.times_wide(&b.c0), a.c1.times_wide(&b.c1));
        Quadratic::new(C::NON_RESIDUE.add_to(&low, &high), middle.minus_both(&low, &high))
    }

    /// `c0 - c1 X`.
    #[doc(hidden)]
    #[inline(never)]
    pub fn conjugate(&self) -> Self {
        Self::new(self.c0, self.c1.negated())
    }

    /// The product by an element of the level below.
    #[inline(never)]
    pub(crate) fn times_below_wide(&self, x: &F) -> <Self as Ring>::Wide {
        each!(a = self => a.times_wide(x))
    }

    #[inline(never)]
    pub(crate) fn times_below(&self, x: &F) -> Self {
        each!(a = self => a.times(x))
    }

    pub(crate) fn relative_norm(&self) -> F {
        F::reduce(&self.c0.squared_wide().minus(&C::NON_RESIDUE.times(&self.c1.squared_wide())))
    }
}

impl<F: TowerField, C: Extension> Quadratic<F, C> {
    /// The inverses of 2 and of the non-residue.
    fn root_constants() -> &'static (F::Prime, F) {
        cached(|| {
            let non_residue = C::NON_RESIDUE.times(&F::ONE);
            (VariableTime::inverse(&F::Prime::from(2u8)), VariableTime::inverse(&non_residue))
        })
    }

    /// `x^2` for `(x + y X)^2 = self`, which is `c0` plus a root of the norm, halved. If `c1 = 0`,
    /// then `c0` is `x^2` or `n y^2`, and the mask says that the result is `y^2`.
    #[inline]
    fn coefficient_squared<T: Timing>(&self, norm_root: &F) -> (F, Mask) {
        let (half, over_n) = Self::root_constants();
        let is_below = Mask::if_zero(&self.c1);
        let first = is_below.select(&self.c0, &self.c0.plus(norm_root).times_base(half));
        let second = is_below.select(&self.c0.times(over_n), &first.minus(norm_root));
        let first_fits = T::is_square(&first);
        (first_fits.select(&first, &second), is_below & !first_fits)
    }

    /// The root of `self`, from one of its coefficients and the inverse of twice that.
    #[inline]
    fn root_from(&self, coefficient: &F, inverse: &F, is_y: Mask) -> Self {
        let other = self.c1.times(inverse);
        Self::new(is_y.select(&other, coefficient), is_y.select(coefficient, &other))
    }
}

impl<F: TowerField, C: Extension> TowerField for Quadratic<F, C> {
    type Prime = F::Prime;
    type Over<B: Base> = Quadratic<F::Over<B>, C>;

    fn norm(&self) -> F::Prime {
        self.relative_norm().norm()
    }

    fn inverse_by(&self, invert: impl FnOnce(&F::Prime) -> F::Prime) -> Self {
        self.conjugate().times_below(&self.relative_norm().inverse_by(invert))
    }

    #[inline(never)]
    fn root<T: Timing>(&self) -> Option<Self> {
        let (square, is_y) = self.coefficient_squared::<T>(&self.relative_norm().root::<T>()?);
        let root = square.root::<T>()?;
        Some(self.root_from(&root, &T::inverse(&root.doubled()), is_y))
    }

    #[inline(never)]
    fn roots_by(squares: &[Self], prime_roots: Roots<'_, F::Prime>) -> Vec<Option<Self>> {
        let norms: Vec<_> = squares.iter().map(Self::relative_norm).collect();
        let norm_roots = F::roots_by(&norms, prime_roots);
        let step = |(square, norm_root): (&Self, &Option<F>)| {
            square.coefficient_squared::<VariableTime>(&norm_root.unwrap_or(F::ZERO))
        };
        let (below, is_y): (Vec<_>, Vec<_>) = squares.iter().zip(&norm_roots).map(step).unzip();
        let roots = F::roots_by(&below, prime_roots);
        let mut inverses: Vec<_> = roots.iter().map(|x| x.unwrap_or(F::ZERO).doubled()).collect();
        invert_all(&mut inverses);
        let root = |i: usize| {
            norm_roots[i].and(roots[i]).map(|x| squares[i].root_from(&x, &inverses[i], is_y[i]))
        };
        (0..squares.len()).map(root).collect()
    }

    fn generator_power(exponent: &BigUint) -> Self {
        binomial_power::<F, _>(C::NON_RESIDUE, exponent)
    }

    fn frobenius_images() -> Vec<Self> {
        lifted_images::<F, _>()
    }
}
