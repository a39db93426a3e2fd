//! Each test starts itself again under `mpirun`, over shared memory and loopback only.

mod bases;
mod copies;
mod example;
mod faults;
mod groth16;
mod key_file;
mod mpi_contract;
mod released;

use ark_ff::Field;
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
use ark_serialize::{CanonicalSerialize, Compress};
use bls12_377::{Bls12_377, Fr};
use pairing_cluster::{Cluster, Error};
use pairing_groth16::{Groth16, ProvingKey};
use rand::{SeedableRng, rngs::StdRng};
use std::path::{Path, PathBuf};
use std::{env, ffi::OsStr, fs, process::Command, sync::Mutex};

const FOLDER: &str = "RANKS_FOLDER";

/// Whether a job succeeded, and all that it printed.
type Outcome = (bool, String);

/// A job that hangs is ended, and fails the test.
fn mpirun(ranks: usize, folder: &Path, command: &[&OsStr]) -> Outcome {
    // Waiting ranks spin, so jobs take turns.
    static TURN: Mutex<()> = Mutex::new(());
    const OPTIONS: &str = "--allow-run-as-root --oversubscribe --bind-to none --mca btl self,vader \
        --mca pml ob1 --mca oob_tcp_if_include lo --mca plm isolated --mca mpi_yield_when_idle 1";

    let _turn = TURN.lock();
    let output = Command::new("timeout")
        .args(["300", "mpirun", "-n", &ranks.to_string()])
        .args(OPTIONS.split(' '))
        .args(command)
        .env(FOLDER, folder)
        .current_dir(folder)
        .output()
        .expect("timeout and mpirun are installed");
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_ne!(output.status.code(), Some(124), "the job hung:\n{text}");
    (output.status.success(), text)
}

/// Runs the calling test on each number of ranks, in one folder that `prepare` fills. On a rank it
/// runs `test` and does not return.
fn launch(
    counts: &[usize],
    prepare: impl FnOnce(&Path),
    test: impl FnOnce(&Path),
) -> (Vec<Outcome>, tempfile::TempDir) {
    if let Some(folder) = env::var_os(FOLDER) {
        test(&PathBuf::from(folder));
        println!("the rank passed");
        std::process::exit(0);
    }
    let (folder, program) = (tempfile::tempdir().unwrap(), env::current_exe().unwrap());
    prepare(folder.path());
    let name = std::thread::current().name().expect("a test has a thread of its name").to_owned();
    let command = [program.as_os_str(), name.as_ref(), "--exact".as_ref(), "--nocapture".as_ref()];
    (counts.iter().map(|&ranks| mpirun(ranks, folder.path(), &command)).collect(), folder)
}

/// [`launch`], where every rank must pass.
fn on_ranks(counts: &[usize], prepare: impl FnOnce(&Path), test: impl FnOnce(Cluster, &Path)) {
    let (outcomes, _) = launch(counts, prepare, |folder| test(Cluster::join().unwrap(), folder));
    counts.iter().zip(&outcomes).for_each(|(&ranks, outcome)| assert_passed(ranks, outcome));
}

#[track_caller]
fn assert_passed(ranks: usize, (succeeded, text): &Outcome) {
    let passed = text.matches("the rank passed").count();
    assert!(*succeeded && passed == ranks, "on {ranks} ranks:\n{text}");
}

#[track_caller]
fn assert_ended((succeeded, text): &Outcome, causes: &[&str]) {
    assert!(!succeeded && !text.contains("the rank passed"), "{text}");
    assert!(causes.iter().all(|cause| text.contains(cause)), "{text}");
}

#[track_caller]
fn assert_names<T>(result: Result<T, Error>, cause: &str) {
    let message = result.err().expect("the call fails").to_string();
    assert!(message.contains(cause), "'{message}' does not name '{cause}'");
}

fn seeded(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

fn bytes(value: &impl CanonicalSerialize, compress: Compress) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_with_mode(&mut bytes, compress).unwrap();
    bytes
}

/// `rounds` steps of `x -> x^2` from the public 3. The last is off by `error`.
#[derive(Clone, Copy)]
struct Squares {
    rounds: usize,
    error: u8,
}

const SQUARES: Squares = Squares { rounds: 101, error: 0 };

impl<F: Field> ConstraintSynthesizer<F> for Squares {
    fn generate_constraints(self, cs: ConstraintSystemRef<F>) -> Result<(), SynthesisError> {
        let mut value = F::from(3);
        let mut root = cs.new_input_variable(|| Ok(value))?;
        for left in (0..self.rounds).rev() {
            value = value.square() + F::from(if left == 0 { self.error } else { 0 });
            let square = cs.new_witness_variable(|| Ok(value))?;
            cs.enforce_r1cs_constraint(|| root.into(), || root.into(), || square.into())?;
            root = square;
        }
        Ok(())
    }
}

/// The key that one process makes, which is also written to `path`.
fn stored_key(circuit: Squares, seed: u64, path: &Path) -> ProvingKey<Bls12_377> {
    let (key, _) = Groth16::setup(circuit, &mut seeded(seed)).unwrap();
    fs::write(path, bytes(&key, Compress::Yes)).unwrap();
    key
}

const INPUTS: [Fr; 1] = [ark_ff::MontFp!("3")];
