//! bls12-381 beside blst.

use crate::catalogue::BACK_ENDS;
use crate::format::{self, captioned, time, with_speed};
use crate::groth16::with_back_ends;
use crate::{BLST, Report};

const OPERATIONS: [(&str, &str); 6] = [
    ("pairing", "Pairing"),
    ("multi8", "Product of 8"),
    ("g1_msm16", "G1 MSM, 2^16"),
    ("g1_member", "G1 membership"),
    ("g2_member", "G2 membership"),
    ("g2_sign", "Signing in G2"),
];

pub fn table(report: &Report) -> String {
    let lines = OPERATIONS.map(|(id, label)| {
        let theirs = report.results.find("blst", id, BLST);
        let ours = BACK_ENDS.map(|back_end| {
            let row = report.results.find("blst", id, back_end.id)?;
            Some(with_speed(row.seconds, theirs.and_then(|theirs| row.speed_over(theirs))))
        });
        (label.into(), [theirs.map(|row| time(row.seconds))].into_iter().chain(ours).collect())
    });
    let caption = "Times, and in brackets the speed as a multiple of blst's.";
    captioned([(caption.into(), format::table("Operation", &with_back_ends(&["blst"]), lines))])
}
