//! Tests of [`pairing_core::testing::secret`]. That the functions are constant-time is checked under valgrind.

use super::back_ends::on_all_back_ends;
use super::lattices::eigenvalue;
use super::samples::{G1, G2, in_both_groups, known_points, random_scalars};
use super::textbook::{generator_times, modulus};
use super::{panic_message, seeded_rng};
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::short_weierstrass as stock;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, BitIteratorBE, CyclotomicMultSubgroup, Field, PrimeField};
use ark_ff::{UniformRand, Zero};
use num_bigint::BigUint;
use pairing_core::hashing::hash_to_g2_ct;
use pairing_core::secret::{self, FixedBaseCt, add_ct, msm_ct, mul_ct, neg_ct, pow_ct};
use pairing_core::secret::{decode_ct, encode_ct, multi_pairing_ct, pairing_ct};
use pairing_core::testing::arch::state::forced;
use pairing_core::testing::curve::Curve;
use pairing_core::testing::endomorphism;
use pairing_core::testing::field::ring::Ring;
use pairing_core::testing::formulas::jacobian::complete_sum;
use pairing_core::testing::group::{Affine, G1Config, G2Config, Group};
use pairing_core::testing::pairing::Engine;
use pairing_core::testing::secret::digits::{Recoding, Shape};
use pairing_core::testing::secret::{msm, point, power};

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
        let [table, of_identity] = [point, Affine::identity()].map(|p| FixedBaseCt::new(&p));
        let mut scalars = hard_scalars(eigenvalue::<G>());
        // Where the top row of the table may meet the sum of the others.
        let top_row = (G::ScalarField::MODULUS_BIT_SIZE - 1) / 6 * 6;
        let r = Into::<BigUint>::into(G::ScalarField::MODULUS);
        scalars.push(((&r >> top_row | BigUint::from(1u8)) << (top_row + 1)).into());
        for k in scalars {
            let results = [mul_ct(&point, &k), table.mul_ct(&k), msm_ct(&[point], &[k])];
            assert_eq!(results, [double_and_add(&point, &k); 3], "k = {k}");
        }
        for k in [G::ScalarField::ZERO, UniformRand::rand(&mut seeded_rng())] {
            let results = [mul_ct(&Affine::identity(), &k), of_identity.mul_ct(&k)];
            assert_eq!(results, [Affine::identity(); 2], "k = {k}");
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
    for k in hard_scalars::<C::Fr>(C::Fr::from(modulus::<C::Fq>())) {
        let expected = BitIteratorBE::without_leading_zeros(k.into_bigint()).fold(Field::ONE, step);
        assert_eq!(pow_ct(&base, &k).0, expected, "k = {k}");
    }
    assert!(pow_ct::<Engine<C>>(&PairingOutput::ZERO, &C::Fr::rand(&mut seeded_rng())).is_zero());
}

/// The lanes may compute in floating point, whose time memcheck does not judge. Only the dispatcher
/// leads into them, so it must never be asked.
pub fn back_ends_agree_and_stay_out_of_lanes<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let (k, base) = (C::Fr::rand(&mut seeded_rng()), gt_generator::<C>());
    let (p, q) = (G1::<C>::generator(), G2::<C>::generator());
    let mut portable = None;
    on_all_back_ends(|mode| {
        let before = forced::dispatches();
        let in_g1 = [mul_ct(&p, &k), msm_ct(&[p], &[k]), FixedBaseCt::new(&p).mul_ct(&k)];
        let hashed = hash_to_g2_ct::<Engine<C>>(b"tag", b"").unwrap();
        let in_g2 = [mul_ct(&q, &k), add_ct(&q, &hashed), decode_ct(&encode_ct(&q)).unwrap()];
        let in_gt = [pow_ct(&base, &k), pairing_ct(&p, &q), decode_ct(&encode_ct(&base)).unwrap()];
        assert_eq!(forced::dispatches(), before, "{mode:?}");
        let results = (in_g1, in_g2, in_gt);
        assert_eq!(*portable.get_or_insert(results), results, "{mode:?}");
    });
    let before = forced::dispatches();
    assert_eq!(gt_generator::<C>(), base);
    assert!(forced::dispatches() > before, "a variable-time pairing does ask");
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
    let (of_g1, of_g2) = (eigenvalue::<G1Config<C>>(), eigenvalue::<G2Config<C>>());
    let groups: [(_, C::Fr); 5] = [
        (msm::recoding::<G1Config<C>>(), of_g1),
        (msm::recoding::<G2Config<C>>(), of_g2),
        (point::recoding::<G1Config<C>>(), of_g1),
        (point::recoding::<G2Config<C>>(), of_g2),
        (power::recoding::<C>(), C::Fr::from(modulus::<C::Fq>())),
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
            assert_eq!(recombined(&recoding, lambda, k), k);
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

        points.push(Affine::identity());
        for (p, q) in points.iter().flat_map(|p| points.iter().map(move |q| (p, q))) {
            let (first, second) = (stock::Affine::from(*p), stock::Affine::from(*q));
            assert_eq!(add_ct(p, q), Affine::<G>::from((first + second).into_affine()));
            assert_eq!(neg_ct(p), Affine::<G>::from(-first));
        }
    }
    on_curve::<G1Config<C>>();
    on_curve::<G2Config<C>>();
}

pub fn sums_match_their_logarithms<C: Curve>() {
    fn in_group<G: Group>() {
        // More terms than share their doublings.
        let (mut points, mut logarithms) = known_points::<G>(18);
        let mut scalars = random_scalars::<G::ScalarField>(18);
        // Equal terms, opposite terms, the identity and a zero scalar.
        (points[1], logarithms[1], scalars[1]) = (points[0], logarithms[0], scalars[0]);
        (points[3], logarithms[3], scalars[3]) = (-points[2], -logarithms[2], scalars[2]);
        (points[4], logarithms[4]) = (Affine::identity(), Zero::zero());
        scalars[5] = Zero::zero();
        for terms in [0..0, 0..2, 2..4, 2..5, 3..5, 4..5, 4..7, 0..18] {
            let sum = terms.clone().map(|i| logarithms[i] * scalars[i]).sum();
            let result = msm_ct(&points[terms.clone()], &scalars[terms.clone()]);
            assert_eq!(result, generator_times::<G>(sum), "{terms:?}");
        }
    }
    in_both_groups!(C, in_group);
}

/// The variable-time pairing of the generators is held to the oracle elsewhere.
pub fn pairings_drop_the_identity<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let ((p, a), (q, b)) = (known_points::<G1Config<C>>(2), known_points::<G2Config<C>>(2));
    let power = |k: C::Fr| PairingOutput(gt_generator::<C>().0.pow(k.into_bigint()));
    let (no_p, no_q) = (G1::<C>::identity(), G2::<C>::identity());
    assert_eq!(pairing_ct::<Engine<C>>(&p[0], &q[1]), power(a[0] * b[1]));
    assert!(pairing_ct::<Engine<C>>(&no_p, &q[0]).is_zero());
    assert!(multi_pairing_ct::<Engine<C>>(&[], &[]).is_zero());
    assert!(multi_pairing_ct::<Engine<C>>(&[p[0], no_p], &[no_q; 2]).is_zero());

    // More pairs than share their squarings, with an odd number of identities on each side.
    let (mut g1, mut g2) = (vec![p[0]; 34], vec![q[0]; 34]);
    (g1[1], g2[33], g1[32], g2[32]) = (no_p, no_q, p[1], q[1]);
    let expected = power(a[0] * b[0] * C::Fr::from(31u8) + a[1] * b[1]);
    assert_eq!(multi_pairing_ct::<Engine<C>>(&g1, &g2), expected);
}

pub fn unequal_lists_are_refused<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let p = [G1::<C>::generator(); 2];
    let message = panic_message(&|| _ = msm_ct(&p, &[C::Fr::ONE]));
    assert!(message.ends_with("unequal length: 2 points and 1 scalars"), "{message}");
    let message = panic_message(&|| _ = multi_pairing_ct::<Engine<C>>(&p, &[]));
    assert!(message.ends_with("unequal length: 2 in G1 and 0 in G2"), "{message}");
}

pub fn scalars_match_integers<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let r: BigUint = C::Fr::MODULUS.into();
    let integer = |k: C::Fr| -> BigUint { k.into() };
    let scalars = hard_scalars(<C::Fr as ark_ff::FftField>::GENERATOR);
    for a in &scalars {
        for b in &scalars {
            let (x, y) = (integer(*a), integer(*b));
            assert_eq!(integer(secret::add_scalars_ct::<Engine<C>>(a, b)), (&x + &y) % &r);
            assert_eq!(integer(secret::sub_scalars_ct::<Engine<C>>(a, b)), (&x + &r - &y) % &r);
            assert_eq!(integer(secret::mul_scalars_ct::<Engine<C>>(a, b)), x * y % &r);
        }
    }
    inverses_match_fermat(secret::invert_scalar_ct::<Engine<C>>);
    let rng = &mut seeded_rng();
    for length in 0..300 {
        for bytes in [vec![0xff; length], (0..length).map(|_| u8::rand(rng)).collect()] {
            let scalar = secret::scalar_from_wide_bytes_ct::<Engine<C>>(&bytes);
            assert_eq!(integer(scalar), BigUint::from_bytes_be(&bytes) % &r);
        }
    }
}

pub fn inverses_match_fermat<F: PrimeField>(invert: fn(&F) -> F) {
    let exponent = (Into::<BigUint>::into(F::MODULUS) - 2u8).to_u64_digits();
    for x in hard_scalars(F::GENERATOR) {
        assert_eq!(invert(&x), x.pow(&exponent), "x = {x}");
    }
}
