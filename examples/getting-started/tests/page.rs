//! Follows `docs/getting-started.md`.

use std::{fs, process::Command};

const PAGE: &str = include_str!("../../../docs/getting-started.md");

#[test]
fn the_page_shows_these_programs_and_their_dependencies() {
    for program in [include_str!("../src/bin/prove.rs"), include_str!("../src/bin/verify.rs")] {
        assert!(PAGE.contains(&format!("```rust\n{program}```")), "the page lacks:\n{program}");
    }
    let manifest = include_str!("../Cargo.toml").split("[dependencies]\n").nth(1).unwrap();
    for name in manifest.lines().map_while(|line| line.strip_suffix(".workspace = true")) {
        assert!(PAGE.contains(&format!("\n{name} = ")), "the page lacks {name}");
    }
}

#[test]
fn one_program_proves_and_the_other_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let run = |program: &str, arguments: &[&str]| {
        let output = Command::new(program).args(arguments).current_dir(&folder).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(PAGE.contains(text.trim()), "the page does not show: {text}");
        output.status.success()
    };
    let file = |name: &str| fs::read(folder.path().join(name)).unwrap();
    assert!(run(env!("CARGO_BIN_EXE_prove"), &[]));
    let (key, proof) = (file("proving.key"), file("proof.bin"));
    assert_eq!(proof.len(), 192);

    // A second run keeps the keys, and makes another proof.
    assert!(run(env!("CARGO_BIN_EXE_prove"), &[]));
    assert!(file("proving.key") == key && file("proof.bin") != proof);
    assert!(run(env!("CARGO_BIN_EXE_verify"), &["91"]));
    assert!(!run(env!("CARGO_BIN_EXE_verify"), &["92"]));
}
