//! What the examples print as they go.

use crate::Result;
use indicatif::{ProgressBar, ProgressStyle};
use pairing_groth16::{Error, Progress};
use std::time::Duration;

/// What a verifier returns.
pub type Verdict = std::result::Result<(), Error>;

/// Runs `work` under a bar, which follows what `work` reports, and then prints its time.
pub fn step<T>(
    label: &str,
    work: impl FnOnce(&(dyn Fn(Progress) + Sync)) -> Result<T>,
) -> Result<T> {
    const LENGTH: u64 = 1000;

    let style = ProgressStyle::with_template("{spinner} {prefix} {bar:30} {msg}")?;
    let bar = ProgressBar::new(LENGTH).with_style(style).with_prefix(label.to_owned());
    bar.enable_steady_tick(Duration::from_millis(100));
    let result = work(&|progress| {
        bar.set_message(progress.step.to_string());
        bar.set_position((progress.done * LENGTH as f64) as u64);
    });
    bar.finish_and_clear();
    println!("{label}: {:.2?}", bar.elapsed());
    result
}

/// Reports that `what` was accepted, or fails.
pub fn expect_accepted(what: &str, verdict: Verdict) -> Result<()> {
    verdict.map_err(|error| format!("{what} was refused: {error}"))?;
    println!("Accepted: {what}");
    Ok(())
}

/// Reports that `what` was refused as false, or fails.
pub fn expect_refused(what: &str, verdict: Verdict) -> Result<()> {
    match verdict {
        Ok(()) => return Err(format!("{what} was accepted").into()),
        Err(Error::InvalidProof | Error::InvalidProofs(_) | Error::Unsatisfied { .. }) => {}
        Err(other) => return Err(other.into()),
    }
    println!("Refused: {what}");
    Ok(())
}
