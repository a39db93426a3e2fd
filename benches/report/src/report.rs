//! Tables and a chart from the results.

use crate::catalogue::{BACK_ENDS, BackEnd, Operation, PORTABLE};
use crate::results::{Results, Row};
use crate::{
    Result, blst, chart, circuits, comparison, counts, format, gnark, groth16, rivals, tables,
};
use curves::Curve;

/// A part of the page that the report writes. Its text is empty if nothing of it was measured.
struct Region {
    name: &'static str,
    title: &'static str,
    text: fn(&Report) -> String,
}

const REGIONS: [Region; 12] = [
    Region { name: "machine", title: "Machine", text: tables::machine },
    Region { name: "circuits", title: "Real circuits", text: circuits::tables },
    Region { name: "groth16", title: "Groth16", text: groth16::tables },
    Region { name: "gnark", title: "Gnark's files", text: gnark::table },
    Region { name: "summary", title: "Pairings", text: tables::summary },
    Region { name: "peers", title: "Against other libraries", text: tables::peers },
    Region { name: "rivals", title: "BW13-310 and its rivals", text: rivals::tables },
    Region { name: "blst", title: "Against blst", text: blst::table },
    Region { name: "back-ends", title: "Back ends", text: tables::back_ends },
    Region { name: "arkworks", title: "Against ark-bw6-761", text: comparison::tables },
    Region { name: "counts", title: "Operation counts", text: counts::pairing },
    Region { name: "times", title: "Every operation", text: tables::times },
];

const HEADLINE: Region = Region { name: "headline", title: "Speed", text: tables::headline };

/// What is published about a file of results.
pub struct Report {
    pub(crate) results: Results,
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
        self.fill(page, &REGIONS)
    }

    /// [`update`](Self::update), for the one region of the README.
    pub fn update_readme(&self, page: &str) -> Result<String> {
        self.fill(page, &[HEADLINE])
    }

    fn fill(&self, page: &str, regions: &[Region]) -> Result<String> {
        const END: &str = "<!-- end -->";
        let mut page = page.replace("\r\n", "\n");
        for region in regions {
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

    /// Every measurement with its spread, between tabs.
    pub fn data(&self) -> String {
        self.results.data()
    }

    /// Every operation by every curve, as SVG.
    pub fn chart(&self) -> String {
        chart::draw(self)
    }

    /// Where the time of a two-layer proof goes, as SVG.
    pub fn recursion_chart(&self) -> String {
        groth16::chart(self)
    }

    pub(crate) fn row(&self, curve: &Curve, operation: &Operation, on: BackEnd) -> Option<&Row> {
        self.results.find(curve.id, operation.id, on.id)
    }

    pub(crate) fn seconds(&self, curve: &Curve, operation: &Operation, on: BackEnd) -> Option<f64> {
        self.row(curve, operation, on).map(|row| row.seconds / operation.per)
    }

    /// On every curve and main back end.
    pub(crate) fn times(&self, operation: &Operation) -> Vec<f64> {
        let on =
            |back_end| curves::ALL.iter().filter_map(move |c| self.seconds(c, operation, back_end));
        self.main_back_ends().into_iter().flat_map(on).collect()
    }

    pub(crate) fn unit(&self, operation: &Operation) -> format::Unit {
        format::Unit::of(self.times(operation))
    }

    /// The peers' rows that ran side by side with one of ours, the fastest first.
    pub(crate) fn peers(&self, curve: &Curve, operation: &Operation) -> Vec<&Row> {
        let ours = BACK_ENDS.map(|back_end| self.row(curve, operation, back_end));
        let is_comparable = |row: &&Row| {
            row.peer().is_some()
                && row.subject == curve.id
                && row.operation == operation.id
                && ours.iter().flatten().any(|ours| ours.run == row.run)
        };
        let mut peers: Vec<_> = self.results.rows().filter(is_comparable).collect();
        peers.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        peers
    }

    /// The curves that have any measurement of ours.
    pub(crate) fn curves(&self) -> Vec<&'static Curve> {
        let ours = || self.results.rows().filter(|row| row.peer().is_none());
        curves::ALL.iter().filter(|curve| ours().any(|row| row.subject == curve.id)).collect()
    }

    /// The back ends on which any curve was measured, less the portable one where it was timed on
    /// fewer operations than another.
    pub(crate) fn main_back_ends(&self) -> Vec<BackEnd> {
        let count = |back_end: BackEnd| {
            let rows = self.results.rows().filter(|row| row.implementation == back_end.id);
            rows.filter(|row| curves::ALL.iter().any(|curve| curve.id == row.subject)).count()
        };
        let most = BACK_ENDS.map(count).into_iter().max();
        let is_main = |&b: &BackEnd| count(b) > 0 && (b != PORTABLE || Some(count(b)) == most);
        BACK_ENDS.into_iter().filter(is_main).collect()
    }
}
