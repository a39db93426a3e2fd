//! The prime fields and their towers, against big integers.

use super::back_ends::{on_all_back_ends, on_native_back_ends};
use super::textbook::{Tower, integer, modulus, power, residue};
use super::{seeded_rng, vectors};
use ark_ff::PrimeField;
use ark_std::rand::Rng;
use num_bigint::{BigInt, BigUint};
use pairing_core::Backend;
use pairing_core::testing::arch::radix52::LANES;
use pairing_core::testing::arch::state::forced::Mode;
use pairing_core::testing::curve::Curve;
use pairing_core::testing::field::Montgomery;
use pairing_core::testing::field::PrimeBase;
use pairing_core::testing::field::octet::{Octets, gather, scatter};
use pairing_core::testing::field::ring::{Linear, Ring};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// The elements whose Montgomery form on `count` limbs of `width` bits is extreme.
fn extreme_forms<F: PrimeField>(width: usize, count: usize) -> Vec<F> {
    let (p, one) = (modulus::<F>(), BigUint::from(1u8));
    let full = (&one << width) - 1u8;
    let alternating: BigUint = (0..count - 1).step_by(2).map(|i| &full << (width * i)).sum();
    let top = &one << (width * (count - 1));
    let mut forms =
        vec![BigUint::ZERO, one.clone(), &p - 1u8, &p - 2u8, (&p + 1u8) / 2u8, &p / 2u8];
    forms.extend([&top - 1u8, &p / &top * &top - 1u8, &p / &top * &top, &top - 1u8 - &alternating]);
    forms.extend([alternating, full, top]);
    let radix = F::from(one << (width * count));
    forms.into_iter().map(|form| F::from(form) / radix).collect()
}

fn extremes<F: PrimeField>() -> Vec<F> {
    extreme_forms(64, F::MODULUS.as_ref().len())
}

#[inline(never)]
fn agrees_with_integers<F: PrimeField>(a: F, b: F) {
    let (x, y, p) = (integer(&a), integer(&b), modulus::<F>());
    let same = |got: F, expected: BigUint| assert_eq!(integer(&got), expected % &p, "{x}, {y}");
    same(a + b, &x + &y);
    same(a - b, &x + &p - &y);
    same(-a, &p - &x);
    same(a.double(), &x + &x);
    same(a * b, &x * &y);
    same(a.square(), &x * &x);
    same(
        F::sum_of_products(&[a, b, a, b, a, a], &[a, b, b, a, a, a]),
        (&x + &y).pow(2) + &x * &x * 2u8,
    );
    assert_eq!(
        a.inverse().map(|inverse| integer(&inverse) * &x % &p),
        (!a.is_zero()).then(|| 1u8.into())
    );
}

fn prime_field<F: PrimeField>() {
    let extremes = extremes::<F>();
    let limb = prop_oneof![Just(0), Just(u64::MAX), any::<u64>(), any::<u64>()];
    let element = proptest::collection::vec(limb, F::MODULUS.as_ref().len()).prop_map(|limbs| {
        let bytes: Vec<_> = limbs.into_iter().flat_map(u64::to_le_bytes).collect();
        F::from_le_bytes_mod_order(&bytes) * extremes[1]
    });
    on_native_back_ends(|_| {
        extremes.iter().for_each(|&a| extremes.iter().for_each(|&b| agrees_with_integers(a, b)));
        let config = Config { cases: 200, failure_persistence: None, ..Config::default() };
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
            .run(&(&element, &element), |(a, b)| {
                agrees_with_integers(a, b);
                Ok(())
            })
            .expect("the field agrees with the integers");
    });
}

pub fn prime_fields_agree_with_integers<C: Curve>() {
    let known = vectors::read(C::NAME, "vectors");
    assert_eq!(modulus::<C::Fq>(), vectors::integer(&known["p"]));
    assert_eq!(modulus::<C::Fr>(), vectors::integer(&known["r"]));
    prime_field::<C::Fq>();
    prime_field::<C::Fr>();
}

/// Every operation on unreduced values, with multiples near the largest that any formula takes.
#[inline(never)]
fn lazy_results<R: Ring>(a: &R, b: &R) -> [R; 10] {
    let (ab, aa, bb) = (a.times_wide(b), a.squared_wide(), b.squared_wide());
    [
        a.times(b),
        a.squared(),
        a.plus(b).minus_both(b, b).plus_scaled(-5, a),
        a.negated().minus(b),
        R::reduce(&a.operand_sum(b).times_add(&b.operand_sum(b), &aa)),
        R::reduce(&ab.minus_both(&aa, &bb)),
        R::reduce(&ab.plus_both(&aa, 1, &bb).plus_both(&ab, -1, &bb)),
        R::reduce(&ab.scaled(500).plus(&aa.scaled(400))),
        R::reduce_plus(&ab.minus(&bb).plus_scaled(-900, &aa), -8, a),
        R::reduce_plus(&ab, 8, b),
    ]
}

fn expected_lazy_results<F: PrimeField>(a: &F, b: &F) -> [F; 10] {
    let (a, b) = (&BigInt::from(integer(a)), &BigInt::from(integer(b)));
    let (ab, aa, bb) = (&(a * b), &(a * a), &(b * b));
    let results: [BigInt; 10] = [
        ab.clone(),
        aa.clone(),
        -4 * a - b,
        -a - b,
        2 * ab + 2 * bb + aa,
        ab - aa - bb,
        2 * ab + aa,
        500 * ab + 400 * aa,
        ab - bb - 900 * aa - 8 * a,
        ab + 8 * b,
    ];
    results.map(|result| residue(&result))
}

pub fn lazy_reduction_agrees_with_integers<C: Curve>() {
    let extremes = extremes::<C::Fq>();
    on_native_back_ends(|_| {
        for a in &extremes {
            for b in &extremes {
                assert_eq!(lazy_results(a, b), expected_lazy_results(a, b), "{a}, {b}");
            }
        }
    });
}

pub fn lanes_agree_with_integers<C: Curve>() {
    type Octet<C> = <<C as Curve>::Fq as PrimeBase>::Octet;
    let extremes = extreme_forms::<C::Fq>(52, Octet::<C>::LIMBS);
    let pairs: Vec<_> =
        extremes.iter().flat_map(|&a| extremes.iter().map(move |&b| [a, b])).collect();
    let has_octets = |mode| matches!(mode, Mode::Model | Mode::Native(Backend::Avx512Ifma));
    on_all_back_ends(|mode| {
        let mut rest = &pairs[..if has_octets(mode) { pairs.len() } else { 0 }];
        for live in (1..=LANES).cycle() {
            let Some(jobs) = rest.split_off(..live) else { break };
            let [a, b]: [Octet<C>; 2] = gather(jobs);
            let zeros =
                jobs.iter().rev().fold(u8::MAX, |mask, [a, b]| mask << 1 | u8::from(a == b));
            assert_eq!(a.minus(&b).zero_mask(), zeros);
            let mut negated = a;
            negated.set_lane(0, &Octet::<C>::negated_lane(&a.lane(0)));
            assert_eq!(negated.store()[0], -jobs[0][0]);
            for ([a, b], got) in jobs.iter().zip(scatter::<[C::Fq; 10], _>(&lazy_results(&a, &b))) {
                assert_eq!(got, expected_lazy_results(a, b), "{a}, {b}");
            }
        }
    });
}

pub fn symbols_and_constant_time_inverses<C: Curve>() {
    let p = modulus::<C::Fq>();
    for a in extremes::<C::Fq>().into_iter().chain(super::samples::random_scalars(8)) {
        let euler = integer(&a).modpow(&(&p >> 1), &p);
        assert_eq!(residue::<C::Fq>(&a.symbol().into()), euler.into());
        assert_eq!(a.inverse_ct(), integer(&a).modinv(&p).unwrap_or_default().into());
    }
}

/// Random elements, and elements whose stored coefficients are 0 or `p - 1` in mixed patterns.
fn tower_samples<F: Tower>() -> Vec<F> {
    let (mut rng, largest) = (seeded_rng(), extremes::<F::Prime>()[2]);
    let masks =
        [u32::MAX, 0x5555_5555, 0xaaaa_aaaa, 0x3333_3333, 0xcccc_cccc, 1 << (F::DEGREE - 1)];
    let masks = masks.into_iter().chain(core::iter::repeat_with(|| rng.r#gen()).take(4));
    let pattern = |mask: u32| F::from_fn(|i| largest * F::Prime::from(mask >> i & 1));
    let mut samples: Vec<_> = masks.map(pattern).collect();
    samples.extend([F::ZERO, F::ONE, F::rand(&mut rng), F::rand(&mut rng)]);
    samples
}

fn tower<F: Tower>() {
    let samples = tower_samples::<F>();
    let pairs =
        || samples.iter().flat_map(|a| samples.iter().step_by(3).chain([a]).map(move |b| (a, b)));
    let products: Vec<_> = pairs().map(|(a, b)| a.textbook_product(b)).collect();
    on_native_back_ends(|_| {
        for ((a, b), product) in pairs().zip(&products) {
            assert_eq!(*a * b, *product, "{a}, {b}");
            assert!(a != b || a.square() == *product, "{a}");
        }
        for a in &samples {
            assert_eq!(a.inverse().map(|inverse| inverse * a), (!a.is_zero()).then_some(F::ONE));
        }
    });

    let a = F::rand(&mut seeded_rng());
    let conjugates = core::iter::successors(Some(a), |x| Some(x.frobenius_map(1)));
    assert_eq!(a.frobenius_map(1), power(&a, F::characteristic()));
    for (i, conjugate) in conjugates.clone().take(F::DEGREE + 2).enumerate() {
        assert_eq!(a.frobenius_map(i), conjugate);
    }
    assert_eq!(F::from_base_prime_field(a.norm()), conjugates.take(F::DEGREE).product());
    for a in &samples {
        assert!(a.square().square_root().is_some_and(|root| root == *a || root == -*a), "{a}");
        assert_eq!(a.square_root().is_some(), a.is_square(), "{a}");
    }
}

pub fn towers_agree_with_their_definition<C: Curve<G2Field: Tower, TargetField: Tower>>() {
    tower::<C::G2Field>();
    tower::<C::TargetField>();
}
