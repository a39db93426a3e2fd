//! Strict decoding of arkworks' point encodings: each point has exactly one.

use super::{Affine, Group};
use alloc::{vec, vec::Vec};
use ark_ec::short_weierstrass::SWFlags;
use ark_serialize::{
    CanonicalDeserialize, CanonicalDeserializeWithFlags, CanonicalSerialize, Compress, Read,
    SerializationError, Valid, Validate,
};

pub(super) fn decode<G: Group>(
    mut reader: impl Read,
    compress: Compress,
    validate: Validate,
) -> Result<Affine<G>, SerializationError> {
    let mut bytes = vec![0; G::serialized_size(compress)];
    reader.read_exact(&mut bytes)?;
    let point = decode_unvalidated(&bytes, compress)?;
    if validate == Validate::Yes {
        point.check()?;
    }
    Ok(point)
}

#[inline(never)]
fn decode_unvalidated<G: Group>(
    bytes: &[u8],
    compress: Compress,
) -> Result<Affine<G>, SerializationError> {
    let mut rest = bytes;
    let x = match compress {
        Compress::Yes => None,
        Compress::No => Some(G::BaseField::deserialize_uncompressed(&mut rest)?),
    };
    let (last, flags) = G::BaseField::deserialize_with_flags::<_, SWFlags>(rest)?;
    let point = match (flags.is_positive(), x) {
        (None, _) => Affine::identity(),
        (Some(_), Some(x)) => Affine::new_unchecked(x, last),
        (Some(positive), None) => Affine::get_point_from_x_unchecked(last, !positive)
            .ok_or(SerializationError::InvalidData)?,
    };
    // One comparison refuses every second encoding: stray bits, and a sign that disagrees with y.
    let mut canonical = Vec::with_capacity(bytes.len());
    point.serialize_with_mode(&mut canonical, compress)?;
    if canonical == bytes { Ok(point) } else { Err(SerializationError::InvalidData) }
}
