//! Powers, membership and a short encoding for GT, the group of arkworks' `PairingOutput`.
//!
//! A `PairingOutput` lies in GT if it came from a pairing of valid points, from validated decoding,
//! or from group operations on such values. Its field is public, so test any other with
//! [`is_member`]. Everything here is variable-time; [`secret`](crate::secret) has the power for
//! secret exponents.

mod encoding;

pub use encoding::{Compressed, Error, compress, compressed_size, decompress};

use crate::curve::Curve;
use crate::cyclotomic;
use crate::pairing::PairingEngine;
use ark_ec::pairing::PairingOutput;
use core::hint::black_box;

/// `element^exponent`, for an element of GT; for any other the result is unspecified.
///
/// It splits the exponent along the Frobenius map. Arkworks' `element * exponent` does so too, but
/// must be right outside GT, and so pays for a membership test on the way. Both are variable-time:
/// to blind an element by a secret, use [`pow_ct`](crate::secret::pow_ct).
///
/// ```
/// use ark_ec::pairing::PairingOutput;
/// use bls24_509::{PairingEngine, gt};
///
/// // Schnorr's check that y is a known power of g. Nothing in it is secret.
/// fn verifies<E: PairingEngine>(
///     [g, y, commitment]: &[PairingOutput<E>; 3],
///     challenge: &E::ScalarField,
///     response: &E::ScalarField,
/// ) -> bool {
///     gt::pow(g, response) == *commitment + gt::pow(y, challenge)
/// }
/// ```
pub fn pow<E: PairingEngine>(
    element: &PairingOutput<E>,
    exponent: &E::ScalarField,
) -> PairingOutput<E> {
    PairingOutput(cyclotomic::gt_power::<E::Curve>(&element.0, exponent))
}

/// Whether `element^r = 1`, for any element of the target field, by a short chain of Frobenius
/// maps and powers by the seed.
pub fn is_member<E: PairingEngine>(element: &PairingOutput<E>) -> bool {
    cyclotomic::is_in_gt::<E::Curve>(&element.0)
}

/// Has each curve's crate compile the heavy functions of this folder.
pub(crate) fn name_entry_points<C: Curve>() {
    black_box([cyclotomic::gt_power::<C> as *const (), cyclotomic::is_in_gt::<C> as _]);
}
