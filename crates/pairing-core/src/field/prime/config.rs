//! Which of arkworks' prime fields get this crate's kernels, and in what sizes.
//!
//! The lanes need a field's limb counts as parameters of types, and Rust cannot compute those from a
//! modulus. So [`prime_field!`](crate::prime_field) declares them. But some curves take their fields
//! from arkworks' crates, and only this crate could declare anything for those. They all have four or
//! six limbs, so every field of 207 to 256 or of 363 to 384 bits is served without a declaration.

use super::Mont;
use crate::arch::doubles::Kernels;
use crate::arch::radix52::{TOO_SHORT, limbs_for};
use crate::arch::scalar::Modulus;
use crate::field::octet::{Octet, Octets};
use ark_ff::MontConfig;

/// The configuration of a prime field that runs on this crate's kernels.
pub trait PrimeConfig<const N: usize>: MontConfig<N> {
    /// The modulus as the 64-bit kernels take it.
    const KERNEL_MODULUS: &'static Modulus<N> = &Modulus::new(Self::MODULUS.0, Self::INV);
    /// Eight elements in vector lanes.
    type Octet: Octets<Prime = Mont<Self, N>>;
    /// The kernels for four elements in doubles.
    const DOUBLES: Kernels;
}

/// The items of `PrimeConfig` that a field declares.
pub trait LaneSizes<const N: usize>: MontConfig<N> {
    /// Eight elements in vector lanes.
    type Octet: Octets<Prime = Mont<Self, N>>;
    /// The kernels for four elements in doubles.
    const DOUBLES: Kernels;
}

macro_rules! as_declared {
    ($($n:literal)*) => {$(
        impl<C: LaneSizes<$n>> PrimeConfig<$n> for C {
            type Octet = <C as LaneSizes<$n>>::Octet;
            const DOUBLES: Kernels = <C as LaneSizes<$n>>::DOUBLES;
        }
    )*};
}

as_declared!(1 2 3 5 7 8 9 10 11 12 13 14 15 16 17 18);

/// For each count of 64-bit limbs, every count and width of doubles that its moduli take. Only the
/// kernels that a modulus picks are compiled.
macro_rules! for_any_modulus {
    ($($n:literal: $($limbs:literal * [$($width:literal)*]),*;)*) => {$(
        impl<C: MontConfig<$n>> PrimeConfig<$n> for C {
            type Octet = Octet<C, $n, { limbs_for(64 * $n) }>;
            const DOUBLES: Kernels = {
                let bits = 64 * $n - C::MODULUS.0[$n - 1].leading_zeros() as usize;
                match (Kernels::limbs_for(bits), Kernels::width_for(bits)) {
                    $($(($limbs, $width) => Kernels::new::<$limbs, $width>(),)*)*
                    _ => panic!("{}", TOO_SHORT),
                }
            };
        }
    )*};
}

for_any_modulus! {
    4: 5 * [43 44 45 46 47 48], 6 * [41 42 43 44];
    6: 8 * [47 48], 9 * [44];
}
