//! Groth16's equation, with the commitments that gnark calls BSB22.
//!
//! The hash of each commitment `D_j` is one more public input, and
//! `e(A, B) = e(alpha, beta) e(K_0 + sum x_i K_i + sum D_j, gamma) e(C, delta)`. For the hash `c` of
//! those hashes, `e(knowledge, G) prod e(c^j D_j, -sigma_j G) = 1` shows that each `D_j` holds only
//! the wires that it should.

use super::{Claim, Proof, VerifyingKey};
use crate::encoding::element_bytes;
use crate::{Error, Gnark, GnarkEngine};
use ark_ec::pairing::MillerLoopOutput;
use ark_ec::{CurveGroup, VariableBaseMSM};
use ark_ff::{Field, Zero};
use ark_serialize::Compress;
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::hashing::hash_to_scalar;
use pairing_core::verifier::Equation;
use pairing_core::verifier::claims::PublicInputs;
use std::iter::successors;

/// The scalars that a verifier derives.
struct Scalars<F> {
    /// The hash of each commitment. These wires follow the public inputs.
    hashes: Vec<F>,
    /// `c^j`, for each commitment.
    weights: Vec<F>,
}

impl<E: GnarkEngine> VerifyingKey<E> {
    /// Verifies `proof` for these public inputs.
    ///
    /// # Errors
    /// [`Error::InvalidProof`]. Also if the number of inputs, or of the proof's commitments, is not the
    /// key's.
    pub fn check_proof(&self, proof: &Proof<E>, inputs: &[E::ScalarField]) -> Result<(), Error> {
        self.verify(proof, inputs)?.then_some(()).ok_or(Error::InvalidProof)
    }

    /// [`check_proof`](Self::check_proof), where an invalid proof gives `Ok(false)`.
    ///
    /// # Errors
    /// If the number of inputs, or of the proof's commitments, is not the key's.
    pub fn verify(&self, proof: &Proof<E>, inputs: &[E::ScalarField]) -> Result<bool, Error> {
        self.check_counts(proof, inputs, None)?;
        let Scalars { hashes, weights } = self.scalars(proof, inputs);
        let is_one = |f| E::final_exponentiation(MillerLoopOutput(f)).is_some_and(|f| f.is_zero());
        if let Some(first) = self.commitments.first() {
            let weighted = proof.commitments.iter().zip(&weights).map(|(&d, weight)| d * weight);
            let g2 = self.commitments.iter().map(|key| &key.g_sigma_neg).chain([&first.g]);
            if !is_one(E::multi_miller_loop(weighted.chain([proof.knowledge.into()]), g2).0) {
                return Ok(false);
            }
        }
        let wires = [inputs, &hashes].concat();
        let sum = E::G1::msm_unchecked(&self.bases[1..], &wires) + self.bases[0];
        let sum = proof.commitments.iter().fold(sum, |sum, commitment| sum + commitment);
        let g1 = [-proof.a, sum.into_affine(), proof.c];
        let of_proof =
            E::multi_miller_loop(g1, [proof.b.into(), self.gamma.clone(), self.delta.clone()]);
        let of_key = self.alpha_beta.get_or_init(|| E::miller_loop(self.alpha, self.beta.point()));
        Ok(is_one(of_proof.0 * of_key.0))
    }

    /// Verifies many proofs, with one Miller loop for each, in at most 16 MiB beside the claims.
    /// Hundreds of proofs share each final exponentiation.
    ///
    /// An invalid proof passes with probability at most 2^-128, if whoever made it cannot predict
    /// `rng`: seed that from the operating system.
    ///
    /// # Errors
    /// [`Error::InvalidProofs`] names the invalid ones. Also if the batch is empty, and as
    /// [`verify`](Self::verify).
    pub fn verify_batch(
        &self,
        claims: &[Claim<E>],
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<(), Error> {
        for (index, (proof, inputs)) in claims.iter().enumerate() {
            self.check_counts(proof, inputs, Some(index))?;
        }
        let inputs = PublicInputs {
            bases: &self.bases[1..=self.input_count()],
            partner: &self.gamma,
            of_claim: &|index| &claims[index].1,
        };
        let equations = |index: usize| Some(self.equations(&claims[index]));
        crate::batch::verify(claims.len(), &equations, Some(inputs), rng)
    }

    /// Groth16's without the terms of the public inputs, and then that of the commitments, if any.
    fn equations(&self, (proof, inputs): &Claim<E>) -> Vec<Equation<E>> {
        let mut equation = Equation::new()
            .pair(-proof.a, proof.b)
            .pair(self.alpha, &self.beta)
            .pair(self.bases[0], &self.gamma)
            .pair(proof.c, &self.delta);
        let Some(first) = self.commitments.first() else { return vec![equation] };
        let Scalars { hashes, weights } = self.scalars(proof, inputs);
        let mut knowledge = Equation::new().pair(proof.knowledge, &first.g);
        for (j, (&d, key)) in proof.commitments.iter().zip(&self.commitments).enumerate() {
            let base = self.bases[1 + inputs.len() + j];
            equation = equation.scaled_pair(hashes[j], base, &self.gamma).pair(d, &self.gamma);
            knowledge = knowledge.scaled_pair(weights[j], d, &key.g_sigma_neg);
        }
        vec![equation, knowledge]
    }

    fn check_counts(
        &self,
        proof: &Proof<E>,
        inputs: &[E::ScalarField],
        index: Option<usize>,
    ) -> Result<(), Error> {
        let (found, expected) = (inputs.len(), self.input_count());
        if found != expected {
            return Err(Error::InputCount { proof: index, found, expected });
        }
        let (found, expected) = (proof.commitments.len(), self.commitment_count());
        if found != expected {
            return Err(Error::CommitmentCount { proof: index, found, expected });
        }
        Ok(())
    }

    fn scalars(&self, proof: &Proof<E>, inputs: &[E::ScalarField]) -> Scalars<E::ScalarField> {
        let mut hashes = Vec::new();
        for (commitment, key) in proof.commitments.iter().zip(&self.commitments) {
            let wire = |i: usize| inputs.get(i).unwrap_or_else(|| &hashes[i - inputs.len()]);
            let mut message = commitment.to_gnark(Compress::No);
            message.extend(key.wires.iter().flat_map(|&i| element_bytes(wire(i as usize - 1))));
            hashes.push((self.commitment_hash)(&message));
        }
        let message: Vec<_> = hashes.iter().flat_map(element_bytes).collect();
        let challenge = hash_to_scalar::<E>(b"G16-BSB22", &message).expect("the tag is not empty");
        let powers = successors(Some(E::ScalarField::ONE), |&power| Some(power * challenge));
        Scalars { weights: powers.take(hashes.len()).collect(), hashes }
    }
}
