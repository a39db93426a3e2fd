//! The bytes of stock points.
//!
//! The fast groups give each point one encoding. Arkworks reads several, and dependants and old files
//! rely on that. So these take the same bytes as arkworks, and give the same errors.

use crate::Mirror;
use crate::groups::{Stock, fast_affine, stock_affine};
use alloc::vec;
use ark_ec::short_weierstrass::{Affine, SWFlags};
use ark_serialize::SerializationError::{self, InvalidData, UnexpectedFlags};
use ark_serialize::{
    CanonicalDeserialize, CanonicalDeserializeWithFlags, CanonicalSerialize, Compress, Read, Valid,
    Validate, Write,
};
use pairing_core::Group;
use pairing_core::internal::Curve;

/// Serves `serialize_with_mode`.
///
/// # Errors
/// The writer's.
pub fn encode<P: Stock<G>, G: Group>(
    point: &Affine<P>,
    writer: impl Write,
    compress: Compress,
) -> Result<(), SerializationError> {
    fast_affine::<P, G>(point).serialize_with_mode(writer, compress)
}

/// Serves `deserialize_with_mode`.
///
/// # Errors
/// If the bytes encode no point, or if one that is to be validated is off the curve or outside the
/// subgroup.
pub fn decode<P: Stock<G>, G: Group>(
    reader: impl Read,
    compress: Compress,
    validate: Validate,
) -> Result<Affine<P>, SerializationError> {
    let point = match const { G::Curve::HAS_ZCASH_ENCODING } {
        true => in_zcash_layout::<P, G>(reader, compress)?,
        false => in_default_layout::<P, G>(reader, compress)?,
    };
    if validate == Validate::Yes {
        point.check()?;
    }
    Ok(point)
}

/// It takes the identity's flag with any coordinates, either sign flag on an uncompressed point, and
/// zeros.
fn in_default_layout<P: Stock<G>, G: Group>(
    mut reader: impl Read,
    compress: Compress,
) -> Result<Affine<P>, SerializationError> {
    let first = (compress == Compress::No)
        .then(|| P::BaseField::deserialize_uncompressed(&mut reader))
        .transpose()?;
    let (last, flags) = P::BaseField::deserialize_with_flags::<_, SWFlags>(reader)?;
    Ok(match (flags.is_positive(), first) {
        (None, _) => Affine::identity(),
        (Some(_), Some(x)) => Affine::new_unchecked(x, last),
        (Some(is_smaller), None) => {
            let point =
                pairing_core::Affine::get_point_from_x_unchecked(last.to_fast(), !is_smaller);
            stock_affine::<P, G>(&point.ok_or(InvalidData)?)
        }
    })
}

/// Beyond Zcash's encodings, it takes uncompressed zeros as the identity.
fn in_zcash_layout<P: Stock<G>, G: Group>(
    mut reader: impl Read,
    compress: Compress,
) -> Result<Affine<P>, SerializationError> {
    let mut bytes = vec![0; P::serialized_size(compress)];
    reader.read_exact(&mut bytes).map_err(|_| InvalidData)?;
    // The top three bits are the flags of compression, of the identity and of the sign.
    match (bytes[0] >> 5, compress) {
        (0b000 | 0b010, Compress::Yes) | (0b100..=0b110, Compress::No) => Err(UnexpectedFlags),
        _ if bytes.iter().all(|&byte| byte == 0) => Ok(Affine::identity()),
        _ => pairing_core::Affine::<G>::deserialize_with_mode(&bytes[..], compress, Validate::No)
            .map(|point| stock_affine(&point))
            .map_err(|_| InvalidData),
    }
}
