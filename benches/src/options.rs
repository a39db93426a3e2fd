//! The command line of a benchmark.

use crate::{Implementation, RESULTS, Result, in_workspace};
use pairing_core::Backend;
use regex::Regex;
use std::{num::NonZeroUsize, path::PathBuf};

const USAGE: &str = "Options, after `--`:
  FILTER                a regular expression over SUBJECT/OPERATION/BACK-END
  --quick               about a tenth of the time
  --rounds N            go through the operations N times, and keep the least time of each
  --backend LIST        of portable, mulx and ifma; by default those of the last two that can run
  --results FILE        where results are appended (target/bench-results.tsv)
  --save-baseline NAME  keep criterion's statistics under this name
  --baseline NAME       compare with the statistics kept under this name";

pub struct Options {
    /// False under `cargo test`, which runs each operation once and records nothing.
    pub timed: bool,
    pub quick: bool,
    pub rounds: NonZeroUsize,
    pub backends: Vec<Backend>,
    pub filter: Option<Regex>,
    pub results: PathBuf,
    pub baseline: Option<String>,
    pub save_baseline: Option<String>,
}

impl Options {
    pub fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Self> {
        let mut backends: Vec<_> = Backend::available().collect();
        if backends.len() > 1 {
            backends.retain(|&backend| backend != Backend::Portable);
        }
        let mut options = Self {
            timed: false,
            quick: false,
            rounds: NonZeroUsize::MIN,
            backends,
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
                    options.backends = value()?.split(',').map(backend).collect::<Result<_>>()?
                }
                "--results" => options.results = in_workspace(&value()?),
                "--baseline" => options.baseline = Some(value()?),
                "--save-baseline" => options.save_baseline = Some(value()?),
                _ if name.starts_with('-') || options.filter.is_some() => {
                    return Err(format!("unexpected argument {name}\n\n{USAGE}"));
                }
                _ => options.filter = Some(Regex::new(name).map_err(|error| error.to_string())?),
            }
        }
        Ok(options)
    }
}

fn backend(name: &str) -> Result<Backend> {
    match Implementation::named(&name.trim().to_lowercase()) {
        Some(Implementation::Here(backend)) if Backend::available().any(|b| b == backend) => {
            Ok(backend)
        }
        Some(Implementation::Here(backend)) => {
            Err(format!("this processor cannot run the {backend} back end"))
        }
        _ => Err(format!("no back end is called {name:?}: choose portable, mulx or ifma")),
    }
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
            assert_eq!(options.backends, [Backend::Portable]);
            assert!(options.timed && options.filter.unwrap().is_match("bw6-761/g1_mul/portable"));
        }
    }

    #[test]
    fn mistakes_are_named() {
        for (line, cause) in [
            ("--backend neon", "no back end is called \"neon\""),
            ("--results --bench", "--results needs a value"),
            ("--rounds 0", "--rounds needs a count of 1 or more"),
            ("--fast", "unexpected argument --fast"),
            ("g1 g2", "unexpected argument g2"),
            ("(g1", "unclosed group"),
        ] {
            assert!(parse(line).err().unwrap().contains(cause), "{line}");
        }
    }
}
