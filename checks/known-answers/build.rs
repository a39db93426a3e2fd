//! Turns the vectors of the chosen curves into Rust, so that the program needs no files.

use serde_json::Value;
use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut table = String::new();
    let features = env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    for curve in features.split(',').filter(|feature| !feature.is_empty()) {
        let path = format!("../../crates/{curve}/tests/vectors.json");
        println!("cargo::rerun-if-changed={path}");
        let vectors: Value = serde_json::from_str(&fs::read_to_string(&path)?)?;
        // The first pairing is that of the generators; the second has full-size scalars.
        let known = &vectors["pairings"][1];
        let [a, b, p, q, e] = ["a", "b", "p", "q", "e"].map(|key| &known[key]);
        writeln!(
            table,
            "(\"{curve}\", || answers::check::<pairing_core::Engine<{}::Config>>(&answers::Known {{
                a: {a}, b: {b}, p: [&{}, &{}], q: [&{}, &{}], e: &{e},
            }})),",
            curve.replace('-', "_"),
            p["x"],
            p["y"],
            q["x"],
            q["y"],
        )?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("curves.rs"), format!("&[{table}]"))?;
    Ok(())
}
