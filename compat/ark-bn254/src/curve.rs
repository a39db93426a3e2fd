//! The towers, the groups and the pairing.

use crate::constants::{FROBENIUS_OF_V, FROBENIUS_OF_W_CUBED};
use pairing_patch::miller::signed_digits;

/// The pairing of BN254.
pub type Bn254 = ark_ec::bn::Bn<Config>;

pairing_patch::towers!();

pairing_patch::groups!();

pairing_patch::engine! {
    bn::{BnConfig, Bn},
    additions: Config::ATE_LOOP_COUNT.iter().rev().skip(1).map(|&digit| digit != 0),
    last_lines: 2,

    const ATE_LOOP_COUNT: &[i8] = &signed_digits::<65>(6 * fast::SEED + 2);
    const TWIST_MUL_BY_Q_X: Fq2 = FROBENIUS_OF_V[1];
    const TWIST_MUL_BY_Q_Y: Fq2 = FROBENIUS_OF_W_CUBED[1];
}
