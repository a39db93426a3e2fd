//! A circuit over BW6-761's scalar field that verifies a Groth16 proof on BLS12-377.

use crate::{groth16::setup, merkle::Membership};
use ark_bls12_377::{Bls12_377, Fq, Fr, constraints::PairingVar};
use ark_crypto_primitives::snark::{BooleanInputVar, FromFieldElementsGadget, SNARKGadget};
use ark_groth16::constraints::{Groth16VerifierGadget, PreparedVerifyingKeyVar, ProofVar};
use ark_groth16::{Groth16, PreparedVerifyingKey, Proof};
use ark_r1cs_std::prelude::*;
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
use ark_std::rand::rngs::StdRng;

/// The circuit for "I have a valid proof for these inputs under this key".
#[derive(Clone)]
pub struct InnerProof {
    /// The inner key, which is built into the circuit.
    pub key: PreparedVerifyingKey<Bls12_377>,
    /// The witness.
    pub proof: Proof<Bls12_377>,
    /// The inner proof's public inputs.
    pub inputs: Vec<Fr>,
}

impl InnerProof {
    /// Makes keys and a proof for `claim` on BLS12-377.
    pub fn of_membership(claim: Membership<Fr>, rng: &mut StdRng) -> crate::Result<Self> {
        let key = setup::<Bls12_377>(claim.clone(), rng)?;
        let inputs = claim.inputs();
        let proof = Groth16::<Bls12_377>::create_random_proof_with_reduction(claim, &key, rng)?;
        Ok(Self { key: key.vk.into(), proof, inputs })
    }

    /// The outer proof's public inputs: the bits of the inner ones, packed into the larger field.
    pub fn outer_inputs(&self) -> Vec<Fq> {
        BooleanInputVar::repack_input(&self.inputs)
    }
}

impl ConstraintSynthesizer<Fq> for InnerProof {
    fn generate_constraints(self, cs: ConstraintSystemRef<Fq>) -> Result<(), SynthesisError> {
        let key = PreparedVerifyingKeyVar::new_constant(cs.clone(), self.key)?;
        let inputs = BooleanInputVar::new_input(cs.clone(), || Ok(self.inputs))?;
        let proof = ProofVar::new_witness(cs, || Ok(self.proof))?;
        Groth16VerifierGadget::<_, PairingVar>::verify_with_processed_vk(&key, &inputs, &proof)?
            .enforce_equal(&Boolean::TRUE)
    }
}
