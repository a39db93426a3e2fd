//! The tables of bw6-761 beside ark-bw6-761.

use super::catalogue::OPERATIONS;
use super::format::{Line, captioned, ratio, table, three_digits, time};
use super::{BACKENDS, Report};
use crate::Implementation::{self, Arkworks, Here};
use crate::results::Row;
use pairing_core::Backend;

const MSM_SIZES: std::ops::RangeInclusive<usize> = 8..=18;

pub fn tables(report: &Report) -> String {
    captioned([
        (
            "Times on BW6-761, and in brackets the speed as a multiple of arkworks'.".into(),
            times(report),
        ),
        ("The project's goals for BW6-761.".into(), goals(report)),
    ])
}

fn find<'r>(report: &'r Report, operation: &str, code: Implementation) -> Option<&'r Row> {
    let subject = if operation.starts_with("g1_msm16_on") { "threads" } else { "comparison" };
    report.results.find(subject, operation, code)
}

fn seconds(report: &Report, operation: &str, code: Implementation) -> Option<f64> {
    match (operation, code) {
        // Arkworks has no batch verifier: it takes the proofs one by one.
        ("groth16_batch64", Arkworks) => seconds(report, "groth16_verify", code),
        ("groth16_batch64", _) => find(report, operation, code).map(|row| row.seconds / 64.0),
        _ => find(report, operation, code).map(|row| row.seconds),
    }
}

fn gain(report: &Report, operation: &str, backend: Backend) -> Option<f64> {
    Some(seconds(report, operation, Arkworks)? / seconds(report, operation, Here(backend))?)
}

fn times(report: &Report) -> String {
    let named = |(id, label): (&str, &str)| (id.to_owned(), label.to_owned());
    let single = OPERATIONS.iter().filter(|op| op.id != "g1_msm14").map(|op| (op.id, op.label));
    let msm = MSM_SIZES.map(|log| (format!("g1_msm{log}"), format!("G1 MSM, 2^{log}")));
    let others = [
        ("g1_msm14_equal_points", "G1 MSM, 2^14 equal points"),
        ("g1_msm14_equal_scalars", "G1 MSM, 2^14 equal scalars"),
        ("g1_msm16_on_1", "G1 MSM, 2^16, `parallel` on one thread"),
        ("g1_msm16_on_2", "G1 MSM, 2^16, `parallel` on two threads"),
        ("g1_load12", "Loading 2^12 compressed G1 points, validated"),
        ("groth16_verify", "Groth16 verification, prepared key, 2 inputs"),
        ("groth16_batch64", "The same, per proof in a batch of 64"),
        ("recursive_proof", "Groth16 proof of a BLS12-377 verifier"),
    ];
    let lines = single.map(named).chain(msm).chain(others.map(named)).map(|(id, label)| {
        let ours = BACKENDS.map(|backend| {
            let gain = gain(report, &id, backend).map(|gain| format!(" ({}×)", ratio(gain)));
            Some(time(seconds(report, &id, Here(backend))?) + &gain.unwrap_or_default())
        });
        (label, [seconds(report, &id, Arkworks).map(time)].into_iter().chain(ours).collect())
    });
    let headings = ["ark-bw6-761".into()].into_iter().chain(BACKENDS.map(|b| b.to_string()));
    table("Operation", &headings.collect::<Vec<_>>(), lines)
}

enum Goal {
    AtLeast(f64),
    AtMost(f64),
}

impl Goal {
    fn line(
        self,
        label: &str,
        backends: &[Backend],
        value: impl Fn(Backend) -> Option<f64>,
    ) -> Line {
        let cells = BACKENDS.map(|backend| {
            let value = backends.contains(&backend).then(|| value(backend))??;
            let (text, met) = match self {
                Self::AtLeast(goal) => (ratio(value), value >= goal),
                Self::AtMost(goal) => (three_digits(value), value <= goal),
            };
            Some(if met { text } else { text + " (missed)" })
        });
        let goal = match self {
            Self::AtLeast(goal) => format!("at least {goal}"),
            Self::AtMost(goal) => format!("at most {goal}"),
        };
        (format!("{label}: {goal}"), cells.into())
    }
}

fn goals(report: &Report) -> String {
    use Goal::{AtLeast, AtMost};
    let x86 = &[Backend::Avx512Ifma, Backend::MulxAdx];
    let speed = |label: &str, goal, id: &str| {
        AtLeast(goal).line(&format!("{label}, times arkworks' speed"), x86, |b| gain(report, id, b))
    };
    let quotient = |a: &str, b: &str, backend| {
        Some(seconds(report, a, Here(backend))? / seconds(report, b, Here(backend))?)
    };
    let yardsticks =
        |id, backend| Some(report.results.in_yardsticks(find(report, id, Here(backend))?));
    let lines = [
        AtMost(148.0).line("G1 MSM of 2^14, yardsticks", x86, |b| yardsticks("g1_msm14", b)),
        AtLeast(1.8).line("G1 MSM, least gain over arkworks from 2^8 to 2^18", x86, |backend| {
            let mut gains = MSM_SIZES.map(|log| gain(report, &format!("g1_msm{log}"), backend));
            gains.try_fold(f64::INFINITY, |least, gain| Some(least.min(gain?)))
        }),
        speed("Recursive proof", 1.75, "recursive_proof"),
        speed("`batch_check` of 2^14", 10.0, "g1_check14"),
        speed("Groth16 verification", 2.0, "groth16_verify"),
        speed("Groth16 verification in a batch of 64", 5.0, "groth16_batch64"),
        AtLeast(1.8).line("G1 MSM of 2^16 on two threads, times one thread's speed", x86, |b| {
            quotient("g1_msm16_on_1", "g1_msm16_on_2", b)
        }),
        AtMost(2.0).line("G1 MSM of equal points, times the usual time", x86, |b| {
            quotient("g1_msm14_equal_points", "g1_msm14", b)
        }),
        AtMost(2.0).line("G1 MSM of equal scalars, times the usual time", x86, |b| {
            quotient("g1_msm14_equal_scalars", "g1_msm14", b)
        }),
        AtLeast(1.4).line(
            "Portable pairing, times the yardstick's speed",
            &[Backend::Portable],
            |b| yardsticks("pairing", b).map(f64::recip),
        ),
    ];
    table("Goal", &BACKENDS.map(|backend| backend.to_string()), lines)
}
