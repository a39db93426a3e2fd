//! The command line of a benchmark.

use crate::{Implementation, Result};
use pairing_core::Backend;
use pairing_report::{BACK_ENDS, RESULTS, in_workspace};
use regex::Regex;
use std::{num::NonZeroUsize, path::PathBuf};

const USAGE: &str = "Options, after `--`:
  FILTER                a regular expression over SUBJECT/OPERATION/BACK-END
  --quick               a few batches of each operation, and no statistics
  --rounds N            go through the operations N times, and keep the least time of each
  --backend LIST        of portable, mulx, avx2 and ifma; by default those that can run
  --peers PROGRAM       run it in each round, and record the times that it prints
  --results FILE        where results are appended (target/bench-results.tsv)
  --save-baseline NAME  keep criterion's statistics under this name
  --baseline NAME       compare with the statistics kept under this name";

pub struct Options {
    /// False under `cargo test`, which runs each operation once and records nothing.
    pub timed: bool,
    pub quick: bool,
    pub rounds: NonZeroUsize,
    /// The back ends that `--backend` named.
    pub chosen: Option<Vec<Backend>>,
    pub peers: Option<String>,
    pub filter: Option<Regex>,
    pub results: PathBuf,
    pub baseline: Option<String>,
    pub save_baseline: Option<String>,
}

impl Options {
    pub fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Self> {
        let mut options = Self {
            timed: false,
            quick: false,
            rounds: NonZeroUsize::MIN,
            chosen: None,
            peers: None,
            filter: None,
            results: in_workspace(RESULTS),
            baseline: None,
            save_baseline: None,
        };
        while let Some(argument) = arguments.next() {
            let (name, attached) = match argument.split_once('=') {
                Some((name, value)) if name.starts_with("--") => (name, Some(value.to_owned())),
                _ => (&*argument, None),
            };
            let value = || {
                let value = attached.or_else(|| arguments.next());
                value
                    .filter(|value| !value.starts_with("--"))
                    .ok_or(format!("{name} needs a value"))
            };
            match name {
                "--bench" => options.timed = true,
                "--quick" => options.quick = true,
                "--rounds" => {
                    options.rounds =
                        value()?.parse().map_err(|_| "--rounds needs a count of 1 or more")?
                }
                "--backend" => {
                    options.chosen = Some(value()?.split(',').map(backend).collect::<Result<_>>()?)
                }
                "--peers" => options.peers = Some(value()?),
                "--results" => options.results = in_workspace(&value()?),
                "--baseline" => options.baseline = Some(value()?),
                "--save-baseline" => options.save_baseline = Some(value()?),
                _ if name.starts_with('-') || options.filter.is_some() => {
                    return Err(format!("unexpected argument {name}\n\n{USAGE}"));
                }
                _ => options.filter = Some(Regex::new(name).map_err(|error| error.to_string())?),
            }
        }
        if options.quick && (options.baseline.is_some() || options.save_baseline.is_some()) {
            return Err("--quick takes no statistics, so it has no baselines".into());
        }
        Ok(options)
    }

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
        Options::parse(line.split(' ').map(str::to_owned))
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
            ("--results --bench", "--results needs a value"),
            ("--rounds 0", "--rounds needs a count of 1 or more"),
            ("--quick --baseline old", "has no baselines"),
            ("--fast", "unexpected argument --fast"),
            ("g1 g2", "unexpected argument g2"),
            ("(g1", "unclosed group"),
        ] {
            assert!(parse(line).err().unwrap().contains(cause), "{line}");
        }
    }
}
