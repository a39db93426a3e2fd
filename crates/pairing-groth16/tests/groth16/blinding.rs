//! Keys whose maker wants to recognise one witness by its proofs.

use crate::Groth16;
use crate::circuits::Written;
use ark_ec::{AffineRepr, CurveGroup};
use ark_snark::SNARK;
use bls12_377::{Bls12_377, Fq, Fr, G1Affine, G2Affine};
use pairing_groth16::{ProvingKey, VerifyingKey};
use pairing_suite::seeded_rng;
use std::collections::HashSet;

/// Its witness is 1, so a proof's sums are those of the key's lists.
pub const CIRCUIT: Written = Written(|cs| cs.new_witness_variable(|| Ok(1.into())).map(drop));

/// A key under which the proof before blinding is valid, and has these logarithms as `A` and `B`.
pub fn key_with_plain_proof(a: i64, b: i64) -> ProvingKey<Bls12_377> {
    let g = |k: i64| (G1Affine::generator() * Fr::from(k)).into_affine();
    let h = |k: i64| (G2Affine::generator() * Fr::from(k)).into_affine();
    let (alpha, beta, gamma, delta, constant) = (2, 3, 5, 1, 11);
    ProvingKey {
        vk: VerifyingKey {
            alpha_g1: g(alpha),
            beta_g2: h(beta),
            gamma_g2: h(gamma),
            delta_g2: h(delta),
            gamma_abc_g1: vec![g(constant)],
        },
        beta_g1: g(beta),
        delta_g1: g(delta),
        a_query: vec![g(0), g(a - alpha)],
        b_g1_query: vec![g(0), g(b - beta)],
        b_g2_query: vec![h(0), h(b - beta)],
        h_query: Vec::new(),
        l_query: vec![g(a * b - alpha * beta - constant * gamma)],
    }
}

#[test]
fn no_proof_shows_that_its_plain_points_vanish() {
    let rng = &mut seeded_rng();
    for (a, b) in [(0, 4), (4, 0), (0, 0), (4, 4)] {
        let key = key_with_plain_proof(a, b);
        let proofs = [(); 3].map(|()| Groth16::prove(&key, CIRCUIT, rng).unwrap());
        for proof in &proofs {
            assert!(ark_groth16::Groth16::<Bls12_377>::verify(&key.vk, &[], proof).unwrap());
            assert!(!proof.a.is_zero() && !proof.b.is_zero(), "A = {a}, B = {b}");
        }
        let distinct: HashSet<_> = proofs.iter().flat_map(|proof| [proof.a, proof.c]).collect();
        assert_eq!(distinct.len(), 6, "A = {a}, B = {b}");
    }
}

/// Scaling alone would clear a point of order 3 one time in three, and leave `A` the identity.
#[test]
fn no_proof_shows_a_plain_point_of_small_order() {
    let sound = key_with_plain_proof(0, 4);
    let mut key = sound.clone();
    key.a_query[0] = G1Affine::new_unchecked(Fq::from(0), Fq::from(1));
    let proof = |key| Groth16::prove(key, CIRCUIT, &mut seeded_rng()).unwrap();
    assert_eq!(proof(&key), proof(&sound));
}
