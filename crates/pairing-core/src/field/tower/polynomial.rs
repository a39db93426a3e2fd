//! Extensions of prime degree, which have no tower.

use super::{Extension, TowerField, coefficientwise, convolution, lifted_images, odd};
use crate::field::ring::{Base, Flat, Linear, Ring, SmallConstant};
use crate::field::{PrimeBase, Timing};
use alloc::vec::Vec;
use ark_ff::Field;
use core::{array::from_fn, marker::PhantomData};
use num_bigint::BigUint;

/// A polynomial in `X` of degree below the odd prime `K`, where `X^K = a + b X^(K / 2)` for the
/// non-residue `(a, b)` of `C`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Polynomial<F, C, const K: usize> {
    /// The coefficients, from the constant one up.
    pub coeffs: [F; K],
    config: PhantomData<C>,
}

impl<F, C, const K: usize> Polynomial<F, C, K> {
    /// The element with these coefficients.
    #[inline(always)]
    pub const fn new(coeffs: [F; K]) -> Self {
        Self { coeffs, config: PhantomData }
    }
}

impl<F: Default, C, const K: usize> Default for Polynomial<F, C, K> {
    fn default() -> Self {
        Self::new(from_fn(|_| F::default()))
    }
}

/// `array::from_fn`, but with each result built in its place.
#[inline(always)]
fn tabulate<T: Copy, const K: usize>(entry: impl Fn(usize) -> T) -> [T; K] {
    let mut entries = [entry(0); K];
    for (i, slot) in entries.iter_mut().enumerate().skip(1) {
        *slot = entry(i);
    }
    entries
}

macro_rules! each {
    ($($part:ident = $whole:expr),* => $body:expr) => {
        Polynomial::new(tabulate(#[inline(always)] |i| { $(let $part = &$whole.coeffs[i];)* $body }))
    };
}

impl<F: Linear, C: Extension, const K: usize> Linear for Polynomial<F, C, K> {
    coefficientwise!(Linear, each);

    fn times_generator(&self) -> Self {
        let (SmallConstant(a, b), top) = (C::NON_RESIDUE, &self.coeffs[K - 1]);
        Self::new(from_fn(|i| match i {
            0 => top.scaled(a),
            _ => self.coeffs[i - 1].plus_scaled(if i == K / 2 { b } else { 0 }, top),
        }))
    }
}

impl<F: Base, C: Extension, const K: usize> Flat for Polynomial<F, C, K> {
    type Base = F;
    const DEGREE: usize = K;

    #[inline]
    fn coefficient(&self, index: usize) -> &F {
        &self.coeffs[index]
    }

    #[inline]
    fn coefficient_mut(&mut self, index: usize) -> &mut F {
        &mut self.coeffs[index]
    }

    #[inline]
    fn build(next: &mut impl FnMut() -> F) -> Self {
        Self::new(from_fn(|_| next()))
    }
}

impl<F: Base, C: Extension, const K: usize> Polynomial<F, C, K> {
    /// The product of two factors or the square of one, with `finish` applied to each coefficient.
    #[inline(always)]
    fn product<const SIDES: usize, R: Copy>(
        factors: [&[F; K]; SIDES],
        finish: impl Fn(&F::Wide) -> R,
    ) -> Polynomial<R, C, K> {
        const { assert!(K == 13 || K == 19, "an unsupported degree") };
        let (any, factors) = (&factors[0][0], factors.map(|factor| &factor[..]));
        if any.prefers_schoolbook(K) {
            return Self::folded(&mut convolution::schoolbook(factors), finish);
        }
        let mut buffer = [[any.any_wide(); K]; 4];
        let (product, scratch) = buffer.as_flattened_mut().split_at_mut(2 * K - 1);
        if K == 13 {
            convolution::length13(product, factors, scratch);
        } else {
            convolution::length19(product, factors, scratch);
        }
        Self::folded(product, finish)
    }

    /// Reduces `2K - 1` coefficients by the modulus.
    #[inline(always)]
    fn folded<R: Copy>(
        product: &mut [F::Wide],
        finish: impl Fn(&F::Wide) -> R,
    ) -> Polynomial<R, C, K> {
        const {
            assert!(
                matches!(C::NON_RESIDUE, SmallConstant(2, 0) | SmallConstant(1, 1)),
                "an unsupported modulus"
            )
        };
        let (low, high) = product.split_at_mut(K);
        let (mut sum, trinomial) = (low[0], C::NON_RESIDUE == SmallConstant(1, 1));
        // X^(K + i) = X^i + X^(i + K / 2), and the second term may wrap again.
        let wrapping = K - K / 2;
        for i in (wrapping..K - 1).filter(|_| trinomial) {
            F::set_sum(&mut sum, [&high[i - wrapping], &high[i]], []);
            high[i - wrapping] = sum;
        }
        let mut result = [finish(if trinomial {
            F::set_sum(&mut sum, [&low[K - 1], &high[K / 2]], []);
            &sum
        } else {
            &low[K - 1]
        }); K];
        for i in 0..K - 1 {
            match i.checked_sub(K / 2) {
                _ if !trinomial => F::set_sum(&mut sum, [&low[i], &high[i], &high[i]], []),
                Some(j) => F::set_sum(&mut sum, [&low[i], &high[i], &high[j]], []),
                None => F::set_sum(&mut sum, [&low[i], &high[i]], []),
            }
            result[i] = finish(&sum);
        }
        Polynomial::new(result)
    }

    /// A coefficient of a product is a plain sum of at most `4K` products.
    #[inline(always)]
    fn reduce_coefficient(wide: &F::Wide) -> F {
        if F::SLACK > (4 * K).ilog2() as i32 { F::reduce_product(wide) } else { F::reduce(wide) }
    }
}

impl<F: Base, C: Extension, const K: usize> Ring for Polynomial<F, C, K> {
    type Wide = Polynomial<F::Wide, C, K>;
    const SLACK: i32 = 0;

    coefficientwise!(Ring, each);
    coefficientwise!(Reductions, each);

    #[inline(never)]
    fn times(&self, other: &Self) -> Self {
        if let Some(block) = F::block_product(self, Some(other)) {
            return Self::reduce(&block);
        }
        Self::product([&self.coeffs, &other.coeffs], Self::reduce_coefficient)
    }

    #[inline(never)]
    fn squared(&self) -> Self {
        if let Some(block) = F::block_product(self, None) {
            return Self::reduce(&block);
        }
        Self::product([&self.coeffs], Self::reduce_coefficient)
    }

    #[inline(never)]
    fn times_wide(&self, other: &Self) -> Self::Wide {
        Self::product([&self.coeffs, &other.coeffs], |wide| *wide)
    }

    #[inline(never)]
    fn squared_wide(&self) -> Self::Wide {
        Self::product([&self.coeffs], |wide| *wide)
    }
}

impl<F: PrimeBase, C: Extension, const K: usize> Polynomial<F, C, K> {
    /// The product of the other conjugates: the inverse of an element of norm 1.
    #[inline(never)]
    pub(crate) fn adjugate(&self) -> Self {
        odd::conjugate_product(&self.frobenius_map(1), K - 1, 1)
    }
}

impl<F: PrimeBase, C: Extension, const K: usize> TowerField for Polynomial<F, C, K> {
    type Prime = F;
    type Over<B: Base> = Polynomial<B, C, K>;

    fn norm(&self) -> F {
        F::reduce(&self.times_wide(&self.adjugate()).coeffs[0])
    }

    fn inverse_by(&self, invert: impl FnOnce(&F) -> F) -> Self {
        let adjugate = self.adjugate();
        adjugate.times_base(&invert(&F::reduce(&self.times_wide(&adjugate).coeffs[0])))
    }

    fn root<T: Timing>(&self) -> Option<Self> {
        odd::square_root::<_, _, T>(self, &self.norm())
    }

    fn generator_power(exponent: &BigUint) -> Self {
        match C::NON_RESIDUE {
            binomial @ SmallConstant(_, 0) => super::binomial_power::<F, _>(binomial, exponent),
            _ => Self::basis(1).pow(exponent.to_u64_digits()),
        }
    }

    fn frobenius_images() -> Vec<Self> {
        lifted_images::<F, _>()
    }
}
