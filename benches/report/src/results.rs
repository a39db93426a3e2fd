//! The file of results: a line for each measurement, appended as soon as it is taken.

use crate::catalogue::{OPERATIONS, PROTOCOLS};
use crate::groth16::STEPS;
use crate::{BACK_ENDS, Result, circuits, gnark};
use std::{fs, io::Write, path::Path};

/// The implementation of a row that times arkworks' own crates.
pub const ARKWORKS: &str = "arkworks";

/// The implementation of a row that times blst.
pub const BLST: &str = "peer:blst";

/// What the implementation of a peer's row starts with.
const PEER: &str = "peer:";

/// One measurement.
pub struct Row {
    /// Tells apart the processes that wrote the file.
    pub run: String,
    /// Its name.
    pub processor: String,
    /// A curve's crate, or a comparison.
    pub subject: String,
    /// Such as `pairing`.
    pub operation: String,
    /// A back end's `id`, [`ARKWORKS`], or `peer:` and a peer's name.
    pub implementation: String,
    /// The minimum over the samples.
    pub seconds: f64,
}

impl Row {
    /// Makes the file and its folder if need be.
    pub fn append_to(&self, path: &Path) -> Result<()> {
        let Self { run, processor, subject, operation, implementation, seconds } = self;
        let line =
            format!("{run}\t{processor}\t{subject}\t{operation}\t{implementation}\t{seconds:e}\n");
        let write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::File::options().create(true).append(true).open(path)?.write_all(line.as_bytes())
        };
        write().map_err(|error| format!("{}: {error}", path.display()))
    }

    /// Reads lines of a curve's crate, an operation, a peer's name and seconds, between tabs.
    pub fn of_peers(run: &str, processor: &str, text: &str) -> Result<Vec<Self>> {
        parse_lines(text, "CURVE, OPERATION, PEER and SECONDS between tabs", |fields| {
            let &[subject, operation, name, seconds] = fields else { return None };
            let is_known = curves::ALL.iter().any(|curve| curve.id == subject)
                && (OPERATIONS.iter().chain(&PROTOCOLS).any(|known| known.id == operation)
                    || STEPS
                        .iter()
                        .chain(&gnark::OPERATIONS)
                        .chain(&circuits::SHARED)
                        .any(|known| known.0 == operation));
            let peer = format!("{PEER}{name}");
            Self::parse(&[run, processor, subject, operation, &peer, seconds]).filter(|_| is_known)
        })
    }

    /// Its speed as a multiple of the other's, if the two ran side by side.
    pub(crate) fn speed_over(&self, other: &Self) -> Option<f64> {
        (self.run == other.run).then(|| other.seconds / self.seconds)
    }

    fn is(&self, subject: &str, operation: &str, implementation: &str) -> bool {
        self.subject == subject
            && self.operation == operation
            && self.implementation == implementation
    }

    pub(crate) fn peer(&self) -> Option<&str> {
        self.implementation.strip_prefix(PEER)
    }

    fn parse(fields: &[&str]) -> Option<Self> {
        let &[run, processor, subject, operation, implementation, seconds] = fields else {
            return None;
        };
        let is_known = implementation == ARKWORKS
            || implementation.starts_with(PEER)
            || BACK_ENDS.iter().any(|back_end| back_end.id == implementation);
        Some(Self {
            run: run.into(),
            processor: processor.into(),
            subject: subject.into(),
            operation: operation.into(),
            implementation: is_known.then(|| implementation.into())?,
            seconds: seconds.parse().ok().filter(|&s: &f64| s.is_finite() && s > 0.0)?,
        })
    }
}

/// A row for each line that is not blank, and at least one.
fn parse_lines(text: &str, form: &str, parse: impl Fn(&[&str]) -> Option<Row>) -> Result<Vec<Row>> {
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
    let rows = lines.filter(|(line, _)| !line.trim().is_empty()).map(|(line, number)| {
        let fields: Vec<_> = line.split('\t').map(str::trim).collect();
        parse(&fields).ok_or(format!("line {number} is not {form}: {line:?}"))
    });
    let rows = rows.collect::<Result<Vec<_>>>()?;
    if rows.is_empty() { Err("there are no measurements".into()) } else { Ok(rows) }
}

/// Measurements from one processor. Of those of the same thing, the least in the latest run counts.
pub struct Results {
    rows: Vec<Row>,
    /// For each row that has several rounds in its run, the time of the slowest.
    slowest: Vec<Option<f64>>,
}

impl Results {
    pub fn parse(text: &str) -> Result<Self> {
        let (mut kept, mut slowest) = (Vec::<Row>::new(), Vec::<Option<f64>>::new());
        for row in parse_lines(text, "a measurement", Row::parse)? {
            if let Some(first) = kept.first().filter(|first| first.processor != row.processor) {
                let (first, other) = (&first.processor, &row.processor);
                return Err(format!("it mixes results from {first} and from {other}"));
            }
            match kept
                .iter()
                .position(|old| old.is(&row.subject, &row.operation, &row.implementation))
            {
                Some(i) if kept[i].run == row.run => {
                    slowest[i] = Some(slowest[i].unwrap_or(kept[i].seconds).max(row.seconds));
                    kept[i].seconds = kept[i].seconds.min(row.seconds);
                }
                Some(i) => (kept[i], slowest[i]) = (row, None),
                None => {
                    kept.push(row);
                    slowest.push(None);
                }
            }
        }
        Ok(Self { rows: kept, slowest })
    }

    pub fn processor(&self) -> &str {
        &self.rows[0].processor
    }

    /// The rows that count.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter()
    }

    /// Each row with its spread: the share by which its slowest round took longer than its fastest.
    pub fn spreads(&self) -> impl Iterator<Item = (&Row, Option<f64>)> {
        let spread = |row: &Row, slowest: Option<f64>| Some(slowest? / row.seconds - 1.0);
        self.rows().zip(&self.slowest).map(move |(row, &slowest)| (row, spread(row, slowest)))
    }

    /// The published data file.
    pub fn data(&self) -> String {
        let line = |(row, spread): (&Row, Option<f64>)| {
            let Row { processor, subject, operation, implementation, seconds, .. } = row;
            let spread =
                spread.map(|spread| format!("{:.1}%", 100.0 * spread)).unwrap_or("-".into());
            format!(
                "{processor}\t{subject}\t{operation}\t{implementation}\t{seconds:.2e}\t{spread}\n"
            )
        };
        let heading = "processor\tsubject\toperation\timplementation\tseconds\tspread\n".to_owned();
        heading + &self.spreads().map(line).collect::<String>()
    }

    pub fn find(&self, subject: &str, operation: &str, implementation: &str) -> Option<&Row> {
        self.rows().find(|row| row.is(subject, operation, implementation))
    }
}
