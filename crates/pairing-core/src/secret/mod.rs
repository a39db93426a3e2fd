//! Constant-time operations, for secret scalars, points and elements of GT.
//!
//! The functions here take no branch and touch no address that depends on their arguments, in
//! optimised builds without debug assertions. Only the lengths of lists show, and whether a decoder
//! accepts. They give the same values as their variable-time namesakes, and the identity, zero, and
//! equal or opposite points are not special. [`hashing`](crate::hashing) has constant-time hashes.
//!
//! Multiples and powers wipe the recoded scalars and their tables before they return. Other working
//! memory, and copies that the compiler leaves in registers or on the stack, are not wiped.
//!
//! **Every operation of these crates whose name does not end in `_ct` is variable-time**, but for
//! the traits of [`subtle`] and the product `a + b` in GT.

mod affine;
mod comb;
pub(crate) mod digits;
mod each;
mod element;
mod encoding;
mod fixed_base;
pub(crate) mod msm;
mod pairing;
pub(crate) mod point;
pub(crate) mod power;
mod scalar;

pub use element::Element;
pub use encoding::Error;
pub use fixed_base::FixedBaseCt;
pub use scalar::{
    add_scalars_ct, invert_ct, invert_scalar_ct, mul_scalars_ct, scalar_from_wide_bytes_ct,
    sub_scalars_ct,
};
pub use subtle;

use crate::curve::{Curve, Module};
use crate::field::ring::Linear;
use crate::group::{Affine, Complete, G1Config, G2Config, Group};
use crate::pairing::PairingEngine;
use alloc::vec::Vec;
use ark_ec::pairing::PairingOutput;
use ark_serialize::Compress;
use core::slice::from_ref;
use element::{to_choice, to_mask};
use subtle::Choice;
use zeroize::Zeroizing;

/// `p + q` in G1 or G2, in constant time. It is right for any two points of the curve.
///
/// It costs an inversion, so prefer one [`msm_ct`] to a sum of several [`mul_ct`].
pub fn add_ct<G: Group>(p: &Affine<G>, q: &Affine<G>) -> Affine<G> {
    Complete::from(p).sum(&q.into()).to_affine()
}

/// `-point`, in constant time.
pub fn neg_ct<G: Group>(point: &Affine<G>) -> Affine<G> {
    Affine::or_identity_ct(&[point.x, point.y.negated()], point.is_identity_ct())
}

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
/// use bls24_509::{PairingEngine, secret::mul_ct};
///
/// fn public_key<E: PairingEngine>(secret: &E::ScalarField) -> E::G2Affine {
///     mul_ct(&E::G2Affine::generator(), secret)
/// }
/// ```
#[inline(never)]
pub fn mul_ct<G: Group>(point: &Affine<G>, scalar: &G::ScalarField) -> Affine<G> {
    point::multiply(point, scalar)
}

/// Multiplies each point by its own scalar, in constant time. For many points that is faster than
/// [`mul_ct`], and as there they must lie in the subgroup.
///
/// # Panics
/// If the lists differ in length.
pub fn mul_each_ct<G: Group>(points: &mut [Affine<G>], scalars: &[G::ScalarField]) {
    let (p, k) = (points.len(), scalars.len());
    assert!(p == k, "mul_each_ct was given lists of unequal length: {p} points and {k} scalars");
    each::multiply_each(points, scalars);
}

/// The sum of `[scalars[i]] points[i]`, in constant time. The points must lie in the subgroup, as
/// for [`mul_ct`]. Time is linear in the number of terms, and empty lists give the identity.
///
/// ```
/// use bls24_509::{Fr, G1Affine, secret::msm_ct};
///
/// fn pedersen_commitment(bases: &[G1Affine; 2], value: Fr, blinding: Fr) -> G1Affine {
///     msm_ct(bases, &[value, blinding])
/// }
/// ```
///
/// # Panics
/// If the lists differ in length.
pub fn msm_ct<G: Group>(points: &[Affine<G>], scalars: &[G::ScalarField]) -> Affine<G> {
    let (p, k) = (points.len(), scalars.len());
    assert!(p == k, "msm_ct was given lists of unequal length: {p} points and {k} scalars");
    msm::sum_of_multiples(points, scalars)
}

/// `element` to the power `exponent` in GT, in constant time. Arkworks writes this
/// `element * exponent`.
///
/// `element` must lie in GT, as every pairing value and every element from validated decoding does.
/// For any other the result is meaningless, and publishing it can reveal the exponent.
///
/// ```
/// use bls24_509::secret::{Error, decode_ct, encode_ct, pow_ct};
/// use bls24_509::{PairingEngine, gt::Compressed};
///
/// fn blind<E: PairingEngine>(bytes: &[u8], k: &E::ScalarField) -> Result<Vec<u8>, Error> {
///     let Compressed::<E>(element) = decode_ct(bytes)?;
///     Ok(encode_ct(&Compressed(pow_ct(&element, k))).to_vec())
/// }
/// ```
pub fn pow_ct<E: PairingEngine>(
    element: &PairingOutput<E>,
    exponent: &E::ScalarField,
) -> PairingOutput<E> {
    PairingOutput(power::raise::<E::Curve>(&element.0, exponent))
}

/// The pairing of `p` and `q`, in constant time. Either or both may be secret.
///
/// The points must lie in their subgroups. For others the result is meaningless, and publishing it
/// can reveal the other point.
pub fn pairing_ct<E: PairingEngine>(p: &E::G1Affine, q: &E::G2Affine) -> PairingOutput<E> {
    multi_pairing_ct(from_ref(p), from_ref(q))
}

/// The product of the pairings of `g1[i]` and `g2[i]`, in constant time. See [`pairing_ct`]. A pair
/// that holds the identity contributes 1, in the same time as any other, and empty lists give 1.
///
/// # Panics
/// If the lists differ in length.
pub fn multi_pairing_ct<E: PairingEngine>(
    g1: &[E::G1Affine],
    g2: &[E::G2Affine],
) -> PairingOutput<E> {
    let (p, q) = (g1.len(), g2.len());
    assert!(p == q, "multi_pairing_ct was given lists of unequal length: {p} in G1 and {q} in G2");
    PairingOutput(pairing::product::<E::Curve>(g1, g2))
}

/// Whether `a` equals `b`, in constant time. It stands in for [`subtle::ConstantTimeEq`], which
/// arkworks' `Fp` and `PairingOutput` lack.
pub fn eq_ct<T: Element>(a: &T, b: &T) -> Choice {
    to_choice(a.equals(b))
}

/// `a` if `choice` is 0 and `b` if it is 1, in constant time, as
/// [`subtle::ConditionallySelectable`] has it.
pub fn select_ct<T: Element>(a: &T, b: &T, choice: Choice) -> T {
    T::chosen(to_mask(choice), b, a)
}

/// Whether `element` lies in its prime-order group, in constant time: arkworks' `Valid::check`.
pub fn is_valid_ct<T: Element>(element: &T) -> Choice {
    to_choice(element.is_valid())
}

/// The bytes of arkworks' `serialize_compressed`, in constant time. They are wiped when dropped.
///
/// A [`gt::Compressed`](crate::gt::Compressed) must lie in GT, or its bytes are meaningless.
pub fn encode_ct<T: Element>(element: &T) -> Zeroizing<Vec<u8>> {
    encoding::encode(element, Compress::Yes)
}

/// [`encode_ct`] for the bytes of arkworks' `serialize_uncompressed`.
pub fn encode_uncompressed_ct<T: Element>(element: &T) -> Zeroizing<Vec<u8>> {
    encoding::encode(element, Compress::No)
}

/// The valid element that [`encode_ct`] writes as `bytes`. The time shows only their number, and
/// whether they are accepted. Zero and the identity are valid.
///
/// ```
/// use bls24_509::Fr;
/// use bls24_509::secret::{Error, decode_ct, encode_ct};
///
/// assert_eq!(decode_ct(&encode_ct(&Fr::from(7))), Ok(Fr::from(7)));
/// assert_eq!(decode_ct::<Fr>(&[0xff; 52]), Err(Error::Invalid));
/// ```
///
/// # Errors
/// If `bytes` are anything else. Unlike arkworks' readers, this refuses bytes after the element.
pub fn decode_ct<T: Element>(bytes: &[u8]) -> Result<T, Error> {
    encoding::decode(bytes, Compress::Yes)
}

/// [`decode_ct`] for the bytes of [`encode_uncompressed_ct`].
///
/// # Errors
/// If `bytes` are not the uncompressed encoding of a valid element.
pub fn decode_uncompressed_ct<T: Element>(bytes: &[u8]) -> Result<T, Error> {
    encoding::decode(bytes, Compress::No)
}

/// Has each curve's crate compile the heavy functions of this folder.
pub(crate) fn name_entry_points<C: Curve>() {
    core::hint::black_box([
        mul_ct::<G1Config<C>> as *const (),
        mul_ct::<G2Config<C>> as _,
        power::raise::<C> as _,
    ]);
}
