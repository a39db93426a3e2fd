//! Tests of [`pairing_core::testing::secret`]. That the functions are constant-time is checked under valgrind.

use super::back_ends::on_all_back_ends;
use super::seeded_rng;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::short_weierstrass as stock;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, BitIteratorBE, CyclotomicMultSubgroup, Field, PrimeField};
use ark_ff::{UniformRand, Zero};
use num_bigint::BigUint;
use pairing_core::secret::{mul_ct, pow_ct};
use pairing_core::testing::curve::{Curve, Operator};
use pairing_core::testing::endomorphism;
use pairing_core::testing::field::ring::{Flat, Ring};
use pairing_core::testing::group::{Affine, G1Config, G2Config, Group};
use pairing_core::testing::pairing::Engine;
use pairing_core::testing::secret::digits::{Recoding, Shape, eigenvalue};
use pairing_core::testing::secret::point::complete_sum;
use pairing_core::testing::secret::{point, power};

fn lambda<Fr: PrimeField>(order: usize, relation: fn(Operator) -> Operator) -> Fr {
    eigenvalue(&Fr::MODULUS.into(), &relation(Operator::identity(order)).coefficients()).into()
}

/// Scalars at the ends of the range, and ones that the endomorphism splits into tiny parts.
fn hard_scalars<Fr: PrimeField>(lambda: Fr) -> Vec<Fr> {
    let (one, two) = (Fr::ONE, Fr::from(2u8));
    let all_ones = |bits: u32| Fr::from((BigUint::from(1u8) << bits) - 1u8);
    let mut scalars = vec![Fr::ZERO, one, two, -one, -two, one / two, -one / two];
    scalars.extend([lambda - one, lambda, lambda + one, -lambda, lambda.square()]);
    scalars.extend([all_ones(64), all_ones(Fr::MODULUS_BIT_SIZE - 1), Fr::rand(&mut seeded_rng())]);
    scalars
}

/// By the textbook method on arkworks' own point formulas.
fn double_and_add<G: Group>(point: &Affine<G>, k: &G::ScalarField) -> Affine<G> {
    let point = stock::Affine::from(*point);
    let step =
        |sum: stock::Projective<G>, bit| if bit { sum.double() + point } else { sum.double() };
    BitIteratorBE::without_leading_zeros(k.into_bigint())
        .fold(stock::Projective::ZERO, step)
        .into_affine()
        .into()
}

pub fn multiples_match_double_and_add<C: Curve>() {
    fn in_group<G: Group>() {
        let point = double_and_add(&Affine::<G>::generator(), &0xdead_beef_u32.into());
        for k in hard_scalars(lambda(G::ORDER, G::relation)) {
            assert_eq!(mul_ct(&point, &k), double_and_add(&point, &k), "k = {k}");
        }
        for k in [G::ScalarField::ZERO, UniformRand::rand(&mut seeded_rng())] {
            assert_eq!(mul_ct(&Affine::<G>::identity(), &k), Affine::identity(), "k = {k}");
        }
    }
    in_group::<G1Config<C>>();
    in_group::<G2Config<C>>();
}

fn gt_generator<C: Curve<TargetField: CyclotomicMultSubgroup>>() -> PairingOutput<Engine<C>> {
    Engine::<C>::pairing(Affine::generator(), Affine::generator())
}

pub fn powers_match_square_and_multiply<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let base = gt_generator::<C>();
    let step = |f: C::TargetField, bit| if bit { f.squared().times(&base.0) } else { f.squared() };
    for k in hard_scalars::<C::Fr>(lambda(C::TargetField::DEGREE, C::gt_relation)) {
        let expected = BitIteratorBE::without_leading_zeros(k.into_bigint()).fold(Field::ONE, step);
        assert_eq!(pow_ct(&base, &k).0, expected, "k = {k}");
    }
    assert!(pow_ct::<Engine<C>>(&PairingOutput::ZERO, &C::Fr::rand(&mut seeded_rng())).is_zero());
}

pub fn back_ends_agree<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let (k, base) = (C::Fr::rand(&mut seeded_rng()), gt_generator::<C>());
    let (p, q) = (Affine::<G1Config<C>>::generator(), Affine::<G2Config<C>>::generator());
    let mut portable = None;
    on_all_back_ends(|mode| {
        let results = (mul_ct(&p, &k), mul_ct(&q, &k), pow_ct(&base, &k));
        assert_eq!(*portable.get_or_insert(results), results, "{mode:?}");
    });
}

/// The scalar that the digits of `k` stand for.
fn recombined<Fr: PrimeField>(recoding: &Recoding, lambda: Fr, k: Fr) -> Fr {
    let Shape { span, width, tables, columns, signed } = recoding.shape;
    let digits = recoding.digits(k.into_bigint().as_ref());
    assert_eq!(digits.len(), tables * columns);
    let clear_bit = if signed { -Fr::ONE } else { Fr::ZERO };
    let part = |i: usize| {
        let digits = digits.iter().skip(i / span).step_by(tables);
        let bits = digits.flat_map(|d| (0..width).rev().map(move |j| d >> (i % span * width + j)));
        bits.fold(Fr::ZERO, |sum, bit| {
            sum.double() + if bit & 1 == 1 { Fr::ONE } else { clear_bit }
        })
    };
    (0..span * tables).rfold(Fr::ZERO, |sum, i| sum * lambda + part(i))
}

/// Recoding is cheap, so it gets many more scalars than the multiplications do.
pub fn digits_recombine<C: Curve>() {
    let rng = &mut seeded_rng();
    let (g1_order, g2_order) = (G1Config::<C>::ORDER, G2Config::<C>::ORDER);
    let groups: [(_, C::Fr); 3] = [
        (point::recoding::<G1Config<C>>(), lambda(g1_order, C::g1_relation)),
        (point::recoding::<G2Config<C>>(), lambda(g2_order, C::g2_relation)),
        (power::recoding::<C>(), lambda(C::TargetField::DEGREE, C::gt_relation)),
    ];
    for (recoding, lambda) in groups {
        let Shape { span, width, tables, columns, .. } = recoding.shape;
        let mut scalars = hard_scalars(lambda);
        let powers = (0..2 * span * tables).map(|i| lambda.pow([i as u64]));
        scalars.extend(powers.flat_map(|x| [x - C::Fr::ONE, x, x + C::Fr::ONE]));
        // Every part at one end of the range of the digits or the other.
        let end = C::Fr::from((BigUint::from(1u8) << (width * columns)) - 1u8);
        for _ in 0..200 {
            let ends = (0..span * tables).map(|_| if bool::rand(rng) { end } else { -end });
            scalars.push(ends.fold(C::Fr::ZERO, |sum, part| sum * lambda + part));
            scalars.push(C::Fr::rand(rng));
        }
        for k in scalars {
            assert_eq!(recombined(recoding, lambda, k), k);
        }
    }
}

/// Random scalars never reach the exceptional cases, so they are built here.
pub fn addition_is_complete<C: Curve>() {
    fn on_curve<G: Group>() {
        let rng = &mut seeded_rng();
        let generator = Affine::<G>::generator();
        let mut points = vec![generator, -generator, endomorphism(&generator, 1)];
        points.push(-points[2]);
        // Points of order 2, on the curves that have these.
        let on_x_axis = [0, 1, -1].map(|x| Affine::new_unchecked(x.into(), G::BaseField::ZERO));
        points
            .extend(on_x_axis.into_iter().filter(|p: &Affine<G>| !p.is_zero() && p.is_on_curve()));

        let mut check = |first: stock::Projective<G>, second: &Affine<G>| {
            let scale = G::BaseField::rand(rng);
            let (square, cube) = (scale.square(), scale.square() * scale);
            let scaled = [first.x * square, first.y * cube, first.z * scale];
            let [x, y, z] = complete_sum(&scaled, &[second.x, second.y], G::SMALL_A);
            let expected = first + stock::Affine::from(*second);
            assert_eq!(stock::Projective::new_unchecked(x, y, z), expected);
        };
        for second in &points {
            check(stock::Projective::ZERO, second);
            points.iter().for_each(|&first| check(stock::Affine::from(first).into(), second));
        }
    }
    on_curve::<G1Config<C>>();
    on_curve::<G2Config<C>>();
}

pub fn inverses_match_fermat<F: PrimeField>(invert: fn(&F) -> F) {
    let exponent = (Into::<BigUint>::into(F::MODULUS) - 2u8).to_u64_digits();
    for x in hard_scalars(F::GENERATOR) {
        assert_eq!(invert(&x), x.pow(&exponent), "x = {x}");
    }
}
