//! The program `pairing-circom`.

mod arguments;
mod ceremony;
mod commands;
mod outputs;
mod progress;

use arguments::{Arguments, Command, Export, Groth16, Powersoftau, Prepare, R1cs, Wtns, Zkey};
use pairing_circom::{Cause, Error};
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// What the program says last.
enum Verdict {
    /// With whole lines for the standard output.
    Done(String),
    /// The proof is invalid, or the witness or the transcript is false.
    False(String),
}

/// An input that cannot be used, or an output that cannot be written.
type Failure = Box<dyn std::error::Error>;
type Result<T> = std::result::Result<T, Failure>;

fn about(path: &Path, cause: impl Display) -> Failure {
    format!("{}: {cause}", path.display()).into()
}

/// Where a file disagrees with the `first`, the message names both.
fn against(first: &Path) -> impl Fn(Error) -> String {
    move |error| match error.cause {
        Cause::OtherCurve { .. } | Cause::Count { .. } => format!("{error} by {}", first.display()),
        _ => error.to_string(),
    }
}

fn main() -> ExitCode {
    // The code is the verdict, so it stands even if nobody reads the output.
    let (code, _) = match run() {
        Ok(Verdict::Done(text)) => (0, write!(io::stdout(), "{text}")),
        Ok(Verdict::False(text)) => (1, writeln!(io::stderr(), "{text}")),
        Err(failure) => (2, writeln!(io::stderr(), "error: {failure}")),
    };
    ExitCode::from(code)
}

fn run() -> Result<Verdict> {
    match Arguments::of_process()?.command {
        Command::Groth16(Groth16::Prove { key, witness, proof, public }) => {
            commands::prove(&key, &witness, &proof, &public)
        }
        Command::Groth16(Groth16::Verify { key, public, proof }) => {
            commands::verify(&key, &public, &proof)
        }
        Command::Groth16(Groth16::Setup { circuit, powers, key, force }) => {
            ceremony::setup(&circuit, &powers, &key, &force)
        }
        Command::Powersoftau(step) => match step {
            Powersoftau::New { curve, power, output, force } => {
                ceremony::start(curve, power, output, &force)
            }
            Powersoftau::Contribute(turn) => ceremony::contribute_to_powers((&turn).into()),
            Powersoftau::Beacon(turn) => ceremony::contribute_to_powers((&turn).into()),
            Powersoftau::Truncate { powers, force } => ceremony::truncate(&powers, &force),
            Powersoftau::Prepare(Prepare::Phase2 { old, new, force }) => {
                ceremony::prepare(&old, &new, &force)
            }
            Powersoftau::Verify { powers } => ceremony::verify_powers(&powers),
        },
        Command::Zkey(Zkey::Contribute(turn)) => ceremony::contribute_to_key((&turn).into()),
        Command::Zkey(Zkey::Beacon(turn)) => ceremony::contribute_to_key((&turn).into()),
        Command::Zkey(Zkey::Verify { circuit, powers, key }) => {
            ceremony::verify_key(&circuit, &powers, &key)
        }
        Command::Zkey(Zkey::Export(Export::Verificationkey { key, output })) => {
            commands::export_key(&key, &output)
        }
        Command::R1cs(R1cs::Info { circuit }) => commands::describe(&circuit),
        Command::Wtns(Wtns::Check { circuit, witness }) => {
            commands::check_witness(&circuit, &witness)
        }
    }
}
