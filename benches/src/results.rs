//! The file of results: a line for each measurement, appended as soon as it is taken.

use crate::Result;
use pairing_core::Backend;
use std::{fmt, fs, io::Write, path::Path};

/// The subject of the yardstick's measurements.
pub const YARDSTICK: &str = "yardstick";

/// The code that was measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Implementation {
    /// These crates, on a back end.
    Here(Backend),
    /// ark-bw6-761.
    Arkworks,
}

impl Implementation {
    const NAMES: [(&str, Self); 4] = [
        ("portable", Self::Here(Backend::Portable)),
        ("mulx", Self::Here(Backend::MulxAdx)),
        ("ifma", Self::Here(Backend::Avx512Ifma)),
        ("arkworks", Self::Arkworks),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
    }
}

impl fmt::Display for Implementation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES.iter().find(|entry| entry.1 == *self).expect("each one is named").0)
    }
}

pub struct Row {
    /// Tells apart the processes that wrote the file.
    pub run: String,
    pub processor: String,
    pub subject: String,
    pub operation: String,
    pub implementation: Implementation,
    /// The minimum over the samples.
    pub seconds: f64,
}

impl Row {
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

    fn parse(line: &str) -> Option<Self> {
        let fields: Vec<_> = line.split('\t').collect();
        let [run, processor, subject, operation, implementation, seconds] = fields[..] else {
            return None;
        };
        Some(Self {
            run: run.into(),
            processor: processor.into(),
            subject: subject.into(),
            operation: operation.into(),
            implementation: Implementation::named(implementation)?,
            seconds: seconds.trim().parse().ok().filter(|&s: &f64| s.is_finite() && s > 0.0)?,
        })
    }
}

/// Measurements from one processor. Of those of the same thing, the least in the latest run counts.
pub struct Results(Vec<Row>);

impl Results {
    pub fn parse(text: &str) -> Result<Self> {
        let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
        let rows = lines.filter(|(line, _)| !line.trim().is_empty()).map(|(line, number)| {
            Row::parse(line).ok_or(format!("line {number} is not a measurement"))
        });
        let results = Self(rows.collect::<Result<_>>()?);
        if results.measurements().next().is_none() {
            return Err("there are no measurements".into());
        }
        if let Some(other) = results.0.iter().find(|row| row.processor != results.processor()) {
            let (first, other) = (results.processor(), &other.processor);
            return Err(format!("it mixes results from {first} and from {other}"));
        }
        if let Some(row) = results.0.iter().find(|row| results.yardstick(row).is_infinite()) {
            return Err(format!("run {} has no yardstick", row.run));
        }
        Ok(results)
    }

    pub fn processor(&self) -> &str {
        &self.0[0].processor
    }

    /// The rows that count, less the yardstick's.
    pub fn measurements(&self) -> impl Iterator<Item = &Row> {
        self.0.iter().filter(|&row| {
            let latest = self.find(&row.subject, &row.operation, row.implementation);
            row.subject != YARDSTICK && latest.is_some_and(|latest| std::ptr::eq(latest, row))
        })
    }

    pub fn find(&self, subject: &str, operation: &str, code: Implementation) -> Option<&Row> {
        let rows = self.0.iter().filter(|row| {
            row.implementation == code && row.subject == subject && row.operation == operation
        });
        let latest = rows.clone().next_back()?;
        rows.filter(|row| row.run == latest.run).min_by(|a, b| a.seconds.total_cmp(&b.seconds))
    }

    /// The yardstick's least time in the run that `row` belongs to.
    pub fn yardstick(&self, row: &Row) -> f64 {
        let same_run = self.0.iter().filter(|r| r.subject == YARDSTICK && r.run == row.run);
        same_run.map(|row| row.seconds).fold(f64::INFINITY, f64::min)
    }

    /// The cost of `row` in the yardsticks of its own run.
    pub fn in_yardsticks(&self, row: &Row) -> f64 {
        row.seconds / self.yardstick(row)
    }
}
