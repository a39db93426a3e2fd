//! The encodings of points, and their strict decoding: each point has exactly one.

use super::{Affine, Group, zcash};
use crate::curve::Curve;
use crate::field::TowerField;
use alloc::{borrow::Cow, vec, vec::Vec};
use ark_ec::AffineRepr;
use ark_ec::short_weierstrass::SWFlags;
use ark_serialize::{
    CanonicalDeserialize, CanonicalDeserializeWithFlags, CanonicalSerialize,
    CanonicalSerializeWithFlags, Compress, Read, SerializationError, Valid, Validate, Write,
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
    let point = Encoded::<G>::parse(&bytes, compress)?.point(TowerField::square_root)?;
    if validate == Validate::Yes {
        point.check()?;
    }
    Ok(point)
}

/// The fields of one encoding.
pub(crate) struct Encoded<'a, G: Group> {
    bytes: &'a [u8],
    x: G::BaseField,
    y: Option<G::BaseField>,
    flags: SWFlags,
}

impl<'a, G: Group> Encoded<'a, G> {
    #[inline(never)]
    pub fn parse(bytes: &'a [u8], compress: Compress) -> Result<Self, SerializationError> {
        let mut spelt = Cow::Borrowed(bytes);
        if const { G::Curve::HAS_ZCASH_ENCODING } {
            zcash::to_arkworks(spelt.to_mut(), compress);
        }
        let mut rest = &spelt[..];
        let first = match compress {
            Compress::Yes => None,
            Compress::No => Some(G::BaseField::deserialize_uncompressed(&mut rest)?),
        };
        let (last, flags) = G::BaseField::deserialize_with_flags(rest)?;
        Ok(Self { bytes, x: first.unwrap_or(last), y: first.map(|_| last), flags })
    }

    /// The element whose square root [`point`](Self::point) will ask for, if any.
    pub fn missing_y_squared(&self) -> Option<G::BaseField> {
        (self.y.is_none() && !self.flags.is_infinity()).then(|| Affine::<G>::y_squared(&self.x))
    }

    /// The point, not yet validated.
    pub fn point(
        &self,
        square_root: impl FnOnce(&G::BaseField) -> Option<G::BaseField>,
    ) -> Result<Affine<G>, SerializationError> {
        let point = match (self.flags.is_positive(), self.y) {
            (None, _) => Affine::identity(),
            (Some(_), Some(y)) => Affine::new_unchecked(self.x, y),
            (Some(smaller), None) => {
                let y = square_root(&Affine::<G>::y_squared(&self.x))
                    .ok_or(SerializationError::InvalidData)?;
                Affine::new_unchecked(self.x, if (y <= -y) == smaller { y } else { -y })
            }
        };
        // One comparison refuses every second encoding: stray bits, and a sign that disagrees with y.
        let mut canonical = Vec::with_capacity(self.bytes.len());
        let compress = if self.y.is_some() { Compress::No } else { Compress::Yes };
        point.serialize_with_mode(&mut canonical, compress)?;
        if canonical == self.bytes { Ok(point) } else { Err(SerializationError::InvalidData) }
    }
}
