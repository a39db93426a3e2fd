//! What the page calls.

mod files;
mod inputs;

use ark_ec::{AffineRepr, pairing::Pairing};
use bw6_761::{BW6_761, G1Affine, G2Affine};
use pairing_groth16::{Error, Groth16};
use std::hint::black_box;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Whether `proof` is valid for `inputs`, which are decimal numbers, in a JSON list or not. The names
/// are what an error calls the two files.
///
/// # Errors
/// If any of the three is malformed, if the key is unsafe, or if it takes another number of inputs.
#[wasm_bindgen]
pub fn verify(
    key_name: &str,
    key: &[u8],
    proof_name: &str,
    proof: &[u8],
    inputs: &str,
) -> Result<bool, JsError> {
    let about = |name: &str, cause: &str| JsError::new(&format!("{name}: {cause}"));
    let key = files::read(key).map_err(|cause| about(key_name, cause))?;
    let proof = files::read(proof).map_err(|cause| about(proof_name, cause))?;
    let inputs = inputs::parse(inputs).map_err(|cause| JsError::new(&cause))?;
    match Groth16::<BW6_761>::check_proof(&key, &inputs, &proof) {
        Ok(()) => Ok(true),
        Err(Error::InvalidProof) => Ok(false),
        Err(error @ Error::InputCount { .. }) => Err(error.into()),
        Err(error) => Err(about(key_name, &error.to_string())),
    }
}

/// Pairs the two generators.
#[wasm_bindgen]
pub fn pair() {
    _ = black_box(BW6_761::pairing(
        black_box(G1Affine::generator()),
        black_box(G2Affine::generator()),
    ));
}
