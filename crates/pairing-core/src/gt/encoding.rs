//! The compressed encoding of GT: torus coordinates, as arkworks encodes prime field elements.

use crate::curve::Curve;
use crate::cyclotomic::is_in_gt;
use crate::field::VariableTime;
use crate::field::ring::Flat;
use crate::formulas::target_field::TargetField;
use crate::formulas::target_field::torus::Torus;
use crate::pairing::PairingEngine;
use alloc::{vec, vec::Vec};
use ark_ec::pairing::PairingOutput;
use ark_ff::{BigInteger, Field, PrimeField};
use ark_serialize::{
    CanonicalDeserialize, CanonicalSerialize, Compress, Read, SerializationError, Valid, Validate,
    Write,
};
use core::fmt;

/// Why an element or its encoding was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The input has the wrong number of bytes.
    Length {
        /// The curve's [`compressed_size`].
        expected: usize,
        /// The length of the input.
        found: usize,
    },
    /// A coefficient is not below `p`, or the coordinates are those of no element.
    Malformed,
    /// The element does not lie in GT.
    NotInGt,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { expected, found } => {
                write!(f, "a compressed element of GT has {expected} bytes, not {found}")
            }
            Self::Malformed => f.write_str("the bytes are not the torus coordinates of an element"),
            Self::NotInGt => f.write_str("the element does not lie in GT"),
        }
    }
}

impl core::error::Error for Error {}

impl From<Error> for SerializationError {
    fn from(_: Error) -> Self {
        Self::InvalidData
    }
}

type Coordinates<C> = <<C as Curve>::TargetField as Torus>::Coordinates;

const fn coefficient_size<C: Curve>() -> usize {
    C::Fq::MODULUS_BIT_SIZE.div_ceil(8) as usize
}

const fn size<C: Curve>() -> usize {
    Coordinates::<C>::DEGREE * coefficient_size::<C>()
}

/// The length of [`compress`]'s output: a third of arkworks' encoding where 6 divides the embedding
/// degree, half at degree 16, 19 of 27 coefficients at degree 27, and the same at a prime degree.
pub const fn compressed_size<E: PairingEngine>() -> usize {
    size::<E::Curve>()
}

/// The compressed encoding of an element of GT, the identity included.
///
/// # Errors
/// [`Error::NotInGt`] if a quick test shows that `element` has no encoding. This is not a full
/// membership test: other elements outside GT are encoded faithfully, and [`decompress`] refuses
/// them.
pub fn compress<E: PairingEngine>(element: &PairingOutput<E>) -> Result<Vec<u8>, Error> {
    encode::<E::Curve>(&element.0)
}

/// The element of GT that `bytes` encode. Each element has exactly one encoding.
///
/// # Errors
/// If `bytes` are anything but the output of [`compress`] for an element of GT.
pub fn decompress<E: PairingEngine>(bytes: &[u8]) -> Result<PairingOutput<E>, Error> {
    decode::<E::Curve>(bytes, Validate::Yes).map(PairingOutput)
}

#[inline(never)]
fn encode<C: Curve>(f: &C::TargetField) -> Result<Vec<u8>, Error> {
    if !f.is_cyclotomic() || *f == C::TargetField::NEG_ONE {
        return Err(Error::NotInGt);
    }
    let bytes = |c: &C::Fq| c.into_bigint().to_bytes_le().into_iter().take(coefficient_size::<C>());
    Ok(f.to_torus::<VariableTime>().coefficients().flat_map(bytes).collect())
}

#[inline(never)]
fn decode<C: Curve>(bytes: &[u8], validate: Validate) -> Result<C::TargetField, Error> {
    if bytes.len() != size::<C>() {
        return Err(Error::Length { expected: size::<C>(), found: bytes.len() });
    }
    let coefficients = bytes.chunks(coefficient_size::<C>()).map(C::Fq::deserialize_compressed);
    let coefficients: Vec<_> =
        coefficients.collect::<Result<_, _>>().map_err(|_| Error::Malformed)?;
    let f = C::TargetField::from_torus::<VariableTime>(&Flat::from_fn(|i| coefficients[i]))
        .ok_or(Error::Malformed)?;
    let is_accepted = match validate {
        Validate::Yes => is_in_gt::<C>(&f),
        // Whatever decodes must encode, and only torus coordinates are cyclotomic by construction.
        Validate::No => C::TargetField::DEGREE.is_multiple_of(2) || f.is_cyclotomic(),
    };
    if is_accepted { Ok(f) } else { Err(Error::NotInGt) }
}

/// An element of GT that arkworks' serialization writes as [`compress`] does, in either mode. Use
/// it for the fields of keys and proofs that derive `CanonicalSerialize`.
///
/// Decoding is as strict as [`decompress`], except that `Validate::No` accepts any cyclotomic
/// element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Compressed<E: PairingEngine>(pub PairingOutput<E>);

impl<E: PairingEngine> From<PairingOutput<E>> for Compressed<E> {
    fn from(element: PairingOutput<E>) -> Self {
        Self(element)
    }
}

impl<E: PairingEngine> From<Compressed<E>> for PairingOutput<E> {
    fn from(compressed: Compressed<E>) -> Self {
        compressed.0
    }
}

impl<E: PairingEngine> CanonicalSerialize for Compressed<E> {
    fn serialize_with_mode<W: Write>(
        &self,
        mut writer: W,
        _: Compress,
    ) -> Result<(), SerializationError> {
        Ok(writer.write_all(&compress(&self.0)?)?)
    }

    fn serialized_size(&self, _: Compress) -> usize {
        compressed_size::<E>()
    }
}

impl<E: PairingEngine> Valid for Compressed<E> {
    fn check(&self) -> Result<(), SerializationError> {
        super::is_member(&self.0).then_some(()).ok_or(SerializationError::InvalidData)
    }
}

impl<E: PairingEngine> CanonicalDeserialize for Compressed<E> {
    fn deserialize_with_mode<R: Read>(
        mut reader: R,
        _: Compress,
        validate: Validate,
    ) -> Result<Self, SerializationError> {
        let mut bytes = vec![0; compressed_size::<E>()];
        reader.read_exact(&mut bytes)?;
        Ok(Self(PairingOutput(decode::<E::Curve>(&bytes, validate)?)))
    }
}
