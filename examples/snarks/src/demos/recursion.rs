use super::{random_list, tampered};
use crate::groth16::{is_satisfied, setup, verify};
use crate::progress::{expect_accepted, expect_refused, step};
use crate::recursion::InnerProof;
use crate::{Result, merkle::Tree};
use ark_bls12_377::{Fq, Fr};
use ark_ec::pairing::Pairing;
use ark_ff::Field;
use ark_groth16::{Groth16, Proof, prepare_verifying_key};
use ark_std::rand::rngs::StdRng;

/// Proves a Merkle path of this depth on BLS12-377, then proves on `E`, which is BW6-761, that the
/// first proof is valid. The outer circuit does not grow with the depth.
pub fn recursion<E: Pairing<ScalarField = Fq>>(depth: usize, rng: &mut StdRng) -> Result<()> {
    let inner = step(&format!("Proving a Merkle path of depth {depth} on BLS12-377"), || {
        InnerProof::of_membership(Tree::new(random_list(2, rng), depth)?.membership(1), rng)
    })?;
    let key = step("Making the outer keys", || setup::<E>(inner.clone(), rng))?;
    let proof = step(&format!("Proving, with {} variables", key.a_query.len()), || {
        Ok(Groth16::<E>::create_random_proof_with_reduction(inner.clone(), &key, rng)?)
    })?;

    let key = prepare_verifying_key(&key.vk);
    let inputs = inner.outer_inputs();
    expect_accepted("the outer proof", verify(&key, &proof, &inputs)?)?;
    let forged = Proof { c: tampered(proof.c), ..proof };
    expect_refused("a tampered proof", verify(&key, &forged, &inputs)?)?;
    let mut other_leaf = inner.clone();
    other_leaf.inputs[1] += Fr::ONE;
    expect_refused("a wrong input", verify(&key, &proof, &other_leaf.outer_inputs())?)?;

    // No outer proof exists for these two: they do not satisfy the circuit.
    expect_refused("an inner proof of another input", is_satisfied(other_leaf)?)?;
    let mut forged = inner;
    forged.proof.c = tampered(forged.proof.c);
    expect_refused("a tampered inner proof", is_satisfied(forged)?)
}
