//! A circuit over BW6-761's scalar field that verifies Groth16 proofs on BLS12-377.
//!
//! The inner key is built into the circuit, the inner proofs are its witness, and their public
//! inputs are its own, [packed](pack_inputs). The outer keys depend on the inner key and on the
//! number of proofs, and on nothing else.

use crate::{Claim, Error, Groth16, Proof, VerifyingKey, verifier};
use ark_bls12_377::constraints::PairingVar;
use ark_crypto_primitives::snark::{BooleanInputVar, SNARKGadget};
use ark_ec::AffineRepr;
use ark_ff::{BigInteger, PrimeField};
use ark_groth16::constraints::{Groth16VerifierGadget, PreparedVerifyingKeyVar, ProofVar};
use ark_r1cs_std::{fields::fp::FpVar, prelude::*};
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Valid};
use ark_snark::SNARK;
use bls12_377::{Bls12_377, Fq, Fr, G1Affine, G2Affine};

/// The curve as arkworks' gadgets know it.
type Stock = ark_bls12_377::Bls12_377;

const INNER_BITS: usize = Fr::MODULUS_BIT_SIZE as usize;
/// So many bits have one value below the modulus.
const OUTER_BITS: usize = Fq::MODULUS_BIT_SIZE as usize - 1;

/// "I have a valid proof under this key for each of these lists of inputs."
#[derive(Clone, Debug)]
pub struct RecursionCircuit {
    key: ark_groth16::PreparedVerifyingKey<Stock>,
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
            verifier::check_inputs(key, inputs, Some(index))?;
            if !verifier::verify(&prepared, proof, inputs)? {
                invalid.push(index);
            }
        }
        if invalid.is_empty() { Ok(circuit) } else { Err(Error::InvalidProofs(invalid)) }
    }

    fn of(key: &VerifyingKey<Bls12_377>, claims: Vec<Claim<Bls12_377>>) -> Result<Self, Error> {
        verifier::check_key(key)?;
        key.check().map_err(|_| Error::InvalidVerifyingKey)?;
        if claims.is_empty() {
            return Err(Error::EmptyBatch);
        }
        Ok(Self { key: ark_groth16::prepare_verifying_key(&stock(key)), claims })
    }

    /// The public inputs of the outer proof.
    pub fn public_inputs(&self) -> Vec<Fq> {
        pack_inputs(self.inner_inputs())
    }

    fn inner_inputs(&self) -> impl Iterator<Item = &Fr> {
        self.claims.iter().flat_map(|(_, inputs)| inputs)
    }
}

/// The public inputs of the outer proof, from those of all the inner proofs in order.
///
/// Each inner input gives 253 bits, from the highest. Each outer input takes the next 376 as a
/// big-endian integer, and the last takes what is left. This is the packing of arkworks'
/// `BooleanInputVar`.
pub fn pack_inputs<'a>(inner: impl IntoIterator<Item = &'a Fr>) -> Vec<Fq> {
    let pack = |bits: &[bool]| Fq::new(BigInteger::from_bits_be(bits));
    bits_of(inner).chunks(OUTER_BITS).map(pack).collect()
}

fn bits_of<'a>(inputs: impl IntoIterator<Item = &'a Fr>) -> Vec<bool> {
    let integers = inputs.into_iter().map(|input| input.into_bigint());
    integers.flat_map(|integer| (0..INNER_BITS).rev().map(move |i| integer.get_bit(i))).collect()
}

/// The same key or proof in arkworks' types.
fn stock<T: CanonicalDeserialize>(value: &impl CanonicalSerialize) -> T {
    let mut bytes = Vec::new();
    value.serialize_uncompressed(&mut bytes).expect("a vector takes any bytes");
    T::deserialize_uncompressed_unchecked(&bytes[..]).expect("the crates share their encodings")
}

impl ConstraintSynthesizer<Fq> for RecursionCircuit {
    fn generate_constraints(self, cs: ConstraintSystemRef<Fq>) -> Result<(), SynthesisError> {
        let bits =
            Vec::<Boolean<Fq>>::new_witness(cs.clone(), || Ok(bits_of(self.inner_inputs())))?;
        let from_the_lowest = |bits: &[Boolean<Fq>]| bits.iter().rev().cloned().collect::<Vec<_>>();
        for (bits, packed) in bits.chunks(OUTER_BITS).zip(self.public_inputs()) {
            let input = FpVar::new_input(cs.clone(), || Ok(packed))?;
            Boolean::le_bits_to_fp(&from_the_lowest(bits))?.enforce_equal(&input)?;
        }

        let key = PreparedVerifyingKeyVar::new_constant(cs.clone(), &self.key)?;
        let mut all_inputs = bits.chunks(INNER_BITS).map(from_the_lowest);
        for (proof, inputs) in &self.claims {
            let inputs = BooleanInputVar::new(all_inputs.by_ref().take(inputs.len()).collect());
            // Allocating a point as a witness constrains it to its subgroup.
            let proof = ProofVar::new_witness(cs.clone(), || Ok(stock::<Proof<Stock>>(proof)))?;
            Groth16VerifierGadget::<_, PairingVar>::verify_with_processed_vk(
                &key, &inputs, &proof,
            )?
            .enforce_equal(&Boolean::TRUE)?;
        }
        Ok(())
    }
}
