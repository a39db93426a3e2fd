//! What the comparisons share.

use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};

/// The same value in another crate's types.
pub fn convert<T: CanonicalDeserialize>(value: &impl CanonicalSerialize) -> T {
    let mut bytes = Vec::new();
    value.serialize_uncompressed(&mut bytes).expect("a vector takes any bytes");
    T::deserialize_uncompressed_unchecked(&bytes[..]).expect("the crates share their encodings")
}
