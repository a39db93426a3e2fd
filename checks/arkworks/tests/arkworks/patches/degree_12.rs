//! The values of the patches for BLS12-381, BLS12-377 and BN254.

use super::{assert_bad_input_names_its_cause, assert_multiples_are_exact};
use super::{group, multiples, off_the_curve, outside};
use crate::{Transcript, assert_alike, bytes, record, seeded_rng};
use ark_ec::pairing::{MillerLoopOutput, Pairing};
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ec::{AffineRepr, PrimeGroup};
use ark_ff::{Field, Fp2Config, Fp6Config, Fp12Config, PrimeField};
use ark_ff::{UniformRand, Zero};
use ark_serialize::CanonicalDeserialize;

fn prime_field<F: PrimeField>() -> Transcript {
    let (mut t, rng) = (Transcript::new(), &mut seeded_rng());
    record!(t, "{:?}":
        F::MODULUS, F::GENERATOR, F::TWO_ADICITY, F::TWO_ADIC_ROOT_OF_UNITY, F::SMALL_SUBGROUP_BASE,
        F::SMALL_SUBGROUP_BASE_ADICITY, F::LARGE_SUBGROUP_ROOT_OF_UNITY,
    );
    let values = [F::ZERO, F::ONE, F::NEG_ONE, F::rand(rng), F::rand(rng)];
    for a in values {
        record!(t, "{:?}":
            -a, a.double(), a.square(), a.inverse(), a.square().sqrt(), a.into_bigint(),
            values.map(|b| [a + b, a - b, a * b, F::sum_of_products(&[a, b], &[b, b])]),
        );
    }
    t
}

fn towers<C: Fp12Config<Fp6Config = C6>, C6: Fp6Config<Fp2Config = C2>, C2: Fp2Config>()
-> Transcript {
    let (mut t, rng) = (Transcript::new(), &mut seeded_rng());
    let [a, b] = [(); 2].map(|()| ark_ff::Fp12::<C>::rand(rng));
    let pair = a.c0.c0;
    let after = |hook: fn(&mut C2::Fp, &C2::Fp)| {
        let mut y = pair.c0;
        hook(&mut y, &pair.c1);
        y
    };
    record!(t, "{:?}":
        C2::NONRESIDUE, C2::FROBENIUS_COEFF_FP2_C1, C6::NONRESIDUE, C6::FROBENIUS_COEFF_FP6_C1,
        C6::FROBENIUS_COEFF_FP6_C2, C::NONRESIDUE, C::FROBENIUS_COEFF_FP12_C1,
        after(C2::mul_fp_by_nonresidue_and_add), after(C2::mul_fp_by_nonresidue_plus_one_and_add),
        after(C2::sub_and_mul_fp_by_nonresidue), C6::mul_fp2_by_nonresidue(pair),
        a * b, a.square(), a.inverse(), pair.square().sqrt(),
    );
    t
}

fn engine<E, P: SWCurveConfig, Q: SWCurveConfig>() -> Transcript
where
    E: Pairing<G1Affine = Affine<P>, G2Affine = Affine<Q>>,
{
    let mut t = Transcript::new();
    let (mut p, mut q) = (multiples::<Affine<P>>(5), multiples::<Affine<Q>>(3));
    (p[3], q[2]) = (Affine::zero(), Affine::zero());
    let prepared: Vec<E::G2Prepared> = q.iter().map(|&q| q.into()).collect();
    let product = |n| {
        let (p, q) = (p.iter().copied().cycle(), prepared.iter().cloned().cycle());
        E::multi_miller_loop(p.take(n), q.take(n))
    };
    record!(t, "{:?}":
        bytes(&prepared), E::pairing(p[0], q[1]), E::multi_pairing([p[0], -p[0]], [q[0]; 2]),
        // The longest has more pairs without the identity than share their squarings.
        [0, 1, 2, 5, 17].map(product),
        E::miller_loop(outside::<P>().next().unwrap(), outside::<Q>().next().unwrap()),
        E::miller_loop(off_the_curve::<P>(), off_the_curve::<Q>()),
        E::final_exponentiation(MillerLoopOutput(UniformRand::rand(&mut seeded_rng()))),
    );
    t
}

/// Every setting of Zcash's three flags, a coefficient above `p`, and stray flags in later coefficients.
const ZCASH_EDITS: [(usize, u8); 11] = [
    (0, 0x20),
    (0, 0x40),
    (0, 0x60),
    (0, 0x80),
    (0, 0xa0),
    (0, 0xc0),
    (0, 0xe0),
    (0, 0x1e),
    (48, 0x80),
    (96, 0x40),
    (144, 0x20),
];

macro_rules! patch {
    ($module:ident: $patch:ident, $theirs:ident, $engine:ident, $edits:expr) => {
        mod $module {
            use super::*;

            #[test]
            fn fields_are_arkworks() {
                assert_alike(&prime_field::<$patch::Fq>(), &prime_field::<$theirs::Fq>());
                assert_alike(&prime_field::<$patch::Fr>(), &prime_field::<$theirs::Fr>());
                assert_alike(
                    &towers::<$patch::Fq12Config, _, _>(),
                    &towers::<$theirs::Fq12Config, _, _>(),
                );
            }

            #[test]
            fn groups_are_arkworks_on_the_whole_curve() {
                use {$patch as ours, $theirs as theirs};
                assert_alike(
                    &group::<ours::g1::Config>($edits),
                    &group::<theirs::g1::Config>($edits),
                );
                assert_alike(
                    &group::<ours::g2::Config>($edits),
                    &group::<theirs::g2::Config>($edits),
                );
            }

            #[test]
            fn multiples_are_exact() {
                assert_multiples_are_exact::<$patch::g1::Config>();
                assert_multiples_are_exact::<$patch::g2::Config>();
            }

            #[test]
            fn raw_values_and_pairings_are_arkworks() {
                assert_alike(
                    &engine::<$patch::$engine, _, _>(),
                    &engine::<$theirs::$engine, _, _>(),
                );
            }

            #[test]
            fn bad_input_to_a_pairing_names_its_cause() {
                assert_bad_input_names_its_cause::<$patch::$engine>(|q| _ = q.ell_coeffs.pop());
            }
        }
    };
}

patch!(of_377_bits: patch_bls12_377, ark_bls12_377, Bls12_377, &[]);
patch!(of_381_bits: patch_bls12_381, ark_bls12_381, Bls12_381, &ZCASH_EDITS);
patch!(of_254_bits: patch_bn254, ark_bn254, Bn254, &[]);

#[test]
fn only_the_originals_send_points_outside_g1_to_zero() {
    fn vanishes<P: SWCurveConfig>() -> bool {
        outside::<P>().nth(3).unwrap().into_group().mul_bigint(P::ScalarField::MODULUS).is_zero()
    }
    assert!(vanishes::<ark_bls12_381::g1::Config>() && vanishes::<ark_bls12_377::g1::Config>());
    assert!(
        !vanishes::<patch_bls12_381::g1::Config>() && !vanishes::<patch_bls12_377::g1::Config>()
    );
}

#[test]
fn the_originals_fail_on_long_integers_and_off_the_curve() {
    fn test<P: SWCurveConfig>() {
        let long = || P::GENERATOR.into_group().mul_bigint([1; 5]);
        assert!(std::panic::catch_unwind(long).is_err());
        let (point, k) = (off_the_curve::<P>(), P::ScalarField::rand(&mut seeded_rng()));
        assert_ne!(point.into_group() * k, point * k);
    }
    test::<ark_bls12_381::g1::Config>();
    test::<ark_bls12_377::g1::Config>();
    test::<ark_bn254::g1::Config>();
}

#[test]
fn only_the_original_validates_points_off_bls12_381() {
    /// `(4x, 8y)` has order `r` on an isomorphic curve, and so passes a test of the subgroup.
    fn validates<P: SWCurveConfig>() -> bool {
        let (x, y) =
            (P::GENERATOR.x * P::BaseField::from(4), P::GENERATOR.y * P::BaseField::from(8));
        Affine::<P>::deserialize_uncompressed(&bytes(&Affine::<P>::new_unchecked(x, y))[..]).is_ok()
    }
    assert!(validates::<ark_bls12_381::g1::Config>() && validates::<ark_bls12_381::g2::Config>());
    assert!(
        !validates::<patch_bls12_381::g1::Config>() && !validates::<patch_bls12_381::g2::Config>()
    );
}
