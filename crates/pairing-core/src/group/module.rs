//! The notation for chains: membership tests and cofactor clearing.

use super::{Group, Projective, mul_exact};
use crate::Int;
use alloc::{vec, vec::Vec};
use ark_ff::Zero;
use core::ops::{Add, Mul, Neg, Sub};
use num_bigint::BigInt;

/// A group with an endomorphism, in additive notation. Multiples are exact.
pub trait Module:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Neg<Output = Self>
    + Mul<i128, Output = Self>
    + Mul<Int, Output = Self>
{
    /// What `+` calls.
    fn sum(&self, other: &Self) -> Self;
    /// What `*` calls.
    fn multiple(&self, k: Int) -> Self;
    /// The image under a power of the endomorphism.
    fn endo(&self, power: usize) -> Self;

    /// `terms[0] + endo(terms[1]) + endo^2(terms[2]) + ...`, for at least one term.
    fn horner<const K: usize>(terms: [Self; K]) -> Self {
        (1..K).fold(terms[0], |sum, i| sum + terms[i].endo(i))
    }

    /// `[k^power] self`, one factor at a time, which is faster for a sparse `k`.
    fn repeated(self, k: impl Into<Int>, power: usize) -> Self {
        let k = k.into();
        (0..power).fold(self, |x, _| x * k)
    }
}

/// The operators that a [`Module`] must have, from its methods.
macro_rules! module_operators {
    ([$($generics:tt)*] $ty:ty) => {
        impl<$($generics)*> core::ops::Add for $ty {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                self.sum(&other)
            }
        }

        impl<$($generics)*> core::ops::Sub for $ty {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                self.sum(&-other)
            }
        }

        impl<$($generics)*> core::ops::Neg for $ty {
            type Output = Self;

            fn neg(self) -> Self {
                self.multiple($crate::Int::new(-1))
            }
        }

        impl<K: Into<$crate::Int>, $($generics)*> core::ops::Mul<K> for $ty {
            type Output = Self;

            fn mul(self, k: K) -> Self {
                self.multiple(k.into())
            }
        }
    };
}
pub(crate) use module_operators;

/// Any point of the curve.
#[derive(Clone, Copy)]
pub(super) struct Point<G: Group>(pub Projective<G>);

module_operators!([G: Group] Point<G>);

impl<G: Group> Module for Point<G> {
    fn sum(&self, other: &Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(never)]
    fn multiple(&self, k: Int) -> Self {
        let multiple = if k == Int::new(-1) { self.0 } else { mul_exact(&self.0, &k.magnitude()) };
        Self(if k.is_negative() { -multiple } else { multiple })
    }

    fn endo(&self, power: usize) -> Self {
        Self(self.0.endomorphism(power))
    }
}

#[inline(never)]
pub(crate) fn clear_cofactor<G: Group>(point: &Projective<G>) -> Projective<G> {
    G::clear(Point(*point)).0
}

const LARGEST_ORDER: usize = 57;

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
