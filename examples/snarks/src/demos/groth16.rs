use super::{random_list, tampered};
use crate::files::{load, store};
use crate::groth16::{setup, verify};
use crate::progress::{expect_accepted, expect_refused, step};
use crate::{Result, merkle::Tree};
use ark_crypto_primitives::sponge::Absorb;
use ark_ec::pairing::Pairing;
use ark_ff::Field;
use ark_groth16::{Groth16, Proof, ProvingKey, prepare_verifying_key};
use ark_relations::gr1cs::ConstraintSynthesizer;
use ark_std::rand::rngs::StdRng;
use std::{fs, path::Path};

/// Proves that a leaf is in a Merkle tree of this depth.
pub fn groth16<E: Pairing<ScalarField: Absorb>>(
    depth: usize,
    folder: &Path,
    rng: &mut StdRng,
) -> Result<()> {
    println!("The circuit is a Merkle path of depth {depth}");
    let claim = Tree::new(random_list(2, rng), depth)?.membership(1);
    groth16_for::<E>(&claim.inputs(), claim, folder, rng)
}

/// Proves a circuit that has public inputs. The set-up, the prover and the verifier pass keys and
/// proof to each other as files in `folder`.
pub fn groth16_for<E: Pairing>(
    inputs: &[E::ScalarField],
    circuit: impl ConstraintSynthesizer<E::ScalarField> + Clone,
    folder: &Path,
    rng: &mut StdRng,
) -> Result<()> {
    fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let [proving_file, verifying_file, proof_file] =
        ["proving.key", "verifying.key", "proof.bin"].map(|name| folder.join(name));

    step("Making keys", || {
        let key = setup::<E>(circuit.clone(), rng)?;
        store(&proving_file, &key)?;
        store(&verifying_file, &key.vk)
    })?;

    let key: ProvingKey<E> =
        step("Loading and validating the proving key", || load(&proving_file))?;
    step(&format!("Proving, with {} variables", key.a_query.len()), || {
        store(&proof_file, &Groth16::<E>::create_random_proof_with_reduction(circuit, &key, rng)?)
    })?;
    println!("Keys and proof are in {}", folder.display());

    let key = prepare_verifying_key::<E>(&load(&verifying_file)?);
    let proof: Proof<E> = load(&proof_file)?;
    expect_accepted("the proof", verify(&key, &proof, inputs)?)?;
    let forged = Proof { c: tampered(proof.c), ..proof };
    expect_refused("a tampered proof", verify(&key, &forged, inputs)?)?;
    let mut wrong = inputs.to_vec();
    wrong[0] += E::ScalarField::ONE;
    expect_refused("a wrong input", verify(&key, &proof, &wrong)?)
}
