//! Proves a chain of squarings on BW6-761, over the ranks that `mpirun` starts:
//!
//! ```sh
//! cargo build --release --example prove
//! mpirun -n 4 --bind-to none target/release/examples/prove --set-up --constraints 100000
//! ```

use ark_ff::Field;
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
use ark_serialize::{CanonicalSerialize, Compress};
use bw6_761::{BW6_761, Fr};
use clap::Parser;
use pairing_cluster::{Cluster, ShardedKey};
use pairing_files::{Existing, NewFile};
use pairing_groth16::{Progress, VerifyingKey};
use rand::{SeedableRng, rngs::StdRng};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::{error::Error, process::ExitCode, time::Instant};

/// Proves a chain of squarings on BW6-761.
#[derive(Parser)]
struct Options {
    /// The length of the chain
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    constraints: u32,
    /// The proving key, which every rank reads
    #[arg(long, default_value = "proving.key")]
    key: PathBuf,
    /// Makes that key first, unless the file exists
    #[arg(long)]
    set_up: bool,
    /// Lets the set-up replace an existing key, which cannot be made again
    #[arg(long, requires = "set_up")]
    replace_key: bool,
    /// Where the first rank writes the proof
    #[arg(long, default_value = "proof.bin")]
    proof: PathBuf,
    /// Makes the run repeatable, and so gives its secrets away
    #[arg(long)]
    seed: Option<u64>,
}

/// "I know a number from which so many squarings lead to the public input."
struct Chain(u32);

impl ConstraintSynthesizer<Fr> for Chain {
    fn generate_constraints(self, cs: ConstraintSystemRef<Fr>) -> Result<(), SynthesisError> {
        let mut value = Fr::from(3);
        let mut root = cs.new_witness_variable(|| Ok(value))?;
        for left in (0..self.0).rev() {
            let next = || Ok(*value.square_in_place());
            let square = if left == 0 {
                cs.new_input_variable(next)
            } else {
                cs.new_witness_variable(next)
            }?;
            cs.enforce_r1cs_constraint(|| root.into(), || root.into(), || square.into())?;
            root = square;
        }
        Ok(())
    }
}

fn main() -> Result<ExitCode, pairing_cluster::Error> {
    let (options, mut cluster) = (Options::parse(), Cluster::join()?);
    if cluster.is_first() {
        cluster = cluster.with_progress(print_quarters());
    }
    // Once one rank has exited, the launcher ends the others. So each reports before it leaves.
    let outcome =
        run(&cluster, &options).inspect_err(|error| eprintln!("rank {}: {error}", cluster.rank()));
    Ok(if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A line for each quarter of a step, which suits a job's log.
fn print_quarters() -> impl Fn(Progress) + Sync {
    let before = AtomicU8::new(0);
    move |Progress { step, done, .. }| {
        let quarters = (4.0 * done) as u8;
        if before.swap(quarters, Relaxed) < quarters {
            println!("  {step}: {}%", 25 * quarters);
        }
    }
}

fn run(cluster: &Cluster, options: &Options) -> Result<(), Box<dyn Error>> {
    let rng = &mut options.seed.map_or_else(StdRng::from_entropy, StdRng::seed_from_u64);
    let (circuit, mut since) = (|| Chain(options.constraints), Instant::now());
    let mut done = |step: &str| {
        let start = std::mem::replace(&mut since, Instant::now());
        if cluster.is_first() {
            println!("{step} on {} ranks: {:.2?}", cluster.ranks(), start.elapsed());
        }
    };
    if options.set_up {
        let setup = if options.replace_key { Cluster::setup_replacing } else { Cluster::setup };
        let _: VerifyingKey<BW6_761> = setup(cluster, circuit, rng, &options.key, Compress::Yes)?;
        done("Made the key");
    }
    if is_same_file(&options.proof, &options.key) {
        return Err(
            "--proof and --key name the same file, so the proof would replace the key".into()
        );
    }
    let key = ShardedKey::<BW6_761>::load(cluster, &options.key, Compress::Yes)?;
    done("Loaded and validated the key");
    let proof = key.prove(circuit, rng)?;
    done("Proved and verified");
    if cluster.is_first() {
        store(&proof, &options.proof)
            .map_err(|error| format!("{}: {error}", options.proof.display()))?;
    }
    Ok(())
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

/// The file gets its name only when it is whole.
fn store(value: &impl CanonicalSerialize, path: &Path) -> Result<(), Box<dyn Error>> {
    let new = NewFile::create(path, "proof-", Existing::Replace)?;
    value.serialize_compressed(new.file())?;
    Ok(new.finish()?)
}
