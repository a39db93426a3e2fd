//! Gnark's files, beside gnark.

use crate::Report;
use crate::catalogue::BACK_ENDS;
use crate::format::{self, captioned, time, with_speed};
use crate::groth16::{GNARK, INNER, OUTER, with_back_ends};

const VERIFY: &str = "gnark_verify";
const BATCH: &str = "gnark_verify64";

pub const OPERATIONS: [(&str, &str); 6] = [
    (VERIFY, "verify from bytes"),
    ("gnark_verify_committed", "the same, with a commitment"),
    ("gnark_verify_with_key", "verify, reading the key too"),
    (BATCH, "verify from bytes, per proof in a batch of 64"),
    ("kzg_commit16", "KZG commitment, 2^16 coefficients"),
    ("kzg_read16", "read a compressed SRS of 2^16 points, validated"),
];

pub fn table(report: &Report) -> String {
    let lines = [INNER, OUTER].into_iter().flat_map(|(curve, name)| {
        OPERATIONS.map(|(id, label)| {
            // Gnark verifies one proof at a time.
            let (theirs, per) = if id == BATCH { (VERIFY, 64.0) } else { (id, 1.0) };
            let gnark = report.results.find(curve, theirs, GNARK);
            let ours = BACK_ENDS.map(|back_end| {
                let row = report.results.find(curve, id, back_end.id)?;
                let speed = gnark.and_then(|gnark| row.speed_over(gnark));
                Some(with_speed(row.seconds / per, speed.map(|speed| speed * per)))
            });
            let cells = [gnark.map(|row| time(row.seconds))].into_iter().chain(ours);
            (format!("{name}: {label}"), cells.collect())
        })
    });
    let caption = "Times, and in brackets the speed as a multiple of gnark's.";
    captioned([(caption.into(), format::table("Operation", &with_back_ends(&["gnark"]), lines))])
}
