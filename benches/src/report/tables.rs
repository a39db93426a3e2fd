//! The tables of operations by curves.

use super::Report;
use super::catalogue::{Curve, MULTI8, OPERATIONS, Operation, PAIRING};
use super::format::{Unit, captioned, ratio, table, time};
use pairing_core::Backend;

pub fn machine(report: &Report) -> String {
    let results = &report.results;
    let mut times: Vec<_> = results.measurements().map(|row| results.yardstick(row)).collect();
    times.sort_by(f64::total_cmp);
    let (least, most) = (time(times[0]), time(times[times.len() - 1]));
    let yardstick = if least == most { least } else { format!("{least} to {most}, by run") };
    format!(
        "Processor: {}. Each figure is the minimum over its samples, on one thread unless it says \
         otherwise. The yardstick, one pairing of ark-bw6-761, took {yardstick}.\n",
        results.processor()
    )
}

/// A line for each curve, the fastest pairing first.
pub fn summary(report: &Report) -> String {
    let (mut curves, backends) = (report.curves(), report.backends());
    let first = |curve| backends.iter().find_map(|&b| report.seconds(curve, &PAIRING, b));
    curves.retain(|curve| first(curve).is_some());
    curves.sort_by(|a, b| first(a).partial_cmp(&first(b)).expect("times are finite"));

    let pairs = [PAIRING, MULTI8].into_iter().flat_map(|op| backends.iter().map(move |&b| (op, b)));
    let pairs: Vec<_> = pairs.collect();
    let headings =
        pairs.iter().map(|(operation, backend)| format!("{}, {backend}", operation.label));
    let headings: Vec<_> = headings.chain(["Peer".into()]).collect();
    let lines = curves.iter().map(|curve| {
        let cells = pairs.iter().map(|(operation, backend)| {
            let time = Unit::MS.number(report.seconds(curve, operation, *backend)?);
            let gain = report.gain_over_peer(curve, operation, *backend);
            Some(time + &gain.map(|gain| format!(" ({}×)", ratio(gain))).unwrap_or_default())
        });
        (curve.name.into(), cells.chain([curve.peer.map(Into::into)]).collect())
    });
    let caption = "Milliseconds, and in brackets the speed as a multiple of the peer's, through the \
                   yardstick.";
    captioned([(caption.into(), table("Curve", &headings, lines))])
}

fn names(curves: &[&Curve]) -> Vec<String> {
    curves.iter().map(|curve| curve.name.into()).collect()
}

pub fn times(report: &Report) -> String {
    let curves = report.curves();
    let tables = captioned(report.backends().into_iter().map(|backend| {
        let lines = OPERATIONS.iter().map(|operation| {
            let unit = report.unit(operation);
            let times = curves.iter().map(|curve| report.seconds(curve, operation, backend));
            let cells = times.map(|time| time.map(|time| unit.number(time)));
            (format!("{} ({})", operation.label, unit.0), cells.collect())
        });
        (format!("### Times on {backend}"), table("Operation", &names(&curves), lines))
    }));
    if tables.is_empty() {
        return tables;
    }
    format!("![The time of every operation on every curve](performance.svg)\n\n{tables}")
}

fn ratios(report: &Report, cell: impl Fn(&Curve, &Operation) -> Option<f64>) -> String {
    let curves = report.curves();
    let lines = OPERATIONS.iter().map(|operation| {
        let cells = curves.iter().map(|curve| cell(curve, operation).map(ratio));
        (operation.label.into(), cells.collect())
    });
    table("Operation", &names(&curves), lines)
}

pub fn peers(report: &Report) -> String {
    let tables = captioned(report.backends().into_iter().map(|backend| {
        let table = ratios(report, |curve, op| report.gain_over_peer(curve, op, backend));
        (format!("### Speed on {backend}, as a multiple of the peer's"), table)
    }));
    if tables.is_empty() {
        return tables;
    }
    format!(
        "These ratios go through the yardstick, not side by side: the peers' costs in \
         `benches/peers.tsv` were measured on an AMD Zen 1, and may differ on this processor. \
         The peer is gnark-crypto for BW6-761, Dai's RELIC fork for BW13-310, and RELIC for the \
         others. RELIC uses MULX only for BLS24-509, and a bug slows its GT membership test on \
         SG18-638.\n\n{tables}"
    )
}

pub fn ifma(report: &Report) -> String {
    let table = ratios(report, |curve, operation| {
        let on = |backend| report.seconds(curve, operation, backend);
        Some(on(Backend::MulxAdx)? / on(Backend::Avx512Ifma)?)
    });
    captioned([("The speed on AVX-512 IFMA, as a multiple of that on MULX/ADX.".into(), table)])
}
