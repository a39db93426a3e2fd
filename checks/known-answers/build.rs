//! Turns the vectors of the curves into Rust, so that the program needs no files.

use serde_json::Value;
use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../crates");
    let mut table = String::new();
    for folder in fs::read_dir("../../crates")? {
        let folder = folder?;
        let (curve, path) = (folder.file_name(), folder.path().join("tests/vectors.json"));
        if !path.exists() {
            continue;
        }
        let vectors: Value = serde_json::from_str(&fs::read_to_string(&path)?)?;
        // The first pairing is that of the generators; the second has full-size scalars.
        let known = &vectors["pairings"][1];
        let [a, b, p, q, e] = ["a", "b", "p", "q", "e"].map(|key| &known[key]);
        writeln!(
            table,
            "Known {{ curve: {curve:?}, a: {a}, b: {b}, p: [&{}, &{}], q: [&{}, &{}], e: &{e} }},",
            p["x"], p["y"], q["x"], q["y"],
        )?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("known.rs"), format!("&[{table}]"))?;
    Ok(())
}
