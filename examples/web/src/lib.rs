//! What the page calls. Keys and proofs are in arkworks' compressed encoding.

use ark_ec::{AffineRepr, pairing::Pairing};
use ark_ff::PrimeField;
use ark_serialize::{CanonicalDeserialize, SerializationError};
use ark_snark::SNARK;
use bw6_761::{BW6_761, Fr, G1Affine, G2Affine};
use pairing_groth16::Groth16;
use std::hint::black_box;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Whether `proof` is valid for `inputs`, which are decimal numbers between spaces, lines or commas.
///
/// # Errors
/// If any of the three is malformed, or if the key takes another number of inputs.
#[wasm_bindgen]
pub fn verify(key: &[u8], proof: &[u8], inputs: &str) -> Result<bool, JsError> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | '\u{feff}');
    let inputs = inputs.split(is_separator).filter(|word| !word.is_empty());
    let inputs: Vec<_> = inputs.map(scalar).collect::<Result<_, _>>()?;
    Ok(Groth16::<BW6_761>::verify(&decode("the key", key)?, &inputs, &decode("the proof", proof)?)?)
}

/// Pairs the two generators.
#[wasm_bindgen]
pub fn pair() {
    _ = black_box(BW6_761::pairing(
        black_box(G1Affine::generator()),
        black_box(G2Affine::generator()),
    ));
}

/// Arkworks' own parser would reduce a number that is too large.
fn scalar(word: &str) -> Result<Fr, JsError> {
    let scalar = word.parse().ok().and_then(Fr::from_bigint);
    scalar.ok_or_else(|| JsError::new(&format!("the input {word} is not a decimal number below r")))
}

/// A value that fills `bytes`, with each of its points in its subgroup.
fn decode<T: CanonicalDeserialize>(what: &str, mut bytes: &[u8]) -> Result<T, JsError> {
    let cause = match T::deserialize_compressed(&mut bytes) {
        Ok(value) if bytes.is_empty() => return Ok(value),
        Ok(_) => "has bytes after its end",
        Err(SerializationError::IoError(_) | SerializationError::NotEnoughSpace) => "ends too soon",
        Err(_) => "has an invalid point: it is damaged, uncompressed or of another curve",
    };
    Err(JsError::new(&format!("{what} {cause}")))
}
