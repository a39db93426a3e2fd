//! The face that ark-groth16's users know.

use crate::progress::{Progress, SILENT};
use crate::setup::{setup, setup_r1cs};
use crate::{Claim, Error, PreparedVerifyingKey, Proof, Prover, ProvingKey, VerifyingKey};
use crate::{R1cs, verifier};
use ark_ec::pairing::Pairing;
use ark_relations::gr1cs::ConstraintSynthesizer;
use ark_snark::{CircuitSpecificSetupSNARK, SNARK};
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::PairingEngine;
use std::marker::PhantomData;

/// Groth16 on the curve `E`, behind ark-snark's traits.
///
/// Unlike ark-groth16's, it refuses a false witness, a key of another circuit, a key under which
/// anyone can forge and a wrong number of inputs, and it tests the points of every proof for
/// membership.
#[derive(Clone, Copy, Debug)]
pub struct Groth16<E>(PhantomData<E>);

impl<E: PairingEngine> Groth16<E> {
    /// Makes the keys of a circuit, and reports its steps. Whoever learns what it draws from `rng`
    /// can forge proofs, so it wipes those values and the lists that follow from them.
    ///
    /// # Errors
    /// If the circuit fails, or is beyond the curve's FFT limit.
    pub fn setup_with_progress(
        circuit: impl ConstraintSynthesizer<E::ScalarField>,
        rng: &mut (impl RngCore + CryptoRng),
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<(ProvingKey<E>, VerifyingKey<E>), Error> {
        setup(circuit, rng, progress).map(with_verifying_key)
    }

    /// Makes the keys of a system of constraints. From the same `rng`, they are those of its circuit.
    ///
    /// # Errors
    /// If the system is beyond the curve's FFT limit.
    pub fn setup_r1cs(
        system: &R1cs<E::ScalarField>,
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<(ProvingKey<E>, VerifyingKey<E>), Error> {
        Self::setup_r1cs_with_progress(system, rng, SILENT)
    }

    /// [`setup_r1cs`](Self::setup_r1cs), which reports its steps.
    ///
    /// # Errors
    /// If the system is beyond the curve's FFT limit.
    pub fn setup_r1cs_with_progress(
        system: &R1cs<E::ScalarField>,
        rng: &mut (impl RngCore + CryptoRng),
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<(ProvingKey<E>, VerifyingKey<E>), Error> {
        setup_r1cs(system, rng, progress).map(with_verifying_key)
    }

    /// Verifies a proof. An invalid one is an error, so `?` stops there, which it does not after
    /// ark-snark's `verify`.
    ///
    /// # Errors
    /// [`Error::InvalidProof`], a wrong number of inputs, or a degenerate or forgeable key.
    pub fn check_proof(
        key: &VerifyingKey<E>,
        inputs: &[E::ScalarField],
        proof: &Proof<E>,
    ) -> Result<(), Error> {
        verifier::verify_unprepared(key, proof, inputs)?.then_some(()).ok_or(Error::InvalidProof)
    }

    /// [`check_proof`](Self::check_proof) under a key from `process_vk`, which is faster.
    ///
    /// # Errors
    /// As [`check_proof`](Self::check_proof).
    pub fn check_proof_with_processed_vk(
        key: &PreparedVerifyingKey<E>,
        inputs: &[E::ScalarField],
        proof: &Proof<E>,
    ) -> Result<(), Error> {
        verifier::verify(key, proof, inputs)?.then_some(()).ok_or(Error::InvalidProof)
    }

    /// Verifies many proofs under one key, in at most 16 MiB beside the claims. Hundreds of valid
    /// proofs share each final exponentiation. An invalid one passes with probability about 2^-128, if
    /// its maker cannot predict `rng`.
    ///
    /// # Errors
    /// [`Error::InvalidProofs`] names the bad ones. No proofs, a wrong number of inputs, or a
    /// degenerate or forgeable key is an error too.
    pub fn verify_batch(
        key: &PreparedVerifyingKey<E>,
        claims: &[Claim<E>],
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<(), Error> {
        verifier::verify_batch(key, claims, rng)
    }

    /// The set-up, under ark-groth16's name for it.
    ///
    /// # Errors
    /// As [`setup_with_progress`](Self::setup_with_progress).
    pub fn generate_random_parameters_with_reduction<C: ConstraintSynthesizer<E::ScalarField>>(
        circuit: C,
        rng: &mut impl RngCore,
    ) -> Result<ProvingKey<E>, Error> {
        setup(circuit, rng, SILENT)
    }

    /// The prover, under ark-groth16's name for it.
    ///
    /// # Errors
    /// As [`Prover::prove`].
    pub fn create_random_proof_with_reduction<C: ConstraintSynthesizer<E::ScalarField>>(
        circuit: C,
        key: &ProvingKey<E>,
        rng: &mut impl RngCore,
    ) -> Result<Proof<E>, Error> {
        Prover::new(key).prove_with(circuit, rng)
    }

    /// The verifier, under ark-groth16's name for it.
    ///
    /// # Errors
    /// If the number of inputs is not the key's, or if the key is degenerate or forgeable.
    pub fn verify_proof(
        key: &PreparedVerifyingKey<E>,
        proof: &Proof<E>,
        inputs: &[E::ScalarField],
    ) -> Result<bool, Error> {
        verifier::verify(key, proof, inputs)
    }
}

fn with_verifying_key<E: PairingEngine>(key: ProvingKey<E>) -> (ProvingKey<E>, VerifyingKey<E>) {
    let verifying_key = key.vk.clone();
    (key, verifying_key)
}

type Fr<E> = <E as Pairing>::ScalarField;

impl<E: PairingEngine> SNARK<Fr<E>> for Groth16<E> {
    type ProvingKey = ProvingKey<E>;
    type VerifyingKey = VerifyingKey<E>;
    type Proof = Proof<E>;
    type ProcessedVerifyingKey = PreparedVerifyingKey<E>;
    type Error = Error;

    fn circuit_specific_setup<C: ConstraintSynthesizer<Fr<E>>, R: RngCore + CryptoRng>(
        circuit: C,
        rng: &mut R,
    ) -> Result<(ProvingKey<E>, VerifyingKey<E>), Error> {
        Self::setup_with_progress(circuit, rng, SILENT)
    }

    fn prove<C: ConstraintSynthesizer<Fr<E>>, R: RngCore + CryptoRng>(
        key: &ProvingKey<E>,
        circuit: C,
        rng: &mut R,
    ) -> Result<Proof<E>, Error> {
        Prover::new(key).prove(circuit, rng)
    }

    fn verify(key: &VerifyingKey<E>, inputs: &[Fr<E>], proof: &Proof<E>) -> Result<bool, Error> {
        verifier::verify_unprepared(key, proof, inputs)
    }

    fn process_vk(key: &VerifyingKey<E>) -> Result<PreparedVerifyingKey<E>, Error> {
        verifier::check_key(key)?;
        let (alpha, beta) = ([key.alpha_g1], [key.beta_g2]);
        let target = E::final_exponentiation(E::multi_miller_loop(alpha, beta));
        Ok(PreparedVerifyingKey {
            vk: key.clone(),
            alpha_g1_beta_g2: target.ok_or(Error::InvalidVerifyingKey)?.0,
            gamma_g2_neg_pc: (-key.gamma_g2).into(),
            delta_g2_neg_pc: (-key.delta_g2).into(),
        })
    }

    fn verify_with_processed_vk(
        key: &PreparedVerifyingKey<E>,
        inputs: &[Fr<E>],
        proof: &Proof<E>,
    ) -> Result<bool, Error> {
        verifier::verify(key, proof, inputs)
    }
}

impl<E: PairingEngine> CircuitSpecificSetupSNARK<Fr<E>> for Groth16<E> {}
