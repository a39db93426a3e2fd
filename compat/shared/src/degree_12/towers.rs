//! Arkworks' `Fp2`, `Fp6` and `Fp12`.

use ark_ff::AdditiveGroup;

/// `k x` by arkworks' own sums, which a constant `k` leaves with no loop.
#[inline(always)]
pub fn small_multiple<F: AdditiveGroup>(x: F, k: u64) -> F {
    let Some(top) = k.checked_ilog2() else { return F::ZERO };
    let mut multiple = x;
    for bit in (0..top).rev() {
        multiple.double_in_place();
        if k >> bit & 1 == 1 {
            multiple += x;
        }
    }
    multiple
}

/// Declares the modules `fq2`, `fq6` and `fq12`.
#[macro_export]
macro_rules! towers {
    () => {
        /// The field of G2.
        pub mod fq2 {
            use crate::{Fq, fast::I_SQUARED};
            use $crate::ark_ff::{Field, Fp2, Fp2Config};
            use $crate::small_multiple;

            const _: () = assert!(I_SQUARED < 0);
            const MAGNITUDE: u64 = I_SQUARED.unsigned_abs();

            /// The quadratic extension of [`Fq`], with the generator `i`.
            pub type Fq2 = Fp2<Fq2Config>;

            /// The configuration of [`Fq2`].
            pub struct Fq2Config;

            impl Fp2Config for Fq2Config {
                type Fp = Fq;
                const NONRESIDUE: Fq = Fq::from_sign_and_limbs(false, &[MAGNITUDE]);
                const FROBENIUS_COEFF_FP2_C1: &[Fq] = &[Fq::ONE, Fq::NEG_ONE];

                #[inline(always)]
                fn mul_fp_by_nonresidue_in_place(x: &mut Fq) -> &mut Fq {
                    *x = -small_multiple(*x, MAGNITUDE);
                    x
                }

                #[inline(always)]
                fn mul_fp_by_nonresidue_plus_one_and_add(y: &mut Fq, x: &Fq) {
                    *y = *x - small_multiple(*y, MAGNITUDE - 1);
                }

                #[inline(always)]
                fn sub_and_mul_fp_by_nonresidue(y: &mut Fq, x: &Fq) {
                    *y = *x + small_multiple(*y, MAGNITUDE);
                }
            }
        }

        /// The sextic extension.
        pub mod fq6 {
            use crate::{Fq, Fq2, Fq2Config, constants, fast::XI};
            use $crate::ark_ff::{Field, Fp2Config, Fp6, Fp6Config};
            use $crate::small_multiple;

            /// The cubic extension of [`Fq2`], with the generator `v`.
            pub type Fq6 = Fp6<Fq6Config>;

            /// The configuration of [`Fq6`].
            #[derive(Clone, Copy)]
            pub struct Fq6Config;

            impl Fp6Config for Fq6Config {
                type Fp2Config = Fq2Config;
                const NONRESIDUE: Fq2 = Fq2::new(Fq::from_sign_and_limbs(true, &[XI]), Fq::ONE);
                const FROBENIUS_COEFF_FP6_C1: &[Fq2] = &constants::FROBENIUS_OF_V;
                const FROBENIUS_COEFF_FP6_C2: &[Fq2] = &constants::FROBENIUS_OF_V_SQUARED;

                #[inline]
                fn mul_fp2_by_nonresidue_in_place(x: &mut Fq2) -> &mut Fq2 {
                    let mut times_i = Fq2::new(x.c1, x.c0);
                    Fq2Config::mul_fp_by_nonresidue_in_place(&mut times_i.c0);
                    *x = if XI == 0 { times_i } else { small_multiple(*x, XI) + times_i };
                    x
                }
            }
        }

        /// The target field.
        pub mod fq12 {
            use crate::{Fq2, Fq6, Fq6Config, constants};
            use $crate::ark_ff::{AdditiveGroup, Field, Fp12, Fp12Config};

            /// `Fq6[w] / (w^2 - v)`.
            pub type Fq12 = Fp12<Fq12Config>;

            /// The configuration of [`Fq12`].
            #[derive(Clone, Copy)]
            pub struct Fq12Config;

            impl Fp12Config for Fq12Config {
                type Fp6Config = Fq6Config;
                const NONRESIDUE: Fq6 = Fq6::new(Fq2::ZERO, Fq2::ONE, Fq2::ZERO);
                const FROBENIUS_COEFF_FP12_C1: &[Fq2] = &constants::FROBENIUS_OF_W;
            }
        }

        pub use {
            fq2::{Fq2, Fq2Config},
            fq6::{Fq6, Fq6Config},
            fq12::{Fq12, Fq12Config},
        };
    };
}
