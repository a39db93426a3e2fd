//! The [`Linear`] items of one prime field element, and of one unreduced sum of products.

use super::scalar::{element, reduced, sum_fits};
use super::{Mont, PrimeConfig};
use crate::arch::scalar::{Unreduced, Wide, is_short, kernels, sum_kernels};
use crate::field::ring::Linear;
use ark_ff::AdditiveGroup;

/// Defines each function twice: in `inlined` for short elements, and in `called` for the others. One
/// function that took the sum as a closure would make the compiler copy its result.
macro_rules! inlined_and_called {
    ($($function:item)*) => {
        pub(super) mod inlined {
            use super::*;
            $(#[inline(always)] $function)*
        }

        pub(super) mod called {
            use super::*;
            $(#[inline(never)] $function)*
        }
    };
}

inlined_and_called! {
    pub fn plus<C: PrimeConfig<N>, const N: usize>(a: &Mont<C, N>, b: &Mont<C, N>) -> Mont<C, N> {
        element((sum_kernels().add)(reduced(a), reduced(b), C::KERNEL_MODULUS))
    }

    pub fn minus<C: PrimeConfig<N>, const N: usize>(a: &Mont<C, N>, b: &Mont<C, N>) -> Mont<C, N> {
        element((sum_kernels().sub)(reduced(a), reduced(b), C::KERNEL_MODULUS))
    }

    pub fn plus_unreduced<C: PrimeConfig<N>, const N: usize>(a: &Mont<C, N>, b: &Mont<C, N>) -> Mont<C, N> {
        debug_assert!(sum_fits(&a.0.0, &b.0.0), "an unreduced sum overflows");
        element((sum_kernels().add_unreduced)(&a.0.0, &b.0.0))
    }

    pub fn wide_plus<const N: usize>(a: &Unreduced<N>, b: &Unreduced<N>) -> Unreduced<N> {
        Unreduced((sum_kernels().wide_add)(&a.0, &b.0))
    }

    pub fn wide_minus<const N: usize>(a: &Unreduced<N>, b: &Unreduced<N>) -> Unreduced<N> {
        Unreduced((sum_kernels().wide_sub)(&a.0, &b.0))
    }

    pub fn wide_minus_both<const N: usize>(a: &Unreduced<N>, b: &Unreduced<N>, c: &Unreduced<N>) -> Unreduced<N> {
        Unreduced((sum_kernels().wide_sub_both)(&a.0, &b.0, &c.0))
    }

    pub fn wide_plus_multiple<const N: usize>(a: &Unreduced<N>, k: i64, b: &Unreduced<N>) -> Unreduced<N> {
        let kernel = if k < 0 { kernels().wide_sub_scaled } else { kernels().wide_add_scaled };
        Unreduced(kernel(&a.0, k.unsigned_abs(), &b.0))
    }
}

/// Calls the form of a sum that suits `N` limbs.
macro_rules! summed {
    ($name:ident $arguments:tt) => {
        if const { is_short(N) } { inlined::$name $arguments } else { called::$name $arguments }
    };
}
pub(super) use summed;

#[inline(never)]
fn double_and_add<T: Linear>(x: &T, k: u64) -> T {
    let half = if k < 4 { x } else { &double_and_add(x, k / 2) };
    if k.is_multiple_of(2) { half.doubled() } else { half.doubled().plus(x) }
}

impl<C: PrimeConfig<N>, const N: usize> Linear for Mont<C, N> {
    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        summed!(plus(self, other))
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        summed!(minus(self, other))
    }

    #[inline(never)]
    fn multiple(&self, k: i64) -> Self {
        match k {
            0 => Self::ZERO,
            1 => *self,
            -1 => Self::ZERO.minus(self),
            2.. => double_and_add(self, k.unsigned_abs()),
            _ => Self::ZERO.minus(&double_and_add(self, k.unsigned_abs())),
        }
    }
}

impl<const N: usize> Linear for Unreduced<N> {
    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        summed!(wide_plus(self, other))
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        summed!(wide_minus(self, other))
    }

    #[inline(always)]
    fn minus_both(&self, a: &Self, b: &Self) -> Self {
        summed!(wide_minus_both(self, a, b))
    }

    #[inline(never)]
    fn plus_both(&self, a: &Self, k: i64, b: &Self) -> Self {
        Self(match k {
            1 => (kernels().wide_add_both)(&self.0, &a.0, &b.0),
            -1 => (kernels().wide_add_sub)(&self.0, &a.0, &b.0),
            _ => self.plus(a).plus_scaled(k, b).0,
        })
    }

    #[inline(always)]
    fn multiple(&self, k: i64) -> Self {
        Self(Wide::ZERO).plus_multiple(k, self)
    }

    #[inline(always)]
    fn plus_multiple(&self, k: i64, other: &Self) -> Self {
        summed!(wide_plus_multiple(self, k, other))
    }
}
