//! The encodings of points, and their strict decoding: each point has exactly one.

use super::{Affine, Group, Prime, zcash};
use crate::curve::Curve;
use crate::field::ring::{Flat, Ring};
use crate::field::{PrimeBase, TowerField};
use alloc::{vec, vec::Vec};
use ark_ec::AffineRepr;
use ark_ec::short_weierstrass::SWFlags;
use ark_ff::{AdditiveGroup, PrimeField, Zero};
use ark_serialize::SerializationError::{InvalidData, UnexpectedFlags};
use ark_serialize::{
    CanonicalSerialize, CanonicalSerializeWithFlags, Compress, Flags, Read, SerializationError,
    Valid, Validate, Write,
};

pub(super) fn encode<G: Group>(
    point: &Affine<G>,
    mut writer: impl Write,
    compress: Compress,
) -> Result<(), SerializationError> {
    if const { !G::Curve::HAS_ZCASH_ENCODING } {
        return encode_as_arkworks(point, writer, compress);
    }
    let mut bytes = Vec::with_capacity(G::serialized_size(compress));
    encode_as_arkworks(point, &mut bytes, compress)?;
    zcash::from_arkworks(&mut bytes, compress);
    Ok(writer.write_all(&bytes)?)
}

fn encode_as_arkworks<G: Group>(
    point: &Affine<G>,
    mut writer: impl Write,
    compress: Compress,
) -> Result<(), SerializationError> {
    let (x, y) = point.xy().unwrap_or_default();
    if compress == Compress::Yes {
        return x.serialize_with_flags(writer, point.to_flags());
    }
    x.serialize_uncompressed(&mut writer)?;
    y.serialize_with_flags(writer, point.to_flags())
}

pub(super) fn decode<G: Group>(
    mut reader: impl Read,
    compress: Compress,
    validate: Validate,
) -> Result<Affine<G>, SerializationError> {
    let mut bytes = vec![0; G::serialized_size(compress)];
    // In one call, which `deserialize_lenient` relies on.
    reader.read_exact(&mut bytes)?;
    let point = parse::<G>(&mut bytes, compress)?;
    let point = point.completed(|x| Affine::<G>::y_squared(x).square_root()).ok_or(InvalidData)?;
    if validate == Validate::Yes {
        point.check()?;
    }
    Ok(point)
}

/// A point as its bytes give it, not yet tested.
#[derive(Clone, Copy, Debug)]
pub enum Parsed<G: Group> {
    /// The identity, or both coordinates.
    Whole(Affine<G>),
    /// One coordinate, and a sign for the other.
    Compressed {
        /// The abscissa.
        x: G::BaseField,
        /// Whether `y > -y`, in arkworks' order.
        is_larger: bool,
    },
}

impl<G: Group> Parsed<G> {
    /// The point, where `ordinate` gives either `y` of an `x`. It is `None` if no `y` has that sign.
    pub(crate) fn completed(
        self,
        ordinate: impl FnOnce(&G::BaseField) -> Option<G::BaseField>,
    ) -> Option<Affine<G>> {
        match self {
            Self::Whole(point) => Some(point),
            Self::Compressed { x, is_larger } => {
                let y = ordinate(&x).filter(|y| !(is_larger && y.is_zero()))?;
                Some(Affine::new_unchecked(x, if (y > -y) == is_larger { y } else { -y }))
            }
        }
    }
}

/// Reads one whole encoding, which it overwrites. It refuses stray bits, and a sign that disagrees
/// with `y`.
#[inline(never)]
pub(crate) fn parse<G: Group>(
    bytes: &mut [u8],
    compress: Compress,
) -> Result<Parsed<G>, SerializationError> {
    /// Arkworks keeps the flags in the top two bits of the last byte.
    const FLAGS: u8 = 0xc0;

    if const { G::Curve::HAS_ZCASH_ENCODING } {
        if !zcash::has_flags_of(bytes, compress) {
            return Err(InvalidData);
        }
        zcash::to_arkworks(bytes, compress);
    }
    let last = bytes.last_mut().ok_or(InvalidData)?;
    let flags = SWFlags::from_u8(*last).ok_or(UnexpectedFlags)?;
    *last &= !FLAGS;

    let size = G::BaseField::DEGREE * coefficient_size::<G>();
    let (parsed, spare) = match (flags.is_positive(), compress) {
        (None, _) => (Parsed::Whole(Affine::identity()), &bytes[..]),
        (Some(is_smaller), Compress::Yes) => {
            let x = coordinate::<G>(&bytes[..size])?;
            (Parsed::Compressed { x, is_larger: !is_smaller }, &bytes[size..])
        }
        (Some(_), Compress::No) => {
            let (x, y) =
                (coordinate::<G>(&bytes[..size])?, coordinate::<G>(&bytes[size..2 * size])?);
            let point = Affine::<G>::new_unchecked(x, y);
            if point.is_zero() || !G::Curve::HAS_ZCASH_ENCODING && flags != point.to_flags() {
                return Err(InvalidData);
            }
            (Parsed::Whole(point), &bytes[2 * size..])
        }
    };
    // The flags take a byte of their own where the modulus leaves them no room.
    if spare.iter().all(|&byte| byte == 0) { Ok(parsed) } else { Err(InvalidData) }
}

const fn coefficient_size<G: Group>() -> usize {
    Prime::<G>::MODULUS_BIT_SIZE.div_ceil(8) as usize
}

#[inline(always)]
fn coordinate<G: Group>(bytes: &[u8]) -> Result<G::BaseField, SerializationError> {
    let mut coordinate = G::BaseField::ZERO;
    for (index, bytes) in bytes.chunks_exact(coefficient_size::<G>()).enumerate() {
        let (mut integer, mut plain) = (Prime::<G>::MODULUS, Prime::<G>::ZERO);
        for (limb, bytes) in integer.as_mut().iter_mut().zip(bytes.chunks(8)) {
            let mut word = [0; 8];
            word[..bytes.len()].copy_from_slice(bytes);
            *limb = u64::from_le_bytes(word);
        }
        if integer >= Prime::<G>::MODULUS {
            return Err(InvalidData);
        }
        plain.limbs_mut().copy_from_slice(integer.as_ref());
        *coordinate.coefficient_mut(index) = plain.times(&Prime::<G>::RADIX);
    }
    Ok(coordinate)
}
