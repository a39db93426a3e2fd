//! Decoding lists of points, with their square roots taken together.

use crate::fp::{PrimeBase, finish_root};
use crate::group::{Affine, Encoded, Group};
use crate::lanes::{self, LANES, Octets};
use crate::ring::Ring;
use crate::threads;
use crate::tower::TowerField;
use alloc::{vec, vec::Vec};
use ark_ff::{PrimeField, Zero};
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
    const BATCH: u64 = 1 << 12;

    let size = G::serialized_size(compress);
    let (mut left, mut points) = (u64::deserialize_compressed(&mut reader)?, Vec::new());
    while left > 0 {
        let mut bytes = vec![0; left.min(BATCH) as usize * size];
        reader.read_exact(&mut bytes)?;
        let encodings: Vec<_> = bytes.chunks(size).collect();
        for decoded in threads::map_chunks(&encodings, 8 * LANES, &|part| decode(part, compress)) {
            points.extend(decoded?);
        }
        left = left.saturating_sub(BATCH);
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
    let mut roots = squares.chunks(LANES).flat_map(square_roots);
    parsed.iter().map(|encoded| encoded.point(|_| roots.next().flatten())).collect()
}

/// Of up to eight elements.
fn square_roots<F: TowerField>(squares: &[F]) -> Vec<Option<F>> {
    if F::DEGREE > 1 || !lanes::enabled() || squares.len() < 3 {
        return squares.iter().map(F::square_root).collect();
    }
    let squares = || squares.iter().map(|square| square.coefficient(0));
    let powers = <F::Prime as PrimeBase>::Octet::load(squares())
        .raised(F::Prime::TRACE_MINUS_ONE_DIV_TWO.as_ref())
        .unwrap_or(Octets::ONE);
    let root = |(square, power): (&F::Prime, _)| match square.is_zero() {
        true => Some(F::ZERO),
        false => finish_root(square, &power).map(F::from_base_prime_field),
    };
    squares().zip(powers.store()).map(root).collect()
}
