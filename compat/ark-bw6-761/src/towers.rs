//! Arkworks' `Fp3` and `Fp6` over the faster [`Fq`].

use crate::Fq;
use ark_ff::{AdditiveGroup, Field, MontFp, PrimeField};
use pairing_core::internal::{Linear, add_product};

/// The powers of `(-4)^((p - 1) / 6)`, a primitive sixth root of unity.
pub(crate) const ROOTS: [Fq; 6] = [
    Fq::ONE,
    MontFp!(
        "4922464560225523242118178942575080391082002530232324381063048548642823052024664478336818169867474395270858391911405337707247735739826664939444490469542109391530482826728203582549674992333383150446779312029624171857054392282775649"
    ),
    MontFp!(
        "4922464560225523242118178942575080391082002530232324381063048548642823052024664478336818169867474395270858391911405337707247735739826664939444490469542109391530482826728203582549674992333383150446779312029624171857054392282775648"
    ),
    Fq::NEG_ONE,
    MontFp!(
        "1968985824090209297278610739700577151397666382303825728450741611566800370218827257750865013421937292370006175842381275743914023380727582819905021229583192207421122272650305267822868639090213645505120388400344940985710520836292650"
    ),
    MontFp!(
        "1968985824090209297278610739700577151397666382303825728450741611566800370218827257750865013421937292370006175842381275743914023380727582819905021229583192207421122272650305267822868639090213645505120388400344940985710520836292651"
    ),
];

/// `(p^3 - 3) / 4`, which is `p^3` without its two lowest bits.
const QUARTER_CUBE: [u64; 36] = {
    let (mut square, mut cube) = ([0; 36], [0; 36]);
    let mut p = [0; 36];
    p.split_at_mut(12).0.copy_from_slice(&Fq::MODULUS.0);
    add_product(&mut square, &p, &p);
    add_product(&mut cube, &square, &p);
    ark_ff::BigInt(cube).divide_by_2_round_down().divide_by_2_round_down().0
};

/// The cubic extension.
pub mod fq3 {
    use super::*;
    use ark_ff::fields::{Fp3, Fp3Config};

    /// `Fq[v] / (v^3 + 4)`.
    pub type Fq3 = Fp3<Fq3Config>;

    /// The configuration of [`Fq3`].
    pub struct Fq3Config;

    impl Fp3Config for Fq3Config {
        type Fp = Fq;
        const NONRESIDUE: Fq = MontFp!("-4");
        const FROBENIUS_COEFF_FP3_C1: &[Fq] = &[ROOTS[0], ROOTS[2], ROOTS[4]];
        const FROBENIUS_COEFF_FP3_C2: &[Fq] = &[ROOTS[0], ROOTS[4], ROOTS[2]];
        const TWO_ADICITY: u32 = 1;
        const TRACE_MINUS_ONE_DIV_TWO: &[u64] = &QUARTER_CUBE;
        const QUADRATIC_NONRESIDUE_TO_T: Fq3 = Fq3::new(Fq::NEG_ONE, Fq::ZERO, Fq::ZERO);

        #[inline]
        fn mul_fp_by_nonresidue_in_place(x: &mut Fq) -> &mut Fq {
            *x = x.scaled(-4);
            x
        }
    }
}

/// The target field.
pub mod fq6 {
    use super::*;
    use ark_ff::fields::fp6_2over3::{Fp6, Fp6Config};

    /// `Fq3[w] / (w^2 - v)`.
    pub type Fq6 = Fp6<Fq6Config>;

    /// The configuration of [`Fq6`].
    pub struct Fq6Config;

    impl Fp6Config for Fq6Config {
        type Fp3Config = fq3::Fq3Config;
        const NONRESIDUE: fq3::Fq3 = fq3::Fq3::new(Fq::ZERO, Fq::ONE, Fq::ZERO);
        const FROBENIUS_COEFF_FP6_C1: &[Fq] = &ROOTS;
    }
}
