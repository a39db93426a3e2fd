//! One test program, so that the prover is compiled once.

mod bw6;
mod released;

use ark_std::rand::{SeedableRng, rngs::StdRng};
use std::{fs, path::Path, path::PathBuf};

fn rng() -> StdRng {
    StdRng::seed_from_u64(1)
}

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}
