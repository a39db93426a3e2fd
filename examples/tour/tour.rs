//! Computes pairings on the main curves, checks that they are bilinear, and times them.
//!
//! Run it with `cargo run --release -p pairing-tour`. Add `--features curves/all` for every curve.

use ark_ec::pairing::Pairing;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{UniformRand, Zero};
use ark_std::rand::{SeedableRng, rngs::StdRng};
use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// The time for which each curve's pairing is repeated.
const TIMING: Duration = Duration::from_millis(200);

fn main() -> ExitCode {
    // A program reaches these times by itself, after some hundreds of pairings at most.
    pairing_core::use_lanes_at_once();
    println!("Back end: {}", pairing_core::backend());
    if cfg!(debug_assertions) {
        println!("This is a debug build: add --release for times that mean something.");
    }
    println!("\n{:<16} {:>11}  e(aP, bQ) = e(P, Q)^(ab)", "Curve", "Pairing");
    let bilinear: &[bool] = &curves::for_each_curve!(|curve, E| visit::<E>(curve.name));
    if bilinear.len() < curves::ALL.len() {
        println!("\nAdd `--features curves/all` for all {} curves.", curves::ALL.len());
    }
    if bilinear.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// Prints a curve's line, and returns whether its pairing is bilinear and not trivial.
fn visit<E: Pairing>(name: &str) -> bool {
    let mut rng = StdRng::seed_from_u64(0);
    let (a, b) = (E::ScalarField::rand(&mut rng), E::ScalarField::rand(&mut rng));
    let (p, q) = (E::G1Affine::generator(), E::G2Affine::generator());
    let (ap, bq) = ((p * a).into_affine(), (q * b).into_affine());

    // Arkworks writes GT additively: `*` is the power, and zero is the identity.
    let base = E::pairing(p, q);
    let bilinear = !base.is_zero() && E::pairing(ap, bq) == base * (a * b);

    let time = fastest(|| _ = black_box(E::pairing(black_box(ap), black_box(bq))));
    let verdict = if bilinear { "holds" } else { "FAILS" };
    println!("{name:<16} {:>8.3} ms  {verdict}", time.as_secs_f64() * 1e3);
    bilinear
}

/// The shortest of many runs, which is the one that other processes disturbed least.
fn fastest(run: impl Fn()) -> Duration {
    let begun = Instant::now();
    let mut best = Duration::MAX;
    while begun.elapsed() < TIMING {
        let start = Instant::now();
        run();
        best = best.min(start.elapsed());
    }
    best
}
