//! One outer proof for many inner ones, each under one of several keys.
//!
//! The outer circuit has one public input, however many proofs it verifies: the hash of each proof's
//! key, count of inputs and inputs. So the outer verifier's work does not grow, but for that hash.

use ark_r1cs_std::{fields::fp::FpVar, prelude::*};
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
use bls12_377::{Fq, Fr};
use pairing_gadgets::groth16::{Proof, ProofVar, VerifyingKey, VerifyingKeyVar, key_digest};
use pairing_gadgets::{ScalarVar, integer, poseidon2};

/// What one inner proof says.
#[derive(Clone, Debug, Default)]
pub struct Statement {
    /// The index of its key in the list.
    pub key: usize,
    /// Its public inputs.
    pub inputs: Vec<Fr>,
}

/// "Each statement that this digest covers has a valid proof, under its key of the list."
#[derive(Clone, Debug)]
pub struct Aggregation<'a> {
    /// The keys among which each proof chooses. They are built into the circuit.
    pub keys: &'a [VerifyingKey],
    /// The witness. A set-up reads only its length.
    pub proofs: Vec<(Statement, Proof)>,
}

/// Every statement is padded with zeros to this many inputs, so all messages have one length.
fn most_inputs(keys: &[VerifyingKey]) -> usize {
    keys.iter().map(|key| key.gamma_abc_g1.len().saturating_sub(1)).max().unwrap_or(0)
}

/// The outer proof's public input. It is `None` if a statement fits no key of the list.
pub fn digest<'a>(
    keys: &[VerifyingKey],
    statements: impl IntoIterator<Item = &'a Statement>,
) -> Option<Fq> {
    let mut message = Vec::new();
    for Statement { key, inputs } in statements {
        let key = keys.get(*key).filter(|key| key.gamma_abc_g1.len() == inputs.len() + 1)?;
        message.extend([key_digest(key), Fq::from(inputs.len() as u64)]);
        let padded = (0..most_inputs(keys)).map(|i| inputs.get(i).copied().unwrap_or_default());
        message.extend(padded.map(integer));
    }
    Some(poseidon2::hash(&message))
}

impl ConstraintSynthesizer<Fq> for Aggregation<'_> {
    fn generate_constraints(self, cs: ConstraintSystemRef<Fq>) -> Result<(), SynthesisError> {
        let Self { keys, proofs } = self;
        let key_digests: Vec<Fq> = keys.iter().map(key_digest).collect();
        let mut message = Vec::new();
        for (statement, proof) in &proofs {
            let choice = |i: usize| Boolean::new_witness(cs.clone(), || Ok(i == statement.key));
            let choices = (0..keys.len()).map(choice).collect::<Result<Vec<_>, _>>()?;
            let key = VerifyingKeyVar::one_of(keys, &choices)?;

            let value = |i: usize| Ok(statement.inputs.get(i).copied().unwrap_or_default());
            let input = |i: usize| ScalarVar::new_witness(cs.clone(), || value(i));
            let inputs = (0..most_inputs(keys)).map(input).collect::<Result<Vec<_>, _>>()?;
            key.enforce_proof(&ProofVar::new_witness(cs.clone(), || Ok(proof))?, &inputs)?;

            // Exactly one choice is true, so this sum is the chosen key's digest.
            let term = |(choice, &digest): (Boolean<Fq>, &Fq)| FpVar::from(choice) * digest;
            message.push(choices.into_iter().zip(&key_digests).map(term).sum());
            message.push(key.input_count()?);
            for input in &inputs {
                message.push(input.to_fp()?);
            }
        }
        let statements = proofs.iter().map(|(statement, _)| statement);
        let public = || digest(keys, statements).ok_or(SynthesisError::Unsatisfiable);
        poseidon2::hash_var(&message)?.enforce_equal(&FpVar::new_input(cs, public)?)
    }
}
