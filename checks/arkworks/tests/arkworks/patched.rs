//! The package `ark-bw6-761` of this repository, here named `patch`, beside the one that it stands
//! in for. `interface` holds its points and towers.

use crate::{Transcript, assert_alike, bytes, convert, record, seeded_rng};
use ark_bw6_761 as theirs;
use ark_ec::bw6::{BW6, BW6Config, G2Prepared};
use ark_ec::pairing::{MillerLoopOutput, Pairing};
use ark_ec::scalar_mul::glv::GLVConfig;
use ark_ec::short_weierstrass::{Affine, Projective};
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup, VariableBaseMSM};
use ark_ff::fields::{Fp3Config, fp6_2over3::Fp6Config};
use ark_ff::{AdditiveGroup, Field, PrimeField, UniformRand};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Validate};
use patch::{BW6_761, Fr};
use std::panic::catch_unwind;

/// Distinct points of the subgroup.
fn multiples<A: AffineRepr>(count: u64) -> Vec<A> {
    (1..=count).map(|k| A::generator().mul_bigint([k * k + 1]).into()).collect()
}

/// Points of the curve outside the subgroup, the first of order 2 or 3.
fn outside<P: GLVConfig>() -> impl Iterator<Item = Affine<P>> {
    (0u8..).filter_map(|x| Affine::get_point_from_x_unchecked(x.into(), true))
}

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
    let (p, q) = (patch::G1Affine::generator(), patch::G2Affine::generator());
    let message = |q: Vec<G2Prepared<patch::Config>>| {
        let panic = catch_unwind(|| BW6_761::multi_miller_loop([p], q)).unwrap_err();
        let text = panic.downcast_ref::<&str>().map(|&text| text.to_owned());
        text.or_else(|| panic.downcast_ref().cloned()).unwrap()
    };
    let mut short = G2Prepared::from(q);
    short.ell_coeffs_1.pop();
    assert!(message(vec![short]).contains("too few lines"));
    assert!(message(vec![]).contains("unequal length"));
    assert_eq!(BW6_761::final_exponentiation(MillerLoopOutput(patch::Fq6::ZERO)), None);
}

fn group<P: GLVConfig<ScalarField = Fr>>() -> Transcript {
    let (mut t, mut rng) = (Transcript::new(), seeded_rng());
    let mut bases: Vec<Affine<P>> = outside().take(6).chain(multiples(3)).collect();
    bases.extend([Affine::zero(), bases[0], -bases[1]]);
    let mut scalars: Vec<_> = bases.iter().map(|_| Fr::rand(&mut rng)).collect();
    // Arkworks negates a point for the first of these scalars, and not for the second.
    (scalars[1], scalars[2]) = (-Fr::from(u64::MAX), -Fr::from(1u128 << 64));
    let (p, k) = (bases[3], scalars[0]);
    record!(t, "{:?}":
        P::COFACTOR, P::COFACTOR_INV, P::COEFF_A, P::COEFF_B, P::mul_by_a(p.x), P::add_b(p.x),
        P::ENDO_COEFFS, P::LAMBDA, P::SCALAR_DECOMP_COEFFS, P::endomorphism_affine(&p),
        P::endomorphism(&p.into_group().double()).into_affine(),
        [p, bases[7], bases[9]].map(|p| P::glv_mul_affine(p, k)),
        P::glv_mul_projective(p.into_group().double(), -k).into_affine(),
        p.clear_cofactor(), Affine::<P>::rand(&mut rng), (p * k).into_affine(),
        p.into_group().mul_bigint(Fr::MODULUS).into_affine(),
        [0, 1, 4, 12].map(|n| Projective::msm(&bases[..n], &scalars[..n]).map(Affine::from)),
    );

    for compress in [Compress::Yes, Compress::No] {
        for point in [bases[0], p, bases[7], bases[9]] {
            let mut right = Vec::new();
            point.serialize_with_mode(&mut right, compress).unwrap();
            for (index, bits) in [(0, 1), (95, 2), (right.len() - 1, 0x40), (right.len() - 1, 0x80)]
            {
                let mut changed = right.clone();
                changed[index] ^= bits;
                record!(t, "{:?}": [Validate::Yes, Validate::No].map(|validate| {
                    Affine::<P>::deserialize_with_mode(&changed[..], compress, validate)
                }));
            }
        }
    }
    t
}

#[test]
fn groups_are_arkworks_on_the_whole_curve() {
    assert_alike(&group::<patch::g1::Config>(), &group::<theirs::g1::Config>());
    assert_alike(&group::<patch::g2::Config>(), &group::<theirs::g2::Config>());
}
