//! The facts about BLS12-377 on which `docs/soundness.md` rests, from the seed alone.

use crate::seed::U;
use ark_ec::CurveConfig;
use ark_ec::short_weierstrass::SWCurveConfig;
use ark_ff::{AdditiveGroup, Field, PrimeField};
use bls12_377::{Fq, Fq2, Fq6, Fr, G1Config, G2Config};
use num_bigint::BigUint;
use num_integer::Integer;

fn cofactor<C: CurveConfig>() -> BigUint {
    C::COFACTOR.iter().rev().fold(BigUint::ZERO, |high, &limb| (high << 64) + limb)
}

fn p_and_r() -> (BigUint, BigUint) {
    let u = BigUint::from(U);
    let r = u.pow(4) - u.pow(2) + 1u8;
    ((&u - 1u8).pow(2) * &r / 3u8 + u, r)
}

#[test]
fn the_seed_is_the_curves() {
    assert_eq!(p_and_r(), (Fq::MODULUS.into(), Fr::MODULUS.into()));
}

#[test]
fn no_step_has_a_zero_right_side() {
    assert!(Fq6::new(Fq2::ZERO, Fq2::ONE, Fq2::ZERO).legendre().is_qnr());
    assert!(Fq::from(-5).legendre().is_qnr());
    // So no point of the twist has x = 0. Its order is odd, so none has y = 0.
    assert!(G2Config::COEFF_B.legendre().is_qnr());
    assert!(cofactor::<G2Config>().is_odd());
}

#[test]
fn a_residue_exists_exactly_for_powers_of_r() {
    let (p, r) = p_and_r();
    let order = p.pow(6) + 1u8;
    assert_eq!(order.gcd(&(&p - U)), &r * 2u8);
    assert_eq!((order / (&r * 2u8)).gcd(&((p - U) * 2u8)), 1u8.into());
}

#[test]
fn only_g2_has_the_eigenvalue_u() {
    // psi^2 - (u + 1) psi + p = 0, so `p - u` annihilates a point with psi(Q) = [u]Q.
    let (p, r) = p_and_r();
    assert_eq!((cofactor::<G2Config>() * &r).gcd(&(p - U)), r);
}

#[test]
fn u_minus_one_clears_the_cofactor_of_g1() {
    // With n = (u - 1) / 3, the curve has 3 n^2 r points. Frobenius is 1 + n (a + b phi), so it fixes
    // all points of order n, and the group is Z/n x Z/3nr.
    let ((p, r), n) = (p_and_r(), BigUint::from((U - 1) / 3));
    assert_eq!(cofactor::<G1Config>(), n.pow(2) * 3u8);
    let y = n.clone() * (BigUint::from(U).pow(2) * 2u8 - 1u8);
    assert_eq!(p * 4u8, BigUint::from(U + 1).pow(2) + y.pow(2) * 3u8);
    assert_eq!(r.gcd(&(n * 3u8)), 1u8.into());
}

#[test]
fn unguarded_chords_stay_below_r() {
    let r = p_and_r().1;
    let largest_sum: BigUint = (0..83).map(|j| BigUint::from(8u8).pow(j) * 9u8).sum();
    assert!(largest_sum < r && BigUint::from(2u8).pow(252) < r);
}
