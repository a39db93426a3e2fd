//! Pairings and their products.

use super::back_ends::{in_mode, on_all_back_ends, on_native_back_ends};
use super::samples::{G1, G2, cyclotomic_element, edge_integers, known_points, some_of};
use super::textbook::{Tower, generator_times, power};
use super::{panic_message, seeded_rng, vectors};
use ark_ec::AffineRepr;
use ark_ec::pairing::Pairing;
use ark_ff::{AdditiveGroup, CyclotomicMultSubgroup, Field, PrimeField, UniformRand};
use pairing_core::testing::arch::scalar::counting::take_counts;
use pairing_core::testing::arch::state::forced::Mode;
use pairing_core::testing::curve::{Curve, MillerLoop};
use pairing_core::testing::cyclotomic::{cyclotomic_power, gt_power, is_in_gt, repeated_squares};
use pairing_core::testing::field::TowerField;
use pairing_core::testing::field::ring::{Flat, Ring};
use pairing_core::testing::field::tower::embed;
use pairing_core::testing::field::{ConstantTime, VariableTime};
use pairing_core::testing::formulas::target_field::{CyclotomicOps, TargetField};
use pairing_core::testing::group::Projective;
use pairing_core::testing::pairing::{Engine, G2Prepared, final_exponentiation, miller_product};

#[inline(never)]
fn product<C: Curve>(p: &[G1<C>], q: impl IntoIterator<Item = G2Prepared<C>>) -> C::TargetField {
    let miller = miller_product::<C>(&mut p.iter().copied(), &mut q.into_iter());
    final_exponentiation::<C>(&miller).expect("a Miller value is not zero")
}

/// With the lines computed as the loop goes.
pub(super) fn unprepared<C: Curve>(p: &[G1<C>], q: &[G2<C>]) -> C::TargetField {
    product(p, q.iter().map(G2Prepared::from))
}

/// The known `e(G, H)`, to this power.
fn known_power<C: Curve>(exponent: C::Fr) -> C::TargetField {
    let known = vectors::read(C::NAME, "vectors");
    let case = &known["pairings"][0];
    assert_eq!([&case["a"], &case["b"]], ["1", "1"]);
    power(&vectors::element(&case["e"]), exponent.into_bigint().as_ref())
}

pub fn known_answers<C: Curve>() {
    let known = vectors::read(C::NAME, "vectors");
    assert_eq!(G1::<C>::generator(), vectors::point(&known["g1"]));
    assert_eq!(G2::<C>::generator(), vectors::point(&known["g2"]));
    on_all_back_ends(|mode| {
        let cases = vectors::list(&known["pairings"]);
        for case in &cases[if matches!(mode, Mode::Native(_)) { 0 } else { cases.len() - 1 }..] {
            let (p, q) = (vectors::point(&case["p"]), vectors::point(&case["q"]));
            let (a, b): (C::Fr, C::Fr) = (vectors::scalar(&case["a"]), vectors::scalar(&case["b"]));
            assert_eq!(G1::<C>::generator() * a, p, "{mode:?}");
            assert_eq!(G2::<C>::generator() * b, q, "{mode:?}");
            let expected: C::TargetField = vectors::element(&case["e"]);
            assert_eq!(unprepared::<C>(&[p], &[q]), expected, "{mode:?}");
            assert_eq!(product(&[p], [G2Prepared::<C>::new(q)]), expected, "{mode:?}");
        }
    });
}

/// The final exponentiation hides a factor in the prime field, such as Toom's method leaves.
pub fn miller_values_have_no_stray_factor<C: Curve>() {
    let (p, q) = (known_points(5).0, known_points(5).0);
    let miller = |p: &[G1<C>], q: &[G2<C>]| {
        miller_product::<C>(&mut p.iter().copied(), &mut q.iter().map(G2Prepared::from))
    };
    // No lanes take that method.
    let first = in_mode(Mode::Model, || miller(&p[..1], &q[..1]));
    on_native_back_ends(|mode| assert_eq!(miller(&p[..1], &q[..1]), first, "{mode:?}"));
    // Other twists take other lines from three pairs on, and have no such formulas.
    let most = if matches!(C::Loop::TWIST, Some((6, _))) { 5 } else { 2 };
    let mut expected = first;
    for count in 2..=most {
        expected *= miller(&p[count - 1..count], &q[count - 1..count]);
        on_native_back_ends(|mode| {
            assert_eq!(miller(&p[..count], &q[..count]), expected, "{count} pairs, {mode:?}");
        });
    }
}

pub fn products_of_any_length<C: Curve>() {
    let ((p, a), (mut q, mut b)) = (known_points(65), known_points(65));
    q.reverse();
    b.reverse();
    let expected = |n: usize| known_power::<C>(a.iter().zip(&b).take(n).map(|(a, b)| *a * b).sum());
    let lengths = (0..=17).chain(31..=33).chain(63..=65);
    let cases: Vec<_> = lengths.map(|n| (n, expected(n))).collect();
    let best = pairing_core::backend();
    on_all_back_ends(|mode| {
        // The portable kernels run the same loops as the assembly, and the model as IFMA.
        let is_tried = |n| match mode {
            Mode::Native(pairing_core::testing::arch::Backend::Portable) => matches!(n, 0..=4 | 9),
            Mode::Model => n == 9,
            // Long products are cut alike on every back end.
            _ => n < 63 || Mode::Native(best) == mode,
        };
        for (n, expected) in cases.iter().filter(|(n, _)| is_tried(*n)) {
            assert_eq!(unprepared::<C>(&p[..*n], &q[..*n]), *expected, "{n} pairs, {mode:?}");
        }
    });
    on_all_back_ends(|mode| {
        let prepare = |(i, q)| if i % 3 == 0 { G2Prepared::new(q) } else { G2Prepared::from(q) };
        let n = if mode == Mode::Model { 2 } else { 14 };
        let mixed = q[..n].iter().enumerate().map(prepare);
        assert_eq!(product::<C>(&p[..n], mixed), cases[n].1, "{mode:?}");
    });
    super::back_ends::on_thread_pools(&|| {
        assert_eq!(unprepared::<C>(&p[..33], &q[..33]), cases[20].1)
    });
}

pub fn the_identity_drops_its_pair<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let (g, h) = (G1::<C>::generator(), G2::<C>::generator());
    let (zero1, zero2) = (G1::<C>::zero(), G2::<C>::zero());
    let at_infinity = Projective::new_unchecked(h.x, h.y, C::G2Field::ZERO);
    for q in [zero2.into(), at_infinity.into(), G2Prepared::new(zero2), G2Prepared::default()] {
        assert_eq!(product::<C>(&[g, zero1], [q.clone(), q]), C::TargetField::ONE);
    }
    let at_infinity = Projective::new_unchecked(g.x, g.y, C::Fq::ZERO);
    assert_eq!(Engine::<C>::pairing(at_infinity, h).0, C::TargetField::ONE);
    assert_eq!(unprepared::<C>(&[g, -g], &[h, h]), C::TargetField::ONE);
    assert_eq!(final_exponentiation::<C>(&C::TargetField::ZERO), None);
    assert_eq!(final_exponentiation::<C>(&C::TargetField::ONE), Some(C::TargetField::ONE));

    let expected = known_power::<C>(8u8.into());
    for position in 0..9 {
        let (mut p, mut q) = ([g; 9], [h; 9]);
        if position % 2 == 0 {
            p[position] = zero1
        } else {
            q[position] = zero2
        }
        assert_eq!(unprepared::<C>(&p, &q), expected);
    }
}

pub fn unequal_lists_are_refused<C: Curve>() {
    let (g, h) = (G1::<C>::generator(), G2::<C>::generator());
    for (p, q) in
        [(&[g, G1::<C>::zero()][..], &[h][..]), (&[g], &[h, G2::<C>::zero()]), (&[], &[h])]
    {
        assert!(panic_message(&|| _ = unprepared::<C>(p, q)).contains("unequal length"));
    }
}

pub fn clones_of_a_prepared_point_share_its_lines<C: Curve>() {
    let k = C::Fr::from(77u8);
    let prepared = G2Prepared::<C>::from(generator_times(k));
    for _ in 0..2 {
        assert_eq!(product(&[G1::<C>::generator()], [prepared.clone()]), known_power::<C>(k));
    }
}

/// Cyclotomic elements `sum g_i w^i` with `g1 = 0` and with `g5 = 0`, which random input never
/// gives. They solve Granger and Scott's relations, by which `g2` and `g4` vanish only at 1.
fn with_a_zero_coefficient<C: Curve<TargetField: Tower>>() -> [C::TargetField; 2] {
    let lift = |x: C::G2Field| embed::<_, C::TargetField>(&x, 0);
    let w = C::TargetField::basis(C::TargetField::GENERATOR);
    let s = w * w * w;
    let xi = C::G2Field::from_fn(|i| *s.square().coefficient(i));
    let (three, mut rng) = (C::G2Field::from(3u8), seeded_rng());
    // Both cases need `x^3 + 3 m x y^2 = n z^3`, and a scale that meets one more equation.
    let mut cubic_point = |m: C::G2Field, n: C::G2Field| loop {
        let (x, z) = (C::G2Field::rand(&mut rng), C::G2Field::rand(&mut rng));
        if let Some(y) = ((n * z * z * z - x * x * x) / (three * m * x)).square_root() {
            return [x, y, z];
        }
    };
    let [g2, g5, g4] = cubic_point(xi, xi);
    let scale = g4.double() / (three * g2.square() + xi * g5.square());
    let (b, c) = (lift(g4 * scale), lift(g2 * scale) + lift(g5 * scale) * s);
    let first = c * c / b - C::TargetField::ONE + b * s * w + c * w * w;

    let [g4, g1, g2] = cubic_point(C::G2Field::ONE / xi, C::G2Field::ONE / xi);
    let scale = g2.double() / (g1.square() + three * xi * g4.square());
    let (b, c) = (lift(g1 * scale) + lift(g4 * scale) * s, lift(g2 * scale));
    [first, b * b / c - C::TargetField::ONE + b * w + c * w * w]
}

pub fn cyclotomic_formulas<C: Curve<TargetField: Tower>>() {
    let f = cyclotomic_element::<C>(&mut seeded_rng());
    assert!(f.is_cyclotomic() && !C::TargetField::rand(&mut seeded_rng()).is_cyclotomic());
    assert_eq!(f.cyclotomic_squared(), f * f);
    assert_eq!(f.unitary_inverse().times(&f), C::TargetField::ONE);
    let mut elements = [f, C::TargetField::ONE].to_vec();
    if C::TargetField::COMPRESSES {
        elements.extend(with_a_zero_coefficient::<C>());
    }
    for f in elements {
        assert!(f.is_cyclotomic());
        assert_eq!(repeated_squares::<_, VariableTime>(&f, &[0]), [f]);
        assert_eq!(repeated_squares::<_, ConstantTime>(&f, &[0]), [f]);
        let expected = [0, 1, 9].map(|bit| power(&f, &[1 << bit]));
        assert_eq!(repeated_squares::<_, VariableTime>(&f, &[0, 1, 9]), expected);
    }
}

pub fn powers_are_exact<C: Curve>() {
    let (inside, outside) =
        (known_power::<C>(3u8.into()), cyclotomic_element::<C>(&mut seeded_rng()));
    let mut exponents = edge_integers::<C::Fr>();
    exponents.push([1 << 20, 1 << 63].into());
    let cases = exponents.iter().map(|k| (inside, k));
    let cases =
        cases.chain(some_of(exponents.iter().collect(), 6).into_iter().map(|k| (outside, k)));
    let cases: Vec<_> = cases.map(|(f, k)| (f, k, power(&f, k))).collect();
    let k = C::Fr::rand(&mut seeded_rng());
    let split = power(&inside, k.into_bigint().as_ref());
    on_native_back_ends(|mode| {
        for (f, k, expected) in &cases {
            assert_eq!(cyclotomic_power::<C>(f, k), *expected, "{k:?}, {mode:?}");
        }
        assert_eq!(gt_power::<C>(&inside, &k), split, "{mode:?}");
    });
}

pub fn powers_test_membership_on_the_way<C: Curve>() {
    let (inside, mut rng) = (known_power::<C>(3u8.into()), seeded_rng());
    let known = vectors::read(C::NAME, "vectors");
    let outside = vectors::list(&known["gt_outside"]).iter().map(vectors::element);
    let outside = some_of(outside.filter(C::TargetField::is_cyclotomic).collect(), 2);
    let k = C::Fr::rand(&mut rng);
    let limbs = k.into_bigint();
    for f in [inside, C::TargetField::ONE, inside * outside[0]].iter().chain(&outside) {
        let expected = power(f, limbs.as_ref());
        on_native_back_ends(|mode| {
            assert_eq!(cyclotomic_power::<C>(f, limbs.as_ref()), expected, "{mode:?}")
        });
    }
    // The tables are derived by now.
    let products = |operation: &dyn Fn()| {
        in_mode(Mode::Counting, || {
            take_counts();
            operation();
            take_counts().products
        })
    };
    let apart = || assert!(is_in_gt::<C>(&inside) && gt_power::<C>(&inside, &k) != inside);
    apart();
    let (together, apart) =
        (products(&|| _ = cyclotomic_power::<C>(&inside, limbs.as_ref())), products(&apart));
    assert!(together < apart, "{together} products together, {apart} apart");
}

pub fn membership_in_gt<C: Curve>() {
    let known = vectors::read(C::NAME, "vectors");
    let mut outside: Vec<C::TargetField> =
        vectors::list(&known["gt_outside"]).iter().map(vectors::element).collect();
    let mut rng = seeded_rng();
    outside.extend([
        C::TargetField::ZERO,
        -C::TargetField::ONE,
        C::TargetField::from(2u8),
        C::TargetField::rand(&mut rng),
    ]);
    outside.push(cyclotomic_element::<C>(&mut rng));
    let inside = [C::TargetField::ONE, known_power::<C>(5u8.into())];
    on_native_back_ends(|mode| {
        assert!(inside.iter().all(is_in_gt::<C>), "{mode:?}");
        assert!(!outside.iter().any(is_in_gt::<C>), "{mode:?}");
    });
    // Arkworks validates by this power, which takes a shortcut inside GT alone.
    let r = C::Fr::MODULUS;
    assert_eq!(inside[1].pow(r), C::TargetField::ONE);
    assert_eq!(outside[outside.len() - 1].pow(r), power(&outside[outside.len() - 1], r.as_ref()));
}
