//! The tests around Groth16's equation.
//!
//! A proof's points are tested for membership, since it may come from anywhere. The key is trusted.

use crate::{Claim, Error, PreparedVerifyingKey, Proof, VerifyingKey, equations};
use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::One;
use ark_serialize::Valid;
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::PairingEngine;
use pairing_core::verifier::{Claims, PublicInputs, check_groth16_key};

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
    Ok(proof.check().is_ok() && equations::prepared(key, proof, input_point).verify().is_ok())
}

pub(crate) fn verify_unprepared<E: PairingEngine>(
    key: &VerifyingKey<E>,
    proof: &Proof<E>,
    inputs: &[E::ScalarField],
) -> Result<bool, Error> {
    let input_point = input_point(key, inputs)?.into_affine();
    Ok(proof.check().is_ok() && equations::unprepared(key, proof, input_point).verify().is_ok())
}

/// Only `B` differs between the G2 points of two proofs, so each adds one Miller loop.
pub(crate) fn verify_batch<E: PairingEngine>(
    key: &PreparedVerifyingKey<E>,
    claims: &[Claim<E>],
    rng: &mut (impl RngCore + CryptoRng),
) -> Result<(), Error> {
    check_prepared(key)?;
    for (index, (_, inputs)) in claims.iter().enumerate() {
        check_inputs(&key.vk, inputs, Some(index))?;
    }
    let (constant, bases) = (key.vk.gamma_abc_g1[0], &key.vk.gamma_abc_g1[1..]);
    let proof = |index: usize| &claims[index].0;
    let batch = Claims {
        count: claims.len(),
        equations: &|index| vec![equations::prepared(key, proof(index), constant)],
        untested: Some(&|index| (vec![proof(index).a, proof(index).c], vec![proof(index).b])),
        inputs: Some(PublicInputs {
            bases,
            partner: &key.gamma_g2_neg_pc,
            of_claim: &|index| &claims[index].1,
        }),
    };
    Ok(batch.verify(rng)?)
}
