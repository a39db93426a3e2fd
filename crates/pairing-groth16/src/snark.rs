//! The face that ark-groth16's users know.

use crate::setup::{setup, setup_r1cs};
use crate::{Claim, Error, PreparedVerifyingKey, Proof, Prover, ProvingKey, VerifyingKey};
use crate::{R1cs, user_qap, verifying};
use ark_ec::pairing::Pairing;
use ark_groth16::r1cs_to_qap::{LibsnarkReduction, R1CSToQAP};
use ark_relations::gr1cs::ConstraintSynthesizer;
use ark_snark::{CircuitSpecificSetupSNARK, SNARK};
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::PairingEngine;
use pairing_core::progress::{Progress, SILENT};
use std::{fmt, marker::PhantomData};

/// Groth16 on the curve `E`, behind ark-snark's traits. `Qap` reduces constraints to polynomials.
///
/// Unlike ark-groth16's, it refuses a false witness, a key of another circuit, a key under which
/// anyone can forge and a wrong number of inputs, and it tests the points of every proof for
/// membership.
pub struct Groth16<E, Qap = LibsnarkReduction>(PhantomData<(E, Qap)>);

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
    /// If the system is beyond the curve's FFT limit, or has no products.
    pub fn setup_r1cs(
        system: &R1cs<E::ScalarField>,
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<(ProvingKey<E>, VerifyingKey<E>), Error> {
        Self::setup_r1cs_with_progress(system, rng, SILENT)
    }

    /// [`setup_r1cs`](Self::setup_r1cs), which reports its steps.
    ///
    /// # Errors
    /// If the system is beyond the curve's FFT limit, or has no products.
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
        verifying::verify_unprepared(key, proof, inputs)?.then_some(()).ok_or(Error::InvalidProof)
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
        verifying::verify(key, proof, inputs)?.then_some(()).ok_or(Error::InvalidProof)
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
        verifying::verify_batch(key, claims, rng)
    }
}

/// The methods of ark-snark's traits, under the default reduction. Rust never infers a default
/// parameter, so without these a call such as `Groth16::prove(..)` would have to name its curve.
impl<E: PairingEngine> Groth16<E> {
    /// [`setup_with_progress`](Self::setup_with_progress), with no reports.
    pub fn setup<C: ConstraintSynthesizer<Fr<E>>, R: RngCore + CryptoRng>(
        circuit: C,
        rng: &mut R,
    ) -> Result<(ProvingKey<E>, VerifyingKey<E>), Error> {
        Self::setup_with_progress(circuit, rng, SILENT)
    }

    /// Another name for [`setup`](Self::setup).
    pub fn circuit_specific_setup<C: ConstraintSynthesizer<Fr<E>>, R: RngCore + CryptoRng>(
        circuit: C,
        rng: &mut R,
    ) -> Result<(ProvingKey<E>, VerifyingKey<E>), Error> {
        Self::setup(circuit, rng)
    }

    /// [`Prover::prove`], which keeps nothing.
    pub fn prove<C: ConstraintSynthesizer<Fr<E>>, R: RngCore + CryptoRng>(
        key: &ProvingKey<E>,
        circuit: C,
        rng: &mut R,
    ) -> Result<Proof<E>, Error> {
        Prover::new(key).prove(circuit, rng)
    }

    /// [`check_proof`](Self::check_proof), but with `Ok(false)` for an invalid proof.
    pub fn verify(
        key: &VerifyingKey<E>,
        inputs: &[Fr<E>],
        proof: &Proof<E>,
    ) -> Result<bool, Error> {
        verifying::verify_unprepared(key, proof, inputs)
    }

    /// Prepares a key for many verifications. A degenerate or forgeable one is an error.
    pub fn process_vk(key: &VerifyingKey<E>) -> Result<PreparedVerifyingKey<E>, Error> {
        verifying::prepare(key)
    }

    /// [`verify`](Self::verify) under a key from [`process_vk`](Self::process_vk).
    pub fn verify_with_processed_vk(
        key: &PreparedVerifyingKey<E>,
        inputs: &[Fr<E>],
        proof: &Proof<E>,
    ) -> Result<bool, Error> {
        verifying::verify(key, proof, inputs)
    }
}

fn with_verifying_key<E: PairingEngine>(key: ProvingKey<E>) -> (ProvingKey<E>, VerifyingKey<E>) {
    let verifying_key = key.vk.clone();
    (key, verifying_key)
}

type Fr<E> = <E as Pairing>::ScalarField;

impl<E: PairingEngine, Qap: R1CSToQAP> SNARK<Fr<E>> for Groth16<E, Qap> {
    type ProvingKey = ProvingKey<E>;
    type VerifyingKey = VerifyingKey<E>;
    type Proof = Proof<E>;
    type ProcessedVerifyingKey = PreparedVerifyingKey<E>;
    type Error = Error;

    fn circuit_specific_setup<C: ConstraintSynthesizer<Fr<E>>, R: RngCore + CryptoRng>(
        circuit: C,
        rng: &mut R,
    ) -> Result<(ProvingKey<E>, VerifyingKey<E>), Error> {
        Self::generate_random_parameters_with_reduction(circuit, rng).map(with_verifying_key)
    }

    fn prove<C: ConstraintSynthesizer<Fr<E>>, R: RngCore + CryptoRng>(
        key: &ProvingKey<E>,
        circuit: C,
        rng: &mut R,
    ) -> Result<Proof<E>, Error> {
        Prover::new(key).on_bases(|key| {
            key.proof_of(&user_qap::msm_scalars::<_, Qap>(circuit, &key.layout()?)?, rng)
        })
    }

    fn verify(key: &VerifyingKey<E>, inputs: &[Fr<E>], proof: &Proof<E>) -> Result<bool, Error> {
        verifying::verify_unprepared(key, proof, inputs)
    }

    fn process_vk(key: &VerifyingKey<E>) -> Result<PreparedVerifyingKey<E>, Error> {
        verifying::prepare(key)
    }

    fn verify_with_processed_vk(
        key: &PreparedVerifyingKey<E>,
        inputs: &[Fr<E>],
        proof: &Proof<E>,
    ) -> Result<bool, Error> {
        verifying::verify(key, proof, inputs)
    }
}

impl<E: PairingEngine, Qap: R1CSToQAP> CircuitSpecificSetupSNARK<Fr<E>> for Groth16<E, Qap> {}

// Deriving these would ask them of the reduction too, and ark-groth16's has none.
impl<E, Qap> Copy for Groth16<E, Qap> {}

impl<E, Qap> Clone for Groth16<E, Qap> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E, Qap> fmt::Debug for Groth16<E, Qap> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Groth16").field(&self.0).finish()
    }
}
