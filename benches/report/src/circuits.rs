//! Real circuits, beside gnark and arkworks.

use crate::catalogue::BACK_ENDS;
use crate::format::{self, captioned, time, with_speed};
use crate::groth16::{GNARK, INNER, beside_gnark, with_back_ends};
use crate::{ARKWORKS, Report};

const CURVES: [(&str, &str); 2] = [("bls12-381", "BLS12-381"), INNER];
const QUOTIENT: &str = "quotient17";

/// The operations that the README gives, and gnark has too.
pub const SHARED: [(&str, &str); 4] = [
    ("sha256_kept", "SHA-256, warm"),
    ("sha256_process", "SHA-256, whole process"),
    ("poseidon_kept", "Poseidon, warm"),
    ("poseidon_process", "Poseidon, whole process"),
];

const FROM_CIRCUIT: [(&str, &str); 2] = [
    ("sha256_circuit", "SHA-256, warm, running the circuit"),
    ("poseidon_circuit", "Poseidon, warm, running the circuit"),
];

fn proofs(report: &Report, rows: &[(&str, &str)]) -> String {
    let lines = CURVES.into_iter().flat_map(|(curve, name)| {
        rows.iter().map(move |&(id, label)| {
            let gnark = report.results.find(curve, id, GNARK);
            (format!("{name}: {label}"), beside_gnark(report, curve, id, gnark))
        })
    });
    format::table("Proof", &with_back_ends(&["gnark", "arkworks"]), lines)
}

pub fn headline(report: &Report) -> String {
    let caption = format!(
        "Groth16 on about 2^17 constraints, with the same R1CS and witness for each prover. A whole \
         process goes from an uncompressed key's file to one proof. Side by side on one thread of {}, \
         with the speed as a multiple of gnark's:",
        report.results.processor()
    );
    captioned([(caption, proofs(report, &SHARED))])
}

pub fn tables(report: &Report) -> String {
    let quotients = CURVES.map(|(curve, name)| {
        let find = |code| report.results.find(curve, QUOTIENT, code);
        let ours = BACK_ENDS.map(|back_end| {
            let row = find(back_end.id)?;
            Some(with_speed(row.seconds, find(ARKWORKS).and_then(|theirs| row.speed_over(theirs))))
        });
        (
            name.into(),
            [find(ARKWORKS).map(|row| time(row.seconds))].into_iter().chain(ours).collect(),
        )
    });
    captioned([
        (
            "Times, and in brackets the speed as a multiple of gnark's.".into(),
            proofs(report, &[&SHARED[..], &FROM_CIRCUIT].concat()),
        ),
        (
            "The quotient on 2^17 points, and in brackets the speed as a multiple of ark-poly's."
                .into(),
            format::table("Curve", &with_back_ends(&["ark-poly"]), quotients),
        ),
    ])
}
