//! The witness that takes the place of the final exponentiation (Novakovic and Eagen, ePrint 2024/640).
//!
//! The torus has order `p^6 + 1`, which shares only `2r` with `p - u`. So some `c` has
//! `f^2 = c^(2 (p - u))` exactly if `f` is an `r`-th power, which is when the pairings' product is 1.

use super::torus::compress;
use crate::seed::U;
use ark_ec::AffineRepr;
use ark_ec::pairing::Pairing;
use ark_ff::{Field, PrimeField};
use bls12_377::{Bls12_377, Fq, Fq6, Fq12, Fr, G1Affine, G2Affine};
use num_bigint::BigUint;
use std::iter::successors;
use std::sync::LazyLock;

/// The inverse of `2 (p - u)` modulo `(p^6 + 1) / 2r`.
static ROOT_EXPONENT: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let (p, r) = (BigUint::from(Fq::MODULUS), BigUint::from(Fr::MODULUS));
    let order = (p.pow(6) + 1u8) / (r * 2u8);
    ((p - U) * 2u8).modinv(&order).expect("they share no factor").to_u64_digits()
});

static OF_ORDER_R: LazyLock<Fq12> =
    LazyLock::new(|| Bls12_377::pairing(G1Affine::generator(), G2Affine::generator()).0);

/// The witness `c`, and the loop's running values from it. `run` gives those values for any start,
/// and the last is `(f c^u)^2`. For a false product the witness fails the circuit's last comparison.
///
/// No running value may be the torus's identity. An element of order `r` times `c` is a witness too,
/// and each value is the identity for only one such element, so the search is short.
pub fn find(run: impl Fn(Fq12) -> Vec<Fq12>) -> (Fq6, Vec<Fq6>) {
    let root = run(Fq12::ONE).last().expect("the loop has steps").pow(&*ROOT_EXPONENT);
    let compressed = |residue: Fq12| {
        Some((compress(residue)?, run(residue).into_iter().map(compress).collect::<Option<_>>()?))
    };
    let mut residues = successors(Some(root), |residue| Some(*residue * *OF_ORDER_R));
    residues.find_map(compressed).expect("the search has no end")
}
