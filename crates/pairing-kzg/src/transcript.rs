//! The challenge that combines several polynomials into one.

use crate::Error;
use ark_ff::Field;
use ark_serialize::CanonicalSerialize;
use pairing_core::{PairingEngine, hashing::hash_to_scalar};
use std::iter::successors;

/// A Fiat-Shamir transcript, which the prover and the verifier of a batch must share. For one that goes
/// on afterwards, implement this for a mutable reference.
pub trait Transcript<E: PairingEngine> {
    /// A hash of all three arguments, and of whatever came before. If any is left out, false values
    /// can be made to pass.
    fn challenge(
        self,
        commitments: &[E::G1Affine],
        point: E::ScalarField,
        values: &[E::ScalarField],
    ) -> E::ScalarField;
}

/// The transcript for a protocol that has none of its own. The bytes bind an opening to its use.
///
/// The challenge is `hash_to_scalar` under the tag `PAIRING-KZG-V01`, of ark-serialize's compressed
/// encoding of the bytes, the commitments, the point and the values. Each list has its length first.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a>(pub &'a [u8]);

impl<E: PairingEngine> Transcript<E> for Context<'_> {
    fn challenge(
        self,
        commitments: &[E::G1Affine],
        point: E::ScalarField,
        values: &[E::ScalarField],
    ) -> E::ScalarField {
        let mut message = Vec::new();
        (self.0, commitments, point, values)
            .serialize_compressed(&mut message)
            .expect("a vector takes any bytes");
        hash_to_scalar::<E>(b"PAIRING-KZG-V01", &message).expect("the tag is not empty")
    }
}

/// The powers of a batch's challenge.
pub(crate) fn weights<E: PairingEngine>(
    transcript: impl Transcript<E>,
    commitments: &[E::G1Affine],
    point: E::ScalarField,
    values: &[E::ScalarField],
) -> Result<impl Iterator<Item = E::ScalarField> + Clone, Error> {
    if commitments.len() != values.len() {
        return Err(Error::BatchLengths { commitments: commitments.len(), others: values.len() });
    } else if values.is_empty() {
        return Err(Error::EmptyBatch);
    }
    let challenge = transcript.challenge(commitments, point, values);
    Ok(successors(Some(Field::ONE), move |&power| Some(power * challenge)))
}
