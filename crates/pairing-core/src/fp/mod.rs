//! Prime fields: arkworks' `Fp`, with this crate's kernels behind it.

mod gcd;
mod ring;
mod sqrt;

pub(crate) use gcd::divide_ct;
pub(crate) use sqrt::finish_root;

use crate::arch::Modulus;
use crate::cache::cached;
use crate::lanes::Octets;
use crate::ring::{Base, Ring};
use crate::tower::TowerField;
use alloc::{vec, vec::Vec};
use ark_ff::{AdditiveGroup, BigInt, Field, Fp, MontBackend, MontConfig, PrimeField};
use num_bigint::BigUint;

/// The configuration that [`prime_field!`](crate::prime_field) declares.
pub trait PrimeConfig<const N: usize>: MontConfig<N> {
    /// The modulus as the 64-bit kernels take it.
    const KERNEL_MODULUS: &'static Modulus<N> = &Modulus::new(Self::MODULUS.0, Self::INV);
    /// Eight elements in vector lanes.
    type Octet: Octets<Prime = Mont<Self, N>>;
}

/// Arkworks' prime field on `N` limbs.
pub type Mont<C, const N: usize> = Fp<MontBackend<C, N>, N>;

/// A prime field at the bottom of a tower.
pub trait PrimeBase: TowerField<Prime = Self> + PrimeField + Base {
    /// Eight elements in vector lanes.
    type Octet: Octets<Prime = Self>;

    /// The limbs of the Montgomery form.
    fn limbs(&self) -> &[u64];
    /// The caller keeps them below the modulus.
    fn limbs_mut(&mut self) -> &mut [u64];
    /// `1 / self`, or 0 for 0. Variable time.
    fn inverse_or_zero(&self) -> Self;
    /// `1 / self`, or 0 for 0. Constant time.
    fn inverse_or_zero_ct(&self) -> Self;
    /// The Legendre symbol. Variable time.
    fn symbol(&self) -> i8;
}

impl<C: PrimeConfig<N>, const N: usize> PrimeBase for Mont<C, N> {
    type Octet = C::Octet;

    fn limbs(&self) -> &[u64] {
        &self.0.0
    }

    fn limbs_mut(&mut self) -> &mut [u64] {
        &mut self.0.0
    }

    fn inverse_or_zero(&self) -> Self {
        Self::new_unchecked(BigInt(gcd::divide(&C::R2.0, &self.0.0, &C::MODULUS.0)))
    }

    fn inverse_or_zero_ct(&self) -> Self {
        Self::new_unchecked(BigInt(gcd::divide_ct(&C::R2.0, &self.0.0, &C::MODULUS.0)))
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

    fn square_root(&self) -> Option<Self> {
        sqrt::tonelli_shanks(self)
    }

    fn generator_power(_: &BigUint) -> Self {
        Self::ONE
    }

    fn frobenius_images() -> Vec<Self> {
        vec![Self::ONE]
    }
}

/// `x / 3` by short division of its limbs, which is cheaper than a product. Variable time.
#[inline(never)]
pub(crate) fn third<P: PrimeBase>(x: &P) -> P {
    let third_of_lowest_bit = cached(|| {
        let mut lowest_bit = P::ZERO;
        lowest_bit.limbs_mut()[0] = 1;
        lowest_bit / P::from(3u8)
    });
    let (mut quotient, mut remainder) = (*x, 0);
    for limb in quotient.limbs_mut().iter_mut().rev() {
        // 2^64 = 3 (u64::MAX / 3) + 1.
        let rest = remainder + *limb % 3;
        *limb = remainder * (u64::MAX / 3) + *limb / 3 + rest / 3;
        remainder = rest % 3;
    }
    quotient.plus_scaled(remainder as i64, third_of_lowest_bit)
}

/// Serves arkworks' `sum_of_products` with one reduction.
pub fn sum_of_products<C: PrimeConfig<N>, const N: usize>(
    a: &[Mont<C, N>],
    b: &[Mont<C, N>],
) -> Mont<C, N> {
    let products = a.iter().zip(b);
    if !C::KERNEL_MODULUS.reduces_wide_sums() || a.len() >> (crate::arch::WIDE_BOUND_BITS - 1) != 0
    {
        return products.fold(Mont::ZERO, |sum, (a, b)| sum + a.times(b));
    }
    Ring::reduce(
        &products.fold(crate::arch::Unreduced(crate::arch::Wide::ZERO), |sum, (a, b)| {
            a.times_add(b, &sum)
        }),
    )
}

/// Serves arkworks' `into_bigint`.
#[inline]
pub fn into_bigint<C: PrimeConfig<N>, const N: usize>(a: &Mont<C, N>) -> BigInt<N> {
    a.times(&Mont::new_unchecked(BigInt::one())).0
}

/// Declares a prime field on this crate's kernels. `tools/constants.gp` prints the arguments.
#[macro_export]
#[doc(hidden)]
macro_rules! prime_field {
    (
        $(#[$meta:meta])*
        $field:ident, $config:ident, bits = $bits:literal,
        modulus = $modulus:literal,
        generator = $generator:literal,
        two_adic_root = $root:literal,
        $(small_subgroup = $base:literal ^ $adicity:literal, large_root = $large_root:literal,)?
    ) => {
        $(#[$meta])*
        pub type $field = $crate::internal::Mont<$config, { usize::div_ceil($bits, 64) }>;

        #[doc = concat!("The constants of [`", stringify!($field), "`].")]
        pub struct $config;

        const _: () = {
            use $crate::internal::ark_ff::{self, BigInt, MontConfig, MontFp, Zero};
            use $crate::internal::{self, Linear, Ring};
            const N: usize = usize::div_ceil($bits, 64);

            impl internal::PrimeConfig<N> for $config {
                type Octet = internal::Octet<Self, N, { internal::limbs_for($bits) }>;
            }

            impl MontConfig<N> for $config {
                const MODULUS: BigInt<N> = BigInt!($modulus);
                const GENERATOR: $field = MontFp!($generator);
                const TWO_ADIC_ROOT_OF_UNITY: $field = MontFp!($root);
                $(
                    const SMALL_SUBGROUP_BASE: Option<u32> = Some($base);
                    const SMALL_SUBGROUP_BASE_ADICITY: Option<u32> = Some($adicity);
                    const LARGE_SUBGROUP_ROOT_OF_UNITY: Option<$field> = Some(MontFp!($large_root));
                )?

                #[inline]
                fn add_assign(a: &mut $field, b: &$field) {
                    *a = a.plus(b);
                }

                #[inline]
                fn sub_assign(a: &mut $field, b: &$field) {
                    *a = a.minus(b);
                }

                #[inline]
                fn double_in_place(a: &mut $field) {
                    *a = a.doubled();
                }

                #[inline]
                fn neg_in_place(a: &mut $field) {
                    *a = a.negated();
                }

                #[inline]
                fn mul_assign(a: &mut $field, b: &$field) {
                    *a = a.times(b);
                }

                #[inline]
                fn square_in_place(a: &mut $field) {
                    *a = a.squared();
                }

                fn inverse(a: &$field) -> Option<$field> {
                    (!a.is_zero()).then(|| internal::PrimeBase::inverse_or_zero(a))
                }

                #[inline]
                fn into_bigint(a: $field) -> BigInt<N> {
                    internal::into_bigint(&a)
                }

                fn sum_of_products<const M: usize>(a: &[$field; M], b: &[$field; M]) -> $field {
                    internal::sum_of_products(a, b)
                }
            }
        };
    };
}
