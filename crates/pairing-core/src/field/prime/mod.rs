//! Prime fields: arkworks' `Fp`, with this crate's kernels behind it.

mod ark;
mod config;
mod gcd;
mod montgomery;
mod scalar;
mod sqrt;
mod sums;

pub use ark::{into_bigint, sum_of_products};
pub use config::{LaneSizes, PrimeConfig};
pub use montgomery::{Montgomery, integer_of, reduce_bytes};
pub(crate) use sqrt::finish_root;

use super::ring::Base;
use super::traits::Roots;
use super::{PrimeBase, Timing, TowerField};
use crate::arch::doubles;
use alloc::{vec, vec::Vec};
use ark_ff::{BigInt, Field, Fp, MontBackend};
use num_bigint::BigUint;

/// Arkworks' prime field on `N` limbs.
pub type Mont<C, const N: usize> = Fp<MontBackend<C, N>, N>;

impl<C: PrimeConfig<N>, const N: usize> PrimeBase for Mont<C, N> {
    type Octet = C::Octet;
    const DOUBLES: doubles::Kernels = C::DOUBLES;
    const RADIX: Self = Self::new_unchecked(C::R2);

    fn limbs(&self) -> &[u64] {
        &self.0.0
    }

    fn limbs_mut(&mut self) -> &mut [u64] {
        &mut self.0.0
    }

    fn inverse_or_zero(&self) -> Self {
        Self::new_unchecked(BigInt(gcd::divide(&C::R2.0, &self.0.0, &C::MODULUS.0)))
    }

    // R is a square, so the Montgomery form has the same symbol.
    fn symbol(&self) -> i8 {
        gcd::jacobi(&self.0.0, &C::MODULUS.0)
    }
}

impl<C: PrimeConfig<N>, const N: usize> TowerField for Mont<C, N> {
    type Prime = Self;
    type Over<B: Base> = B;

    fn norm(&self) -> Self {
        *self
    }

    fn inverse_by(&self, invert: impl FnOnce(&Self) -> Self) -> Self {
        invert(self)
    }

    fn root<T: Timing>(&self) -> Option<Self> {
        sqrt::tonelli_shanks::<Self, T>(self)
    }

    fn roots_by(squares: &[Self], prime_roots: Roots<'_, Self>) -> Vec<Option<Self>> {
        prime_roots(squares)
    }

    fn generator_power(_: &BigUint) -> Self {
        Self::ONE
    }

    fn frobenius_images() -> Vec<Self> {
        vec![Self::ONE]
    }
}
