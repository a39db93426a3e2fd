//! One test program, on BLS12-377. `checks/provers` runs the prover on the other curves.

mod ark_methods;
mod blinding;
mod circuits;
mod errors;
mod exchange;
mod forgeable;
mod keeping;
mod opening;
mod r1cs;
mod reading;
mod recursion;
mod reductions;

use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress};
use bls12_377::Bls12_377;
use circuits::Mixed;
use pairing_groth16::{Claim, Error, ProvingKey};
use pairing_suite::seeded_rng;

type Groth16 = pairing_groth16::Groth16<Bls12_377>;

fn key_of(circuit: Mixed) -> ProvingKey<Bls12_377> {
    Groth16::setup(circuit, &mut seeded_rng()).unwrap().0
}

fn claim(key: &ProvingKey<Bls12_377>, circuit: Mixed) -> Claim<Bls12_377> {
    (Groth16::prove(key, circuit, &mut seeded_rng()).unwrap(), circuit.inputs())
}

fn bytes(value: &impl CanonicalSerialize, compress: Compress) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_with_mode(&mut bytes, compress).unwrap();
    bytes
}

/// The place and the fault, as `h_query[3] Cut`.
fn fault<T>(result: Result<T, Error>) -> String {
    let Err(Error::Read { place, fault }) = result else { panic!("the key was not refused") };
    format!("{place} {fault:?}")
}

/// The same value in another crate's types.
fn convert<T: CanonicalDeserialize>(value: &impl CanonicalSerialize) -> T {
    T::deserialize_uncompressed_unchecked(&bytes(value, Compress::No)[..]).unwrap()
}
