//! What a refused input is instead: the usual mistakes are another curve and swapped arguments.

use crate::GnarkEngine;
use crate::encoding::{Codec, Decoder, decode_whole};
use crate::groth16::{Proof, PublicWitness, VerifyingKey};
use pairing_core::batch::read::{Input, Within};

/// `bytes` may be only the start of an SRS.
#[cold]
pub(crate) fn looks_like(bytes: &[u8]) -> Option<String> {
    let is_text = |text: &str| text.chars().all(|c| !c.is_control() || c.is_ascii_whitespace());
    let is_utf16 = bytes.starts_with(&[0xff, 0xfe]);
    if is_utf16 || !bytes.is_empty() && str::from_utf8(bytes).is_ok_and(is_text) {
        return Some("text, and gnark's binary form is needed".into());
    }
    on::<bw6_761::BW6_761>(bytes).or_else(|| on::<bls12_377::Bls12_377>(bytes))
}

/// What [`looks_like`] says of an SRS on this curve.
pub(crate) fn an_srs<E: GnarkEngine>() -> String {
    format!("an SRS on {}", E::NAME)
}

fn on<E: GnarkEngine>(bytes: &[u8]) -> Option<String> {
    fn whole<T: Codec>(bytes: &[u8]) -> Option<&'static str> {
        decode_whole::<T>(bytes).is_ok().then_some(T::NAME)
    }
    fn starts_with_two<T: Codec>(mut bytes: &[u8]) -> bool {
        let decoder = &mut Decoder::new(Input::stream(&mut bytes), Within::Subgroup);
        T::decode(decoder).is_ok() && T::decode(decoder).is_ok()
    }

    let groth16 = [whole::<VerifyingKey<E>>, whole::<Proof<E>>, whole::<PublicWitness<E>>];
    if let Some(name) = groth16.iter().find_map(|read| read(bytes)) {
        return Some(format!("a {name} on {}", E::NAME));
    }
    // A dump starts with its key, and the other forms with the length of their list.
    let is_srs = starts_with_two::<E::G2Affine>(bytes)
        || bytes.get(4..).is_some_and(starts_with_two::<E::G1Affine>);
    is_srs.then(an_srs::<E>)
}
