//! The least time of an operation.

use crate::Implementation;
use criterion::{Criterion, SamplingMode};
use std::time::Duration;

/// Runs an operation so many times, and returns how long that took.
pub type Routine<'a> = &'a mut dyn FnMut(u64) -> Duration;

/// A batch takes at least this long, which hides the clock and averages over the inputs.
const BATCH: Duration = Duration::from_millis(2);

/// Beside a run of this length, the tables that a first call derives hardly show.
const LONG: Duration = Duration::from_millis(50);

pub const CRITERION_SAMPLES: u32 = 50;
pub const CRITERION_TIME: Duration = Duration::from_secs(2);

/// What is known of one operation on one implementation.
#[derive(Clone, Copy)]
pub struct Timing {
    /// For one run, in seconds.
    pub least: f64,
    pub spent: Duration,
}

/// Lets the implementations take turns at equal batches, so that a slow spell of the machine hits
/// them all, until each has run for `patience`.
pub fn in_turns(codes: &[Implementation], patience: Duration, routine: Routine<'_>) -> Vec<Timing> {
    let mut count = None;
    let mut timings = Vec::new();
    for code in codes {
        code.choose();
        let first = routine(1);
        timings.push(if first < LONG {
            count.get_or_insert_with(|| batch_size(routine));
            Timing { least: f64::INFINITY, spent: Duration::ZERO }
        } else {
            Timing { least: first.as_secs_f64(), spent: first }
        });
    }
    let count = count.unwrap_or(1);
    while timings.iter().any(|timing| timing.spent < patience) {
        for (code, timing) in codes.iter().zip(&mut timings) {
            if timing.spent < patience {
                code.choose();
                let elapsed = routine(count);
                timing.least = timing.least.min(elapsed.as_secs_f64() / count as f64);
                timing.spent += elapsed;
            }
        }
    }
    timings
}

fn batch_size(routine: Routine<'_>) -> u64 {
    let mut count = 1;
    while routine(count) < BATCH {
        count *= 2;
    }
    count
}

/// Has criterion take its statistics, and returns the least time of one run among its samples.
pub fn by_criterion(criterion: &mut Criterion, group: &str, id: &str, routine: Routine<'_>) -> f64 {
    let mut least = f64::INFINITY;
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).bench_function(id, |bencher| {
        bencher.iter_custom(|count| {
            let elapsed = routine(count);
            if elapsed >= BATCH {
                least = least.min(elapsed.as_secs_f64() / count as f64);
            }
            elapsed
        })
    });
    least
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The least seconds and the number of calls, where the calls take these microseconds a run.
    fn time(microseconds: &[u64]) -> (f64, usize) {
        let mut calls = 0;
        let timings = in_turns(&[Implementation::Arkworks], 4 * BATCH, &mut |count| {
            calls += 1;
            Duration::from_micros(count * microseconds[calls - 1])
        });
        (timings[0].least, calls)
    }

    #[test]
    fn the_least_batch_counts_and_a_long_run_stands_alone() {
        // A first call, two that find the batch of two, and three batches.
        assert_eq!(time(&[9000, 1500, 1500, 1500, 1000, 2000]), (1e-3, 6));
        assert_eq!(time(&[3_000_000]), (3.0, 1));
    }
}
