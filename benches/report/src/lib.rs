//! The results of the benchmarks, and the report on them. See `docs/benchmarks.md`.

mod blst;
mod catalogue;
mod chart;
mod circuits;
mod comparison;
mod counts;
mod format;
mod gnark;
mod groth16;
mod report;
mod results;
mod rivals;
mod tables;
#[cfg(test)]
mod tests;

pub use catalogue::{BACK_ENDS, BackEnd};
pub use report::Report;
pub use results::{ARKWORKS, BLST, Row};

use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// A result whose error is a message for the user.
pub type Result<T> = std::result::Result<T, String>;

/// Where the results are kept, unless `--results` names another file.
pub const RESULTS: &str = "target/bench-results.tsv";

/// Cargo starts benchmarks in their package's folder, so relative paths are taken from the root of
/// the workspace instead.
pub fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("benches/report").join(path)
}

/// Prints the error, if there is one.
pub fn exit_code(result: Result<()>) -> ExitCode {
    result
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
