//! The patch for BW6-761. `interface` holds its points and towers.

use super::{assert_bad_input_names_its_cause, assert_multiples_are_exact, group, multiples};
use crate::{Transcript, assert_alike, bytes, convert, record};
use ark_bw6_761 as theirs;
use ark_ec::AffineRepr;
use ark_ec::bw6::{BW6, BW6Config, G2Prepared};
use ark_ec::pairing::Pairing;
use ark_ec::short_weierstrass::Affine;
use ark_ff::Field;
use ark_ff::fields::{Fp3Config, fp6_2over3::Fp6Config};
use patch_bw6_761::{self as patch, BW6_761};

fn engine<C: BW6Config>() -> Transcript {
    let mut t = Transcript::new();
    let (mut p, mut q) = (multiples::<Affine<C::G1Config>>(6), multiples::<Affine<C::G2Config>>(6));
    (p[3], q[4]) = (Affine::zero(), Affine::zero());
    let f = BW6::<C>::miller_loop(p[0], q[1]);
    let unitary = f.0.frobenius_map(3) / f.0;
    let cyclotomic = unitary.frobenius_map(1) * unitary;
    record!(t, "{:?}":
        C::X, C::X_IS_NEGATIVE, C::X_MINUS_1_DIV_3, C::ATE_LOOP_COUNT_1, C::ATE_LOOP_COUNT_2,
        C::ATE_LOOP_COUNT_1_IS_NEGATIVE, C::ATE_LOOP_COUNT_2_IS_NEGATIVE, C::H_T, C::H_Y,
        C::T_MOD_R_IS_ZERO, C::Fp3Config::NONRESIDUE, C::Fp3Config::FROBENIUS_COEFF_FP3_C1,
        C::Fp3Config::FROBENIUS_COEFF_FP3_C2, C::Fp3Config::TRACE_MINUS_ONE_DIV_TWO,
        C::Fp3Config::TWO_ADICITY, C::Fp3Config::QUADRATIC_NONRESIDUE_TO_T,
        C::Fp6Config::NONRESIDUE, C::Fp6Config::FROBENIUS_COEFF_FP6_C1,
        bytes(&G2Prepared::<C>::from(q[0])), f, BW6::<C>::final_exponentiation(f),
        // Two pairs hold the identity, which leaves the four that arkworks gets right.
        [0, 2, 6].map(|n| BW6::<C>::multi_miller_loop(&p[..n], &q[..n])),
        BW6::<C>::miller_loop(Affine::new_unchecked(p[0].x, p[1].y), Affine::new_unchecked(q[0].y, q[0].x)),
        C::final_exponentiation_hard_part(&cyclotomic),
        [cyclotomic, unitary].map(|f| (C::exp_by_x(&f), C::cyclotomic_exp_signed(&f, [5], true))),
    );
    t
}

#[test]
fn constants_and_raw_values_are_arkworks() {
    assert_alike(&engine::<patch::Config>(), &engine::<theirs::Config>());
}

#[test]
fn long_products_are_right() {
    let (p, q) = (multiples::<patch::G1Affine>(3), multiples::<patch::G2Affine>(3));
    let single = |i: usize| {
        let (p, q): (theirs::G1Affine, theirs::G2Affine) = (convert(&p[i]), convert(&q[i]));
        convert::<patch::Fq6>(&theirs::BW6_761::miller_loop(p, q).0)
    };
    let singles = [0, 1, 2].map(single);
    let prepared: Vec<G2Prepared<_>> = q.iter().map(Into::into).collect();
    for n in [5, 8, 9, 17, 129] {
        let q = prepared.iter().cycle().take(n).cloned();
        let expected: patch::Fq6 = singles.iter().cycle().take(n).product();
        assert_eq!(BW6_761::multi_miller_loop(p.iter().cycle().take(n), q).0, expected, "{n}");
    }
}

#[test]
fn bad_input_to_a_pairing_names_its_cause() {
    assert_bad_input_names_its_cause::<BW6_761>(|prepared| _ = prepared.ell_coeffs_1.pop());
}

#[test]
fn groups_are_arkworks_on_the_whole_curve() {
    assert_alike(&group::<patch::g1::Config>(&[]), &group::<theirs::g1::Config>(&[]));
    assert_alike(&group::<patch::g2::Config>(&[]), &group::<theirs::g2::Config>(&[]));
    assert_multiples_are_exact::<patch::g1::Config>();
    assert_multiples_are_exact::<patch::g2::Config>();
}
