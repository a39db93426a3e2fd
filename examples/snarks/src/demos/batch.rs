use super::{random_list, tampered};
use crate::groth16::{self, Claim, setup, verify};
use crate::progress::{expect_accepted, expect_refused, step};
use crate::{Result, merkle::Tree};
use ark_crypto_primitives::sponge::Absorb;
use ark_ff::Field;
use ark_groth16::{Groth16, prepare_verifying_key};
use ark_std::rand::rngs::StdRng;
use pairing_core::PairingEngine;

/// Proves the membership of each of `count` leaves, and verifies the proofs together. Then it
/// spoils one claim at a time, and finds it.
pub fn batch<E: PairingEngine>(count: usize, rng: &mut StdRng) -> Result<()>
where
    E::ScalarField: Absorb,
{
    let depth = count.next_power_of_two().ilog2().max(1) as usize;
    let tree = Tree::new(random_list(count, rng), depth)?;
    let proving_key = step("Making keys", || setup::<E>(tree.membership(0), rng))?;
    let claims: Vec<Claim<E>> = step(&format!("Making {count} proofs"), || {
        let prove = |index| {
            let claim = tree.membership(index);
            let inputs = claim.inputs();
            Ok((
                Groth16::<E>::create_random_proof_with_reduction(claim, &proving_key, rng)?,
                inputs,
            ))
        };
        (0..count).map(prove).collect()
    })?;

    let key = prepare_verifying_key(&proving_key.vk);
    let verdicts: Vec<_> = step("Verifying them one by one", || {
        claims.iter().map(|(proof, inputs)| verify(&key, proof, inputs)).collect()
    })?;
    expect_accepted("each proof", !verdicts.contains(&false))?;
    step("Verifying them together", || Ok(groth16::batch(&key, &claims)?.verify(rng)?))?;
    println!("Accepted: the batch");

    let mut find = |what: &str, claims: &[Claim<E>], spoilt: usize| {
        let batch = groth16::batch(&key, claims)?;
        let found = batch.false_equations(rng)?;
        if found != [spoilt] {
            return Err(format!("proof {spoilt} is bad, but the search named {found:?}").into());
        }
        expect_refused(&format!("{what}, found at index {}", found[0]), batch.verify(rng).is_ok())
    };
    let (middle, last) = (count / 2, count - 1);
    let mut spoilt = claims.clone();
    spoilt[middle].0.c = tampered(spoilt[middle].0.c);
    find("a tampered proof", &spoilt, middle)?;
    let mut spoilt = claims;
    spoilt[last].1[1] += E::ScalarField::ONE;
    find("a wrong input", &spoilt, last)
}
