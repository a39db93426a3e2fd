//! The pairing's configuration.

use crate::{Fq, Fq3Config, Fq6, Fq6Config, g1, g2, miller};
use ark_ec::bw6::{BW6, BW6Config, G1Prepared, G2Prepared, TwistType};
use ark_ec::pairing::{MillerLoopOutput, PairingOutput};
use ark_ff::{BigInt, CyclotomicMultSubgroup};
use pairing_core::internal::{TargetField, hard_part};
use pairing_patch::Mirror;
use pairing_patch::miller::{final_exponentiation, signed_digits};

pub(crate) const U: u64 = 0x8508_c000_0000_0001;

/// The non-adjacent form of `u^2 - u - 1`, from the lowest digit.
const SECOND_LOOP: [i8; 127] = signed_digits(U as i128 * (U as i128 - 1) - 1);

const fn widened(n: u64) -> BigInt<12> {
    let mut limbs = [0; 12];
    limbs[0] = n;
    BigInt(limbs)
}

/// The pairing of BW6-761.
#[allow(non_camel_case_types, reason = "arkworks' name")]
pub type BW6_761 = BW6<Config>;

/// The parameters of BW6-761.
#[derive(PartialEq, Eq)]
pub struct Config;

impl BW6Config for Config {
    const X: BigInt<12> = widened(U);
    const X_IS_NEGATIVE: bool = false;
    const X_MINUS_1_DIV_3: BigInt<12> = widened((U - 1) / 3);
    const ATE_LOOP_COUNT_1: &[u64] = &[U];
    const ATE_LOOP_COUNT_1_IS_NEGATIVE: bool = false;
    const ATE_LOOP_COUNT_2: &[i8] = &SECOND_LOOP;
    const ATE_LOOP_COUNT_2_IS_NEGATIVE: bool = false;
    const TWIST_TYPE: TwistType = TwistType::M;
    const H_T: i64 = 13;
    const H_Y: i64 = 9;
    const T_MOD_R_IS_ZERO: bool = false;

    type Fp = Fq;
    type Fp3Config = Fq3Config;
    type Fp6Config = Fq6Config;
    type G1Config = g1::Config;
    type G2Config = g2::Config;

    fn cyclotomic_exp_signed(f: &Fq6, exponent: impl AsRef<[u64]>, invert: bool) -> Fq6 {
        let mut power = cyclotomic_power(f, exponent.as_ref());
        if invert {
            power.conjugate_in_place();
        }
        power
    }

    /// For a cyclotomic element, such as the easy part gives.
    fn final_exponentiation_hard_part(f: &Fq6) -> Fq6 {
        Fq6::from_fast(&hard_part::<bw6_761::Config>(&f.to_fast()))
    }

    /// `None` for zero.
    fn final_exponentiation(f: MillerLoopOutput<BW6_761>) -> Option<PairingOutput<BW6_761>> {
        final_exponentiation::<_, bw6_761::Config>(f)
    }

    /// # Panics
    /// If the lists differ in length, or if a prepared point has too few lines.
    fn multi_miller_loop(
        a: impl IntoIterator<Item = impl Into<G1Prepared<Self>>>,
        b: impl IntoIterator<Item = impl Into<G2Prepared<Self>>>,
    ) -> MillerLoopOutput<BW6_761> {
        let (mut a, mut b) = (a.into_iter().map(Into::into), b.into_iter().map(Into::into));
        MillerLoopOutput(Fq6::from_fast(&miller::product(&mut a, &mut b)))
    }
}

/// Arkworks' power is right for any element of norm 1, and the faster one for cyclotomic ones.
fn cyclotomic_power(f: &Fq6, exponent: &[u64]) -> Fq6 {
    match Mirror::<bw6_761::Fq6>::to_fast(f) {
        fast if fast.is_cyclotomic() => Fq6::from_fast(&fast.cyclotomic_exp(exponent)),
        _ => f.cyclotomic_exp(exponent),
    }
}
