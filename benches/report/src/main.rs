//! Turns the results of the benchmarks into the figures of `docs/performance.md` and the README.

use clap::Parser;
use pairing_files::{Existing, write_whole};
use pairing_report::{RESULTS, Report, Result, exit_code, in_workspace};
use std::{fs, io::ErrorKind, path::Path, process::ExitCode};

/// Turns the results of the benchmarks into the figures of the manual.
#[derive(Parser)]
struct Options {
    /// The results to read
    #[arg(long, value_name = "FILE", default_value = RESULTS)]
    results: String,
    /// The tree whose README.md and docs/ are updated, by default this one
    #[arg(long, value_name = "FOLDER")]
    into: Option<String>,
    /// Prints the tables, and writes nothing
    #[arg(long)]
    print: bool,
}

fn main() -> ExitCode {
    exit_code(run(Options::parse()))
}

fn run(Options { results, into, print }: Options) -> Result<()> {
    let (results, folder) = (in_workspace(&results), in_workspace(&into.unwrap_or_default()));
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
    let data = (docs.join("performance.tsv"), report.data());
    for (path, text) in [(readme, new_readme), (page, new_page), data, operations, recursion] {
        // The pages also hold prose that no report can write again.
        write_whole(&path, "report-", text.as_bytes(), Existing::Replace)
            .map_err(|error| at(&path, error))?;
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

fn at(path: &Path, error: impl std::fmt::Display) -> String {
    format!("{}: {error}", path.display())
}
