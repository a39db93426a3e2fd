//! Decoding lists of points, with their square roots taken together.

use super::roots::square_roots;
use crate::exec::MOST_JOBS;
use crate::group::{Affine, Encoded, Group};
use crate::support::threads;
use alloc::{vec, vec::Vec};
use ark_serialize::{CanonicalDeserialize, Compress, Read, SerializationError, Valid, Validate};

/// Reads the same bytes as `Vec::<Affine<G>>::deserialize_with_mode`, with the same result.
///
/// Arkworks decompresses one point at a time. This shares the square roots between threads, and
/// between vector lanes where the coordinates are in a prime field.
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
        for decoded in
            threads::map_chunks(&encodings, 8 * MOST_JOBS, &|part| decode(part, compress))
        {
            points.extend(decoded?);
        }
        left = left.saturating_sub(batch);
    }
    if validate == Validate::Yes {
        Affine::batch_check(points.iter())?;
    }
    Ok(points)
}

#[inline(never)]
fn decode<G: Group>(
    encodings: &[&[u8]],
    compress: Compress,
) -> Result<Vec<Affine<G>>, SerializationError> {
    let parsed = encodings.iter().map(|bytes| Encoded::<G>::parse(bytes, compress));
    let parsed = parsed.collect::<Result<Vec<_>, _>>()?;
    let squares: Vec<_> = parsed.iter().filter_map(Encoded::missing_y_squared).collect();
    let mut roots = square_roots(&squares).into_iter();
    parsed.iter().map(|encoded| encoded.point(|_| roots.next().flatten())).collect()
}
