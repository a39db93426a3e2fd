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
use pairing_core::verifier::{Accumulator, Equation};
use std::iter::successors;

/// The scalars that a verifier derives.
struct Scalars<F> {
    /// The public inputs, and then the hash of each commitment.
    wires: Vec<F>,
    /// `c^j`, for each commitment.
    weights: Vec<F>,
}

impl<E: GnarkEngine> VerifyingKey<E> {
    /// Whether `proof` is valid for these public inputs.
    ///
    /// # Errors
    /// If the number of inputs, or of the proof's commitments, is not the key's.
    pub fn verify(&self, proof: &Proof<E>, inputs: &[E::ScalarField]) -> Result<bool, Error> {
        let Scalars { wires, weights } = self.scalars(proof, inputs, None)?;
        let is_one = |f| E::final_exponentiation(MillerLoopOutput(f)).is_some_and(|f| f.is_zero());
        if let Some(first) = self.commitments.first() {
            let weighted = proof.commitments.iter().zip(&weights).map(|(&d, weight)| d * weight);
            let g2 = self.commitments.iter().map(|key| &key.g_sigma_neg).chain([&first.g]);
            if !is_one(E::multi_miller_loop(weighted.chain([proof.knowledge.into()]), g2).0) {
                return Ok(false);
            }
        }
        let sum = E::G1::msm_unchecked(&self.bases[1..], &wires) + self.bases[0];
        let sum = proof.commitments.iter().fold(sum, |sum, commitment| sum + commitment);
        let g1 = [-proof.a, sum.into_affine(), proof.c];
        let of_proof =
            E::multi_miller_loop(g1, [proof.b.into(), self.gamma.clone(), self.delta.clone()]);
        let of_key = self.alpha_beta.get_or_init(|| E::miller_loop(self.alpha, self.beta.point()));
        Ok(is_one(of_proof.0 * of_key.0))
    }

    /// Verifies many proofs, with one Miller loop for each and one final exponentiation in all.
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
        let mut batch = Accumulator::<E>::new();
        for (index, (proof, inputs)) in claims.iter().enumerate() {
            let Scalars { wires, weights } = self.scalars(proof, inputs, Some(index))?;
            let mut equation = Equation::new()
                .pair(-proof.a, proof.b)
                .pair(self.alpha, &self.beta)
                .pair(proof.c, &self.delta);
            for (wire, &base) in [Field::ONE].into_iter().chain(wires).zip(&self.bases) {
                equation = equation.scaled_pair(wire, base, &self.gamma);
            }
            if let Some(first) = self.commitments.first() {
                let mut knowledge = Equation::new().pair(proof.knowledge, &first.g);
                for ((&d, key), weight) in
                    proof.commitments.iter().zip(&self.commitments).zip(weights)
                {
                    equation = equation.pair(d, &self.gamma);
                    knowledge = knowledge.scaled_pair(weight, d, &key.g_sigma_neg);
                }
                batch.push(knowledge);
            }
            batch.push(equation);
        }
        crate::batch::verify(&batch, claims.len(), rng)
    }

    fn scalars(
        &self,
        proof: &Proof<E>,
        inputs: &[E::ScalarField],
        index: Option<usize>,
    ) -> Result<Scalars<E::ScalarField>, Error> {
        let (found, expected) = (inputs.len(), self.input_count());
        if found != expected {
            return Err(Error::InputCount { proof: index, found, expected });
        }
        let (found, expected) = (proof.commitments.len(), self.commitment_count());
        if found != expected {
            return Err(Error::CommitmentCount { proof: index, found, expected });
        }

        let mut wires = inputs.to_vec();
        for (commitment, key) in proof.commitments.iter().zip(&self.commitments) {
            let mut message = commitment.to_gnark(Compress::No);
            message.extend(key.wires.iter().flat_map(|&i| element_bytes(&wires[i as usize - 1])));
            wires.push((self.commitment_hash)(&message));
        }
        let hashes: Vec<_> = wires[inputs.len()..].iter().flat_map(element_bytes).collect();
        let challenge = hash_to_scalar::<E>(b"G16-BSB22", &hashes).expect("the tag is not empty");
        let powers = successors(Some(E::ScalarField::ONE), |&power| Some(power * challenge));
        Ok(Scalars { wires, weights: powers.take(expected).collect() })
    }
}
