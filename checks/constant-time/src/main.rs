//! Runs the `_ct` functions, and whole protocols, on secrets that memcheck tracks.
//! `.ci/checks/constant-time` builds this program and starts it under valgrind.

mod ceremony;
mod functions;
mod harness;
mod memcheck;
mod protocols;

use harness::Outcome;
use std::process::ExitCode;

/// A name, the checks and the controls.
type Curve = (&'static str, fn() -> Outcome, fn() -> Outcome);

const CURVES: &[Curve] = &curves::for_each_curve!(|curve, E| (
    curve.id,
    functions::check::<E>,
    functions::controls::<E>
));

fn run() -> Outcome {
    if !memcheck::is_running() || cfg!(debug_assertions) {
        return Err("this needs a release build under valgrind on x86-64".into());
    }
    pairing_core::set_backend(pairing_core::Backend::Portable)?;
    let (_, _, controls) = CURVES.first().ok_or(curves::NONE_CHOSEN)?;
    let curves = CURVES.iter().map(|&(name, checks, _)| (name, checks));
    for (name, checks) in curves.chain(protocols::ALL).chain([ceremony::CHECK]) {
        checks().map_err(|error| format!("{name}: {error}"))?;
        println!("{name}: constant time");
    }
    controls()?;
    println!("the variable-time controls were caught");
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
