//! Constant-time arithmetic on scalars. Arkworks' operators promise none, and on BW6-761, whose
//! scalar field is another crate's, they branch.

use crate::field::Montgomery;
use crate::pairing::PairingEngine;
use ark_ff::{Fp, MontBackend, MontConfig};

/// `a + b`, in constant time.
pub fn add_scalars_ct<E: PairingEngine>(a: &E::ScalarField, b: &E::ScalarField) -> E::ScalarField {
    a.plus_ct(b)
}

/// `a - b`, in constant time.
pub fn sub_scalars_ct<E: PairingEngine>(a: &E::ScalarField, b: &E::ScalarField) -> E::ScalarField {
    a.minus_ct(b)
}

/// `a b`, in constant time.
pub fn mul_scalars_ct<E: PairingEngine>(a: &E::ScalarField, b: &E::ScalarField) -> E::ScalarField {
    a.times_ct(b)
}

/// `1 / scalar`, or 0 for 0, in constant time: [`invert_ct`] for code that is generic over the
/// curve.
pub fn invert_scalar_ct<E: PairingEngine>(scalar: &E::ScalarField) -> E::ScalarField {
    scalar.inverse_ct()
}

/// `1 / scalar`, or 0 for 0, in constant time. It takes the `Fr` or the `Fq` of any curve.
pub fn invert_ct<T: MontConfig<N>, const N: usize>(
    scalar: &Fp<MontBackend<T, N>, N>,
) -> Fp<MontBackend<T, N>, N> {
    scalar.inverse_ct()
}

/// The big-endian integer `bytes` modulo `r`, as arkworks' `from_be_bytes_mod_order` gives it. Only
/// the number of bytes shows.
///
/// Random bytes that are `n` bits longer than `r` give a scalar within `2^-n` of uniform: 128 bytes
/// are enough on every curve. To derive a key from a shorter seed, use
/// [`hash_to_scalar_ct`](crate::hashing::hash_to_scalar_ct).
pub fn scalar_from_wide_bytes_ct<E: PairingEngine>(bytes: &[u8]) -> E::ScalarField {
    Montgomery::from_wide_bytes_ct(bytes)
}
