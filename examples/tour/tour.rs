//! Computes pairings on every curve, checks that they are bilinear, and times them.
//!
//! Run it with `cargo run --release --example tour`.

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
    println!("Back end: {}", pairing_core::backend());
    if cfg!(debug_assertions) {
        println!("This is a debug build: add --release for times that mean something.");
    }
    println!("\n{:<16} {:>11}  {:<26} Note", "Curve", "Pairing", "e(aP, bQ) = e(P, Q)^(ab)");
    let bilinear = [
        visit::<bls24_509::Bls24_509>("BLS24-509", "the fastest at the 192-bit level"),
        visit::<bls24_509_snark::Bls24_509Snark>("BLS24-509-SNARK", "192-bit level, large FFTs"),
        visit::<kss18_638::Kss18_638>("KSS18-638", "192-bit level"),
        visit::<sg18_638::Sg18_638>("SG18-638", "rated 187 bits, short of 192"),
        visit::<afg16_766::Afg16_766>("AFG16-766", "192-bit level"),
        visit::<bw6_761::BW6_761>("BW6-761", "rated 126 bits, for recursion over BLS12-377"),
        visit::<bw13_310::Bw13_310>("BW13-310", "128-bit level, small G1"),
        visit::<bls24_505_snark::Bls24_505Snark>("BLS24-505-SNARK", "192-bit level, large FFTs"),
        visit::<kss16_766::Kss16_766>("KSS16-766", "192-bit level"),
        visit::<fm16_765::Fm16_765>("FM16-765", "192-bit level"),
        visit::<fm18_768::Fm18_768>("FM18-768", "192-bit level"),
        visit::<bls12_1150::Bls12_1150>("BLS12-1150", "192-bit level"),
        visit::<bw19_286::Bw19_286>("BW19-286", "128-bit level, the smallest G1"),
    ];
    if bilinear.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// Prints a curve's line, and returns whether its pairing is bilinear and not trivial.
fn visit<E: Pairing>(name: &str, note: &str) -> bool {
    let mut rng = StdRng::seed_from_u64(0);
    let (a, b) = (E::ScalarField::rand(&mut rng), E::ScalarField::rand(&mut rng));
    let (p, q) = (E::G1Affine::generator(), E::G2Affine::generator());
    let (ap, bq) = ((p * a).into_affine(), (q * b).into_affine());

    // Arkworks writes GT additively: `*` is the power, and zero is the identity.
    let base = E::pairing(p, q);
    let bilinear = !base.is_zero() && E::pairing(ap, bq) == base * (a * b);

    let time = fastest(|| _ = black_box(E::pairing(black_box(ap), black_box(bq))));
    let verdict = if bilinear { "holds" } else { "FAILS" };
    println!("{name:<16} {:>8.3} ms  {verdict:<26} {note}", time.as_secs_f64() * 1e3);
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
