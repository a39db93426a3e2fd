//! The tables of operations by curves.

use crate::catalogue::{
    ASSEMBLY, BACK_ENDS, BATCH_CHECK, BackEnd, MSM, MULTI8, OPERATIONS, Operation, PAIRING,
};
use crate::format::{Line, Unit, captioned, ratio, table, time, with_speed};
use crate::results::Row;
use crate::{Report, circuits, groth16};
use curves::Curve;

pub fn machine(report: &Report) -> String {
    format!(
        "Processor: {}. Each figure is the minimum over its samples, on one thread unless it says \
         otherwise.\n",
        report.results.processor()
    )
}

/// A line for each curve, the fastest pairing first.
pub fn summary(report: &Report) -> String {
    let (mut curves, back_ends) = (report.curves(), report.main_back_ends());
    let first = |curve| back_ends.iter().find_map(|&b| report.seconds(curve, &PAIRING, b));
    curves.retain(|curve| first(curve).is_some());
    curves.sort_by(|a, b| first(a).partial_cmp(&first(b)).expect("times are finite"));

    let (columns, headings) = columns(&[PAIRING, MULTI8], &back_ends);
    let lines = curves.iter().map(|curve| {
        let times = columns.iter().map(|(operation, on)| report.seconds(curve, operation, *on));
        (curve.name.into(), times.map(|time| time.map(|time| Unit::MS.number(time))).collect())
    });
    captioned([("In milliseconds.".into(), table("Curve", &headings, lines))])
}

/// Each operation on each back end, and the headings of those columns.
fn columns(operations: &[Operation], on: &[BackEnd]) -> (Vec<(Operation, BackEnd)>, Vec<String>) {
    let pairs = operations.iter().flat_map(|&operation| on.iter().map(move |&b| (operation, b)));
    pairs.map(|pair| (pair, format!("{}, {}", pair.0.label, pair.1.name))).unzip()
}

/// The peer's name and time, and ours on each main back end.
fn beside(
    report: &Report,
    curve: &Curve,
    operation: &Operation,
    peer: &Row,
) -> Vec<Option<String>> {
    let ours = report.main_back_ends().into_iter().map(|back_end| {
        let row = report.row(curve, operation, back_end)?;
        Some(with_speed(row.seconds / operation.per, Some(row.speed_over(peer)?)))
    });
    let theirs = [peer.peer().map(Into::into), Some(time(peer.seconds / operation.per))];
    theirs.into_iter().chain(ours).collect()
}

fn table_of_peers(report: &Report, corner: &str, lines: impl Iterator<Item = Line>) -> String {
    let back_ends = report.main_back_ends().into_iter().map(|back_end| back_end.name);
    let headings = ["Peer", "Its time"].into_iter().chain(back_ends);
    table(corner, &headings.map(Into::into).collect::<Vec<_>>(), lines)
}

pub fn peers(report: &Report) -> String {
    let lines = curves::ALL.iter().flat_map(|curve| {
        OPERATIONS.iter().flat_map(move |operation| {
            let label = format!("{}: {}", curve.name, operation.label);
            let peers = report.peers(curve, operation).into_iter();
            peers.map(move |peer| (label.clone(), beside(report, curve, operation, peer)))
        })
    });
    let caption = "Times from one run, and in brackets our speed as a multiple of the peer's.";
    captioned([(caption.into(), table_of_peers(report, "Operation", lines))])
}

/// The two-layer proof, and the pairing beside each curve's fastest peer.
pub fn headline(report: &Report) -> String {
    let lines = curves::ALL.iter().filter_map(|curve| {
        let peer = *report.peers(curve, &PAIRING).first()?;
        Some((curve.name.into(), beside(report, curve, &PAIRING, peer)))
    });
    let caption = format!(
        "One pairing on {}, and in brackets its speed as a multiple of the fastest other library's:",
        report.results.processor()
    );
    let table = captioned([(caption, table_of_peers(report, "Curve", lines))]);
    let parts = [circuits::headline(report), groth16::headline(report), table];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

pub fn back_ends(report: &Report) -> String {
    let others: Vec<_> = BACK_ENDS.into_iter().filter(|&back_end| back_end != ASSEMBLY).collect();
    let (columns, headings) = columns(&[PAIRING, MULTI8, MSM, BATCH_CHECK], &others);
    let lines = curves::ALL.iter().map(|curve| {
        let cells = columns.iter().map(|(operation, back_end)| {
            let on = |back_end| report.row(curve, operation, back_end);
            on(*back_end)?.speed_over(on(ASSEMBLY)?).map(ratio)
        });
        (curve.name.into(), cells.collect())
    });
    let caption = format!(
        "The speed of each back end as a multiple of that of {}, in the same run.",
        ASSEMBLY.name
    );
    captioned([(caption, table("Curve", &headings, lines))])
}

pub fn times(report: &Report) -> String {
    let curves = report.curves();
    let names: Vec<_> = curves.iter().map(|curve| curve.name.into()).collect();
    let tables = captioned(report.main_back_ends().into_iter().map(|back_end| {
        let lines = OPERATIONS.iter().map(|operation| {
            let unit = report.unit(operation);
            let times = curves.iter().map(|curve| report.seconds(curve, operation, back_end));
            let cells = times.map(|time| time.map(|time| unit.number(time)));
            (format!("{} ({})", operation.label, unit.0), cells.collect())
        });
        (format!("### Times on {}", back_end.name), table("Operation", &names, lines))
    }));
    if tables.is_empty() {
        return tables;
    }
    format!("![The time of every operation on every curve](performance.svg)\n\n{tables}")
}
