//! The points of ark-serialize.

use super::{Fault, Input, List, Parsed, PointFormat, Within};
use crate::group::{Affine, Group, parse};
use alloc::vec::Vec;
use ark_serialize::{CanonicalDeserialize, Compress, Read, SerializationError, Validate};
use ark_std::io::ErrorKind;

/// Points as `CanonicalSerialize` writes them. Each has exactly one encoding.
#[derive(Clone, Copy)]
pub struct Arkworks(pub Compress);

impl<G: Group> PointFormat<G> for Arkworks {
    fn size(&self) -> usize {
        G::serialized_size(self.0)
    }

    fn parse(&self, entry: &mut [u8]) -> Result<Parsed<G>, Fault> {
        let is_whole = entry.len() == G::serialized_size(self.0);
        is_whole.then(|| parse(entry, self.0).ok()).flatten().ok_or(Fault::NotAPoint)
    }

    fn off_curve(&self) -> Fault {
        Fault::NotAPoint
    }
}

/// Reads the same bytes as `Vec::<Affine<G>>::deserialize_with_mode`, with the same result.
///
/// Arkworks decompresses one point at a time. This shares the square roots between threads, and
/// between vector lanes where the coordinates are in a prime field or a tower of square roots.
///
/// # Errors
/// If the input ends early, if any encoding is not canonical, or if `validate` finds a point
/// outside the group. Memory is taken only for points that were read.
pub fn deserialize_points<G: Group>(
    mut reader: impl Read,
    compress: Compress,
    validate: Validate,
) -> Result<Vec<Affine<G>>, SerializationError> {
    let length = usize::try_from(u64::deserialize_compressed(&mut reader)?).unwrap_or(usize::MAX);
    let within = if validate == Validate::Yes { Within::Subgroup } else { Within::Plane };
    let list = List::whole("points", length, within);
    let points = Input::stream(&mut reader).list(&Arkworks(compress), list, &|_| ());
    points.map_err(|refusal| match refusal.fault {
        Fault::Io(error) => error.into(),
        Fault::Cut => SerializationError::IoError(ErrorKind::UnexpectedEof.into()),
        Fault::OutOfMemory => SerializationError::NotEnoughSpace,
        _ => SerializationError::InvalidData,
    })
}
