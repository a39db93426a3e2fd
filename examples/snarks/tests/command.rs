//! Runs the examples as a user does, at small sizes.

use std::process::Command;

/// Whether the command succeeded, and all that it printed.
fn run(arguments: &[&str]) -> (bool, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_pairing-snarks")).args(arguments).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[track_caller]
fn assert_runs(arguments: &[&str], lines: &[&str]) {
    let (succeeded, text) = run(arguments);
    assert!(succeeded, "{text}");
    for line in ["Refused: a tampered proof", "Refused: a wrong input"].iter().chain(lines) {
        assert!(text.contains(line), "no {line:?} in:\n{text}");
    }
}

#[test]
fn groth16() {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/my keys");
    assert_runs(&["groth16", "2", folder], &["Accepted: the proof"]);
    // Three compressed points of 96 bytes.
    assert_eq!(std::fs::read(format!("{folder}/proof.bin")).unwrap().len(), 288);
}

#[test]
fn kzg() {
    for degree in ["1", "300"] {
        assert_runs(&["kzg", degree], &["Accepted: the opening"]);
    }
}

#[test]
fn batch() {
    assert_runs(&["batch", "1"], &["Accepted: the batch", "proof, found at index 0"]);
    assert_runs(&["batch", "3"], &["proof, found at index 1", "input, found at index 2"]);
}

#[test]
fn recursion() {
    let lines = ["Accepted: the outer proof", "Refused: a tampered inner proof"];
    assert_runs(&["recursion", "1", "2"], &lines);
}

#[test]
fn bad_arguments_are_explained() {
    let cases: [(&[&str], &str); 6] = [
        (&[], "Usage"),
        (&["plonk"], "Usage"),
        (&["kzg", "1", "2"], "Usage"),
        (&["kzg", "2^10"], "DEGREE must be a number"),
        (&["batch", "0"], "PROOFS must be a number from 1"),
        (&["groth16", "1", "Cargo.toml"], "Cargo.toml: "),
    ];
    for (arguments, cause) in cases {
        let (succeeded, text) = run(arguments);
        assert!(!succeeded && text.contains(cause), "{arguments:?} gave: {text}");
    }
}
