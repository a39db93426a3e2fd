//! The [`Ring`] of one prime field element. Debug builds check every bound.

use super::{Mont, PrimeConfig};
use crate::arch::{Wide, kernels};
use crate::ring::{Base, Flat, Linear, Ring, base_items};
use ark_ff::{AdditiveGroup, BigInt, Field};

#[inline(always)]
fn reduced<C: PrimeConfig<N>, const N: usize>(a: &Mont<C, N>) -> &[u64; N] {
    debug_assert!(C::KERNEL_MODULUS.is_reduced(&a.0.0), "an operand is not reduced");
    &a.0.0
}

#[inline(always)]
fn element<C: PrimeConfig<N>, const N: usize>(limbs: [u64; N]) -> Mont<C, N> {
    Mont::new_unchecked(BigInt(limbs))
}

#[inline(never)]
fn double_and_add<T: Linear>(x: &T, k: u64) -> T {
    let half = if k < 4 { x } else { &double_and_add(x, k / 2) };
    if k.is_multiple_of(2) { half.doubled() } else { half.doubled().plus(x) }
}

impl<C: PrimeConfig<N>, const N: usize> Linear for Mont<C, N> {
    #[inline(never)]
    fn plus(&self, other: &Self) -> Self {
        element((kernels().add)(reduced(self), reduced(other), C::KERNEL_MODULUS))
    }

    #[inline(never)]
    fn minus(&self, other: &Self) -> Self {
        element((kernels().sub)(reduced(self), reduced(other), C::KERNEL_MODULUS))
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

impl<const N: usize> Linear for Wide<N> {
    #[inline(never)]
    fn plus(&self, other: &Self) -> Self {
        (kernels().wide_add)(self, other)
    }

    #[inline(never)]
    fn minus(&self, other: &Self) -> Self {
        (kernels().wide_sub)(self, other)
    }

    #[inline(never)]
    fn minus_both(&self, a: &Self, b: &Self) -> Self {
        (kernels().wide_sub_both)(self, a, b)
    }

    #[inline(always)]
    fn multiple(&self, k: i64) -> Self {
        Self::ZERO.plus_multiple(k, self)
    }

    #[inline(never)]
    fn plus_multiple(&self, k: i64, other: &Self) -> Self {
        let kernel = if k < 0 { kernels().wide_sub_scaled } else { kernels().wide_add_scaled };
        kernel(self, k.unsigned_abs(), other)
    }
}

impl<C: PrimeConfig<N>, const N: usize> Flat for Mont<C, N> {
    base_items!(Flat);
}

impl<C: PrimeConfig<N>, const N: usize> Ring for Mont<C, N> {
    type Wide = Wide<N>;
    const SLACK: i32 = C::MODULUS.0[N - 1].leading_zeros() as i32;

    base_items!(Ring);

    #[inline(never)]
    fn times(&self, other: &Self) -> Self {
        element((kernels().mul)(reduced(self), reduced(other), C::KERNEL_MODULUS))
    }

    #[inline(never)]
    fn squared(&self) -> Self {
        element((kernels().square)(reduced(self), C::KERNEL_MODULUS))
    }

    #[inline(never)]
    fn times_wide(&self, other: &Self) -> Wide<N> {
        (kernels().mul_wide)(&self.0.0, &other.0.0)
    }

    #[inline(never)]
    fn squared_wide(&self) -> Wide<N> {
        (kernels().square_wide)(&self.0.0)
    }

    #[inline(never)]
    fn times_add(&self, other: &Self, sum: &Wide<N>) -> Wide<N> {
        (kernels().mul_add_wide)(&self.0.0, &other.0.0, sum)
    }

    #[inline(never)]
    fn reduce(wide: &Wide<N>) -> Self {
        assert!(C::KERNEL_MODULUS.reduces_wide_sums(), "the top limb of this modulus is too short");
        debug_assert!(C::KERNEL_MODULUS.is_within_bound(wide), "a sum of products is too large");
        element((kernels().reduce)(wide, C::KERNEL_MODULUS))
    }

    #[inline(never)]
    fn plus_unreduced(&self, other: &Self) -> Self {
        debug_assert!(
            self.0.0[N - 1].checked_add(other.0.0[N - 1]).is_some_and(|top| top < u64::MAX),
            "an unreduced sum overflows"
        );
        element((kernels().add_unreduced)(&self.0.0, &other.0.0))
    }
}

impl<C: PrimeConfig<N>, const N: usize> Base for Mont<C, N> {
    #[inline(always)]
    fn one_like(&self) -> Self {
        Self::ONE
    }
}
