//! Extensions of prime degree, which have no tower.

use super::{Extension, TowerField, coefficientwise, lifted_images, odd};
use crate::fp::PrimeBase;
use crate::ring::{Base, Flat, Linear, Ring, Small};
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

macro_rules! each {
    ($($part:ident = $whole:expr),* => $body:expr) => {
        Polynomial::new(from_fn(|i| { $(let $part = &$whole.coeffs[i];)* $body }))
    };
}

impl<F: Linear, C: Extension, const K: usize> Linear for Polynomial<F, C, K> {
    coefficientwise!(Linear, each);

    fn shifted(&self) -> Self {
        let (Small(a, b), top) = (C::NON_RESIDUE, &self.coeffs[K - 1]);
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
    fn build(next: &mut impl FnMut() -> F) -> Self {
        Self::new(from_fn(|_| next()))
    }
}

impl<W: Linear, C: Extension, const K: usize> Polynomial<W, C, K> {
    /// Reduces the polynomial of degree `2K - 2` whose coefficients `product` gives.
    #[inline(always)]
    fn folded(product: impl Fn(usize) -> W) -> Self {
        let Small(a, b) = C::NON_RESIDUE;
        let mut low: [W; K] = from_fn(&product);
        let mut high: [W; K] = from_fn(|i| if i < K - 1 { product(K + i) } else { low[0] });
        for i in (0..K - 1).rev() {
            let top = high[i];
            low[i] = low[i].plus_scaled(a, &top);
            let middle = if i + K / 2 < K { &mut low[i + K / 2] } else { &mut high[i + K / 2 - K] };
            *middle = middle.plus_scaled(b, &top);
        }
        Self::new(low)
    }
}

impl<F: Base, C: Extension, const K: usize> Ring for Polynomial<F, C, K> {
    type Wide = Polynomial<F::Wide, C, K>;
    const SLACK: i32 = 0;

    coefficientwise!(Ring, each);

    #[inline(never)]
    fn times_wide(&self, other: &Self) -> Self::Wide {
        let (a, b) = (&self.coeffs, &other.coeffs);
        Polynomial::folded(|k| {
            let first = k.saturating_sub(K - 1);
            let start = a[first].times_wide(&b[k - first]);
            (first + 1..=k - first).fold(start, |sum, i| a[i].times_add(&b[k - i], &sum))
        })
    }

    #[inline(never)]
    fn squared_wide(&self) -> Self::Wide {
        let a = &self.coeffs;
        let twice: [F; K] = from_fn(|i| a[i].operand_sum(&a[i]));
        Polynomial::folded(|k| {
            let start = if k % 2 == 0 {
                a[k / 2].squared_wide()
            } else {
                a[k / 2].times_wide(&twice[k / 2 + 1])
            };
            (k.saturating_sub(K - 1)..k / 2)
                .fold(start, |sum, i| a[i].times_add(&twice[k - i], &sum))
        })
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

    fn square_root(&self) -> Option<Self> {
        odd::square_root(self, &self.norm())
    }

    fn generator_power(exponent: &BigUint) -> Self {
        match C::NON_RESIDUE {
            binomial @ Small(_, 0) => super::binomial_power::<F, _>(binomial, exponent),
            _ => Self::basis(1).pow(exponent.to_u64_digits()),
        }
    }

    fn frobenius_images() -> Vec<Self> {
        lifted_images::<F, _>()
    }
}
