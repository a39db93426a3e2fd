//! The relations of the endomorphisms: that they prove membership, and that they split scalars.

use super::samples::{curve_point, in_both_groups, is_g1, random_scalars};
use super::seeded_rng;
use super::textbook::{cyclotomic_value, integer, modulus, multiple, residue};
use ark_ec::AffineRepr;
use ark_ff::{FftField, Field, PrimeField, Zero};
use ark_std::rand::Rng;
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::Signed;
use pairing_core::testing::curve::{Curve, Lattice, Operator};
use pairing_core::testing::endomorphism;
use pairing_core::testing::field::ring::Flat;
use pairing_core::testing::formulas::target_field::TargetField;
use pairing_core::testing::group::{Affine, G1Config, Group};

/// The scalar by which the endomorphism multiplies the subgroup.
pub(super) fn eigenvalue<G: Group>() -> G::ScalarField {
    let g = Affine::<G>::generator();
    let root = G::ScalarField::GENERATOR
        .pow(((modulus::<G::ScalarField>() - 1u8) / G::ORDER).to_u64_digits());
    let coefficients = G::relation(Operator::identity(G::ORDER)).coefficients();
    let value = |x| {
        coefficients
            .iter()
            .rev()
            .fold(Zero::zero(), |sum: G::ScalarField, c| sum * x + residue::<G::ScalarField>(c))
    };
    (1..G::ORDER as u64)
        .map(|i| root.pow([i]))
        .find(|&x| {
            value(x).is_zero() && multiple(&g, x.into_bigint().as_ref()) == endomorphism(&g, 1)
        })
        .expect("the endomorphism acts as a root of the relation")
}

fn cofactor<G: Group>() -> BigInt {
    G::COFACTOR.iter().rev().fold(BigInt::ZERO, |sum, &limb| (sum << 64) + limb)
}

/// The trace and the norm of the endomorphism, confirmed on a random point of the whole curve.
fn characteristic_polynomial<G: Group>() -> (BigInt, BigInt) {
    let p = BigInt::from(modulus::<<G::Curve as Curve>::Fq>());
    let r = BigInt::from(modulus::<G::ScalarField>());
    let norm = if is_g1::<G>() { 1.into() } else { p.clone() };
    let lambda = eigenvalue::<G>();
    let small = BigInt::from(integer(&(lambda + residue::<G::ScalarField>(&norm) / lambda)));
    let of_frobenius = p + 1u8 - cofactor::<G1Config<G::Curve>>() * &r;

    let point = curve_point::<G>(&mut seeded_rng());
    let times = |k: &BigInt, point: Affine<G>| {
        multiple(&if k.is_negative() { -point } else { point }, &k.magnitude().to_u64_digits())
    };
    let expected = endomorphism(&point, 2) + times(&norm, point);
    let candidates = [of_frobenius, &small - r, small];
    let trace = candidates.into_iter().find(|t| times(t, endomorphism(&point, 1)) == expected);
    (trace.expect("the trace is known"), norm)
}

/// A point that passes is killed by the ideal that the chains generate in `Z[psi]`, and so by the
/// index of that ideal. If `r` divides the index once and the cofactor is prime to it, the ideal
/// acts as `(r, psi - lambda)`, whose kernel is the subgroup.
pub fn point_membership_is_sound<C: Curve>() {
    fn test<G: Group>() {
        let (trace, norm) = characteristic_polynomial::<G>();
        let times_psi = |[a, b]: &[BigInt; 2]| [-b * &norm, a + b * &trace];
        let evaluate = |coefficients: &[BigInt]| {
            coefficients.iter().rev().fold([BigInt::ZERO; 2], |sum, c| {
                let [a, b] = times_psi(&sum);
                [a + c, b]
            })
        };
        let identity = Operator::identity(G::ORDER);
        let chains = [Some(G::relation(identity)), G::trace(identity)];
        let mut polynomials: Vec<_> = chains.iter().flatten().map(Operator::coefficients).collect();
        // Every point of the curve satisfies psi^ORDER = 1.
        polynomials
            .push((0..=G::ORDER).map(|i| BigInt::from(i == G::ORDER) - u8::from(i == 0)).collect());
        let generators = polynomials.iter().map(|polynomial| evaluate(polynomial));
        let basis: Vec<_> = generators.flat_map(|g| [times_psi(&g), g]).collect();
        let minors = basis.iter().flat_map(|[a, b]| basis.iter().map(move |[c, d]| a * d - b * c));
        let index = minors.fold(BigInt::ZERO, |gcd, minor| gcd.gcd(&minor));

        let r = BigInt::from(modulus::<G::ScalarField>());
        assert_eq!(index.gcd(&(cofactor::<G>() * &r * &r)), r);
    }
    in_both_groups!(C, test);
}

pub fn gt_membership_is_sound<C: Curve>() {
    let p = modulus::<C::Fq>();
    let coefficients = C::gt_relation(Operator::identity(C::TargetField::DEGREE)).coefficients();
    let exponent =
        coefficients.iter().rev().fold(BigInt::ZERO, |sum, c| sum * BigInt::from(p.clone()) + c);
    assert_eq!(
        exponent.magnitude().gcd(&cyclotomic_value(C::TargetField::DEGREE, &p)),
        modulus::<C::Fr>()
    );
}

#[inline(never)]
fn splits<F: PrimeField>(lattice: &Lattice, lambda: F, signed: bool) {
    let (dimension, bits) = (lattice.dimension(), lattice.part_bits);
    // No basis is shorter than r^(1 / dimension); a good one is within a few bits of that.
    assert!(bits <= (F::MODULUS_BIT_SIZE as usize).div_ceil(dimension) + 4, "{bits} bits");
    let combined = |parts: &[BigInt]| {
        parts.iter().rev().fold(F::ZERO, |sum, part| sum * lambda + residue::<F>(part))
    };

    let powers = combined(&vec![1.into(); dimension]);
    for (b, half) in (0u8..).zip(lattice.halves) {
        let half = half.iter().rfold(BigUint::ZERO, |high, &limb| (high << 64) + limb);
        assert_eq!(half, integer(&((F::from(b) - powers) / F::from(2u8))));
    }

    let mut scalars = random_scalars::<F>(200);
    let centres =
        (0..2 * dimension as u64).map(|i| lambda.pow([i])).chain([F::ZERO, F::ONE / F::from(2u8)]);
    scalars.extend(centres.flat_map(|k| [k - F::ONE, k, k + F::ONE, -k]));
    let mut rng = seeded_rng();
    for size in [bits - 2, bits - 1, bits].map(|bits| BigInt::from(1) << bits) {
        for signs in (0..256u32).map(|low| low | rng.r#gen::<u32>() << 8) {
            let part = |i: usize| if signs >> (i % 32) & 1 == 1 { 1 - &size } else { &size - 1 };
            scalars.push(combined(&(0..dimension).map(part).collect::<Vec<_>>()));
        }
    }
    let limbs = F::MODULUS.as_ref().len();
    let beyond = [modulus::<F>(), (BigUint::from(1u8) << (64 * limbs)) - 1u8];
    for k in scalars.iter().map(integer).chain(beyond) {
        let parts: Vec<BigInt> =
            lattice.split(&k.to_u64_digits()).into_iter().map(Into::into).collect();
        assert_eq!(combined(&parts), F::from(k.clone()));
        assert!(
            parts.iter().all(|part| part.bits() <= bits as u64 && (signed || !part.is_negative())),
            "{k}"
        );
    }
}

pub fn scalars_split_into_short_parts<C: Curve>() {
    fn test<G: Group>() {
        splits(&G::LATTICE, eigenvalue::<G>(), true);
    }
    in_both_groups!(C, test);
    splits::<C::Fr>(&C::LATTICES.gt, modulus::<C::Fq>().into(), C::TargetField::HAS_CHEAP_INVERSE);
}
