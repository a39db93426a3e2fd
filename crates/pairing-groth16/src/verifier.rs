//! Checking `e(A, B) e(K_0 + sum x_i K_i, -gamma) e(C, -delta) = e(alpha, beta)`.
//!
//! A proof's points are tested for membership, since it may come from anywhere. The key is trusted.

use crate::{Claim, Error, PreparedVerifyingKey, Proof, VerifyingKey};
use ark_ec::pairing::PairingOutput;
use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::Zero;
use ark_serialize::Valid;
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::PairingEngine;
use pairing_core::verifier::{Accumulator, Equation};

/// Refuses a key under which anyone could forge a proof, such as `VerifyingKey::default`.
pub(crate) fn check_key<E: PairingEngine>(key: &VerifyingKey<E>) -> Result<(), Error> {
    let is_degenerate = key.gamma_abc_g1.is_empty()
        || key.alpha_g1.is_zero()
        || [key.beta_g2, key.gamma_g2, key.delta_g2].iter().any(AffineRepr::is_zero);
    if is_degenerate { Err(Error::InvalidVerifyingKey) } else { Ok(()) }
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

fn input_point<E: PairingEngine>(
    key: &VerifyingKey<E>,
    inputs: &[E::ScalarField],
) -> Result<E::G1Affine, Error> {
    check_inputs(key, inputs, None)?;
    Ok((E::G1::msm_unchecked(&key.gamma_abc_g1[1..], inputs) + key.gamma_abc_g1[0]).into_affine())
}

pub(crate) fn verify<E: PairingEngine>(
    key: &PreparedVerifyingKey<E>,
    proof: &Proof<E>,
    inputs: &[E::ScalarField],
) -> Result<bool, Error> {
    let g1 = [proof.a, input_point(&key.vk, inputs)?, proof.c];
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
    let g1 = [-proof.a, input_point(key, inputs)?, proof.c, key.alpha_g1];
    let g2 = [proof.b, key.gamma_g2, key.delta_g2, key.beta_g2];
    let product = || E::final_exponentiation(E::multi_miller_loop(g1, g2));
    Ok(proof.check().is_ok() && product().is_some_and(|product| product.is_zero()))
}

/// Only `B` differs between the G2 points of two proofs, so `n` proofs take `n + 2` Miller loops.
pub(crate) fn verify_batch<E: PairingEngine>(
    key: &PreparedVerifyingKey<E>,
    claims: &[Claim<E>],
    rng: &mut (impl RngCore + CryptoRng),
) -> Result<(), Error> {
    if claims.is_empty() {
        return Err(Error::EmptyBatch);
    }
    for (index, (_, inputs)) in claims.iter().enumerate() {
        check_inputs(&key.vk, inputs, Some(index))?;
    }
    let proofs = || claims.iter().map(|(proof, _)| proof);
    let all_in_groups = Valid::batch_check(proofs().flat_map(|proof| [&proof.a, &proof.c])).is_ok()
        && Valid::batch_check(proofs().map(|proof| &proof.b)).is_ok();
    let (in_groups, mut invalid): (Vec<_>, Vec<_>) =
        (0..claims.len()).partition(|&i| all_in_groups || claims[i].0.check().is_ok());

    let mut batch = Accumulator::<E>::new();
    for (proof, inputs) in in_groups.iter().map(|&i| &claims[i]) {
        let mut equation = Equation::new()
            .pair(proof.a, proof.b)
            .pair(proof.c, key.delta_g2_neg_pc.clone())
            .pair(key.vk.gamma_abc_g1[0], key.gamma_g2_neg_pc.clone());
        for (&input, &base) in inputs.iter().zip(&key.vk.gamma_abc_g1[1..]) {
            equation = equation.scaled_pair(input, base, key.gamma_g2_neg_pc.clone());
        }
        batch.push(equation.equals(PairingOutput(key.alpha_g1_beta_g2)));
    }
    if !batch.is_empty() && batch.verify(rng).is_err() {
        let found = batch.false_equations(rng).expect("every equation has pairs");
        invalid.extend(found.into_iter().map(|i| in_groups[i]));
        invalid.sort_unstable();
    } else if invalid.is_empty() {
        return Ok(());
    }
    Err(Error::InvalidProofs(invalid))
}
