use super::{random_list, tampered};
use crate::files::{Existing, load, store, store_with, stream};
use crate::progress::{expect_accepted, expect_refused, step};
use crate::{Result, merkle::Tree};
use ark_crypto_primitives::sponge::Absorb;
use ark_ff::Field;
use ark_relations::gr1cs::ConstraintSynthesizer;
use ark_std::rand::rngs::StdRng;
use pairing_core::PairingEngine;
use pairing_groth16::{Groth16, Proof, Prover, read_proving_key_with_progress};
use std::{fs, path::Path};

/// Proves that a leaf is in a Merkle tree of this depth.
pub fn groth16<E: PairingEngine<ScalarField: Absorb>>(
    depth: usize,
    folder: &Path,
    existing_keys: Existing,
    rng: &mut StdRng,
) -> Result<()> {
    println!("The circuit is a Merkle path of depth {depth}");
    let claim = Tree::new(random_list(2, rng), depth)?.membership(1);
    groth16_for::<E>(&claim.inputs(), claim, folder, existing_keys, rng)
}

/// Proves a circuit that has public inputs. The set-up, the prover and the verifier pass keys and
/// proof to each other as files in `folder`.
pub fn groth16_for<E: PairingEngine>(
    inputs: &[E::ScalarField],
    circuit: impl ConstraintSynthesizer<E::ScalarField> + Clone,
    folder: &Path,
    existing_keys: Existing,
    rng: &mut StdRng,
) -> Result<()> {
    fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let [proving_file, verifying_file, proof_file] =
        ["proving.key", "verifying.key", "proof.bin"].map(|name| folder.join(name));
    for file in [&proving_file, &verifying_file] {
        if existing_keys == Existing::Keep && file.symlink_metadata().is_ok() {
            let advice = "choose another folder, or pass --replace-keys";
            return Err(
                format!("{} exists, and cannot be made again: {advice}", file.display()).into()
            );
        }
    }

    step("Making keys", |progress| {
        let (proving_key, verifying_key) =
            Groth16::<E>::setup_with_progress(circuit.clone(), rng, progress)?;
        store_with(&proving_file, &proving_key, existing_keys)?;
        store_with(&verifying_file, &verifying_key, existing_keys)
    })?;

    let key = step("Loading and validating the proving key", |progress| {
        stream(&proving_file, |file, compress| {
            read_proving_key_with_progress::<E>(file, compress, progress)
        })
    })?;
    step(&format!("Proving, with {} variables", key.a_query.len()), |progress| {
        store(&proof_file, &Prover::new(&key).with_progress(progress).prove(circuit, rng)?)
    })?;
    println!("Keys and proof are in {}", folder.display());

    let (key, proof): (_, Proof<E>) = (load(&verifying_file)?, load(&proof_file)?);
    expect_accepted("the proof", Groth16::check_proof(&key, inputs, &proof))?;
    let forged = Proof { c: tampered(proof.c), ..proof };
    expect_refused("a tampered proof", Groth16::check_proof(&key, inputs, &forged))?;
    let mut wrong = inputs.to_vec();
    wrong[0] += E::ScalarField::ONE;
    expect_refused("a wrong input", Groth16::check_proof(&key, &wrong, &proof))
}
