//! Turns the optional dependencies of the manifest into Rust.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=Cargo.toml");
    let manifest = fs::read_to_string("Cargo.toml")?;
    let lines = manifest.lines().filter(|line| line.contains("optional = true"));
    let features = env::var("CARGO_CFG_FEATURE").unwrap_or_default();

    let (mut all, mut chosen, mut crates) = (String::new(), String::new(), String::new());
    for (index, id) in lines.filter_map(|line| line.split(' ').next()).enumerate() {
        all += &format!("Curve {{ id: {id:?}, name: {:?} }},", id.to_uppercase());
        if features.split(',').any(|feature| feature == id) {
            let module = id.replace('-', "_");
            crates += &format!("pub use {module};");
            chosen += &format!(
                "{{
                    let $curve = $crate::ALL[{index}];
                    type $engine = $crate::Engine<$crate::{module}::Config>;
                    $body
                }},"
            );
        }
    }
    let code = format!(
        "{crates}
        const LIST: &[Curve] = &[{all}];

        #[doc(hidden)]
        #[macro_export]
        macro_rules! chosen {{
            ($curve:pat, $engine:ident, $body:expr) => {{ [{chosen}] }};
        }}"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("list.rs"), code)?)
}
