//! The inherent methods of arkworks' `Fp2` to `Fp12`, under its names, and its
//! `CyclotomicMultSubgroup` for the levels below the top.

use super::{Cubic, Extension, Quadratic, Root, TowerField};
use crate::field::PrimeBase;
use crate::field::ring::{Linear, Ring};
use ark_ff::{CyclotomicMultSubgroup, Zero};

macro_rules! products_by_the_prime_field {
    ($($name:ident)*) => {$(
        /// Multiplies by an element of the prime field.
        pub fn $name(&mut self, factor: &F::Prime) {
            *self = self.times_base(factor);
        }
    )*};
}

impl<F: TowerField, C: Extension> Quadratic<F, C> {
    products_by_the_prime_field!(mul_assign_by_fp mul_by_fp);

    /// Negates `c1`.
    pub fn conjugate_in_place(&mut self) -> &mut Self {
        *self = self.conjugate();
        self
    }

    /// The norm to the level below.
    pub fn norm(&self) -> F {
        self.relative_norm()
    }

    /// Multiplies by an element of the level below.
    pub fn mul_assign_by_basefield(&mut self, factor: &F) {
        *self = self.times_below(factor);
    }
}

impl<F: TowerField, C: Extension> Cubic<F, C> {
    products_by_the_prime_field!(mul_assign_by_fp mul_by_fp);

    /// The norm to the level below.
    pub fn norm(&self) -> F {
        self.adjugate_and_norm().1
    }

    /// Multiplies by an element of the level below.
    pub fn mul_assign_by_base_field(&mut self, factor: &F) {
        *self = Self::new(self.c0.times(factor), self.c1.times(factor), self.c2.times(factor));
    }

    /// Multiplies by `c1 X`.
    pub fn mul_by_1(&mut self, c1: &F) {
        self.mul_assign_by_base_field(c1);
        *self = self.times_generator();
    }

    /// Multiplies by `c0 + c1 X`.
    pub fn mul_by_01(&mut self, c0: &F, c1: &F) {
        *self = self.times(&Self::new(*c0, *c1, F::ZERO));
    }
}

impl<P: PrimeBase, X: Extension, C: Extension> Quadratic<Quadratic<P, X>, C> {
    /// Multiplies by an element of `Fq2`.
    pub fn mul_by_fp2(&mut self, factor: &Quadratic<P, X>) {
        self.mul_assign_by_basefield(factor);
    }
}

impl<P: PrimeBase, X: Extension, C: Extension> Cubic<Quadratic<P, X>, C> {
    /// Multiplies by an element of `Fq2`.
    pub fn mul_by_fp2(&mut self, factor: &Quadratic<P, X>) {
        self.mul_assign_by_base_field(factor);
    }

    /// Multiplies by an element of `Fq2`.
    pub fn mul_assign_by_fp2(&mut self, factor: Quadratic<P, X>) {
        self.mul_assign_by_base_field(&factor);
    }
}

impl<F: TowerField, const A: i64, const B: i64> CyclotomicMultSubgroup
    for Quadratic<F, Root<A, B>>
{
    const INVERSE_IS_FAST: bool = true;

    fn cyclotomic_inverse_in_place(&mut self) -> Option<&mut Self> {
        (!self.is_zero()).then(|| self.conjugate_in_place())
    }
}

impl<F: TowerField, const A: i64, const B: i64> CyclotomicMultSubgroup for Cubic<F, Root<A, B>> {}
