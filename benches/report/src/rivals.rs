//! BW13-310 beside the three curves that its paper compares it with.

use crate::Report;
use crate::catalogue::{OPERATIONS, PROTOCOLS};
use crate::format::{captioned, table, time};

const CURVES: [&str; 4] = ["bw13-310", "bn446", "bls12-446", "bls24-315"];

/// The operations of the paper's figures.
const COMPARED: [&str; 12] = [
    "pairing",
    "miller",
    "final_exp",
    "multi8",
    "g1_hash",
    "g2_hash",
    "g1_mul",
    "g2_mul",
    "gt_exp",
    "g1_member",
    "g2_member",
    "gt_member",
];

pub fn tables(report: &Report) -> String {
    let curves = CURVES.map(|id| curves::ALL.iter().find(|curve| curve.id == id).expect("a curve"));
    let operations =
        COMPARED.map(|id| OPERATIONS.iter().find(|op| op.id == id).expect("an operation"));
    captioned(report.main_back_ends().into_iter().map(|back_end| {
        // Only times of one run compare.
        let lines = operations.into_iter().chain(&PROTOCOLS).filter_map(|operation| {
            let rows = curves.iter().map(|curve| report.row(curve, operation, back_end));
            let rows: Vec<_> = rows.collect::<Option<_>>()?;
            let cells = rows.iter().map(|row| Some(time(row.seconds / operation.per)));
            let is_one_run = rows.iter().all(|row| row.run == rows[0].run);
            is_one_run.then(|| (operation.label.into(), cells.collect()))
        });
        let headings = curves.map(|curve| curve.name.into());
        (format!("Times on {}.", back_end.name), table("Operation", &headings, lines))
    }))
}
