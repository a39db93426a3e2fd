//! The checks that ark-groth16 leaves to its caller, and batch verification.

use crate::Result;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ff::{FftField, PrimeField};
use ark_groth16::{Groth16, PreparedVerifyingKey, Proof, ProvingKey};
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystem, SynthesisError};
use ark_std::rand::Rng;
use pairing_core::PairingEngine;
use pairing_core::verifier::{Accumulator, Equation};

/// The size of the field's largest FFT domain, which must hold the constraints, the public inputs
/// and one more. It saturates at `u64::MAX`.
pub fn largest_domain<F: FftField>() -> u64 {
    let odd = F::SMALL_SUBGROUP_BASE.zip(F::SMALL_SUBGROUP_BASE_ADICITY);
    let odd = odd.map_or(1, |(base, adicity)| u64::from(base).saturating_pow(adicity));
    odd.saturating_mul(2u64.saturating_pow(F::TWO_ADICITY))
}

/// Makes the keys of a circuit. Whoever learns the values drawn from `rng` can forge proofs.
pub fn setup<E: Pairing>(
    circuit: impl ConstraintSynthesizer<E::ScalarField>,
    rng: &mut impl Rng,
) -> Result<ProvingKey<E>> {
    Groth16::<E>::generate_random_parameters_with_reduction(circuit, rng).map_err(|error| {
        if error != SynthesisError::PolynomialDegreeTooLarge {
            return error.into();
        }
        let limit = largest_domain::<E::ScalarField>();
        format!("the circuit is too large: this curve's FFT domains end at {limit} points").into()
    })
}

/// Whether the circuit's witness satisfies it. Given one that does not, ark-groth16's prover
/// panics in a debug build, and returns an invalid proof in a release build.
pub fn is_satisfied<F: PrimeField>(circuit: impl ConstraintSynthesizer<F>) -> Result<bool> {
    let cs = ConstraintSystem::new_ref();
    circuit.generate_constraints(cs.clone())?;
    cs.finalize();
    Ok(cs.is_satisfied()?)
}

/// ark-groth16 ignores surplus inputs, and takes missing ones for zero.
fn check_input_count<E: Pairing>(key: &PreparedVerifyingKey<E>, given: usize) -> Result<()> {
    match key.vk.gamma_abc_g1.len().checked_sub(1) {
        Some(count) if count == given => Ok(()),
        Some(count) => Err(format!("the key takes {count} public inputs, not {given}").into()),
        None => Err("the verifying key has no points for its inputs".into()),
    }
}

/// Whether the proof is valid for these public inputs.
pub fn verify<E: Pairing>(
    key: &PreparedVerifyingKey<E>,
    proof: &Proof<E>,
    inputs: &[E::ScalarField],
) -> Result<bool> {
    check_input_count(key, inputs.len())?;
    Ok(Groth16::<E>::verify_proof(key, proof, inputs)?)
}

/// A proof and its public inputs.
pub type Claim<E> = (Proof<E>, Vec<<E as Pairing>::ScalarField>);

/// One equation for each claim: `e(A, B) e(K_0 + sum x_i K_i, -gamma) e(C, -delta) = e(alpha, beta)`.
///
/// Only `B` differs between the G2 points of two proofs, so `n` proofs take `n + 2` Miller loops.
pub fn batch<E: PairingEngine>(
    key: &PreparedVerifyingKey<E>,
    claims: &[Claim<E>],
) -> Result<Accumulator<E>> {
    let mut batch = Accumulator::new();
    for (index, (proof, inputs)) in claims.iter().enumerate() {
        check_input_count(key, inputs.len()).map_err(|error| format!("proof {index}: {error}"))?;
        let mut equation = Equation::new()
            .pair(proof.a, proof.b)
            .pair(proof.c, key.delta_g2_neg_pc.clone())
            .pair(key.vk.gamma_abc_g1[0], key.gamma_g2_neg_pc.clone());
        for (&input, &base) in inputs.iter().zip(&key.vk.gamma_abc_g1[1..]) {
            equation = equation.scaled_pair(input, base, key.gamma_g2_neg_pc.clone());
        }
        batch.push(equation.equals(PairingOutput(key.alpha_g1_beta_g2)));
    }
    Ok(batch)
}
