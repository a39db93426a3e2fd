//! bw6-761 beside ark-bw6-761.

use crate::catalogue::{BACK_ENDS, BackEnd, MSM, OPERATIONS};
use crate::format::{self, captioned, ratio, time, with_speed};
use crate::{ARKWORKS, Report};

/// The run, and the seconds for one input.
fn find<'r>(report: &'r Report, operation: &str, code: &str) -> Option<(&'r str, f64)> {
    let subject = if operation.starts_with("g1_msm16_on") { "threads" } else { "comparison" };
    let (operation, inputs) = match (operation, code) {
        // Arkworks has no batch verifier: it takes the proofs one by one.
        ("groth16_batch64", ARKWORKS) => ("groth16_verify", 1.0),
        ("groth16_batch64", _) => (operation, 64.0),
        _ => (operation, 1.0),
    };
    report.results.find(subject, operation, code).map(|row| (&*row.run, row.seconds / inputs))
}

fn speed(report: &Report, operation: &str, on: BackEnd) -> Option<f64> {
    let (theirs, ours) = (find(report, operation, ARKWORKS)?, find(report, operation, on.id)?);
    (theirs.0 == ours.0).then(|| theirs.1 / ours.1)
}

/// The main figures, on the fastest back end that has them all.
pub fn sentence(report: &Report) -> String {
    let on = |back_end: BackEnd| {
        let speed = |operation| speed(report, operation, back_end).map(ratio);
        Some(format!(
            "Beside ark-bw6-761, on {}, a pairing is {} times as fast, an MSM of 2^14 points {} \
             times, and a recursive Groth16 proof {} times.\n",
            back_end.name,
            speed("pairing")?,
            speed(MSM.id)?,
            speed("recursive_proof")?,
        ))
    };
    BACK_ENDS.into_iter().find_map(on).unwrap_or_default()
}

pub fn table(report: &Report) -> String {
    let named = |(id, label): (&str, &str)| (id.to_owned(), label.to_owned());
    let single = OPERATIONS.iter().filter(|op| op.id != MSM.id).map(|op| (op.id, op.label));
    let msm = (8..=16).map(|log| (format!("g1_msm{log}"), format!("G1 MSM, 2^{log}")));
    let others = [
        ("g1_msm14_equal_points", "G1 MSM, 2^14 equal points"),
        ("g1_msm14_equal_scalars", "G1 MSM, 2^14 equal scalars"),
        ("g1_msm16_on_1", "G1 MSM, 2^16, `parallel` on one thread"),
        ("g1_msm16_on_2", "G1 MSM, 2^16, `parallel` on two threads"),
        ("g1_check12", "G1 batch_check, 2^12"),
        ("g1_load12", "Loading 2^12 compressed G1 points, validated"),
        ("groth16_verify", "Groth16 verification, prepared key, 2 inputs"),
        ("groth16_batch64", "The same, per proof in a batch of 64"),
        ("recursive_proof", "Groth16 proof of a BLS12-377 verifier"),
    ];
    let lines = single.map(named).chain(msm).chain(others.map(named)).map(|(id, label)| {
        let ours = BACK_ENDS
            .map(|on| Some(with_speed(find(report, &id, on.id)?.1, speed(report, &id, on))));
        let theirs = find(report, &id, ARKWORKS).map(|(_, seconds)| time(seconds));
        (label, [theirs].into_iter().chain(ours).collect())
    });
    let headings = ["ark-bw6-761"].into_iter().chain(BACK_ENDS.map(|back_end| back_end.name));
    let headings: Vec<_> = headings.map(Into::into).collect();
    let caption = "Times on BW6-761, and in brackets the speed as a multiple of arkworks'.";
    captioned([(caption.into(), format::table("Operation", &headings, lines))])
}
