//! From a proof's sums to the proof: into the subgroups, blinded, and verified.

use crate::{Error, Proof, ProvingKey, VerifyingKey, verifying};
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup, pairing::Pairing};
use ark_ff::{Field, UniformRand, Zero};
use ark_relations::gr1cs::SynthesisError;
use ark_serialize::Valid;
use ark_std::rand::RngCore;
use pairing_core::{Group, PairingEngine, Projective};
use zeroize::Zeroizing;

/// A proof's three points, before `alpha`, `beta` and the blinding.
pub(crate) type Sums<E> = (<E as Pairing>::G1, <E as Pairing>::G2, <E as Pairing>::G1);

/// The part of a sum that lies in the subgroup, which is the sum over those parts of the key's points.
///
/// Whether a stray part is there depends on the witness, so it must neither show nor cause an error.
fn projected<G: Group>(sum: Projective<G>) -> Result<Projective<G>, Error> {
    let point = sum.into_affine();
    match point.check() {
        Ok(()) => Ok(sum),
        Err(_) if point.is_on_curve() => Ok(point.mul_by_cofactor_to_group() * G::COFACTOR_INV),
        Err(_) => Err(Error::KeyMismatch),
    }
}

/// `A`, `B` and `C` with no blinding.
fn plain<E: PairingEngine>(key: &VerifyingKey<E>, (a, b, c): Sums<E>) -> Result<Sums<E>, Error> {
    Ok((projected(a + key.alpha_g1)?, projected(b + key.beta_g2)?, projected(c)?))
}

fn verified<E: PairingEngine>(
    key: &VerifyingKey<E>,
    inputs: &[E::ScalarField],
    proof: Proof<E>,
) -> Result<Proof<E>, Error> {
    verifying::verify_unprepared(key, &proof, inputs)?.then_some(proof).ok_or(Error::KeyMismatch)
}

/// The proof with these sums, which has been verified.
pub(crate) fn randomised<E: PairingEngine>(
    key: &VerifyingKey<E>,
    inputs: &[E::ScalarField],
    sums: Sums<E>,
    rng: &mut dyn RngCore,
) -> Result<Proof<E>, Error> {
    let proof = rerandomised(key, plain(key, sums)?, rng).ok_or(SynthesisError::DivisionByZero)?;
    verified(key, inputs, proof)
}

/// A fresh proof of the same claim, or `None` if `rng` gives zero.
///
/// Groth's blinding makes `A` and `B` uniform and independent, and the verifier's equation then fixes
/// `C`. So does `(A / r, r (B + s delta), C + s A)`, whatever `B` is, if `A` generates G1.
pub(crate) fn rerandomised<E: PairingEngine>(
    key: &VerifyingKey<E>,
    (mut a, mut b, c): Sums<E>,
    rng: &mut dyn RngCore,
) -> Option<Proof<E>> {
    if a.is_zero() {
        // A key's maker can arrange this for one witness, and no multiple hides the identity. This
        // pair has the same pairing, which is 1.
        (a, b) = (E::G1::generator(), E::G2::zero());
    }
    let blinding = Zeroizing::new([(); 2].map(|()| E::ScalarField::rand(rng)));
    let [r, s] = &*blinding;
    Some(Proof {
        a: (a * r.inverse()?).into_affine(),
        b: ((b + key.delta_g2 * s) * r).into_affine(),
        c: (c + a * s).into_affine(),
    })
}

/// The proof with Groth's own blinding by `r` and `s`, which has been verified. It takes one more sum,
/// over `b_g1_query`.
pub(crate) fn with_blinding<E: PairingEngine>(
    key: &ProvingKey<E>,
    inputs: &[E::ScalarField],
    (sums, b_in_g1): (Sums<E>, E::G1),
    [r, s]: &[E::ScalarField; 2],
) -> Result<Proof<E>, Error> {
    let (a, b, c) = plain(&key.vk, sums)?;
    let a = a + key.delta_g1 * r;
    let proof = Proof {
        a: a.into_affine(),
        b: (b + key.vk.delta_g2 * s).into_affine(),
        c: (c + a * s + projected(b_in_g1 + key.beta_g1)? * r).into_affine(),
    };
    verified(&key.vk, inputs, proof)
}
