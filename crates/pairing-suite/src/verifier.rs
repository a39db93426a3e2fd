//! Tests of [`pairing_core::verifier`]. Whether an equation is true follows from known logarithms.

use super::back_ends::{on_native_back_ends, on_threads};
use super::seeded_rng;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, CyclotomicMultSubgroup, Field, UniformRand};
use ark_std::rand::{self, CryptoRng, RngCore};
use pairing_core::testing::curve::Curve;
use pairing_core::testing::group::{Affine, G1Config, G2Config};
use pairing_core::testing::pairing::{Engine, G2Prepared};
use pairing_core::verifier::{Accumulator, Equation, Rejection};

fn g1<C: Curve>(k: u64) -> Affine<G1Config<C>> {
    Affine::generator().mul_bigint([k]).into_affine()
}

fn g2<C: Curve>(k: u64) -> Affine<G2Config<C>> {
    Affine::generator().mul_bigint([k]).into_affine()
}

/// `e([a] G, [b] H) e([-c] G, H) = 1`, which is true if `a b = c`.
fn product<C: Curve<TargetField: CyclotomicMultSubgroup>>(
    a: u64,
    b: u64,
    c: u64,
) -> Equation<Engine<C>> {
    Equation::new().pair(g1::<C>(a), g2::<C>(b)).pair(-g1::<C>(c), g2::<C>(1))
}

#[track_caller]
fn assert_false_at<C: Curve<TargetField: CyclotomicMultSubgroup>>(
    equations: &[Equation<Engine<C>>],
    expected: &[usize],
) {
    let batch: Accumulator<_> = equations.iter().cloned().collect();
    let verdict = if expected.is_empty() { Ok(()) } else { Err(Rejection::FalseEquation) };
    assert_eq!(batch.verify(&mut seeded_rng()), verdict);
    assert_eq!(batch.false_equations(&mut seeded_rng()).as_deref(), Ok(expected));
}

pub fn true_equations_are_accepted<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let k = C::Fr::rand(&mut seeded_rng());
    let prepared = G2Prepared::<C>::new(g2::<C>(5));
    let target = Engine::<C>::pairing(g1::<C>(30), g2::<C>(1));
    on_native_back_ends(|_| {
        // More distinct G2 points than the lanes hold, some of them repeated or negated.
        let mut batch: Accumulator<_> =
            (1..11).map(|b| product::<C>(b + 1, b, b * b + b)).collect();
        batch.extend([
            Equation::new().pair(g1::<C>(6), &prepared).equals(target),
            Equation::new().pair(-g1::<C>(15), -g2::<C>(2)).equals(target),
            Equation::new().scaled_pair(k, g1::<C>(2), g2::<C>(15)).equals(target * k),
            Equation::new().scaled_pair(k, g1::<C>(3), &prepared).pair(g1::<C>(5) * -k, g2::<C>(3)),
        ]);
        assert_eq!((batch.push(product(2, 3, 6)), batch.len()), (14, 15));
        on_threads(3, &|| assert_eq!(batch.verify(&mut seeded_rng()), Ok(())));
    });
}

pub fn false_equations_are_named<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let cases: [(usize, &[usize]); 6] =
        [(1, &[]), (1, &[0]), (2, &[0]), (3, &[2]), (3, &[0, 1, 2]), (7, &[1, 4, 5])];
    for (count, wrong) in cases {
        let equation = |i| product::<C>(3, i as u64, 3 * i as u64 + u64::from(wrong.contains(&i)));
        assert_false_at(&(0..count).map(equation).collect::<Vec<_>>(), wrong);
    }
    let target = Engine::<C>::pairing(g1::<C>(6), g2::<C>(1));
    let claim = |k: u64| Equation::new().scaled_pair(k.into(), g1::<C>(1), g2::<C>(2));
    assert_false_at(&[claim(3).equals(target), claim(3), claim(4).equals(target)], &[1, 2]);
}

/// The plain product of these equations is true.
pub fn errors_that_cancel_are_caught<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let [sound, over, under] = [6, 7, 5].map(|c| product::<C>(2, 3, c));
    assert_false_at(&[over.clone(), under.clone()], &[0, 1]);
    assert_false_at(&[sound, over, under], &[1, 2]);
}

/// Gives one byte for ever.
struct Stuck(u8);

impl CryptoRng for Stuck {}

impl RngCore for Stuck {
    fn next_u32(&mut self) -> u32 {
        u32::from_le_bytes([self.0; 4])
    }

    fn next_u64(&mut self) -> u64 {
        u64::from_le_bytes([self.0; 8])
    }

    fn fill_bytes(&mut self, bytes: &mut [u8]) {
        bytes.fill(self.0);
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), rand::Error> {
        self.fill_bytes(bytes);
        Ok(())
    }
}

pub fn no_weight_is_zero<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let batch = Accumulator::from_iter([product::<C>(2, 3, 6), product(2, 3, 7)]);
    for byte in [0, 0xff] {
        assert_eq!(batch.verify(&mut Stuck(byte)), Err(Rejection::FalseEquation));
    }
}

pub fn empty_batches_and_equations_are_rejected<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let mut batch = Accumulator::<Engine<C>>::new();
    assert_eq!(batch.verify(&mut seeded_rng()), Err(Rejection::EmptyBatch));
    assert_eq!(batch.false_equations(&mut seeded_rng()), Err(Rejection::EmptyBatch));
    batch.extend([product(2, 3, 6), Equation::new()]);
    assert_eq!(batch.verify(&mut seeded_rng()), Err(Rejection::EmptyEquation(1)));
    assert_eq!(batch.false_equations(&mut seeded_rng()), Err(Rejection::EmptyEquation(1)));
}

pub fn identities_contribute_nothing<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    // In the third, the two G1 points of one G2 point sum to the identity.
    let cases = [(0, 3, 0), (3, 0, 0), (4, 1, 4), (0, 3, 1), (2, 3, 0)];
    assert_false_at(&cases.map(|(a, b, c)| product::<C>(a, b, c)), &[3, 4]);
}

/// Their pairing is unspecified, but the search ends and keeps to the equation that has them.
pub fn points_off_the_curve_cause_no_panic<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let zero = C::G2Field::ZERO;
    for y in [zero, C::G2Field::ONE.double()] {
        let stray = Affine::<G2Config<C>>::new_unchecked(zero, y);
        let equation = Equation::new().pair(g1::<C>(1), stray).pair(g1::<C>(1), g2::<C>(1));
        assert_false_at(&[equation, product::<C>(2, 3, 6)], &[0]);
    }
}

pub fn right_sides_outside_gt_are_false<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let [zero, two] = [0u8, 2].map(|n| product::<C>(2, 3, 6).equals(PairingOutput(n.into())));
    assert_false_at(&[zero.clone(), product::<C>(2, 3, 6), two, zero], &[0, 2, 3]);
}
