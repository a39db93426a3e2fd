//! Arkworks' crates from the registry are the oracle of every test here, but for the encodings that
//! only gnark-crypto has.

mod degree_12;
mod interface;
mod keys;
mod maps;
mod patches;
mod values;

use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use ark_std::rand::{SeedableRng, rngs::StdRng};

fn seeded_rng() -> StdRng {
    StdRng::seed_from_u64(1)
}

fn bytes(value: &impl CanonicalSerialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_uncompressed(&mut bytes).unwrap();
    bytes
}

/// The same value in another crate's type.
fn convert<T: CanonicalDeserialize>(value: &impl CanonicalSerialize) -> T {
    T::deserialize_uncompressed_unchecked(&bytes(value)[..]).unwrap()
}

/// Expressions, each with the text of its value.
type Transcript = Vec<(&'static str, String)>;

/// Adds expressions to a transcript, in this format.
macro_rules! record {
    ($transcript:ident, $format:literal: $($value:expr),* $(,)?) => {
        $($transcript.push((stringify!($value), format!($format, $value)));)*
    };
}
use record;

#[track_caller]
fn assert_alike(ours: &Transcript, theirs: &Transcript) {
    assert_eq!(ours.len(), theirs.len());
    let differing = ours.iter().zip(theirs).filter(|(ours, theirs)| ours != theirs);
    let differing: Vec<_> = differing.map(|(ours, _)| ours.0).collect();
    assert!(differing.is_empty(), "these differ from arkworks: {differing:#?}");
}
