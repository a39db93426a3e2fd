//! Each patch beside the crate that it replaces, on the same inputs and through the same calls.
//!
//! `cargo bench -p patch-speed [-- WORD...]` prints the rows that hold every word. The two sides take
//! turns in one process, and each time is the least of their batches.

use ark_ec::pairing::Pairing;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::UniformRand;
use ark_serialize::Valid;
use ark_std::rand::{SeedableRng, rngs::StdRng};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// A row is timed for at least this long, and in at least this many turns.
const PATIENCE: Duration = Duration::from_millis(600);
const LEAST_TURNS: usize = 4;
/// Shorter calls are repeated, so that reading the clock costs nothing.
const LEAST_BATCH: Duration = Duration::from_millis(2);
/// How many inputs the rows other than MSMs have.
const INPUTS: usize = 16;

type Call = Box<dyn FnMut()>;
/// Makes the inputs of an operation, and gives the call to time.
type Setup = Box<dyn Fn() -> Call>;

/// Takes the inputs in turn, so that the processor does not learn the branches of one.
fn call<T: 'static, R>(inputs: Vec<T>, run: impl Fn(&T) -> R + 'static) -> Call {
    let mut indices = (0..inputs.len()).cycle();
    Box::new(move || _ = black_box(run(&inputs[indices.next().expect("an input")])))
}

fn random<T: UniformRand>(count: usize) -> Vec<T> {
    let mut rng = StdRng::seed_from_u64(1);
    (0..count).map(|_| T::rand(&mut rng)).collect()
}

fn points<G: CurveGroup>(count: usize) -> Vec<G::Affine> {
    let step = G::generator() * random::<G::ScalarField>(1)[0];
    let multiples = std::iter::successors(Some(step), |point| Some(point.double() + step));
    G::normalize_batch(&multiples.take(count).collect::<Vec<_>>())
}

fn row(name: impl Into<String>, setup: impl Fn() -> Call + 'static) -> (String, Setup) {
    (name.into(), Box::new(setup))
}

fn of_group<G: CurveGroup>(name: &str, logs: &[usize]) -> Vec<(String, Setup)> {
    let terms = || points::<G>(INPUTS).into_iter().zip(random::<G::ScalarField>(INPUTS)).collect();
    let mut rows = vec![
        row(format!("{name} multiple"), move || call(terms(), |(p, k)| p.into_group() * k)),
        row(format!("{name} validation"), || call(points::<G>(INPUTS), Valid::check)),
    ];
    rows.extend(logs.iter().map(|&log| {
        row(format!("{name} msm 2^{log}"), move || {
            call(vec![(points::<G>(1 << log), random(1 << log))], |(p, k)| G::msm(p, k))
        })
    }));
    rows
}

fn operations<E: Pairing>() -> Vec<(String, Setup)> {
    let pairs = || points::<E::G1>(INPUTS).into_iter().zip(points::<E::G2>(INPUTS));
    let mut rows = vec![
        row("pairing", move || call(pairs().collect(), |&(p, q)| E::pairing(p, q))),
        row("part: preparing", || call(points::<E::G2>(INPUTS), |&q| E::G2Prepared::from(q))),
        row("part: Miller loop", move || {
            let prepared = pairs().map(|(p, q)| (p, E::G2Prepared::from(q)));
            call(prepared.collect(), |(p, q)| E::miller_loop(*p, q.clone()))
        }),
        row("part: final power", move || {
            let values = pairs().map(|(p, q)| E::miller_loop(p, q));
            call(values.collect(), |&f| E::final_exponentiation(f))
        }),
    ];
    rows.extend(of_group::<E::G1>("G1", &[8, 12, 16]));
    rows.extend(of_group::<E::G2>("G2", &[8, 12]));
    rows
}

/// The least seconds for one call of each.
fn race(mut calls: [Call; 2]) -> [f64; 2] {
    let (start, mut least, mut turns) = (Instant::now(), [f64::MAX; 2], 0);
    while turns < LEAST_TURNS || start.elapsed() < PATIENCE {
        for (call, least) in calls.iter_mut().zip(&mut least) {
            let (batch, mut count) = (Instant::now(), 0);
            while batch.elapsed() < LEAST_BATCH {
                call();
                count += 1;
            }
            *least = least.min(batch.elapsed().as_secs_f64() / f64::from(count));
        }
        turns += 1;
    }
    least
}

fn compare<Original: Pairing, Patch: Pairing>(curve: &str, words: &[String]) {
    // The lanes take over only after a process has done enough work to pay for their plans.
    for _ in 0..64 {
        _ = black_box(Patch::pairing(Patch::G1Affine::generator(), Patch::G2Affine::generator()));
    }
    for ((name, original), (_, patch)) in
        operations::<Original>().into_iter().zip(operations::<Patch>())
    {
        let row = format!("{curve} {name}");
        if words.iter().all(|word| row.contains(word)) {
            let [original, patch] = race([original(), patch()]).map(|seconds| seconds * 1e6);
            println!("{row:<32} {original:>12.1} {patch:>12.1} {:>6.2}", original / patch);
        }
    }
}

fn main() {
    // Cargo passes `--bench`.
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let title = format!("On {}", pairing_core::backend());
    println!("{title:<32} {:>12} {:>12} {:>6}", "original, µs", "patch, µs", "ratio");
    compare::<ark_bls12_381::Bls12_381, patch_bls12_381::Bls12_381>("bls12-381", &words);
    compare::<ark_bls12_377::Bls12_377, patch_bls12_377::Bls12_377>("bls12-377", &words);
    compare::<ark_bn254::Bn254, patch_bn254::Bn254>("bn254", &words);
    compare::<ark_bw6_761::BW6_761, patch_bw6_761::BW6_761>("bw6-761", &words);
}
