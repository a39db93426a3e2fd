//! bw6-761 and the patch package beside ark-bw6-761 from crates.io.

use crate::catalogue::{BACK_ENDS, MSM, OPERATIONS};
use crate::format::{self, Line, captioned, ratio};
use crate::{ARKWORKS, BackEnd, Report};

/// The subject of bw6-761's rows, and of arkworks'.
const OWN: &str = "comparison";
const PATCH: &str = "patch";

const PROOF: (&str, &str) = ("recursive_proof", "ark-groth16's proof of a BLS12-377 verifier");

/// The run, and the seconds for one input.
fn find<'r>(report: &'r Report, subject: &str, id: &str, code: &str) -> Option<(&'r str, f64)> {
    let (id, inputs) = match (id, code) {
        // Arkworks has no batch verifier: it takes the proofs one by one.
        ("groth16_batch64", ARKWORKS) => ("groth16_verify", 1.0),
        ("groth16_batch64", _) => (id, 64.0),
        _ => (id, 1.0),
    };
    report.results.find(subject, id, code).map(|row| (&*row.run, row.seconds / inputs))
}

/// The subject's speed over arkworks' on each back end.
fn line(report: &Report, subject: &str, on: &[BackEnd], (id, label): (&str, &str)) -> Line {
    let theirs = find(report, OWN, id, ARKWORKS);
    let ours = on.iter().map(|back_end| {
        let (run, seconds) = find(report, subject, id, back_end.id)?;
        theirs.filter(|theirs| theirs.0 == run).map(|theirs| ratio(theirs.1 / seconds))
    });
    (label.into(), ours.collect())
}

fn table(report: &Report, subject: &str, on: &[BackEnd], operations: &[(&str, &str)]) -> String {
    let headings = on.iter().map(|back_end| back_end.name);
    let lines = operations.iter().map(|&operation| line(report, subject, on, operation));
    format::table("Operation", &headings.map(Into::into).collect::<Vec<_>>(), lines)
}

pub fn tables(report: &Report) -> String {
    let single = OPERATIONS.iter().filter(|op| op.id != MSM.id).map(|op| (op.id, op.label));
    let msm = (8..=16).map(|log| (format!("g1_msm{log}"), format!("G1 MSM, 2^{log}")));
    let msm: Vec<_> = msm.collect();
    let others = [
        ("g1_check12", "G1 batch_check, 2^12"),
        ("g1_load12", "Loading 2^12 compressed G1 points, validated"),
        ("groth16_verify", "Groth16 verification, prepared key, 2 inputs"),
        ("groth16_batch64", "The same, per proof in a batch of 64"),
        PROOF,
    ];
    let msm = msm.iter().map(|(id, label)| (&**id, &**label));
    let operations: Vec<_> = single.chain(msm).chain(others).collect();
    let subjects = [(OWN, "`bw6-761`"), (PATCH, "the patch package `ark-bw6-761`")];
    captioned(subjects.map(|(subject, name)| {
        let caption = format!("The speed of {name} as a multiple of that of arkworks' own crate.");
        (caption, table(report, subject, &BACK_ENDS, &operations))
    }))
}
