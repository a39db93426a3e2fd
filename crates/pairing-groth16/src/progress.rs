//! How long steps report their progress.

use pairing_core::internal::{Report, in_default_float_mode};
use std::fmt;
use std::sync::{Mutex, PoisonError};

/// A report to a callback. Each step reports 0 first and 1 last, never goes back, and ends before
/// the next begins. Reports come one at a time, but from any thread.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done.
    pub step: Step,
    /// The share of it that is done.
    pub done: f64,
}

/// A part of a set-up, of a proof, or of reading a key. It displays as a short label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Running the circuit or evaluating its constraints, which reports nothing on the way.
    Synthesis,
    /// The circuit's polynomials: their values in a set-up, and their quotient in a proof.
    Polynomials,
    /// Multiples in G1, or their sums.
    G1,
    /// Multiples in G2, or their sums.
    G2,
    /// The tables of prepared bases.
    Tables,
    /// Reading and validating the list of this name.
    Reading(&'static str),
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Synthesis => "synthesis",
            Self::Polynomials => "polynomials",
            Self::G1 => "multiples in G1",
            Self::G2 => "multiples in G2",
            Self::Tables => "tables",
            Self::Reading(list) => list,
        })
    }
}

/// Takes each report.
pub type Callback<'a> = &'a (dyn Fn(Progress) + Sync);

pub(crate) const SILENT: Callback<'static> = &|_| ();

impl Step {
    /// Does `work`, which reports each share that it finishes. Shares are rounded, which would end a
    /// host program that traps floating-point exceptions, so the step runs in the default mode.
    pub(crate) fn run<R>(self, callback: Callback<'_>, work: impl FnOnce(Report<'_>) -> R) -> R {
        let sum = Mutex::new(0.0);
        let report = |share: f64| {
            let mut sum = sum.lock().unwrap_or_else(PoisonError::into_inner);
            *sum += share;
            callback(Progress { step: self, done: sum.min(1.0) });
        };
        in_default_float_mode(|| {
            report(0.0);
            let result = work(&report);
            report(1.0);
            result
        })
    }
}

/// The report for a piece of work that is `count` out of `total` items.
pub(crate) fn part(report: Report<'_>, count: usize, total: usize) -> impl Fn(f64) + Sync {
    move |share| report(share * count as f64 / total.max(1) as f64)
}
