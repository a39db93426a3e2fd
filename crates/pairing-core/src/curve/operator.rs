//! Chains as polynomials, from which lattices and proofs of soundness follow.

use super::{Module, module_operators};
use crate::support::int::Int;
use alloc::{vec, vec::Vec};
use ark_ff::Zero;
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

    /// The coefficients modulo the cyclotomic polynomial of the order.
    pub(super) fn reduced(&self) -> Vec<BigInt> {
        divide(self.coefficients(), &cyclotomic_polynomial(self.order)).1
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

/// The quotient and the remainder by a monic polynomial.
fn divide(mut dividend: Vec<BigInt>, divisor: &[BigInt]) -> (Vec<BigInt>, Vec<BigInt>) {
    let degree = divisor.len() - 1;
    for top in (degree..dividend.len()).rev() {
        let (lower, quotient) = dividend.split_at_mut(top);
        for (c, d) in lower[top - degree..].iter_mut().zip(divisor).filter(|(_, d)| !d.is_zero()) {
            *c -= &quotient[0] * d;
        }
    }
    (dividend.split_off(degree), dividend)
}

fn cyclotomic_polynomial(order: usize) -> Vec<BigInt> {
    let mut binomial = vec![BigInt::ZERO; order + 1];
    (binomial[0], binomial[order]) = ((-1).into(), 1.into());
    let divisors = (1..order).filter(|&d| order.is_multiple_of(d));
    divisors.fold(binomial, |rest, d| divide(rest, &cyclotomic_polynomial(d)).0)
}
