//! The tables of operations by curves.

use crate::catalogue::{
    ASSEMBLY, BACK_ENDS, BATCH_CHECK, BackEnd, MSM, MULTI8, OPERATIONS, Operation, PAIRING,
};
use crate::format::{Line, Unit, captioned, ratio, table, time, with_speed};
use crate::results::Row;
use crate::{Report, circuits, groth16};
use curves::Curve;

pub fn machine(report: &Report) -> String {
    let mut spreads: Vec<_> = report.results.spreads().filter_map(|(_, spread)| spread).collect();
    spreads.sort_by(f64::total_cmp);
    let spread = spreads.last().map(|largest| {
        let [median, largest] = [spreads[spreads.len() / 2], *largest].map(|share| 100.0 * share);
        format!(
            " Between rounds the spread has a median of {median:.0}%, and reaches {largest:.0}%."
        )
    });
    format!(
        "Processor: {}. Each figure is the minimum over its samples, on one thread unless it says \
         otherwise.{}\n",
        report.results.processor(),
        spread.unwrap_or_default()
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

/// A line for each curve, with our speed over the fastest peer of each operation.
pub fn peers(report: &Report) -> String {
    let back_ends = report.main_back_ends();
    let cell = |curve: &Curve, operation: &Operation| {
        let peer = *report.peers(curve, operation).first()?;
        let speed = |&on: &BackEnd| report.row(curve, operation, on)?.speed_over(peer).map(ratio);
        let speeds: Vec<_> = back_ends.iter().map(|on| speed(on).unwrap_or("–".into())).collect();
        Some(speeds.join(" / "))
    };
    let lines = curves::ALL.iter().map(|curve| {
        (curve.name.into(), OPERATIONS.iter().map(|operation| cell(curve, operation)).collect())
    });
    let names: Vec<_> = back_ends.iter().map(|back_end| back_end.name).collect();
    let caption =
        format!("Our speed as a multiple of the fastest peer's, on {}.", names.join(" / "));
    let headings: Vec<_> = OPERATIONS.iter().map(|operation| operation.label.into()).collect();
    captioned([(caption, table("Curve", &headings, lines))])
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
    let text = "[`performance.tsv`](performance.tsv) has every time.\n\n\
                ![The time of every operation on every curve](performance.svg)\n";
    if report.curves().is_empty() { String::new() } else { text.into() }
}
