//! Times operations on each back end, and records the minimum over the samples.

use crate::options::Options;
use crate::results::{Row, YARDSTICK};
use crate::{Implementation, Result, exit_code};
use criterion::{Criterion, SamplingMode};
use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant, SystemTime};

/// Runs an operation so many times, and returns how long that took.
type Routine<'a> = &'a mut dyn FnMut(u64) -> Duration;

/// A run of benchmarks.
pub struct Bench {
    options: Options,
    criterion: Criterion,
    yardstick: fn(),
    run: String,
    subject: String,
    /// Whether the yardstick was timed since the subject last changed.
    calibrated: bool,
    measured: usize,
    /// What the next operations are timed on.
    pub implementations: Vec<Implementation>,
    /// For how long an operation that is too slow for criterion is repeated under `--quick`.
    pub patience: Duration,
}

impl Bench {
    /// The `main` of a benchmark. `yardstick` runs the unit of its ratios once.
    pub fn main(yardstick: fn(), benchmarks: impl Fn(&mut Self) -> Result<()>) -> ExitCode {
        exit_code(Options::parse(std::env::args().skip(1)).and_then(|options| {
            // Only a benchmark that makes a pool of its own runs on more than one thread.
            #[cfg(feature = "parallel")]
            (rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global())
                .map_err(|error| error.to_string())?;
            let mut bench = Self::new(options, yardstick);
            for _ in 0..bench.options.rounds.get() {
                benchmarks(&mut bench)?;
            }
            if bench.measured == 0 {
                return Err("the filter matches no SUBJECT/OPERATION/BACK-END".into());
            }
            if bench.options.timed {
                println!("The results are in {}", bench.options.results.display());
            }
            Ok(())
        }))
    }

    fn new(options: Options, yardstick: fn()) -> Self {
        let (samples, time) = Self::sampling(&options);
        let mut criterion = Criterion::default()
            .sample_size(samples as usize)
            .measurement_time(time)
            .warm_up_time(time / 8)
            .nresamples(2000);
        if let Some(name) = &options.save_baseline {
            criterion = criterion.save_baseline(name.clone());
        }
        if let Some(name) = &options.baseline {
            criterion = criterion.retain_baseline(name.clone(), false);
        }
        Self {
            criterion,
            yardstick,
            run: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis().to_string(),
            subject: String::new(),
            calibrated: false,
            measured: 0,
            implementations: options.backends.iter().copied().map(Implementation::Here).collect(),
            patience: Duration::from_millis(600),
            options,
        }
    }

    /// The number of criterion's samples, and their total time.
    fn sampling(options: &Options) -> (u32, Duration) {
        if options.quick { (10, Duration::from_millis(160)) } else { (50, Duration::from_secs(2)) }
    }

    /// Names what the next operations belong to: a curve, or a comparison.
    pub fn set_subject(&mut self, subject: &str) {
        self.subject = subject.to_lowercase();
        self.calibrated = false;
    }

    fn selected(&self, operation: &str) -> Vec<Implementation> {
        let matches = |implementation: &Implementation| {
            let id = format!("{}/{operation}/{implementation}", self.subject);
            self.options.filter.as_ref().is_none_or(|filter| filter.is_match(&id))
        };
        self.implementations.iter().copied().filter(matches).collect()
    }

    /// Whether the filter lets this operation run, so that its inputs are worth making.
    pub fn wants(&self, operation: &str) -> bool {
        !self.selected(operation).is_empty()
    }

    /// Times `run`, which is given a counter to choose its inputs by.
    pub fn time<R>(&mut self, operation: &str, mut run: impl FnMut(usize) -> R) -> Result<()> {
        self.time_routine(operation, &mut |count| {
            let start = Instant::now();
            for i in 0..count as usize {
                black_box(&run(black_box(i)));
            }
            start.elapsed()
        })
    }

    fn time_routine(&mut self, operation: &str, routine: Routine<'_>) -> Result<()> {
        for implementation in self.selected(operation) {
            if !std::mem::replace(&mut self.calibrated, true) {
                let yardstick = self.yardstick;
                self.record(YARDSTICK, "pairing", Implementation::Arkworks, &mut |count| {
                    let start = Instant::now();
                    (0..count).for_each(|_| yardstick());
                    start.elapsed()
                })?;
            }
            if let Implementation::Here(backend) = implementation {
                pairing_core::set_backend(backend).map_err(|error| error.to_string())?;
            }
            self.record(&self.subject.clone(), operation, implementation, routine)?;
            self.measured += 1;
        }
        Ok(())
    }

    fn record(
        &mut self,
        subject: &str,
        operation: &str,
        implementation: Implementation,
        routine: Routine<'_>,
    ) -> Result<()> {
        let name = format!("{operation}/{implementation}");
        if !self.options.timed {
            routine(1);
            println!("{subject}/{name} ran");
            return Ok(());
        }
        let row = Row {
            run: self.run.clone(),
            processor: processor(),
            subject: subject.into(),
            operation: operation.into(),
            implementation,
            seconds: self.minimum(subject, &name, routine),
        };
        row.append_to(&self.options.results)
    }

    /// The least time of one operation, in seconds.
    fn minimum(&mut self, subject: &str, name: &str, routine: Routine<'_>) -> f64 {
        /// A shorter sample would show the clock's resolution.
        const SHORTEST: Duration = Duration::from_micros(100);

        let (samples, time) = Self::sampling(&self.options);
        let patience = self.patience * if self.options.quick { 1 } else { 10 };
        // The first run may derive constants and tables, so only a very long one stands alone.
        let mut runs = vec![routine(1)];
        if runs[0] < 3 * patience {
            runs.push(routine(1));
        }
        let least = |runs: &[Duration]| runs.iter().copied().min().expect("there was a run");

        // Criterion takes ten samples or more, which would be minutes for an MSM or a proof.
        if least(&runs) * samples > time {
            while runs.iter().sum::<Duration>() < patience {
                runs.push(routine(1));
            }
            println!("{subject}/{name}\n{:24}least of {}: {:.2?}", "", runs.len(), least(&runs));
            return least(&runs).as_secs_f64();
        }
        let mut best = f64::INFINITY;
        let mut group = self.criterion.benchmark_group(subject);
        group.sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
            bencher.iter_custom(|count| {
                let elapsed = routine(count);
                if elapsed >= SHORTEST {
                    best = best.min(elapsed.as_secs_f64() / count as f64);
                }
                elapsed
            })
        });
        best
    }
}

/// The processor's name, and on x86 its family and model, since virtual machines blur the name.
fn processor() -> String {
    let text = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field = |name: &str| {
        let mut fields = text.lines().filter_map(|line| line.split_once(':'));
        fields.find(|field| field.0.trim() == name).map(|field| field.1.trim())
    };
    match (field("model name"), field("cpu family"), field("model")) {
        (Some(name), Some(family), Some(model)) => {
            format!("{name} (family {family}, model {model})")
        }
        (Some(name), ..) => name.into(),
        _ => format!("an unnamed {} processor", std::env::consts::ARCH),
    }
}
