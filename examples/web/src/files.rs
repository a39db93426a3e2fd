//! Keys and proofs in arkworks' compressed encoding, and what a refused file is instead.

use ark_serialize::{CanonicalDeserialize, SerializationError};
use bw6_761::{BW6_761, G1Affine};

type Key = pairing_groth16::VerifyingKey<BW6_761>;
type Proof = pairing_groth16::Proof<BW6_761>;

/// The bytes of a coordinate, and so of a compressed point.
const COORDINATE: usize = 96;

/// Reads a [`Key`] or a [`Proof`], or says why the file is not one.
pub fn read<T: CanonicalDeserialize>(bytes: &[u8]) -> Result<T, &'static str> {
    whole(bytes).map_err(|fault| cause(bytes, fault))
}

/// Where decoding stopped, which is the cause only if the file is of the right kind.
enum Fault {
    Cut,
    InvalidPoint,
    Surplus,
}

/// A value that fills `bytes`, with each of its points in its subgroup.
fn whole<T: CanonicalDeserialize>(mut bytes: &[u8]) -> Result<T, Fault> {
    match T::deserialize_compressed(&mut bytes) {
        Ok(value) if bytes.is_empty() => Ok(value),
        Ok(_) => Err(Fault::Surplus),
        Err(SerializationError::IoError(_) | SerializationError::NotEnoughSpace) => Err(Fault::Cut),
        Err(_) => Err(Fault::InvalidPoint),
    }
}

fn cause(bytes: &[u8], fault: Fault) -> &'static str {
    if bytes.is_empty() {
        return "the file is empty";
    }
    // Every key and every proof starts with a point of G1.
    if G1Affine::deserialize_compressed(bytes).is_err() {
        return foreign_kind(bytes);
    }
    other_kind(bytes).unwrap_or(match fault {
        Fault::Cut => "the file ends too soon",
        Fault::InvalidPoint => "the file is damaged: it has an invalid point",
        Fault::Surplus => "the file has surplus bytes at its end",
    })
}

/// Another of arkworks' files on this curve than the one that was refused.
fn other_kind(bytes: &[u8]) -> Option<&'static str> {
    let mut rest = bytes;
    if whole::<Proof>(bytes).is_ok() {
        Some("the file is a proof, and not a verifying key")
    } else if G1Affine::deserialize_uncompressed(bytes).is_ok() {
        Some("the file is uncompressed, and arkworks' compressed encoding is needed")
    } else if Key::deserialize_compressed(&mut rest).is_err() {
        None
    } else if rest.is_empty() {
        Some("the file is a verifying key, and not a proof")
    } else {
        // A proving key goes on with beta and delta in G1, and then with the length of a list.
        let goes_on = <(G1Affine, G1Affine, u64)>::deserialize_compressed(rest).is_ok();
        goes_on.then_some("the file is a proving key, and neither a verifying key nor a proof")
    }
}

/// What a file is that does not start as arkworks' do.
fn foreign_kind(bytes: &[u8]) -> &'static str {
    let is_printable = |c: char| !c.is_control() || c.is_ascii_whitespace();
    let text = str::from_utf8(bytes).ok().filter(|text| text.chars().all(is_printable));
    if text.is_some_and(is_hexadecimal) {
        "the file is hexadecimal text, and the bytes themselves are needed: `xxd -r -p` gives them"
    } else if starts_with_gnarks_point(bytes) {
        "the file is in gnark's encoding, and arkworks' is needed: `pairing-gnark verify` takes it"
    } else if text.is_some() || bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        "the file is text, such as JSON or Base64, and arkworks' binary encoding is needed"
    } else if bytes.len() < COORDINATE {
        "the file is too short to hold even one point"
    } else {
        "the file does not start with a point of BW6-761: it is for another curve, is damaged, or is \
         neither a key nor a proof"
    }
}

fn is_hexadecimal(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim();
    let digits = text.strip_prefix("0x").unwrap_or(text);
    digits.chars().all(|c| c.is_ascii_hexdigit() || c.is_whitespace())
        && digits.chars().any(|c| c.is_ascii_alphabetic())
}

/// Compressed or raw, gnark's point starts with `x`: big-endian, under three bits of flags.
fn starts_with_gnarks_point(bytes: &[u8]) -> bool {
    let Some(mut x) = bytes.first_chunk::<COORDINATE>().copied() else { return false };
    x[0] &= 0b0001_1111;
    x.reverse();
    G1Affine::deserialize_compressed(&x[..]).is_ok()
}
