//! Runs the `_ct` functions, and whole protocols, on secrets that memcheck tracks.
//! `.ci/checks/constant-time` builds this program and starts it under valgrind.
#![cfg_attr(
    not(feature = "functions"),
    allow(dead_code, reason = "a ceremony needs less of the harness")
)]

#[cfg(feature = "ceremony")]
mod ceremony;
#[cfg(feature = "functions")]
mod functions;
mod generator;
mod harness;
mod memcheck;
#[cfg(feature = "functions")]
mod protocols;

use harness::Outcome;
use std::process::ExitCode;

fn named(name: &str, checks: fn() -> Outcome) -> Outcome {
    checks().map_err(|error| format!("{name}: {error}"))?;
    println!("{name}: constant time");
    Ok(())
}

#[cfg(feature = "functions")]
fn functions_and_protocols() -> Outcome {
    /// A name, the checks and the controls.
    type Curve = (&'static str, fn() -> Outcome, fn() -> Outcome);

    const CURVES: &[Curve] = &curves::for_each_curve!(|curve, E| (
        curve.id,
        functions::check::<E>,
        functions::controls::<E>
    ));

    let (_, _, controls) = CURVES.first().ok_or(curves::NONE_CHOSEN)?;
    let curves = CURVES.iter().map(|&(name, checks, _)| (name, checks));
    curves.chain(protocols::ALL).try_for_each(|(name, checks)| named(name, checks))?;
    controls()?;
    println!("the variable-time controls were caught");
    Ok(())
}

fn run() -> Outcome {
    if !memcheck::is_running() || cfg!(debug_assertions) {
        return Err("this needs a release build under valgrind on x86-64".into());
    }
    pairing_core::set_backend(pairing_core::Backend::Portable)?;
    #[cfg(feature = "functions")]
    functions_and_protocols()?;
    #[cfg(feature = "ceremony")]
    named("a ceremony on bls12-381", ceremony::both_phases)?;
    harness::on_each_back_end(&|| {
        println!("back end: {}", pairing_core::backend());
        Ok(())
    })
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
