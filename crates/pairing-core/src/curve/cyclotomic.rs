//! The notation for chains in the target field: hard parts and membership tests.

use super::{Module, module_operators};
use crate::formulas::target_field::TargetField;
use crate::support::int::Int;
use crate::support::wnaf::Term;
use core::ops::Mul;

/// An element of the cyclotomic subgroup.
pub trait Cyclotomic: Copy + Mul<Output = Self> {
    type Field: TargetField;

    /// `value`, in the form that `self` has.
    fn in_same_form(&self, value: &Self::Field) -> Self;
    fn value(&self) -> Self::Field;
    fn square(&self) -> Self;
    fn inverse(&self) -> Self;
    fn pow_limbs(&self, exponent: &[u64]) -> Self;
    /// The product that `terms` describe over `table`; `self` gives the form of an empty one. A
    /// term may be negative only if the field has a cheap inverse.
    fn product_of(&self, terms: &[Term], table: &[Self]) -> Self;
    /// Multiplies the bucket of each term, lowest first, by the power of `self` by `2^position` or
    /// by its inverse, under the same condition. An empty bucket stands for 1.
    fn scatter(&self, terms: &[Term], buckets: &mut [Option<Self>]);
    /// The power by `p^power`.
    fn frobenius(&self, power: usize) -> Self;

    fn pow(&self, exponent: impl Into<Int>) -> Self {
        let exponent = exponent.into();
        let power = self.pow_limbs(&exponent.magnitude());
        if exponent.is_negative() { power.inverse() } else { power }
    }
}

/// A cyclotomic element in additive notation, with the `p`-th power as its endomorphism.
#[derive(Clone, Copy)]
pub struct Additive<G>(pub G);

module_operators!([G: Cyclotomic] Additive<G>);

impl<G: Cyclotomic> Module for Additive<G> {
    fn sum(&self, other: &Self) -> Self {
        Self(self.0 * other.0)
    }

    fn multiple(&self, k: Int) -> Self {
        Self(self.0.pow(k))
    }

    fn endo(&self, power: usize) -> Self {
        Self(self.0.frobenius(power))
    }
}
