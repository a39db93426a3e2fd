use super::{random_list, tampered};
use crate::progress::{expect_accepted, step};
use crate::{Result, merkle::Tree};
use ark_crypto_primitives::sponge::Absorb;
use ark_ff::Field;
use ark_std::rand::rngs::StdRng;
use pairing_core::PairingEngine;
use pairing_groth16::{Claim, Error, Groth16, Prover};

/// Proves the membership of each of `count` leaves, and verifies the proofs together. Then it
/// spoils one claim at a time, and finds it.
pub fn batch<E: PairingEngine>(count: usize, rng: &mut StdRng) -> Result<()>
where
    E::ScalarField: Absorb,
{
    let depth = count.next_power_of_two().ilog2().max(1) as usize;
    let tree = Tree::new(random_list(count, rng), depth)?;
    let (proving_key, verifying_key) = step("Making keys", |progress| {
        Ok(Groth16::<E>::setup_with_progress(tree.membership(0), rng, progress)?)
    })?;
    let claims: Vec<Claim<E>> = step(&format!("Making {count} proofs"), |progress| {
        let prover = Prover::new(&proving_key).with_progress(progress);
        let prover = prover.with_matrices(tree.membership(0))?.with_prepared_bases(0);
        let prove = |index| {
            let path = tree.membership(index);
            let inputs = path.inputs();
            Ok((prover.prove(path, rng)?, inputs))
        };
        (0..count).map(prove).collect()
    })?;

    let key = Groth16::process_vk(&verifying_key)?;
    let verdict = step("Verifying them one by one", |_| {
        let check = |(proof, inputs): &Claim<E>| {
            Groth16::check_proof_with_processed_vk(&key, inputs, proof)
        };
        Ok(claims.iter().try_for_each(check))
    })?;
    expect_accepted("each proof", verdict)?;
    step("Verifying them together", |_| Ok(Groth16::verify_batch(&key, &claims, rng)?))?;
    println!("Accepted: the batch");

    let mut find = |what: &str, claims: &[Claim<E>], spoilt: usize| match Groth16::verify_batch(
        &key, claims, rng,
    ) {
        Err(Error::InvalidProofs(found)) if found == [spoilt] => {
            println!("Refused: {what}, found at index {spoilt}");
            Ok(())
        }
        other => Err(format!("proof {spoilt} is bad, but the batch gave {other:?}").into()),
    };
    let (middle, last) = (count / 2, count - 1);
    let mut spoilt = claims.clone();
    spoilt[middle].0.c = tampered(spoilt[middle].0.c);
    find("a tampered proof", &spoilt, middle)?;
    let mut spoilt = claims;
    spoilt[last].1[1] += E::ScalarField::ONE;
    find("a wrong input", &spoilt, last)
}
