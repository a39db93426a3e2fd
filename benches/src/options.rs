//! The command line of a benchmark.

use crate::{Implementation, Result};
use clap::Parser;
use pairing_core::Backend;
use pairing_report::{BACK_ENDS, RESULTS, in_workspace};
use regex::Regex;
use std::{num::NonZeroUsize, path::PathBuf};

/// A benchmark. Under `cargo bench`, its options come after `--`.
#[derive(Parser)]
pub struct Options {
    /// Cargo passes this. Without it, as under `cargo test`, each operation runs once and is not recorded
    #[arg(long = "bench", hide = true)]
    pub timed: bool,
    /// A few batches of each operation, and no statistics
    #[arg(long, conflicts_with_all = ["baseline", "save_baseline"])]
    pub quick: bool,
    /// Goes through the operations N times, and keeps the least time of each
    #[arg(long, value_name = "N", default_value = "1")]
    pub rounds: NonZeroUsize,
    /// Of portable, mulx, avx2 and ifma; by default those that can run
    #[arg(long = "backend", value_name = "LIST", value_delimiter = ',', value_parser = backend)]
    pub chosen: Option<Vec<Backend>>,
    /// Runs this in each round, and records the times that it prints
    #[arg(long, value_name = "PROGRAM")]
    pub peers: Option<String>,
    /// A regular expression over SUBJECT/OPERATION/BACK-END
    pub filter: Option<Regex>,
    /// Where results are appended
    #[arg(long, value_name = "FILE", default_value = RESULTS, value_parser = results_file)]
    pub results: PathBuf,
    /// Compares with the statistics kept under this name
    #[arg(long, value_name = "NAME")]
    pub baseline: Option<String>,
    /// Keeps criterion's statistics under this name
    #[arg(long, value_name = "NAME")]
    pub save_baseline: Option<String>,
}

fn results_file(path: &str) -> Result<PathBuf> {
    Ok(in_workspace(path))
}

impl Options {
    /// The back ends on which every operation is timed. Portable code is slow, so by default it is
    /// among them only where there is no other.
    pub fn backends(&self) -> Vec<Backend> {
        let skipped = usize::from(Backend::available().count() > 1);
        self.chosen.clone().unwrap_or_else(|| Backend::available().skip(skipped).collect())
    }
}

fn backend(name: &str) -> Result<Backend> {
    let id = name.trim().to_lowercase();
    let Some(listed) = BACK_ENDS.iter().find(|listed| listed.id == id) else {
        let ids = BACK_ENDS.map(|listed| listed.id).join(", ");
        return Err(format!("no back end is called {name:?}: choose among {ids}"));
    };
    let available = Backend::available().find(|&backend| Implementation::Here(backend).id() == id);
    available.ok_or(format!("this processor cannot run the {} back end", listed.name))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Options> {
        Options::try_parse_from(["bench"].into_iter().chain(line.split(' ')))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn values_follow_a_space_or_an_equals_sign() {
        for line in ["--backend portable g1_ --bench", "g1_ --backend=Portable --bench"] {
            let options = parse(line).unwrap();
            assert_eq!(options.backends(), [Backend::Portable]);
            assert!(options.timed && options.filter.unwrap().is_match("bw6-761/g1_mul/portable"));
        }
    }

    #[test]
    fn every_available_back_end_can_be_named() {
        for available in Backend::available() {
            assert_eq!(backend(Implementation::Here(available).id()), Ok(available));
        }
    }

    #[test]
    fn mistakes_are_named() {
        for (line, cause) in [
            ("--backend neon", "no back end is called \"neon\""),
            ("--results --bench", "a value is required for '--results"),
            ("--rounds 0", "invalid value '0' for '--rounds"),
            ("--quick --baseline old", "cannot be used with '--baseline"),
            ("--fast", "unexpected argument '--fast'"),
            ("g1 g2", "unexpected argument 'g2'"),
            ("(g1", "unclosed group"),
        ] {
            assert!(parse(line).err().unwrap().contains(cause), "{line}");
        }
    }
}
