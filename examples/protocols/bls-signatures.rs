//! Three signers sign, and a verifier that sees only their bytes checks the aggregates.
//!
//! Run it with `cargo run --release -p pairing-protocols --example bls-signatures`.

use pairing_core::PairingEngine;
use pairing_protocols::bls::{PublicKey, SecretKey, Signature};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    // Any curve of the family will do.
    run::<bls24_509::Bls24_509>("BLS24-509")?;
    run::<bw13_310::Bw13_310>("BW13-310")
}

fn run<E: PairingEngine>(curve: &str) -> Result<(), Box<dyn Error>> {
    let rng = &mut pairing_protocols::system_rng()?;
    let mut signer = || SecretKey::<E>::from_bytes(&pairing_protocols::new_secret_key::<E>(rng));
    let signers = [signer()?, signer()?, signer()?];

    // Each signer registers once, with a key and a proof of possession.
    let mut keys = Vec::new();
    for signer in &signers {
        let (key, proof) = (signer.public_key().to_bytes(), signer.prove_possession().to_bytes());
        keys.push(PublicKey::<E>::from_bytes(&key)?.with_proof(&Signature::from_bytes(&proof)?)?);
    }

    let sent = Signature::aggregate(&signers.each_ref().map(|s| s.sign(b"block 7")))?.to_bytes();
    let key_size = signers[0].public_key().to_bytes().len();
    println!("{curve}: keys of {key_size} bytes, signatures and aggregates of {}", sent.len());

    let aggregate = Signature::<E>::from_bytes(&sent)?;
    aggregate.verify_common(&keys, b"block 7")?;
    println!("  three signers, one message: verified");
    let refusal = aggregate.verify_common(&keys, b"block 8").err().ok_or("a forgery passed")?;
    println!("  with the message changed: {refusal}");

    let votes: [&[u8]; 3] = [b"yes", b"no", b"yes"];
    let signatures: Vec<_> = signers.iter().zip(votes).map(|(s, vote)| s.sign(vote)).collect();
    let sent = Signature::aggregate(&signatures)?.to_bytes();
    Signature::<E>::from_bytes(&sent)?.verify_each(&keys.iter().zip(votes).collect::<Vec<_>>())?;
    println!("  three signers, a message each: verified");
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
