//! A base field of six limbs, for the code of arkworks that no hook replaces.

/// Declares `Fq`, on the core's products and inversion, and `FqConfig` with the given constants.
///
/// Sums stay arkworks', which are inlined: a call for each would cost what the products save.
#[macro_export]
macro_rules! base_field {
    ($($constants:tt)*) => {
        /// The integers modulo `p`.
        pub type Fq = $crate::pairing_core::internal::Mont<FqConfig, 6>;

        /// The constants of [`Fq`].
        pub struct FqConfig;

        const _: () = {
            use $crate::ark_ff::{MontConfig, Zero};
            use $crate::pairing_core::internal::{PrimeBase, Ring, sum_of_products};

            impl MontConfig<6> for FqConfig {
                $($constants)*

                #[inline]
                fn mul_assign(a: &mut Fq, b: &Fq) {
                    *a = a.times(b);
                }

                #[inline]
                fn square_in_place(a: &mut Fq) {
                    *a = a.squared();
                }

                #[inline]
                fn sum_of_products<const M: usize>(a: &[Fq; M], b: &[Fq; M]) -> Fq {
                    sum_of_products(a, b)
                }

                fn inverse(a: &Fq) -> Option<Fq> {
                    (!a.is_zero()).then(|| a.inverse_or_zero())
                }
            }
        };
    };
}
