//! Hashing to G1, G2 and fields, in the frame of RFC 9380.
//!
//! [`hash_to_g1`] and [`hash_to_g2`] use a curve's default suites. [`Hasher`] chooses another map
//! or hash function, and implements arkworks' `HashToCurve`. `docs/hashing.md` specifies each
//! suite.
//!
//! Where a protocol asks for them, [`encode_to_g1`], [`encode_to_g2`] and [`Encoder`] give the
//! non-uniform suites, and [`map_to_g1`] and [`map_to_g2`] start from a field element.
//!
//! Hash a password or another secret only with the functions whose names end in `_ct`. They give
//! the same values, and their time shows the tag and the length of the message alone.

mod encoder;
mod expand;
mod field;
mod hasher;
pub(crate) mod maps;

pub use encoder::Encoder;
pub use expand::{XmdHash, expand_message_xmd};
pub use field::FieldHasher;
pub use hasher::Hasher;
pub use maps::Map;
pub use sha2::{Sha256, Sha384, Sha512};

use crate::curve::Curve;
use crate::field::Montgomery;
use crate::group::{G1Config, G2Config};
use crate::pairing::PairingEngine;
use alloc::string::ToString;
use ark_ec::{AffineRepr, hashing::HashToCurveError};
use core::{fmt, hint::black_box};

/// Why a hash was refused. No message is ever the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The domain separation tag is empty, which RFC 9380 forbids.
    EmptyDomain,
    /// More bytes were asked of `expand_message_xmd` than it can give.
    OutputTooLong {
        /// The number of bytes asked for.
        requested: usize,
        /// The most that this hash function gives.
        limit: usize,
    },
    /// The hash function's output is shorter than twice the security level.
    WeakHash {
        /// The length of its output.
        bits: usize,
        /// The least length that RFC 9380 allows.
        required: usize,
    },
    /// The map is not defined on this group's curve.
    UnsupportedMap(Map),
    /// The map takes two field elements at once, so it has no `_NU_` suite and no image of one.
    NeedsTwoElements(Map),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyDomain => f.write_str("the domain separation tag is empty"),
            Self::OutputTooLong { requested, limit } => {
                write!(f, "expand_message_xmd gives at most {limit} bytes, not {requested}")
            }
            Self::WeakHash { bits, required } => {
                write!(
                    f,
                    "the hash function gives {bits} bits; the security level needs {required}"
                )
            }
            Self::UnsupportedMap(map) => {
                write!(f, "the map {map:?} is not defined on this group's curve")
            }
            Self::NeedsTwoElements(map) => {
                write!(f, "the map {map:?} takes two field elements, not one")
            }
        }
    }
}

impl core::error::Error for Error {}

impl From<Error> for HashToCurveError {
    fn from(error: Error) -> Self {
        match error {
            Error::UnsupportedMap(_) => Self::UnsupportedCurveError(error.to_string()),
            _ => Self::MapToCurveError(error.to_string()),
        }
    }
}

/// Hashes `message` to G1 with the default suite. `domain` is a tag that names the protocol and
/// this use of the hash in it.
///
/// ```
/// use bls24_509::{Bls24_509, Fr, G1Affine, hashing, secret};
///
/// fn sign(key: &Fr, public_text: &[u8]) -> Result<G1Affine, hashing::Error> {
///     let tag = b"EXAMPLE-V01-BLS24509-SIGNATURE";
///     let point = hashing::hash_to_g1::<Bls24_509>(tag, public_text)?;
///     // The time of `point * key` would depend on the key.
///     Ok(secret::mul_ct(&point, key))
/// }
/// ```
///
/// # Errors
/// If `domain` is empty.
pub fn hash_to_g1<E: PairingEngine>(domain: &[u8], message: &[u8]) -> Result<E::G1Affine, Error> {
    Ok(Hasher::new(domain)?.hash(message))
}

/// Hashes `message` to G2 with the default suite. See [`hash_to_g1`].
///
/// # Errors
/// If `domain` is empty.
pub fn hash_to_g2<E: PairingEngine>(domain: &[u8], message: &[u8]) -> Result<E::G2Affine, Error> {
    Ok(Hasher::new(domain)?.hash(message))
}

/// RFC 9380's `encode_to_curve` on G1, with the default `_NU_` suite. It is **not a random oracle**:
/// unless a protocol names such a suite, take [`hash_to_g1`].
///
/// # Errors
/// If `domain` is empty.
pub fn encode_to_g1<E: PairingEngine>(domain: &[u8], message: &[u8]) -> Result<E::G1Affine, Error> {
    Ok(Encoder::new(domain)?.encode(message))
}

/// The same as [`encode_to_g1`], on G2.
///
/// # Errors
/// If `domain` is empty.
pub fn encode_to_g2<E: PairingEngine>(domain: &[u8], message: &[u8]) -> Result<E::G2Affine, Error> {
    Ok(Encoder::new(domain)?.encode(message))
}

/// Maps a field element to the curve by [`Map::default_for_one`], and clears the cofactor. On
/// BLS12-381 this is EIP-2537's `MAP_FP_TO_G1`. Variable time.
pub fn map_to_g1<E: PairingEngine>(element: &E::BaseField) -> E::G1Affine {
    Map::default_for_one::<G1Config<E::Curve>>().cleared_image(element)
}

/// The same as [`map_to_g1`], on G2. On BLS12-381 this is EIP-2537's `MAP_FP2_TO_G2`.
pub fn map_to_g2<E: PairingEngine>(
    element: &<E::G2Affine as AffineRepr>::BaseField,
) -> E::G2Affine {
    Map::default_for_one::<G2Config<E::Curve>>().cleared_image(element)
}

/// Hashes `message` to a scalar: RFC 9380's `hash_to_field` for one element, with the curve's hash
/// function and security level.
///
/// # Errors
/// If `domain` is empty.
pub fn hash_to_scalar<E: PairingEngine>(
    domain: &[u8],
    message: &[u8],
) -> Result<E::ScalarField, Error> {
    let [scalar] = field::Source::standard(domain, E::Curve::SECURITY_BITS)?.elements(message)?;
    Ok(scalar)
}

/// [`hash_to_g1`] in constant time: only the tag and the length of `message` show.
///
/// # Errors
/// If `domain` is empty.
pub fn hash_to_g1_ct<E: PairingEngine>(
    domain: &[u8],
    message: &[u8],
) -> Result<E::G1Affine, Error> {
    Ok(Hasher::new(domain)?.hash_ct(message))
}

/// [`hash_to_g2`] in constant time: only the tag and the length of `message` show.
///
/// # Errors
/// If `domain` is empty.
pub fn hash_to_g2_ct<E: PairingEngine>(
    domain: &[u8],
    message: &[u8],
) -> Result<E::G2Affine, Error> {
    Ok(Hasher::new(domain)?.hash_ct(message))
}

/// [`hash_to_scalar`] in constant time: only the tag and the length of `message` show.
///
/// # Errors
/// If `domain` is empty.
pub fn hash_to_scalar_ct<E: PairingEngine>(
    domain: &[u8],
    message: &[u8],
) -> Result<E::ScalarField, Error> {
    let source = field::Source::standard(domain, E::Curve::SECURITY_BITS)?;
    let [scalar] = source.elements_by(message, Montgomery::from_wide_bytes_ct)?;
    Ok(scalar)
}

/// Has each curve's crate compile the heavy functions of this folder.
pub(crate) fn name_entry_points<C: Curve>() {
    black_box([Hasher::<G1Config<C>>::hash as *const (), Hasher::<G2Config<C>>::hash as _]);
}
