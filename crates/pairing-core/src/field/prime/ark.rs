//! Arkworks' `MontConfig`, on this crate's kernels.

use super::{Mont, PrimeConfig};
use crate::arch::scalar::{Unreduced, WIDE_BOUND_BITS, Wide};
use crate::field::ring::Ring;
use ark_ff::{AdditiveGroup, BigInt};

/// Serves arkworks' `sum_of_products` with one reduction.
pub fn sum_of_products<C: PrimeConfig<N>, const N: usize>(
    a: &[Mont<C, N>],
    b: &[Mont<C, N>],
) -> Mont<C, N> {
    let products = a.iter().zip(b);
    if !C::KERNEL_MODULUS.reduces_wide_sums() || a.len() >> (WIDE_BOUND_BITS - 1) != 0 {
        return products.fold(Mont::ZERO, |sum, (a, b)| sum + a.times(b));
    }
    Ring::reduce(&products.fold(Unreduced(Wide::ZERO), |sum, (a, b)| a.times_add(b, &sum)))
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
            use $crate::internal::{self, DoubleKernels, Linear, Ring};
            const N: usize = usize::div_ceil($bits, 64);

            impl internal::LaneSizes<N> for $config {
                type Octet = internal::Octet<Self, N, { internal::limbs_for($bits) }>;
                const DOUBLES: DoubleKernels = DoubleKernels::new::<
                    { DoubleKernels::limbs_for($bits) },
                    { DoubleKernels::width_for($bits) },
                >();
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
