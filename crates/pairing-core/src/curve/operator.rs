//! Chains as polynomials, from which proofs of soundness follow.

use super::{Module, module_operators};
use crate::support::int::Int;
use alloc::vec::Vec;
use num_bigint::BigInt;

pub(super) const LARGEST_ORDER: usize = 57;

/// An integer polynomial in an endomorphism of finite order. A chain applied to
/// [`identity`](Self::identity) gives the polynomial that it computes.
#[derive(Clone, Copy)]
pub struct Operator {
    coefficients: [Int; LARGEST_ORDER],
    order: usize,
}

module_operators!([] Operator);

impl Operator {
    pub fn identity(order: usize) -> Self {
        let mut coefficients = [Int::ZERO; LARGEST_ORDER];
        coefficients[0] = Int::new(1);
        Self { coefficients, order }
    }

    /// The coefficients, from the constant one up.
    pub fn coefficients(&self) -> Vec<BigInt> {
        self.coefficients[..self.order].iter().map(|&c| c.into()).collect()
    }

    fn with(&self, coefficient: impl Fn(usize) -> Int) -> Self {
        let coefficients =
            core::array::from_fn(|i| if i < self.order { coefficient(i) } else { Int::ZERO });
        Self { coefficients, order: self.order }
    }
}

impl Module for Operator {
    fn sum(&self, other: &Self) -> Self {
        self.with(|i| self.coefficients[i].plus(other.coefficients[i]))
    }

    fn multiple(&self, k: Int) -> Self {
        self.with(|i| self.coefficients[i].times(k))
    }

    fn endo(&self, power: usize) -> Self {
        self.with(|i| self.coefficients[(i + self.order - power % self.order) % self.order])
    }
}
