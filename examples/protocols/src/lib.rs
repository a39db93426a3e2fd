//! Four protocols that keep their secrets in constant-time code from key bytes to output bytes, and
//! validate what arrives. `.ci/checks/constant-time` runs each as a whole under memcheck. They are
//! examples: their messages are no standard, and may change.

pub mod bbs;
pub mod bls;
pub mod boneh_franklin;
pub mod chen_kudla;

use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use ark_std::rand::{CryptoRng, Rng, SeedableRng, rngs::StdRng};
use pairing_core::hashing::{Hasher, Map};
use pairing_core::secret::subtle::Choice;
use pairing_core::secret::{self, Element, decode_ct, encode_ct, eq_ct, scalar_from_wide_bytes_ct};
use pairing_core::{G1Config, PairingEngine};
use std::{fmt, hint::black_box};
use zeroize::{Zeroize, Zeroizing};

/// Bytes that are wiped when dropped.
pub type SecretBytes = Zeroizing<Vec<u8>>;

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
    /// It is zero or the group's identity, which no honest party sends.
    Identity(&'static str),
    /// It is well formed, but does not verify.
    Invalid(&'static str),
    /// An aggregate has no signers.
    NoSigners,
    /// The positions of the disclosed attributes do not rise, or pass the last attribute.
    Positions,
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
            Self::Positions => f.write_str("the disclosed positions must rise and name attributes"),
        }
    }
}

impl std::error::Error for Error {}

/// A cryptographic generator, seeded by the operating system. `examples/keys` shows `OsRng`.
///
/// # Errors
/// If the operating system has no randomness to give.
pub fn system_rng() -> Result<StdRng, getrandom::Error> {
    let mut seed = Zeroizing::new([0; 32]);
    getrandom::fill(&mut *seed)?;
    Ok(StdRng::from_seed(*seed))
}

/// The bytes of a new secret key, for any of the protocols on the curve of `E`.
pub fn new_secret_key<E: PairingEngine>(rng: &mut (impl Rng + CryptoRng)) -> SecretBytes {
    encode_ct(&*random_scalar::<E>(rng))
}

/// `Fr::rand` would compare its draws with `r` in variable time.
fn random_scalar<E: PairingEngine>(rng: &mut (impl Rng + CryptoRng)) -> Zeroizing<E::ScalarField> {
    let mut bytes = Zeroizing::new([0; 128]);
    rng.fill_bytes(&mut *bytes);
    Zeroizing::new(scalar_from_wide_bytes_ct::<E>(&*bytes))
}

/// A domain separation tag. The name of the curve's suite keeps those of two curves apart.
fn tag<E: PairingEngine>(purpose: &str) -> Vec<u8> {
    let suite = Hasher::<G1Config<E::Curve>>::suite_id(Map::default_for::<G1Config<E::Curve>>());
    format!("PAIRING-EXAMPLE-V01-{purpose}-with-{}", suite.expect("the default map is defined"))
        .into()
}

/// Joins secret parts, each after its length, so that no two lists give the same bytes.
fn framed(parts: &[&[u8]]) -> SecretBytes {
    let mut bytes = Vec::with_capacity(parts.iter().map(|part| 8 + part.len()).sum());
    for part in parts {
        bytes.extend((part.len() as u64).to_be_bytes());
        bytes.extend_from_slice(part);
    }
    Zeroizing::new(bytes)
}

/// Lets one verdict on secrets show. It is a real jump, which memcheck counts once.
#[inline(never)]
fn require(verdict: Choice, error: Error) -> Result<(), Error> {
    if bool::from(verdict) { black_box(Ok(())) } else { Err(error) }
}

fn size<T: CanonicalSerialize + Default>() -> usize {
    T::default().compressed_size()
}

fn require_length(what: &'static str, bytes: &[u8], expected: usize) -> Result<(), Error> {
    let found = bytes.len();
    if found == expected { Ok(()) } else { Err(Error::Length { what, expected, found }) }
}

/// Validated decoding of a public value. Arkworks would ignore bytes after the element.
fn decode<T>(what: &'static str, bytes: &[u8]) -> Result<T, Error>
where
    T: CanonicalDeserialize + CanonicalSerialize + Default,
{
    require_length(what, bytes, size::<T>())?;
    T::deserialize_compressed(bytes).map_err(|_| Error::NotInGroup(what))
}

/// Also refuses the identity, which is valid, and is each group's default.
fn decode_nonzero<T>(what: &'static str, bytes: &[u8]) -> Result<T, Error>
where
    T: CanonicalDeserialize + CanonicalSerialize + Default + PartialEq,
{
    Some(decode(what, bytes)?).filter(|value| *value != T::default()).ok_or(Error::Identity(what))
}

/// [`decode_nonzero`] for a secret. Two verdicts show: that it is valid, and that it is not zero.
fn decode_secret<T>(what: &'static str, bytes: &[u8]) -> Result<Zeroizing<T>, Error>
where
    T: Element + Default + Zeroize,
{
    let value = Zeroizing::new(decode_ct(bytes).map_err(|error| match error {
        secret::Error::Length { expected, found } => Error::Length { what, expected, found },
        _ => Error::NotInGroup(what),
    })?);
    require(!eq_ct(&*value, &T::default()), Error::Identity(what))?;
    Ok(value)
}
