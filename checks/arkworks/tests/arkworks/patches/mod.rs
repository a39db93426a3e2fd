//! The packages of `compat`, each beside the crate that it stands in for. One text is compiled for both,
//! and must give the same values. The other tests hold what `docs/patches.md` lists as different.

mod bw6;
mod degree_12;
mod items;

use crate::{Transcript, record, seeded_rng};
use ark_ec::pairing::{MillerLoopOutput, Pairing};
use ark_ec::scalar_mul::{double_and_add_affine, glv::GLVConfig};
use ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup, VariableBaseMSM};
use ark_ff::{AdditiveGroup, Field, PrimeField, UniformRand};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Validate};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Distinct points of the subgroup.
fn multiples<A: AffineRepr>(count: u64) -> Vec<A> {
    (1..=count).map(|k| A::generator().mul_bigint([k * k + 1]).into()).collect()
}

/// Points of the curve, outside the subgroup if there is a cofactor. Where `b` is a square, the first has
/// order 3.
fn outside<P: SWCurveConfig>() -> impl Iterator<Item = Affine<P>> {
    (0u8..).filter_map(|x| Affine::get_point_from_x_unchecked(x.into(), true))
}

fn off_the_curve<P: SWCurveConfig>() -> Affine<P> {
    Affine::new_unchecked(P::GENERATOR.y, P::GENERATOR.x.double())
}

/// `more_edits` has further bits to flip in each encoding, after the index of their byte.
fn group<P: GLVConfig>(more_edits: &[(usize, u8)]) -> Transcript {
    let (mut t, mut rng) = (Transcript::new(), seeded_rng());
    let mut bases: Vec<Affine<P>> = outside().take(6).chain(multiples(3)).collect();
    bases.extend([Affine::zero(), bases[0], -bases[1]]);
    let mut scalars: Vec<_> = bases.iter().map(|_| P::ScalarField::rand(&mut rng)).collect();
    // Arkworks negates a point for the first of these scalars, and not for the second.
    (scalars[1], scalars[2]) =
        (-P::ScalarField::from(u64::MAX), -P::ScalarField::from(1u128 << 64));
    let (p, k) = (bases[3], scalars[0]);
    record!(t, "{:?}":
        P::COFACTOR, P::COFACTOR_INV, P::COEFF_A, P::COEFF_B, P::GENERATOR, P::mul_by_a(p.x),
        P::add_b(p.x), P::ENDO_COEFFS, P::LAMBDA, P::SCALAR_DECOMP_COEFFS, P::endomorphism_affine(&p),
        P::endomorphism(&p.into_group().double()).into_affine(),
        [p, bases[7], bases[9]].map(|p| P::glv_mul_affine(p, k)),
        P::glv_mul_projective(p.into_group().double(), -k).into_affine(),
        [p, bases[0], bases[9]].map(|p| p.clear_cofactor()), Affine::<P>::rand(&mut rng),
        (p * k).into_affine(), p.mul_bigint(P::ScalarField::MODULUS).into_affine(),
        (bases[7].into_group().double() * k).into_affine(),
        [0, 1, 4, 12].map(|n| Projective::msm(&bases[..n], &scalars[..n]).map(Affine::from)),
        Projective::msm(&bases[..3], &scalars[..2]),
        Projective::<P>::msm(&[off_the_curve()], &[k]).map(Affine::from),
    );

    for compress in [Compress::Yes, Compress::No] {
        let decode = |bytes: &[u8]| {
            [Validate::Yes, Validate::No]
                .map(|validate| Affine::<P>::deserialize_with_mode(bytes, compress, validate))
        };
        for point in [bases[0], p, bases[7], bases[9]] {
            let mut right = Vec::new();
            point.serialize_with_mode(&mut right, compress).unwrap();
            let (top_of_x, last) = (point.compressed_size() - 1, right.len() - 1);
            record!(t, "{:?}": right, decode(&right), decode(&right[..last]));
            let edits = [(0, 1), (top_of_x, 2), (top_of_x, 0x3e), (last, 0x40), (last, 0x80)];
            for &(index, bits) in edits.iter().chain(more_edits) {
                let mut changed = right.clone();
                changed[index.min(last)] ^= bits;
                record!(t, "{:?}": decode(&changed));
            }
        }
        record!(t, "{:?}": decode(&[0; 192]));
    }
    t
}

/// Both forms of any point give what doubling and adding gives, for any integer.
fn assert_multiples_are_exact<P: SWCurveConfig>() {
    let modulus = P::ScalarField::MODULUS;
    let random = P::ScalarField::rand(&mut seeded_rng()).into_bigint();
    for point in [outside::<P>().nth(3).unwrap(), off_the_curve(), Affine::zero()] {
        for k in [&[][..], &[5, 0], random.as_ref(), modulus.as_ref(), &[u64::MAX; 7]] {
            let expected = double_and_add_affine(&point, k);
            assert_eq!(point.mul_bigint(k), expected);
            assert_eq!(point.into_group().double().mul_bigint(k), expected.double());
        }
    }
}

/// `shorten` takes a line from a prepared point.
fn assert_bad_input_names_its_cause<E: Pairing>(shorten: fn(&mut E::G2Prepared)) {
    let message = |q: Vec<E::G2Prepared>| {
        let product = || E::multi_miller_loop([E::G1Affine::generator()], q);
        let panic = catch_unwind(AssertUnwindSafe(product)).unwrap_err();
        let text = panic.downcast_ref::<&str>().map(|&text| text.to_owned());
        text.or_else(|| panic.downcast_ref().cloned()).unwrap()
    };
    let mut short = E::G2Affine::generator().into();
    shorten(&mut short);
    assert!(message(vec![short]).contains("too few lines"));
    assert!(message(vec![]).contains("unequal length"));
    assert_eq!(E::final_exponentiation(MillerLoopOutput(E::TargetField::ZERO)), None);
    assert!(E::final_exponentiation(MillerLoopOutput(E::TargetField::ONE)).is_some());
}
