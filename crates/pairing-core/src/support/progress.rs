//! How long work reports its progress.
//!
//! A user's callback gets a [`Progress`]. The work of one [`Step`] only knows a [`Report`].

use core::fmt;

/// A report to a callback. Each step reports 0 first and 1 last, never goes back, and ends before
/// the next begins. Reports come one at a time, but from any thread.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done.
    pub step: Step,
    /// The share of the step that is done.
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
    /// Testing that points come from one secret.
    Checking,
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
            Self::Checking => "checking",
        })
    }
}

/// A user's callback.
pub type Callback<'a> = &'a (dyn Fn(Progress) + Sync);

/// The callback that ignores every report.
pub const SILENT: Callback<'static> = &|_| ();

/// Takes each share of a step as a thread finishes it. The shares add up to at most 1.
pub type Report<'a> = &'a (dyn Fn(f64) + Sync);

impl Step {
    /// Does `work` as this step, and adds up the shares that it reports.
    #[cfg(feature = "std")]
    pub fn run<R>(self, callback: Callback<'_>, work: impl FnOnce(Report<'_>) -> R) -> R {
        let sum = std::sync::Mutex::new(0.0);
        let report = |share: f64| {
            let mut sum = sum.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
            *sum += share;
            callback(Progress { step: self, done: sum.min(1.0) });
        };
        // Shares are rounded, which would end a host program that traps floating-point exceptions.
        crate::arch::in_default_float_mode(|| {
            report(0.0);
            let result = work(&report);
            report(1.0);
            result
        })
    }
}

/// The report for a piece of a step that is `count` out of `total` items.
pub fn part(report: Report<'_>, count: usize, total: usize) -> impl Fn(f64) + Sync {
    move |share| report(share * count as f64 / total.max(1) as f64)
}

/// The share that is `part` out of `whole`, rounded down. Computing it, and adding such shares up to
/// 1, is exact, and so raises no floating-point exception on any host.
pub fn fraction(part: usize, whole: usize) -> f64 {
    const ONE: u64 = 1 << 52;
    (part as u128 * u128::from(ONE) / whole.max(1) as u128) as i64 as f64 / ONE as f64
}
