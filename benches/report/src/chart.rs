//! The chart: a panel for each operation, and in it a bar for each curve and back end.

use crate::Report;
use crate::catalogue::{BackEnd, OPERATIONS, Operation};
use curves::Curve;

const COLUMNS: usize = 4;
/// The width of the curves' names, at the left of each row of panels.
const NAMES: f64 = 128.0;
const PANEL: f64 = 218.0;
/// The longest bar, which leaves room in the panel for its numbers.
const BAR: f64 = 132.0;
/// The height of a curve's bars and the gap below them.
const LINE: f64 = 16.0;
const TITLE: f64 = 34.0;
const LEGEND: f64 = 58.0;

pub fn rect([x, y, width, height]: [f64; 4], fill: &str) -> String {
    format!(
        "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" \
         fill=\"{fill}\"/>\n"
    )
}

pub fn text(x: f64, y: f64, attributes: &str, content: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\"{attributes}>{content}</text>\n")
}

/// The start of a picture, and its white ground.
pub fn header(width: f64, height: f64) -> String {
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"Helvetica, Arial, sans-serif\" \
         font-size=\"11\" fill=\"#1f2328\">\n"
    );
    svg + &rect([0.0, 0.0, width, height], "white")
}

pub fn draw(report: &Report) -> String {
    let (curves, back_ends) = (report.curves(), report.main_back_ends());
    let operations: Vec<_> = OPERATIONS.iter().filter(|op| !report.times(op).is_empty()).collect();
    let row_height = TITLE + LINE * curves.len() as f64;
    let width = NAMES + PANEL * COLUMNS as f64;
    let height = LEGEND + row_height * operations.len().div_ceil(COLUMNS) as f64 + 12.0;

    let mut svg = header(width, height);
    svg += &legend(report, &back_ends);
    for (row, operations) in operations.chunks(COLUMNS).enumerate() {
        let top = LEGEND + row_height * row as f64 + TITLE;
        for (i, curve) in curves.iter().enumerate() {
            let y = top + LINE * i as f64;
            if i % 2 == 0 {
                svg += &rect([8.0, y, width - 16.0, LINE], "#f3f4f6");
            }
            svg += &text(NAMES - 8.0, y + 12.0, " text-anchor=\"end\"", curve.name);
        }
        for (column, operation) in operations.iter().enumerate() {
            svg += &panel(
                report,
                operation,
                &curves,
                &back_ends,
                [NAMES + PANEL * column as f64, top],
            );
        }
    }
    svg + "</svg>\n"
}

fn legend(report: &Report, back_ends: &[BackEnd]) -> String {
    let processor = report.results.processor().replace('&', "&amp;").replace('<', "&lt;");
    let title = format!("Time of each operation on {processor}. Shorter is faster.");
    let mut svg = text(8.0, 24.0, " font-size=\"15\" font-weight=\"bold\"", &title);
    let mut x = 8.0;
    for &back_end in back_ends {
        svg += &(rect([x, 39.0, 22.0, 8.0], back_end.colour)
            + &text(x + 28.0, 47.0, "", back_end.name));
        x += 125.0;
    }
    let peer = "The fastest other implementation, in the same run";
    svg + &rect([x, 37.0, 2.0, 12.0], "black") + &text(x + 8.0, 47.0, "", peer)
}

fn panel(
    report: &Report,
    operation: &Operation,
    curves: &[&Curve],
    back_ends: &[BackEnd],
    [left, top]: [f64; 2],
) -> String {
    let peer = |curve| Some(report.peers(curve, operation).first()?.seconds / operation.per);
    let peers = curves.iter().filter_map(|curve| peer(curve));
    let scale = BAR / report.times(operation).into_iter().chain(peers).fold(0.0, f64::max);
    let unit = report.unit(operation);
    let title = format!("{} ({})", operation.label, unit.0);
    let mut svg = text(left, top - 7.0, " font-size=\"12\" font-weight=\"bold\"", &title);

    let thickness = (LINE - 4.0) / back_ends.len() as f64;
    for (i, curve) in curves.iter().enumerate() {
        let y = top + LINE * i as f64 + 2.0;
        let (mut end, mut numbers) = (0.0, Vec::new());
        for (j, &back_end) in back_ends.iter().enumerate() {
            let Some(time) = report.seconds(curve, operation, back_end) else { continue };
            let (length, fill) = ((time * scale).max(0.5), back_end.colour);
            svg += &rect([left, y + thickness * j as f64, length, thickness], fill);
            numbers.push(format!("<tspan dx=\"4\" fill=\"{fill}\">{}</tspan>", unit.number(time)));
            end = length.max(end);
        }
        if let Some(time) = peer(curve) {
            svg += &rect([left + time * scale - 1.0, y, 2.0, LINE - 4.0], "black");
            end = end.max(time * scale + 1.0);
        }
        svg += &text(left + end, y + 9.5, " font-size=\"10\"", &numbers.concat());
    }
    svg
}
