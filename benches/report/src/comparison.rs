//! bw6-761 and the patch package beside ark-bw6-761 from crates.io.

use crate::catalogue::{BACK_ENDS, MSM, OPERATIONS};
use crate::format::{self, Line, captioned, time, with_speed};
use crate::{ARKWORKS, BackEnd, Report};

/// The subject of bw6-761's rows, and of arkworks'.
const OWN: &str = "comparison";
const PATCH: &str = "patch";

const PROOF: (&str, &str) = ("recursive_proof", "ark-groth16's proof of a BLS12-377 verifier");

/// The run, and the seconds for one input.
fn find<'r>(report: &'r Report, subject: &str, id: &str, code: &str) -> Option<(&'r str, f64)> {
    let on_threads = subject == OWN && id.starts_with("g1_msm16_on");
    let subject = if on_threads { "threads" } else { subject };
    let (id, inputs) = match (id, code) {
        // Arkworks has no batch verifier: it takes the proofs one by one.
        ("groth16_batch64", ARKWORKS) => ("groth16_verify", 1.0),
        ("groth16_batch64", _) => (id, 64.0),
        _ => (id, 1.0),
    };
    report.results.find(subject, id, code).map(|row| (&*row.run, row.seconds / inputs))
}

/// Arkworks' time and the subject's on each back end, if the subject has any.
fn line(report: &Report, subject: &str, on: &[BackEnd], (id, label): (&str, &str)) -> Option<Line> {
    let theirs = find(report, OWN, id, ARKWORKS);
    let ours = on.iter().map(|back_end| {
        let (run, seconds) = find(report, subject, id, back_end.id)?;
        let side_by_side = theirs.filter(|theirs| theirs.0 == run);
        Some(with_speed(seconds, side_by_side.map(|theirs| theirs.1 / seconds)))
    });
    let cells: Vec<_> = [theirs.map(|theirs| time(theirs.1))].into_iter().chain(ours).collect();
    cells[1..].iter().any(Option::is_some).then(|| (label.into(), cells))
}

fn table(report: &Report, subject: &str, on: &[BackEnd], operations: &[(&str, &str)]) -> String {
    let headings = ["ark-bw6-761"].into_iter().chain(on.iter().map(|back_end| back_end.name));
    let lines = operations.iter().filter_map(|&operation| line(report, subject, on, operation));
    format::table("Operation", &headings.map(Into::into).collect::<Vec<_>>(), lines)
}

pub fn tables(report: &Report) -> String {
    let single = OPERATIONS.iter().filter(|op| op.id != MSM.id).map(|op| (op.id, op.label));
    let msm = (8..=16).map(|log| (format!("g1_msm{log}"), format!("G1 MSM, 2^{log}")));
    let msm: Vec<_> = msm.collect();
    let others = [
        ("g1_msm14_equal_points", "G1 MSM, 2^14 equal points"),
        ("g1_msm14_equal_scalars", "G1 MSM, 2^14 equal scalars"),
        ("g1_msm16_on_1", "G1 MSM, 2^16, `parallel` on one thread"),
        ("g1_msm16_on_2", "G1 MSM, 2^16, `parallel` on two threads"),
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
        let caption = format!(
            "Times of {name}, and in brackets its speed as a multiple of that of ark-bw6-761 from \
             crates.io."
        );
        (caption, table(report, subject, &BACK_ENDS, &operations))
    }))
}
