//! Prints a curve, an operation and its least time in seconds on each line.

use ark_ec::{CurveGroup, VariableBaseMSM, pairing::Pairing};
use ark_ff::UniformRand;
use std::hint::black_box;
use std::iter::{repeat_with, successors};
use std::time::{Duration, Instant};

const MSM_POINTS: usize = 1 << 10;

fn main() {
    pairing_and_msm::<bls24_509::Bls24_509>("BLS24-509");
    pairing_and_msm::<bw6_761::BW6_761>("BW6-761");
    pairing_and_msm::<bw13_310::Bw13_310>("BW13-310");
    multiples::<bw13_310::G1Projective>("BW13-310");
    multiples::<bw19_286::G1Projective>("BW19-286");
}

/// The first runs also let the engine optimise the code.
fn time<R>(curve: &str, operation: &str, work: impl Fn() -> R) {
    let (start, mut least, mut runs) = (Instant::now(), Duration::MAX, 0);
    while runs < 3 || start.elapsed() < Duration::from_secs(1) {
        let begun = Instant::now();
        black_box(work());
        (least, runs) = (least.min(begun.elapsed()), runs + 1);
    }
    println!("{curve}\t{operation}\t{}", least.as_secs_f64());
}

fn pairing_and_msm<E: Pairing>(curve: &str) {
    let rng = &mut ark_std::test_rng();
    let (p, q) = (E::G1::rand(rng), E::G2Affine::rand(rng));
    let multiples = successors(Some(p), |sum| Some(*sum + p));
    let bases = E::G1::normalize_batch(&multiples.take(MSM_POINTS).collect::<Vec<_>>());
    let scalars: Vec<_> = repeat_with(|| E::ScalarField::rand(rng)).take(MSM_POINTS).collect();
    time(curve, "pairing", || E::pairing(bases[0], q));
    time(curve, "MSM of 2^10", || E::G1::msm(&bases, &scalars));
}

fn multiples<G: CurveGroup>(curve: &str) {
    let rng = &mut ark_std::test_rng();
    let scalars: [_; 16] = std::array::from_fn(|_| G::ScalarField::rand(rng));
    time(curve, "16 multiples in G1", || scalars.iter().fold(G::generator(), |point, k| point * k));
}
