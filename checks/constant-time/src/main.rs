//! Runs the `_ct` functions on secrets that memcheck tracks. `.ci/checks/constant-time` builds this
//! program and starts it under valgrind.

mod memcheck;

use ark_ec::{AffineRepr, CurveGroup, pairing::PairingOutput};
use ark_ff::Field;
use memcheck::{publish, reports, secret};
use pairing_core::secret::{invert_ct, mul_ct, pow_ct};
use pairing_core::{Affine, Backend, Group, PairingEngine, backend, gt, set_backend};
use std::{hint::black_box, process::ExitCode};

type Outcome = Result<(), String>;

/// `operation` must raise no report, and must give `expected`.
fn is_constant_time<T: PartialEq>(name: &str, expected: T, operation: impl Fn() -> T) -> Outcome {
    let before = reports();
    let (result, secret_bytes) = publish(operation());
    match reports() - before {
        // Otherwise memcheck lost track of the secret, and its silence shows nothing.
        0 if secret_bytes < size_of::<T>() / 2 => {
            Err(format!("{name} does not depend on a secret"))
        }
        0 if result != expected => Err(format!("{name} gives a wrong result")),
        0 => Ok(()),
        count => Err(format!("{name} lets a secret decide {count} branches or addresses")),
    }
}

/// A variable-time control, which must raise a report.
fn is_caught<T>(name: &str, operation: impl Fn() -> T) -> Outcome {
    let before = reports();
    publish(operation());
    if reports() > before { Ok(()) } else { Err(format!("memcheck missed {name}")) }
}

fn check_group<G: Group>(name: &str, k: G::ScalarField) -> Outcome {
    let point = Affine::<G>::generator();
    is_constant_time(name, (point * k).into_affine(), || mul_ct(&secret(point), &secret(k)))
}

/// One scalar is enough: if no branch depends on it, every other takes the same path.
fn check_curve<E: PairingEngine>(invert: fn(&E::ScalarField) -> E::ScalarField) -> Outcome {
    let k = E::ScalarField::from(3u8).pow([1000]);
    check_group::<pairing_core::G1Config<E::Curve>>("mul_ct in G1", k)?;
    check_group::<pairing_core::G2Config<E::Curve>>("mul_ct in G2", k)?;
    let f: PairingOutput<E> = E::pairing(E::G1Affine::generator(), E::G2Affine::generator());
    is_constant_time("pow_ct", gt::pow(&f, &k), || pow_ct(&secret(f), &secret(k)))?;
    is_constant_time("the product in GT", f + f, || secret(f) + secret(f))?;
    is_constant_time("invert_ct", E::ScalarField::ONE / k, || invert(&secret(k)))
}

/// The same harness must catch a branch in the library, and a read at a secret index.
fn check_controls<E: PairingEngine>() -> Outcome {
    let k = E::ScalarField::from(3u8).pow([1000]);
    is_caught("a variable-time multiplication", || E::G1Affine::generator() * secret(k))?;
    is_caught("a read at a secret index", || black_box(&[0u8; 256])[usize::from(secret(7u8))])
}

macro_rules! each_curve {
    ($($feature:literal => $engine:ty),* $(,)?) => {
        &[$(
            #[cfg(feature = $feature)]
            ($feature, || check_curve::<$engine>(invert_ct), check_controls::<$engine>),
        )*]
    };
}

/// A name, the checks and the controls.
type Curve = (&'static str, fn() -> Outcome, fn() -> Outcome);

const CURVES: &[Curve] = each_curve! {
    "afg16-766" => afg16_766::Afg16_766,
    "bls12-1150" => bls12_1150::Bls12_1150,
    "bls24-505-snark" => bls24_505_snark::Bls24_505Snark,
    "bls24-509" => bls24_509::Bls24_509,
    "bls24-509-snark" => bls24_509_snark::Bls24_509Snark,
    "bw13-310" => bw13_310::Bw13_310,
    "bw19-286" => bw19_286::Bw19_286,
    "bw6-761" => bw6_761::BW6_761,
    "fm16-765" => fm16_765::Fm16_765,
    "fm18-768" => fm18_768::Fm18_768,
    "kss16-766" => kss16_766::Kss16_766,
    "kss18-638" => kss18_638::Kss18_638,
    "sg18-638" => sg18_638::Sg18_638,
};

fn run() -> Outcome {
    if !memcheck::is_running() || cfg!(debug_assertions) {
        return Err("this needs a release build under valgrind on x86-64".into());
    }
    let (_, _, controls) = CURVES.first().ok_or("no curve's feature is on")?;
    match std::env::args().nth(1).as_deref() {
        Some("portable") => set_backend(Backend::Portable).map_err(|error| error.to_string())?,
        Some("mulx") => memcheck::use_mulx_adx(),
        _ => return Err("name a back end: portable or mulx".into()),
    }
    for (name, checks, _) in CURVES {
        checks().map_err(|error| format!("{name}: {error}"))?;
        println!("{name}: constant time");
    }
    controls()?;
    println!("the variable-time controls were caught\nback end: {}", backend());
    Ok(())
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("constant-time: {error}");
            ExitCode::FAILURE
        }
    }
}
