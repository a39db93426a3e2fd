//! Runs one example on BW6-761.

use ark_std::rand::{SeedableRng, rngs::StdRng};
use bw6_761::BW6_761;
use pairing_snarks::{Result, demos, files::Existing};
use std::{env, ffi::OsString, path::Path, process::ExitCode};

const USAGE: &str = "Usage: cargo run --release -p pairing-snarks -- EXAMPLE

  groth16 [DEPTH [FOLDER]]    a Merkle path (20), with keys and proof as files (target/groth16)
    --replace-keys            lets it replace the keys that the folder has
  kzg [DEGREE]                a polynomial commitment and its opening (16383)
  batch [PROOFS]              Groth16 proofs verified together, and the bad one named (16)
  recursion [DEPTH [PROOFS]]  Merkle paths (20) proved on BLS12-377 (1), verified in a BW6-761 proof
  aggregation [PROOFS]        proofs under two keys (2), verified in a BW6-761 proof with one input";

fn main() -> ExitCode {
    match run(env::args_os().skip(1).collect()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(mut arguments: Vec<OsString>) -> Result<()> {
    let replaces_keys = arguments.extract_if(.., |word| word == "--replace-keys").count() > 0;
    let existing_keys = if replaces_keys { Existing::Replace } else { Existing::Keep };
    let number = |position: usize, name: &str, default: usize, most: usize| {
        let Some(text) = arguments.get(position) else { return Ok(default) };
        let size = text.to_str().and_then(|text| text.parse().ok());
        size.filter(|size| (1..=most).contains(size))
            .ok_or(format!("{name} must be a number from 1 to {most}, not {text:?}"))
    };
    let size = |name, default, most| number(1, name, default, most);
    let rng = &mut StdRng::from_entropy();
    match (arguments.first().and_then(|name| name.to_str()), arguments.len()) {
        (Some("groth16"), ..=3) => {
            let folder = arguments.get(2).map_or(Path::new("target/groth16"), Path::new);
            demos::groth16::<BW6_761>(size("DEPTH", 20, 256)?, folder, existing_keys, rng)
        }
        (Some("kzg"), ..=2) => demos::kzg::<BW6_761>(size("DEGREE", 16383, 1 << 22)?, rng),
        (Some("batch"), ..=2) => demos::batch::<BW6_761>(size("PROOFS", 16, 1 << 16)?, rng),
        (Some("recursion"), ..=3) => {
            demos::recursion(size("DEPTH", 20, 256)?, number(2, "PROOFS", 1, 64)?, rng)
        }
        (Some("aggregation"), ..=2) => demos::aggregation(size("PROOFS", 2, 64)?, rng),
        (Some("-h" | "--help"), _) => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(format!("expected one example and its arguments\n\n{USAGE}").into()),
    }
}
