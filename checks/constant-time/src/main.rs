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

/// A name, the checks and the controls.
type Curve = (&'static str, fn() -> Outcome, fn() -> Outcome);

const CURVES: &[Curve] = &curves::for_each_curve!(|curve, E| (
    curve.id,
    || check_curve::<E>(invert_ct),
    check_controls::<E>
));

fn run() -> Outcome {
    if !memcheck::is_running() || cfg!(debug_assertions) {
        return Err("this needs a release build under valgrind on x86-64".into());
    }
    let (_, _, controls) = CURVES.first().ok_or(curves::NONE_CHOSEN)?;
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
