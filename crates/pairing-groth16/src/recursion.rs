//! A circuit over BW6-761's scalar field that verifies Groth16 proofs on BLS12-377.
//!
//! The inner key is built into the circuit, the inner proofs are its witness, and their public
//! inputs are its own, [packed](pack_inputs). The outer keys depend on the inner key and on the
//! number of proofs, and on nothing else. `pairing-gadgets` writes the constraints.

pub use pairing_gadgets::pack_inputs;

use crate::{Claim, Error, Groth16, Proof, VerifyingKey, verifying};
use ark_ec::AffineRepr;
use ark_r1cs_std::alloc::AllocVar;
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
use ark_serialize::Valid;
use bls12_377::{Bls12_377, Fq, Fr, G1Affine, G2Affine};
use pairing_gadgets::groth16::{ProofVar, VerifyingKeyVar};
use pairing_gadgets::new_packed_inputs;

/// "I have a valid proof under this key for each of these lists of inputs."
#[derive(Clone, Debug)]
pub struct RecursionCircuit {
    key: VerifyingKey<Bls12_377>,
    claims: Vec<Claim<Bls12_377>>,
}

impl RecursionCircuit {
    /// The circuit for `count` proofs, for a set-up or for `Prover::with_matrices`. Its witness is
    /// false.
    ///
    /// # Errors
    /// If `count` is 0, or if the key has a point outside its subgroup or is degenerate.
    pub fn blank(key: &VerifyingKey<Bls12_377>, count: usize) -> Result<Self, Error> {
        let (a, b) = (G1Affine::generator(), G2Affine::generator());
        let inputs = vec![Fr::from(1); key.gamma_abc_g1.len().saturating_sub(1)];
        Self::of(key, vec![(Proof { a, b, c: a }, inputs); count])
    }

    /// The circuit with these proofs as its witness.
    ///
    /// # Errors
    /// As [`blank`](Self::blank), and if any proof is invalid or has a wrong number of inputs.
    pub fn new(key: &VerifyingKey<Bls12_377>, claims: &[Claim<Bls12_377>]) -> Result<Self, Error> {
        let circuit = Self::of(key, claims.to_vec())?;
        let (prepared, mut invalid) = (Groth16::process_vk(key)?, Vec::new());
        for (index, (proof, inputs)) in claims.iter().enumerate() {
            verifying::check_inputs(key, inputs, Some(index))?;
            if !verifying::verify(&prepared, proof, inputs)? {
                invalid.push(index);
            }
        }
        if invalid.is_empty() { Ok(circuit) } else { Err(Error::InvalidProofs(invalid)) }
    }

    fn of(key: &VerifyingKey<Bls12_377>, claims: Vec<Claim<Bls12_377>>) -> Result<Self, Error> {
        verifying::check_key(key)?;
        key.check().map_err(|_| Error::InvalidVerifyingKey)?;
        if claims.is_empty() {
            return Err(Error::EmptyBatch);
        }
        Ok(Self { key: key.clone(), claims })
    }

    /// The public inputs of the outer proof.
    pub fn public_inputs(&self) -> Vec<Fq> {
        pack_inputs(self.inner_inputs())
    }

    fn inner_inputs(&self) -> impl Iterator<Item = &Fr> {
        self.claims.iter().flat_map(|(_, inputs)| inputs)
    }
}

impl ConstraintSynthesizer<Fq> for RecursionCircuit {
    fn generate_constraints(self, cs: ConstraintSystemRef<Fq>) -> Result<(), SynthesisError> {
        let key = VerifyingKeyVar::constant(&self.key)?;
        let all_inputs: Vec<Fr> = self.inner_inputs().copied().collect();
        let all_inputs = new_packed_inputs(cs.clone(), &all_inputs)?;
        for (index, (proof, inputs)) in self.claims.iter().enumerate() {
            let proof = ProofVar::new_witness(cs.clone(), || Ok(proof))?;
            key.enforce_proof(&proof, &all_inputs[index * inputs.len()..][..inputs.len()])?;
        }
        Ok(())
    }
}
