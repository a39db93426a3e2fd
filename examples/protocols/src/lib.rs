//! Two protocols that show how to keep secrets out of variable-time code and how to validate what
//! arrives. They are examples: their messages are no standard, and may change.

pub mod bls;
pub mod chen_kudla;

use ark_ec::AffineRepr;
use ark_ff::Field;
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use ark_std::rand::{CryptoRng, Rng, SeedableRng, rngs::StdRng};
use std::fmt;
use zeroize::Zeroizing;

/// Why an input was refused. Most variants name the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// It has too few or too many bytes.
    Length {
        /// The input.
        what: &'static str,
        /// The length that it must have.
        expected: usize,
        /// The length that it has.
        found: usize,
    },
    /// It does not encode an element of its prime-order group.
    NotInGroup(&'static str),
    /// It is the group's identity, which no honest party sends.
    Identity(&'static str),
    /// It is well formed, but does not verify.
    Invalid(&'static str),
    /// An aggregate has no signers.
    NoSigners,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { what, expected, found } => {
                write!(f, "the {what} has {found} bytes, not {expected}")
            }
            Self::NotInGroup(what) => write!(f, "the {what} is not an element of its group"),
            Self::Identity(what) => write!(f, "the {what} is the identity"),
            Self::Invalid(what) => write!(f, "the {what} does not verify"),
            Self::NoSigners => f.write_str("an aggregate needs at least one signer"),
        }
    }
}

impl std::error::Error for Error {}

/// A cryptographic generator, seeded by the operating system.
///
/// # Errors
/// If the operating system has no randomness to give.
pub fn system_rng() -> Result<StdRng, getrandom::Error> {
    let mut seed = Zeroizing::new([0; 32]);
    getrandom::fill(&mut *seed)?;
    Ok(StdRng::from_seed(*seed))
}

/// A uniform non-zero scalar.
fn secret_scalar<F: Field>(rng: &mut (impl Rng + CryptoRng)) -> Zeroizing<F> {
    loop {
        let scalar = Zeroizing::new(F::rand(rng));
        if !scalar.is_zero() {
            return scalar;
        }
    }
}

fn encode(value: &impl CanonicalSerialize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(value.compressed_size());
    value.serialize_compressed(&mut bytes).expect("a vector takes any bytes");
    bytes
}

/// Validated decoding, which tests membership. Arkworks would ignore bytes after the element.
fn decode<T>(what: &'static str, bytes: &[u8]) -> Result<T, Error>
where
    T: CanonicalDeserialize + CanonicalSerialize + Default,
{
    let expected = T::default().compressed_size();
    if bytes.len() != expected {
        return Err(Error::Length { what, expected, found: bytes.len() });
    }
    T::deserialize_compressed(bytes).map_err(|_| Error::NotInGroup(what))
}

/// Also refuses the identity, which is a valid point.
fn decode_point<P: AffineRepr>(what: &'static str, bytes: &[u8]) -> Result<P, Error> {
    Some(decode::<P>(what, bytes)?).filter(|point| !point.is_zero()).ok_or(Error::Identity(what))
}
