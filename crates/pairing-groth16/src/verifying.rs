//! Checking `e(A, B) e(K_0 + sum x_i K_i, -gamma) e(C, -delta) = e(alpha, beta)`.
//!
//! A proof's points are tested for membership, since it may come from anywhere. The key is trusted.

use crate::{Claim, Error, PreparedVerifyingKey, Proof, VerifyingKey};
use ark_ec::pairing::PairingOutput;
use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::{One, Zero};
use ark_serialize::Valid;
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::PairingEngine;
use pairing_core::verifier::claims::{CLAIMS_PER_MEMBERSHIP_TEST, PublicInputs, false_claims};
use pairing_core::verifier::{Equation, check_groth16_key};

/// Refuses a key under which anyone could forge a proof, such as `VerifyingKey::default`.
pub(crate) fn check_points<E: PairingEngine>(key: &VerifyingKey<E>) -> Result<(), Error> {
    check_groth16_key(key.beta_g2, key.gamma_g2, key.delta_g2)?;
    if key.alpha_g1.is_zero() { Err(Error::InvalidVerifyingKey) } else { Ok(()) }
}

/// Also refuses a key with no point for the constant input 1.
pub(crate) fn check_key<E: PairingEngine>(key: &VerifyingKey<E>) -> Result<(), Error> {
    if key.gamma_abc_g1.is_empty() { Err(Error::InvalidVerifyingKey) } else { check_points(key) }
}

pub(crate) fn prepare<E: PairingEngine>(
    key: &VerifyingKey<E>,
) -> Result<PreparedVerifyingKey<E>, Error> {
    check_key(key)?;
    let (alpha, beta) = ([key.alpha_g1], [key.beta_g2]);
    let target = E::final_exponentiation(E::multi_miller_loop(alpha, beta));
    Ok(PreparedVerifyingKey {
        vk: key.clone(),
        alpha_g1_beta_g2: target.ok_or(Error::InvalidVerifyingKey)?.0,
        gamma_g2_neg_pc: (-key.gamma_g2).into(),
        delta_g2_neg_pc: (-key.delta_g2).into(),
    })
}

/// A prepared key verifies by its own copies of gamma and delta, so they must be the checked ones.
/// Comparing its `e(alpha, beta)` would take the pairing that it is there to save.
fn check_prepared<E: PairingEngine>(key: &PreparedVerifyingKey<E>) -> Result<(), Error> {
    check_key(&key.vk)?;
    let is_consistent = *key.gamma_g2_neg_pc.point() == -key.vk.gamma_g2
        && *key.delta_g2_neg_pc.point() == -key.vk.delta_g2
        && !key.alpha_g1_beta_g2.is_one();
    if is_consistent { Ok(()) } else { Err(Error::InvalidVerifyingKey) }
}

pub(crate) fn check_inputs<E: PairingEngine>(
    key: &VerifyingKey<E>,
    inputs: &[E::ScalarField],
    proof: Option<usize>,
) -> Result<(), Error> {
    check_key(key)?;
    let (found, expected) = (inputs.len(), key.gamma_abc_g1.len() - 1);
    if found == expected { Ok(()) } else { Err(Error::InputCount { proof, found, expected }) }
}

pub(crate) fn input_point<E: PairingEngine>(
    key: &VerifyingKey<E>,
    inputs: &[E::ScalarField],
) -> Result<E::G1, Error> {
    check_inputs(key, inputs, None)?;
    Ok(E::G1::msm_unchecked(&key.gamma_abc_g1[1..], inputs) + key.gamma_abc_g1[0])
}

pub(crate) fn verify<E: PairingEngine>(
    key: &PreparedVerifyingKey<E>,
    proof: &Proof<E>,
    inputs: &[E::ScalarField],
) -> Result<bool, Error> {
    verify_with_point(key, proof, input_point(&key.vk, inputs)?.into_affine())
}

pub(crate) fn verify_with_point<E: PairingEngine>(
    key: &PreparedVerifyingKey<E>,
    proof: &Proof<E>,
    input_point: E::G1Affine,
) -> Result<bool, Error> {
    check_prepared(key)?;
    let g1 = [proof.a, input_point, proof.c];
    let g2 = [&proof.b.into(), &key.gamma_g2_neg_pc, &key.delta_g2_neg_pc].map(Clone::clone);
    let product = || E::final_exponentiation(E::multi_miller_loop(g1, g2));
    Ok(proof.check().is_ok() && product() == Some(PairingOutput(key.alpha_g1_beta_g2)))
}

/// With one final exponentiation, where preparing the key would take a second.
pub(crate) fn verify_unprepared<E: PairingEngine>(
    key: &VerifyingKey<E>,
    proof: &Proof<E>,
    inputs: &[E::ScalarField],
) -> Result<bool, Error> {
    let g1 = [-proof.a, input_point(key, inputs)?.into_affine(), proof.c, key.alpha_g1];
    let g2 = [proof.b, key.gamma_g2, key.delta_g2, key.beta_g2];
    let product = || E::final_exponentiation(E::multi_miller_loop(g1, g2));
    Ok(proof.check().is_ok() && product().is_some_and(|product| product.is_zero()))
}

/// Only `B` differs between the G2 points of two proofs, so each adds one Miller loop.
pub(crate) fn verify_batch<E: PairingEngine>(
    key: &PreparedVerifyingKey<E>,
    claims: &[Claim<E>],
    rng: &mut (impl RngCore + CryptoRng),
) -> Result<(), Error> {
    check_prepared(key)?;
    if claims.is_empty() {
        return Err(Error::EmptyBatch);
    }
    for (index, (_, inputs)) in claims.iter().enumerate() {
        check_inputs(&key.vk, inputs, Some(index))?;
    }
    let all_in_groups = claims.chunks(CLAIMS_PER_MEMBERSHIP_TEST).all(|claims| {
        let proofs = || claims.iter().map(|(proof, _)| proof);
        Valid::batch_check(proofs().flat_map(|proof| [&proof.a, &proof.c])).is_ok()
            && Valid::batch_check(proofs().map(|proof| &proof.b)).is_ok()
    });
    let equations = |index: usize| {
        let proof = &claims[index].0;
        let equation = Equation::new()
            .pair(proof.a, proof.b)
            .pair(proof.c, &key.delta_g2_neg_pc)
            .pair(key.vk.gamma_abc_g1[0], &key.gamma_g2_neg_pc)
            .equals(PairingOutput(key.alpha_g1_beta_g2));
        (all_in_groups || proof.check().is_ok()).then(|| vec![equation])
    };
    let inputs = PublicInputs::<E> {
        bases: &key.vk.gamma_abc_g1[1..],
        partner: &key.gamma_g2_neg_pc,
        of_claim: &|index| &claims[index].1,
    };
    let invalid = false_claims(claims.len(), &equations, Some(inputs), rng);
    if invalid.is_empty() { Ok(()) } else { Err(Error::InvalidProofs(invalid)) }
}
