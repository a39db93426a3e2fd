//! The notation for chains: membership tests and cofactor clearing.

use crate::support::int::Int;
use core::ops::{Add, Mul, Neg, Sub};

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
    fn polynomial<const K: usize>(terms: [Self; K]) -> Self {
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
                self.multiple($crate::support::int::Int::new(-1))
            }
        }

        impl<K: Into<$crate::support::int::Int>, $($generics)*> core::ops::Mul<K> for $ty {
            type Output = Self;

            fn mul(self, k: K) -> Self {
                self.multiple(k.into())
            }
        }
    };
}
pub(crate) use module_operators;
