//! Times operations on each back end, and records the minimum over the samples.

use crate::options::Options;
use crate::sampling::{self, CRITERION_SAMPLES, CRITERION_TIME, Routine};
use crate::{Implementation, Result};
use clap::Parser;
use criterion::Criterion;
use pairing_core::Backend;
use pairing_report::{Row, exit_code, in_workspace};
use std::collections::HashMap;
use std::hint::black_box;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant, SystemTime};

/// Under `--quick`, later rounds leave out an operation that has run for so many times its patience.
const ENOUGH: u32 = 50;

/// A run of benchmarks.
pub struct Bench {
    options: Options,
    criterion: Criterion,
    run: String,
    processor: String,
    subject: String,
    /// For each `SUBJECT/OPERATION/BACK-END` that has run.
    spent: HashMap<String, Duration>,
    /// What the next operations are timed on.
    pub implementations: Vec<Implementation>,
    /// For how long each of them repeats an operation in a round, under `--quick`.
    pub patience: Duration,
}

impl Bench {
    /// The `main` of a benchmark.
    pub fn main(benchmarks: impl Fn(&mut Self) -> Result<()>) -> ExitCode {
        Self::main_after(|| (), benchmarks)
    }

    /// [`main`](Self::main), where `prepare` first makes what the peers need.
    pub fn main_after(
        prepare: impl FnOnce(),
        benchmarks: impl Fn(&mut Self) -> Result<()>,
    ) -> ExitCode {
        let run = |options: Options| {
            // Only a benchmark that makes a pool of its own runs on more than one thread.
            #[cfg(feature = "parallel")]
            (rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global())
                .map_err(|error| error.to_string())?;
            prepare();
            let mut bench = Self::new(options);
            for _ in 0..bench.options.rounds.get() {
                bench.time_peers()?;
                benchmarks(&mut bench)?;
            }
            if bench.spent.is_empty() {
                return Err("the filter matches no SUBJECT/OPERATION/BACK-END".into());
            }
            if bench.options.timed {
                println!("The results are in {}", bench.options.results.display());
            }
            Ok(())
        };
        exit_code(run(Options::parse()))
    }

    fn new(options: Options) -> Self {
        let mut criterion = Criterion::default()
            .sample_size(CRITERION_SAMPLES as usize)
            .measurement_time(CRITERION_TIME)
            .warm_up_time(CRITERION_TIME / 8)
            .nresamples(2000);
        if let Some(name) = &options.save_baseline {
            criterion = criterion.save_baseline(name.clone());
        }
        if let Some(name) = &options.baseline {
            criterion = criterion.retain_baseline(name.clone(), false);
        }
        Self {
            criterion,
            run: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis().to_string(),
            processor: processor(),
            subject: String::new(),
            spent: HashMap::new(),
            implementations: options.backends().into_iter().map(Implementation::Here).collect(),
            patience: Duration::from_millis(20),
            options,
        }
    }

    /// Names what the next operations belong to: a curve, or a comparison.
    pub fn set_subject(&mut self, subject: &str) {
        self.subject = subject.into();
    }

    /// Times the operations of `run` on the portable back end too, unless `--backend` chose.
    pub fn with_portable(&mut self, run: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let (before, portable) =
            (self.implementations.clone(), Implementation::Here(Backend::Portable));
        if self.options.chosen.is_none()
            && !before.contains(&portable)
            && before != [Implementation::Arkworks]
        {
            self.implementations.push(portable);
        }
        let result = run(self);
        self.implementations = before;
        result
    }

    fn id(&self, operation: &str, implementation: Implementation) -> String {
        format!("{}/{operation}/{}", self.subject, implementation.id())
    }

    fn selected(&self, operation: &str) -> Vec<Implementation> {
        let is_due = |&implementation: &Implementation| {
            let id = self.id(operation, implementation);
            self.options.filter.as_ref().is_none_or(|filter| filter.is_match(&id))
                && !(self.options.quick
                    && self.spent.get(&id).is_some_and(|&time| time >= ENOUGH * self.patience))
        };
        self.implementations.iter().copied().filter(is_due).collect()
    }

    /// Whether this operation is to run, so that its inputs are worth making.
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
        let implementations = self.selected(operation);
        if !self.options.timed {
            for implementation in implementations {
                implementation.choose();
                let id = self.id(operation, implementation);
                println!("{id} runs");
                self.spent.insert(id, routine(1));
            }
            return Ok(());
        }
        let patience = self.patience * if self.options.quick { 1 } else { 10 };
        let timings = sampling::in_turns(&implementations, patience, routine);
        for (implementation, mut timing) in implementations.into_iter().zip(timings) {
            let id = self.id(operation, implementation);
            // Criterion's samples would take minutes for an MSM or a proof.
            let suits_criterion = timing.least < (CRITERION_TIME / CRITERION_SAMPLES).as_secs_f64();
            if suits_criterion && !self.options.quick {
                implementation.choose();
                let name = format!("{operation}/{}", implementation.id());
                let least =
                    sampling::by_criterion(&mut self.criterion, &self.subject, &name, routine);
                timing.least = timing.least.min(least);
            } else {
                println!("{id:48} {:>10.2?}", Duration::from_secs_f64(timing.least));
            }
            *self.spent.entry(id).or_default() += timing.spent;
            self.record(operation, implementation, timing.least)?;
        }
        Ok(())
    }

    /// Adds a time to the results, such as that of one part of an operation.
    pub fn record(&self, operation: &str, code: Implementation, seconds: f64) -> Result<()> {
        let row = Row {
            run: self.run.clone(),
            processor: self.processor.clone(),
            subject: self.subject.clone(),
            operation: operation.into(),
            implementation: code.id().into(),
            seconds,
        };
        if self.options.timed { row.append_to(&self.options.results) } else { Ok(()) }
    }

    /// Times the operations of `run` on this implementation alone.
    pub fn with<R>(
        &mut self,
        implementation: Implementation,
        run: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let chosen = std::mem::replace(&mut self.implementations, vec![implementation]);
        let result = run(self);
        self.implementations = chosen;
        result
    }

    /// Runs the program that `--peers` names, and records its times as part of this run.
    fn time_peers(&self) -> Result<()> {
        let Some(program) = self.options.peers.as_ref().filter(|_| self.options.timed) else {
            return Ok(());
        };
        let failed = |cause: String| format!("{program}: {cause}");
        let output = Command::new(in_workspace(program)).stderr(Stdio::inherit()).output();
        let output = output.map_err(|error| failed(error.to_string()))?;
        if !output.status.success() {
            return Err(failed(output.status.to_string()));
        }
        let text = String::from_utf8_lossy(&output.stdout);
        let rows = Row::of_peers(&self.run, &self.processor, &text).map_err(failed)?;
        print!("{text}");
        rows.iter().try_for_each(|row| row.append_to(&self.options.results))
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
