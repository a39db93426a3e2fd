//! Constant-time arithmetic on any of arkworks' prime fields, whose own operators may branch.

use super::{Mont, gcd};
use crate::arch::mask::Mask;
use crate::arch::scalar::{Kernels, Modulus};
use ark_ff::{BigInt, MontConfig, PrimeField};

/// A prime field in Montgomery form. No method branches on an element. Sums and products run on the
/// portable kernels, which take any modulus.
pub trait Montgomery: PrimeField {
    fn plus_ct(&self, other: &Self) -> Self;
    fn minus_ct(&self, other: &Self) -> Self;
    fn times_ct(&self, other: &Self) -> Self;
    /// `1 / self`, or 0 for 0.
    fn inverse_ct(&self) -> Self;
    /// Zero is a square.
    fn is_square_ct(&self) -> Mask;
    fn equals_ct(&self, other: &Self) -> Mask;
    fn select_ct(mask: Mask, if_set: &Self, if_clear: &Self) -> Self;
    fn to_integer_ct(&self) -> Self::BigInt;
    /// For an integer below the modulus.
    fn from_integer_ct(integer: Self::BigInt) -> Self;

    /// A big-endian integer of any length, modulo `p`.
    fn from_wide_bytes_ct(bytes: &[u8]) -> Self {
        reduce_bytes(bytes, Self::from_integer_ct, |a, b, c| a.times_ct(b).plus_ct(c))
    }
}

const fn modulus<T: MontConfig<N>, const N: usize>() -> &'static Modulus<N> {
    const { &Modulus::new(T::MODULUS.0, T::INV) }
}

impl<T: MontConfig<N>, const N: usize> Montgomery for Mont<T, N> {
    fn plus_ct(&self, other: &Self) -> Self {
        Self::new_unchecked(BigInt((Kernels::PORTABLE.add)(
            &self.0.0,
            &other.0.0,
            modulus::<T, N>(),
        )))
    }

    fn minus_ct(&self, other: &Self) -> Self {
        Self::new_unchecked(BigInt((Kernels::PORTABLE.sub)(
            &self.0.0,
            &other.0.0,
            modulus::<T, N>(),
        )))
    }

    fn times_ct(&self, other: &Self) -> Self {
        Self::new_unchecked(BigInt((Kernels::PORTABLE.mul)(
            &self.0.0,
            &other.0.0,
            modulus::<T, N>(),
        )))
    }

    fn inverse_ct(&self) -> Self {
        Self::new_unchecked(BigInt(gcd::divide_ct(&T::R2.0, &self.0.0, &T::MODULUS.0)))
    }

    // R is a square, so the Montgomery form has the same symbol.
    fn is_square_ct(&self) -> Mask {
        gcd::is_square_ct(&self.0.0, &T::MODULUS.0)
    }

    fn equals_ct(&self, other: &Self) -> Mask {
        Mask::if_zero_word(self.0.0.iter().zip(other.0.0).fold(0, |bits, (a, b)| bits | (a ^ b)))
    }

    fn select_ct(mask: Mask, if_set: &Self, if_clear: &Self) -> Self {
        let mut choice = *if_clear;
        mask.overwrite(&mut choice.0.0, &if_set.0.0);
        choice
    }

    fn to_integer_ct(&self) -> BigInt<N> {
        self.times_ct(&Self::new_unchecked(BigInt::one())).0
    }

    fn from_integer_ct(integer: BigInt<N>) -> Self {
        Self::new_unchecked(integer).times_ct(&Self::new_unchecked(T::R2))
    }
}

/// The integer with these bytes, from the lowest. They must fit.
pub fn integer_of<F: PrimeField>(bytes: impl Iterator<Item = u8>) -> F::BigInt {
    let mut integer = F::BigInt::default();
    for (i, byte) in bytes.enumerate() {
        integer.as_mut()[i / 8] |= u64::from(byte) << (8 * (i % 8));
    }
    integer
}

/// A big-endian integer modulo `p > 2^8`, by Horner's rule on the widest digits that are below `p`.
/// Arkworks' `from_be_bytes_mod_order` spends two products on each surplus byte.
#[inline(never)]
pub fn reduce_bytes<F: PrimeField>(
    bytes: &[u8],
    element: impl Fn(F::BigInt) -> F,
    times_plus: impl Fn(&F, &F, &F) -> F,
) -> F {
    let width = (F::MODULUS_BIT_SIZE as usize - 1) / 8;
    let radix = element(F::BigInt::from(1u8) << (8 * width as u32));
    let digit = |bytes: &[u8]| element(integer_of::<F>(bytes.iter().rev().copied()));
    let digits = bytes.rchunks(width).rev().map(digit);
    digits.reduce(|sum, digit| times_plus(&sum, &radix, &digit)).unwrap_or_default()
}
