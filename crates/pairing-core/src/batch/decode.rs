//! Decoding lists of points, with their square roots taken together.

use super::roots::square_roots;
use crate::exec::MOST_JOBS;
use crate::field::TowerField;
use crate::group::{Affine, Encoded, Group, Uncompressed};
use crate::support::threads;
use alloc::{vec, vec::Vec};
use ark_serialize::{CanonicalDeserialize, Compress, Read, SerializationError, Valid, Validate};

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
    /// The memory of the points that are decoded together.
    const BATCH_BYTES: usize = 1 << 20;

    let (size, batch) =
        (G::serialized_size(compress), (BATCH_BYTES / size_of::<Affine<G>>()) as u64);
    let (mut left, mut points) = (u64::deserialize_compressed(&mut reader)?, Vec::new());
    while left > 0 {
        let mut bytes = vec![0; left.min(batch) as usize * size];
        reader.read_exact(&mut bytes)?;
        let encodings: Vec<_> = bytes.chunks(size).collect();
        decode_points(&encodings, compress, &mut points).map_err(|(_, error)| error)?;
        left = left.saturating_sub(batch);
    }
    if validate == Validate::Yes {
        Affine::batch_check(points.iter())?;
    }
    Ok(points)
}

/// An error, after the index of the encoding that caused it.
type Refusal = (usize, SerializationError);

/// Appends the points of these encodings, not yet validated. Each has the size of a point's.
///
/// # Errors
/// The first encoding that is refused, with the index that its point would have had in `points`.
pub fn decode_points<G: Group>(
    encodings: &[&[u8]],
    compress: Compress,
    points: &mut Vec<Affine<G>>,
) -> Result<(), Refusal> {
    let parts = match compress {
        Compress::Yes => threads::map_chunks(encodings, 8 * MOST_JOBS, &decompress),
        Compress::No => threads::map_chunks(encodings, 32 * MOST_JOBS, &read_uncompressed),
    };
    for decoded in parts {
        points.extend(decoded.map_err(|(index, error)| (points.len() + index, error))?);
    }
    Ok(())
}

/// A `y` on the curve for each `x` that has one.
#[inline(never)]
pub fn ordinates<G: Group>(xs: &[G::BaseField]) -> Vec<Option<G::BaseField>> {
    let roots = |xs: &[G::BaseField]| {
        let squares: Vec<_> = xs.iter().map(Affine::<G>::y_squared).collect();
        G::BaseField::roots_by(&squares, &square_roots)
    };
    threads::map_chunks(xs, 8 * MOST_JOBS, &roots).concat()
}

#[inline(never)]
fn read_uncompressed<G: Group>(encodings: &[&[u8]]) -> Result<Vec<Affine<G>>, Refusal> {
    let (mut decoder, mut points) = (Uncompressed::new(), Vec::with_capacity(encodings.len()));
    for (index, encoding) in encodings.iter().enumerate() {
        points.push(decoder.point(encoding).ok_or((index, SerializationError::InvalidData))?);
    }
    Ok(points)
}

#[inline(never)]
fn decompress<G: Group>(encodings: &[&[u8]]) -> Result<Vec<Affine<G>>, Refusal> {
    let parsed: Vec<_> =
        encodings.iter().map(|bytes| Encoded::<G>::parse(bytes, Compress::Yes)).collect();
    let squares: Vec<_> = parsed.iter().flatten().filter_map(Encoded::missing_y_squared).collect();
    let mut roots = G::BaseField::roots_by(&squares, &square_roots).into_iter();
    let point = |(index, encoded): (usize, Result<Encoded<'_, G>, _>)| {
        let point = encoded.and_then(|encoded| encoded.point(|_| roots.next().flatten()));
        point.map_err(|error| (index, error))
    };
    parsed.into_iter().enumerate().map(point).collect()
}
