//! Turns the results of the benchmarks into the tables and the chart of `docs/performance.md`.

use pairing_benches::report::Report;
use pairing_benches::{RESULTS, Result, exit_code, in_workspace};
use std::{fs, io::ErrorKind, path::Path, process::ExitCode};

const USAGE: &str = "Usage: cargo run -p pairing-benches --bin report -- [OPTIONS]

  --results FILE  the results to read (target/bench-results.tsv)
  --into FOLDER   where performance.md and performance.svg are updated (docs)
  --print         print the tables, and write nothing";

fn main() -> ExitCode {
    exit_code(run())
}

fn run() -> Result<()> {
    let (mut results, mut folder, mut print) = (in_workspace(RESULTS), in_workspace("docs"), false);
    let mut arguments = std::env::args().skip(1);
    while let Some(name) = arguments.next() {
        let mut path = || {
            arguments.next().map(|path| in_workspace(&path)).ok_or(format!("{name} needs a value"))
        };
        match &*name {
            "--results" => results = path()?,
            "--into" => folder = path()?,
            "--print" => print = true,
            _ => return Err(format!("unexpected argument {name}\n\n{USAGE}")),
        }
    }

    let text = fs::read_to_string(&results)
        .map_err(|error| format!("{}; run a benchmark first", at(&results, error)))?;
    let report = Report::new(&text).map_err(|error| at(&results, error))?;
    if print {
        print!("{}", report.text());
        return Ok(());
    }

    let (page, chart) = (folder.join("performance.md"), folder.join("performance.svg"));
    let old = match fs::read_to_string(&page) {
        Err(error) if error.kind() == ErrorKind::NotFound => "# Performance\n".into(),
        other => other.map_err(|error| at(&page, error))?,
    };
    let new = report.update(&old).map_err(|error| at(&page, error))?;
    fs::create_dir_all(&folder).map_err(|error| at(&folder, error))?;
    for (path, text) in [(page, new), (chart, report.chart())] {
        fs::write(&path, text).map_err(|error| at(&path, error))?;
        println!("Wrote {}", path.display());
    }
    Ok(())
}

fn at(path: &Path, error: impl std::fmt::Display) -> String {
    format!("{}: {error}", path.display())
}
