//! Groth16's equation `e(A, B) e(K, -gamma) e(C, -delta) = e(alpha, beta)`, for a verifier of your own.
//!
//! `K` is the point of the public inputs. These functions test nothing: the key must not be forgeable,
//! and every point must lie in its subgroup.

use crate::{PreparedVerifyingKey, Proof, VerifyingKey};
use ark_ec::pairing::PairingOutput;
use pairing_core::{PairingEngine, verifier::Equation};

/// The equation under a prepared key, which has three pairs.
pub fn prepared<E: PairingEngine>(
    key: &PreparedVerifyingKey<E>,
    proof: &Proof<E>,
    input_point: E::G1Affine,
) -> Equation<E> {
    Equation::new()
        .pair(proof.a, proof.b)
        .pair(input_point, &key.gamma_g2_neg_pc)
        .pair(proof.c, &key.delta_g2_neg_pc)
        .equals(PairingOutput(key.alpha_g1_beta_g2))
}

/// The equation with four pairs. For one proof that is cheaper than preparing the key.
pub fn unprepared<E: PairingEngine>(
    key: &VerifyingKey<E>,
    proof: &Proof<E>,
    input_point: E::G1Affine,
) -> Equation<E> {
    Equation::new()
        .pair(proof.a, proof.b)
        .pair(input_point, -key.gamma_g2)
        .pair(proof.c, -key.delta_g2)
        .pair(-key.alpha_g1, key.beta_g2)
}
