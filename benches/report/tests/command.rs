//! The program, on a tree of its own.
#![cfg(unix)]

use std::{fs, process::Command};

#[test]
fn a_report_that_dies_leaves_the_pages_whole() {
    let folder = tempfile::tempdir().unwrap();
    let (readme, results) = (folder.path().join("README.md"), folder.path().join("results.tsv"));
    let prose = "A line that the report does not write.\n".repeat(100);
    fs::write(&readme, &prose).unwrap();
    fs::write(&results, "1\tX\tbls24-509\tpairing\tmulx\t0.004\n").unwrap();
    let succeeds_after = |limits: &str| {
        let script = format!("{limits} exec \"$0\" --results \"$1\" --into \"$2\"");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_report")]).arg(&results).arg(folder.path());
        shell.output().unwrap().status.success()
    };

    // The system kills a program that writes past the first block of a file.
    assert!(!succeeds_after("ulimit -c 0; ulimit -f 1;"));
    assert_eq!(fs::read_to_string(&readme).unwrap(), prose);

    assert!(succeeds_after(""));
    assert!(fs::read_to_string(&readme).unwrap().starts_with(&prose));
    let page = fs::read_to_string(folder.path().join("docs/performance.md")).unwrap();
    assert!(page.contains("| BLS24-509 |"), "{page}");
    let permissions = |path| fs::metadata(path).unwrap().permissions();
    assert_eq!(permissions(&readme), permissions(&results));
}
