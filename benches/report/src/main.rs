//! Turns the results of the benchmarks into the figures of `docs/performance.md` and the README.

use pairing_report::{RESULTS, Report, Result, exit_code, in_workspace};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::{path::Path, process::ExitCode};

const USAGE: &str = "Usage: cargo run -p pairing-report -- [OPTIONS]

  --results FILE  the results to read (target/bench-results.tsv)
  --into FOLDER   the tree whose README.md and docs/ are updated (this one)
  --print         print the tables, and write nothing";

fn main() -> ExitCode {
    exit_code(run())
}

fn run() -> Result<()> {
    let (mut results, mut folder, mut print) = (in_workspace(RESULTS), in_workspace(""), false);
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

    let docs = folder.join("docs");
    let (readme, page) = (folder.join("README.md"), docs.join("performance.md"));
    let new_readme = report.update_readme(&read(&readme)?).map_err(|error| at(&readme, error))?;
    let new_page = report.update(&read(&page)?).map_err(|error| at(&page, error))?;
    fs::create_dir_all(&docs).map_err(|error| at(&docs, error))?;
    let operations = (docs.join("performance.svg"), report.chart());
    let recursion = (docs.join("recursion.svg"), report.recursion_chart());
    for (path, text) in [(readme, new_readme), (page, new_page), operations, recursion] {
        replace(&path, &text).map_err(|error| at(&path, error))?;
        println!("Wrote {}", path.display());
    }
    Ok(())
}

/// A missing page starts with a title.
fn read(page: &Path) -> Result<String> {
    match fs::read_to_string(page) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok("# Performance\n".into()),
        other => other.map_err(|error| at(page, error)),
    }
}

/// The pages also hold prose that no report can write again, so the old one stays until the new one
/// is whole.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut partial = tempfile::Builder::new()
        .prefix("report-")
        .suffix(".partial")
        .make_in(path.parent().unwrap_or(path), |name| File::create_new(name))?;
    partial.write_all(text.as_bytes())?;
    partial.as_file().sync_all()?;
    partial.persist(path)?;
    Ok(())
}

fn at(path: &Path, error: impl std::fmt::Display) -> String {
    format!("{}: {error}", path.display())
}
