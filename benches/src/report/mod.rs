//! Tables and a chart from the results.

mod catalogue;
mod chart;
mod comparison;
mod format;
mod tables;
#[cfg(test)]
mod tests;

use crate::results::{Results, Row};
use crate::{Implementation, Result};
use catalogue::{CURVES, Curve, Operation};
use pairing_core::Backend;

/// The back ends, in the order in which they are shown.
const BACKENDS: [Backend; 3] = [Backend::Avx512Ifma, Backend::MulxAdx, Backend::Portable];

/// A part of the page that the report writes. Its text is empty if nothing of it was measured.
struct Region {
    name: &'static str,
    title: &'static str,
    text: fn(&Report) -> String,
}

const REGIONS: [Region; 6] = [
    Region { name: "machine", title: "Machine", text: tables::machine },
    Region { name: "summary", title: "Pairings", text: tables::summary },
    Region { name: "times", title: "Every operation", text: tables::times },
    Region { name: "peers", title: "Against other implementations", text: tables::peers },
    Region { name: "ifma", title: "IFMA over MULX/ADX", text: tables::ifma },
    Region { name: "arkworks", title: "Against ark-bw6-761", text: comparison::tables },
];

/// What is published about a file of results.
pub struct Report {
    results: Results,
}

impl Report {
    /// Reads the text of a file of results.
    pub fn new(results: &str) -> Result<Self> {
        Results::parse(results).map(|results| Self { results })
    }

    /// Every table that has measurements, in Markdown.
    pub fn text(&self) -> String {
        let sections = REGIONS.iter().map(|region| (region.title, (region.text)(self)));
        let sections = sections.filter(|(_, text)| !text.is_empty());
        sections.map(|(title, text)| format!("## {title}\n\n{text}\n")).collect()
    }

    /// `page`, with new text between each `<!-- report: NAME -->` and the next `<!-- end -->`.
    /// A region that it lacks is added at the end. No figure of an earlier report is left.
    pub fn update(&self, page: &str) -> Result<String> {
        const END: &str = "<!-- end -->";
        let mut page = page.replace("\r\n", "\n");
        for region in &REGIONS {
            let start = format!("<!-- report: {} -->", region.name);
            let text = (region.text)(self);
            if !page.contains(&start) {
                if text.is_empty() {
                    continue;
                }
                page += &format!("\n## {}\n\n{start}\n{END}\n", region.title);
            }
            let (before, rest) = page.split_once(&start).expect("the region is there");
            let (_, after) = (rest.split_once(END))
                .filter(|(old, _)| !old.contains("<!-- report:"))
                .ok_or(format!("{start} has no {END}"))?;
            let text = if text.is_empty() { "Not measured.\n" } else { &text };
            page = format!("{before}{start}\n\n{text}\n{END}{after}");
        }
        Ok(page)
    }

    /// Every operation by every curve, as SVG.
    pub fn chart(&self) -> String {
        chart::draw(self)
    }

    fn row(&self, curve: &Curve, operation: &Operation, backend: Backend) -> Option<&Row> {
        self.results.find(&curve.id(), operation.id, Implementation::Here(backend))
    }

    fn seconds(&self, curve: &Curve, operation: &Operation, backend: Backend) -> Option<f64> {
        self.row(curve, operation, backend).map(|row| row.seconds / operation.per)
    }

    /// On every curve and back end.
    fn times(&self, operation: &Operation) -> impl Iterator<Item = f64> {
        CURVES
            .iter()
            .flat_map(|curve| BACKENDS.map(|b| self.seconds(curve, operation, b)))
            .flatten()
    }

    fn unit(&self, operation: &Operation) -> format::Unit {
        format::Unit::of(self.times(operation))
    }

    /// The peer's time on this machine, as the yardstick of our own measurement predicts it.
    fn peer_seconds(&self, curve: &Curve, operation: &Operation, backend: Backend) -> Option<f64> {
        let yardstick = self.results.yardstick(self.row(curve, operation, backend)?);
        Some(curve.peer_cost(operation)? * yardstick)
    }

    fn gain_over_peer(&self, curve: &Curve, operation: &Operation, on: Backend) -> Option<f64> {
        Some(self.peer_seconds(curve, operation, on)? / self.seconds(curve, operation, on)?)
    }

    /// The curves that have any measurement.
    fn curves(&self) -> Vec<&'static Curve> {
        let subjects: Vec<_> = self.results.measurements().map(|row| &row.subject).collect();
        CURVES.iter().filter(|curve| subjects.contains(&&curve.id())).collect()
    }

    /// The back ends on which any curve was measured.
    fn backends(&self) -> Vec<Backend> {
        let curves: Vec<_> = CURVES.iter().map(Curve::id).collect();
        let rows = self.results.measurements().filter(|row| curves.contains(&row.subject));
        let used: Vec<_> = rows.map(|row| row.implementation).collect();
        BACKENDS.into_iter().filter(|&b| used.contains(&Implementation::Here(b))).collect()
    }
}
