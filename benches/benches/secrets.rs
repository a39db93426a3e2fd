//! The time of each constant-time function beside its variable-time namesake, on one thread.
//!
//! `cargo bench -p pairing-benches --bench secrets --features curves/main`

use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::UniformRand;
use pairing_core::secret::{FixedBaseCt, msm_ct, mul_ct, pairing_ct};
use pairing_core::{Affine, Backend, Group, PairingEngine, Projective, hashing, set_backend};
use pairing_core::{G1Config, G2Config};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Variable-time code gets the mean over this many inputs.
const INPUTS: usize = 4;
const TERMS: usize = 12;
const TIME_FOR_A_ROW: Duration = Duration::from_millis(300);

/// Runs batches of the two by turns, and prints the least time of each and their ratio.
fn compare<A, B>(name: &str, first: impl Fn(usize) -> A, second: impl Fn(usize) -> B) {
    let batch = |operation: &dyn Fn(usize)| {
        let start = Instant::now();
        (0..INPUTS).for_each(operation);
        start.elapsed().as_secs_f64() * 1e6 / INPUTS as f64
    };
    let (start, mut rounds, mut a, mut b) = (Instant::now(), 0, f64::MAX, f64::MAX);
    while rounds < 4 || start.elapsed() < TIME_FOR_A_ROW {
        a = a.min(batch(&|i| _ = black_box(first(black_box(i)))));
        b = b.min(batch(&|i| _ = black_box(second(black_box(i)))));
        rounds += 1;
    }
    println!("  {name:<32} {a:>9.1} us / {b:>9.1} us = {:.2}", a / b);
}

fn group<G: Group>(name: &str) {
    let rng = &mut ark_std::test_rng();
    let scalars = [(); INPUTS].map(|()| [(); TERMS].map(|()| G::ScalarField::rand(rng)));
    let points = scalars[0].map(|k| (Affine::<G>::generator() * k).into_affine());
    compare(
        &format!("{name}: msm_ct / msm, {TERMS} terms"),
        |i| msm_ct(&points, &scalars[i]),
        |i| Projective::msm_unchecked(&points, &scalars[i]),
    );
    let table = FixedBaseCt::new(&points[0]);
    compare(
        &format!("{name}: mul_ct / FixedBaseCt"),
        |i| mul_ct(&points[0], &scalars[i][0]),
        |i| table.mul_ct(&scalars[i][0]),
    );
}

fn curve<E: PairingEngine>(name: &str) {
    println!("{name}");
    let (p, q) = (E::G1Affine::generator(), E::G2Affine::generator());
    compare("pairing_ct / pairing", |_| pairing_ct::<E>(&p, &q), |_| E::pairing(p, q));
    compare(
        "hash_to_g1_ct / hash_to_g1",
        |i| hashing::hash_to_g1_ct::<E>(b"BENCH", &[i as u8; 32]),
        |i| hashing::hash_to_g1::<E>(b"BENCH", &[i as u8; 32]),
    );
    group::<G1Config<E::Curve>>("G1");
    group::<G2Config<E::Curve>>("G2");
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Constant-time code uses no vector lanes, so this is the like-for-like back end.
    set_backend(Backend::MulxAdx)
        .or_else(|_| set_backend(Backend::Aarch64))
        .or_else(|_| set_backend(Backend::Portable))?;
    println!("back end: {}", pairing_core::backend());
    let curves: &[()] = &curves::for_each_curve!(|names, E| curve::<E>(names.name));
    if curves.is_empty() { Err(curves::NONE_CHOSEN.into()) } else { Ok(()) }
}
