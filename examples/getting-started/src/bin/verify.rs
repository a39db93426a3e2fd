//! Verifies the proof for the number that is its argument.

use ark_serialize::CanonicalDeserialize;
use bls12_377::Bls12_377;
use pairing_groth16::{Groth16, Proof, VerifyingKey};
use std::{error::Error, fs::File};

fn main() -> Result<(), Box<dyn Error>> {
    let number: u128 = std::env::args().nth(1).ok_or("give the number")?.parse()?;
    let key = VerifyingKey::<Bls12_377>::deserialize_compressed(File::open("verifying.key")?)?;
    let proof = Proof::deserialize_compressed(File::open("proof.bin")?)?;
    Groth16::check_proof(&key, &[number.into()], &proof)?;
    println!("The proof is valid for {number}");
    Ok(())
}
