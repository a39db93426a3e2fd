//! Constant-time operations, for secret scalars.
//!
//! The functions here take no branch and touch no address that depends on their arguments, in
//! optimised builds without debug assertions. They wipe the recoded scalar and their tables before
//! they return; copies that the compiler leaves in registers or on the stack are not wiped.
//! **Every other operation of these crates is variable-time**, the pairing included.

mod comb;
pub(crate) mod digits;
pub(crate) mod point;
pub(crate) mod power;

use crate::curve::Curve;
use crate::field::Montgomery;
use crate::group::{Affine, G1Config, G2Config, Group};
use crate::pairing::PairingEngine;
use ark_ec::pairing::PairingOutput;
use ark_ff::{Fp, MontBackend, MontConfig};

/// `[scalar] point` in G1 or G2, in constant time.
///
/// The result is affine because projective coordinates tell something about the scalar, and
/// because `into_affine` is variable-time.
///
/// `point` must lie in the subgroup, as every point from validated decoding or from hashing does.
/// For any other the result is meaningless, and publishing it can reveal the scalar.
///
/// ```
/// use ark_ec::AffineRepr;
/// use pairing_core::{PairingEngine, secret::mul_ct};
///
/// fn public_key<E: PairingEngine>(secret: &E::ScalarField) -> E::G2Affine {
///     mul_ct(&E::G2Affine::generator(), secret)
/// }
/// ```
#[inline(never)]
pub fn mul_ct<G: Group>(point: &Affine<G>, scalar: &G::ScalarField) -> Affine<G> {
    point::multiply(point, scalar)
}

/// `element` to the power `exponent` in GT, in constant time. Arkworks writes this
/// `element * exponent`.
///
/// `element` must lie in GT, as every pairing value and every element from validated decoding does.
/// For any other the result is meaningless, and publishing it can reveal the exponent.
pub fn pow_ct<E: PairingEngine>(
    element: &PairingOutput<E>,
    exponent: &E::ScalarField,
) -> PairingOutput<E> {
    PairingOutput(power::raise::<E::Curve>(&element.0, exponent))
}

/// `1 / scalar`, or 0 for 0, in constant time. It takes the `Fr` or the `Fq` of any curve.
pub fn invert_ct<T: MontConfig<N>, const N: usize>(
    scalar: &Fp<MontBackend<T, N>, N>,
) -> Fp<MontBackend<T, N>, N> {
    scalar.inverse_ct()
}

/// Has each curve's crate compile the heavy functions of this folder.
pub(crate) fn name_entry_points<C: Curve>() {
    core::hint::black_box([
        mul_ct::<G1Config<C>> as *const (),
        mul_ct::<G2Config<C>> as _,
        power::raise::<C> as _,
    ]);
}
