//! The inherent methods of ark-groth16's `Groth16`, with its names, arguments and results.

use crate::blinding::{rerandomised, with_blinding};
use crate::scalars::{Layout, MsmScalars, check_length};
use crate::setup::{Trapdoor, key_of};
use crate::{Error, Groth16, PreparedVerifyingKey, Proof, Prover, ProvingKey, VerifyingKey};
use crate::{user_qap, verifying};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, UniformRand, Zero};
use ark_groth16::r1cs_to_qap::R1CSToQAP;
use ark_relations::gr1cs::{ConstraintSynthesizer, Matrix};
use ark_serialize::Valid;
use ark_std::rand::Rng;
use pairing_core::progress::SILENT;
use pairing_core::{PairingEngine, batch::Bases};
use zeroize::Zeroizing;

/// As in ark-groth16, a call of these names its curve: `Groth16::<E>::verify_proof`. From the same
/// arguments and the same generator they give ark-groth16's keys and proofs.
impl<E: PairingEngine, Qap: R1CSToQAP> Groth16<E, Qap> {
    /// The set-up.
    ///
    /// # Errors
    /// If the circuit or the reduction fails, or if the circuit is beyond the curve's FFT limit.
    pub fn generate_random_parameters_with_reduction<C: ConstraintSynthesizer<E::ScalarField>>(
        circuit: C,
        rng: &mut impl Rng,
    ) -> Result<ProvingKey<E>, Error> {
        let trapdoor = Trapdoor::random(rng)?;
        Ok(key_of(user_qap::key_scalars::<E, Qap>(circuit, &trapdoor, rng)?, SILENT))
    }

    /// The set-up with these secrets and generators. `rng` gives the secret point.
    ///
    /// # Errors
    /// As a random set-up, or if a secret is zero, or if a generator does not generate its group.
    #[allow(clippy::too_many_arguments, reason = "they are ark-groth16's")]
    pub fn generate_parameters_with_qap<C: ConstraintSynthesizer<E::ScalarField>>(
        circuit: C,
        alpha: E::ScalarField,
        beta: E::ScalarField,
        gamma: E::ScalarField,
        delta: E::ScalarField,
        g1_generator: E::G1,
        g2_generator: E::G2,
        rng: &mut impl Rng,
    ) -> Result<ProvingKey<E>, Error> {
        let secrets = Zeroizing::new([alpha, beta, gamma, delta]);
        let trapdoor = Trapdoor::new(secrets, g1_generator, g2_generator)?;
        Ok(key_of(user_qap::key_scalars::<E, Qap>(circuit, &trapdoor, rng)?, SILENT))
    }

    /// A zero-knowledge proof, which has been verified. [`prove`](Groth16::prove) gives the same
    /// distribution with one MSM fewer.
    ///
    /// # Errors
    /// As [`Prover::prove`].
    pub fn create_random_proof_with_reduction<C: ConstraintSynthesizer<E::ScalarField>>(
        circuit: C,
        key: &ProvingKey<E>,
        rng: &mut impl Rng,
    ) -> Result<Proof<E>, Error> {
        let (r, s) = (E::ScalarField::rand(rng), E::ScalarField::rand(rng));
        Self::create_proof_with_reduction(circuit, key, r, s)
    }

    /// A proof with no blinding, so anyone can test a guess of the witness against it.
    ///
    /// # Errors
    /// As [`Prover::prove`].
    pub fn create_proof_with_reduction_no_zk<C: ConstraintSynthesizer<E::ScalarField>>(
        circuit: C,
        key: &ProvingKey<E>,
    ) -> Result<Proof<E>, Error> {
        Self::create_proof_with_reduction(circuit, key, E::ScalarField::ZERO, E::ScalarField::ZERO)
    }

    /// The proof with the blinding `r` and `s`. It is zero-knowledge if they are uniform and secret.
    ///
    /// # Errors
    /// As [`Prover::prove`].
    pub fn create_proof_with_reduction<C: ConstraintSynthesizer<E::ScalarField>>(
        circuit: C,
        key: &ProvingKey<E>,
        r: E::ScalarField,
        s: E::ScalarField,
    ) -> Result<Proof<E>, Error> {
        blinded_proof(key, |layout| user_qap::msm_scalars::<_, Qap>(circuit, layout), [r, s])
    }

    /// [`create_proof_with_reduction`](Self::create_proof_with_reduction), from a circuit's matrices
    /// and all its values. Both those and `num_inputs` include the constant 1.
    ///
    /// # Errors
    /// As [`Prover::prove_witness`], or if the counts do not fit the lists. Under another reduction
    /// than the default, a false witness gives [`Error::KeyMismatch`].
    pub fn create_proof_with_reduction_and_matrices(
        key: &ProvingKey<E>,
        r: E::ScalarField,
        s: E::ScalarField,
        matrices: &[Matrix<E::ScalarField>],
        num_inputs: usize,
        num_constraints: usize,
        full_assignment: &[E::ScalarField],
    ) -> Result<Proof<E>, Error> {
        let scalars = |layout: &Layout<_>| {
            user_qap::scalars_of_matrices::<_, Qap>(
                matrices,
                num_inputs,
                num_constraints,
                full_assignment,
                layout,
            )
        };
        blinded_proof(key, scalars, [r, s])
    }

    /// A fresh proof of the same claim, from one whose points are in their subgroups. Unlike
    /// ark-groth16's, it also hides an `A` that is the identity.
    ///
    /// # Panics
    /// If `rng` is so broken that it gives the scalar 0.
    pub fn rerandomize_proof(
        key: &VerifyingKey<E>,
        proof: &Proof<E>,
        rng: &mut impl Rng,
    ) -> Proof<E> {
        let points = (proof.a.into_group(), proof.b.into_group(), proof.c.into_group());
        rerandomised(key, points, rng).expect("the random generator gave zero")
    }

    /// The one point that stands for these inputs.
    ///
    /// # Errors
    /// If the number of inputs is not the key's, or if the key is degenerate or forgeable.
    pub fn prepare_inputs(
        key: &PreparedVerifyingKey<E>,
        inputs: &[E::ScalarField],
    ) -> Result<E::G1, Error> {
        verifying::input_point(&key.vk, inputs)
    }

    /// Whether the proof is valid for the point from [`prepare_inputs`](Self::prepare_inputs).
    /// Compute that point yourself: anyone can choose one for which a false proof passes.
    ///
    /// # Errors
    /// If the key is degenerate or forgeable.
    pub fn verify_proof_with_prepared_inputs(
        key: &PreparedVerifyingKey<E>,
        proof: &Proof<E>,
        prepared_inputs: &E::G1,
    ) -> Result<bool, Error> {
        let point = prepared_inputs.into_affine();
        Ok(verifying::verify_with_point(key, proof, point)? && point.check().is_ok())
    }

    /// Whether the proof is valid.
    ///
    /// # Errors
    /// If the number of inputs is not the key's, or if the key is degenerate or forgeable.
    pub fn verify_proof(
        key: &PreparedVerifyingKey<E>,
        proof: &Proof<E>,
        inputs: &[E::ScalarField],
    ) -> Result<bool, Error> {
        verifying::verify(key, proof, inputs)
    }
}

fn blinded_proof<E: PairingEngine>(
    key: &ProvingKey<E>,
    scalars: impl FnOnce(&Layout<E::ScalarField>) -> Result<MsmScalars<E::ScalarField>, Error>,
    blinding: [E::ScalarField; 2],
) -> Result<Proof<E>, Error> {
    let blinding = Zeroizing::new(blinding);
    Prover::new(key).on_bases(|bases| {
        let (scalars, mut b_in_g1) = (scalars(&bases.layout()?)?, E::G1::ZERO);
        if !blinding[0].is_zero() {
            check_length("b_g1_query", key.b_g1_query.len(), scalars.of_variables().len())?;
            b_in_g1 = (&key.b_g1_query[..]).sum_of_integers(scalars.of_variables(), &|_| ())?;
        }
        with_blinding(key, &scalars.inputs, (bases.sums(&scalars)?, b_in_g1), &blinding)
    })
}
