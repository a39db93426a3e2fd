//! Arkworks' encodings, in constant time.
//!
//! A decoder reads any bytes as some value, and accepts it only if it is valid and is written as
//! those bytes. So each value has one encoding, and no reader needs a check of its own.

use super::element::Element;
use crate::arch::mask::Mask;
use crate::curve::Curve;
use crate::field::prime::integer_of;
use crate::field::ring::{Flat, Linear};
use crate::field::{ConstantTime, Montgomery, PrimeBase, TowerField};
use crate::formulas::target_field::torus::Torus;
use crate::group::{Affine, Group, zcash};
use crate::gt::{self, Compressed};
use crate::pairing::PairingEngine;
use alloc::{vec, vec::Vec};
use ark_ec::pairing::PairingOutput;
use ark_ec::short_weierstrass::SWFlags;
use ark_ff::{AdditiveGroup, PrimeField};
use ark_serialize::{Compress, SerializationError};
use core::{fmt, hint::black_box};
use zeroize::Zeroizing;

/// Why bytes were refused. It tells nothing more of them, since they may be secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The input has the wrong number of bytes.
    Length {
        /// The length of every encoding of this type.
        expected: usize,
        /// The length of the input.
        found: usize,
    },
    /// The bytes are not the encoding of an element of the field or of the prime-order group.
    Invalid,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { expected, found } => {
                write!(f, "an encoding of this type has {expected} bytes, not {found}")
            }
            Self::Invalid => {
                f.write_str("the bytes do not encode an element of the field or group")
            }
        }
    }
}

impl core::error::Error for Error {}

impl From<Error> for SerializationError {
    fn from(_: Error) -> Self {
        Self::InvalidData
    }
}

/// Both methods get exactly `size` bytes, and `write` gets zeros.
pub trait Codec: Sized {
    fn size(compress: Compress) -> usize;
    fn write(&self, bytes: &mut [u8], compress: Compress);
    /// Bytes that encode nothing give any value.
    fn read(bytes: &[u8], compress: Compress) -> Self;
}

pub(super) fn encode<T: Codec>(value: &T, compress: Compress) -> Zeroizing<Vec<u8>> {
    let mut bytes = Zeroizing::new(vec![0; T::size(compress)]);
    value.write(&mut bytes, compress);
    bytes
}

pub(super) fn decode<T: Element>(bytes: &[u8], compress: Compress) -> Result<T, Error> {
    if bytes.len() != T::size(compress) {
        return Err(Error::Length { expected: T::size(compress), found: bytes.len() });
    }
    let value = T::read(bytes, compress);
    let difference = encode(&value, compress).iter().zip(bytes).fold(0, |or, (a, b)| or | (a ^ b));
    let is_accepted = Mask::if_zero_word(difference.into()) & value.is_valid();
    if reveal(is_accepted) { Ok(value) } else { Err(Error::Invalid) }
}

/// The one branch on a secret. It is a real jump, so that nothing after it depends on the mask.
#[inline(never)]
fn reveal(mask: Mask) -> bool {
    mask.is_set() && black_box(true)
}

const fn field_size<F: PrimeField>() -> usize {
    F::MODULUS_BIT_SIZE.div_ceil(8) as usize
}

impl<F: Montgomery> Codec for F {
    fn size(_: Compress) -> usize {
        field_size::<F>()
    }

    fn write(&self, bytes: &mut [u8], _: Compress) {
        let integer = Zeroizing::new(self.to_integer_ct());
        let source = (*integer).as_ref().iter().flat_map(|limb| limb.to_le_bytes());
        bytes.iter_mut().zip(source).for_each(|(byte, value)| *byte = value);
    }

    fn read(bytes: &[u8], _: Compress) -> Self {
        let mut integer = integer_of::<F>(bytes.iter().copied());
        let is_reduced = Mask::if_less(integer.as_ref(), F::MODULUS.as_ref());
        integer.as_mut().iter_mut().for_each(|limb| *limb = is_reduced.keep(*limb));
        F::from_integer_ct(integer)
    }
}

fn write_flat<T: Flat<Base: PrimeBase>>(value: &T, bytes: &mut [u8]) {
    let chunks = bytes.chunks_exact_mut(field_size::<T::Base>());
    value.coefficients().zip(chunks).for_each(|(c, chunk)| c.write(chunk, Compress::Yes));
}

fn read_flat<T: Flat<Base: PrimeBase>>(bytes: &[u8]) -> T {
    let size = field_size::<T::Base>();
    T::from_fn(|i| Codec::read(&bytes[i * size..][..size], Compress::Yes))
}

/// Whether `y > -y`, which the highest non-zero coefficient decides.
fn is_greater_root<F: TowerField>(y: &F) -> Mask {
    y.coefficients().fold(Mask::CLEAR, |lower, c| {
        let half = F::Prime::MODULUS_MINUS_ONE_DIV_TWO;
        Mask::if_less(half.as_ref(), c.into_bigint().as_ref()) | Mask::if_zero(c) & lower
    })
}

const IDENTITY: u8 = SWFlags::PointAtInfinity as u8;
const GREATER_ROOT: u8 = SWFlags::YIsNegative as u8;

/// The flags are in the last byte, which is an extra one if the last coefficient leaves no room.
impl<G: Group> Codec for Affine<G> {
    fn size(compress: Compress) -> usize {
        G::serialized_size(compress)
    }

    fn write(&self, bytes: &mut [u8], compress: Compress) {
        let is_identity = self.is_identity_ct();
        let [x, y] = is_identity.select(&[G::BaseField::ZERO; 2], &[self.x, self.y]);
        match compress {
            Compress::Yes => write_flat(&x, bytes),
            Compress::No => write_flat(&[x, y], bytes),
        }
        let flags =
            is_identity.keep(IDENTITY.into()) | is_greater_root(&y).keep(GREATER_ROOT.into());
        bytes[bytes.len() - 1] |= flags as u8;
        if const { G::Curve::HAS_ZCASH_ENCODING } {
            zcash::from_arkworks(bytes, compress);
        }
    }

    fn read(bytes: &[u8], compress: Compress) -> Self {
        let (mut unflagged, last) = (Zeroizing::new(bytes.to_vec()), bytes.len() - 1);
        if const { G::Curve::HAS_ZCASH_ENCODING } {
            zcash::to_arkworks(&mut unflagged, compress);
        }
        let flags = unflagged[last];
        let flag = |flag: u8| !Mask::if_zero_word((flags & flag).into());
        unflagged[last] &= !(IDENTITY | GREATER_ROOT);
        let coordinates = match compress {
            Compress::Yes => {
                let x = read_flat(&unflagged);
                let y = Self::y_squared(&x).root::<ConstantTime>().unwrap_or(x);
                [x, (is_greater_root(&y) ^ flag(GREATER_ROOT)).select(&y.negated(), &y)]
            }
            Compress::No => read_flat(&unflagged),
        };
        Self::or_identity_ct(&coordinates, flag(IDENTITY))
    }
}

impl<E: PairingEngine> Codec for PairingOutput<E> {
    fn size(_: Compress) -> usize {
        E::TargetField::DEGREE * field_size::<E::BaseField>()
    }

    fn write(&self, bytes: &mut [u8], _: Compress) {
        write_flat(&self.0, bytes);
    }

    fn read(bytes: &[u8], _: Compress) -> Self {
        Self(read_flat(bytes))
    }
}

impl<E: PairingEngine> Codec for Compressed<E> {
    fn size(_: Compress) -> usize {
        gt::compressed_size::<E>()
    }

    fn write(&self, bytes: &mut [u8], _: Compress) {
        write_flat(&self.0.0.to_torus::<ConstantTime>(), bytes);
    }

    fn read(bytes: &[u8], _: Compress) -> Self {
        let f = <E::Curve as Curve>::TargetField::from_torus::<ConstantTime>(&read_flat(bytes));
        Self(PairingOutput(f.unwrap_or_default()))
    }
}
