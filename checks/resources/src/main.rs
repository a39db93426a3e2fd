//! Holds the chosen curves to their limits of stack and, in a release build, of working memory
//! and of work at first use.

mod first_use;

use ark_ec::pairing::Pairing;
use ark_ec::{CurveGroup, PrimeGroup, VariableBaseMSM};
use ark_ff::{Field, UniformRand};
use ark_serialize::Valid;
use ark_std::rand::{SeedableRng, rngs::StdRng};
use curves::{bls24_509, bw13_310, for_each_curve, kss16_766};
use pairing_core::{Backend, set_backend};
use std::thread;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const KIB: usize = 1 << 10;
const MIB: usize = 1 << 20;
const STACK: usize = if cfg!(debug_assertions) { MIB } else { 256 * KIB };

type Check = fn(&str);

const CURVES: &[(&str, Check)] = &for_each_curve!(|curve, E| (curve.name, within_stack::<E>));

fn main() {
    if !cfg!(debug_assertions) {
        for_each_curve!(|curve, E| first_use::one_check_plans_nothing::<E>(curve.name));
        first_use::many_pairings_reach_the_lanes::<bls24_509::Bls24_509>("BLS24-509");
    }
    pairing_core::use_lanes_at_once();
    // Unoptimised portable code is too slow, and differs from the assembly only in its leaves.
    let skipped = usize::from(cfg!(debug_assertions) && Backend::available().count() > 1);
    for backend in Backend::available().skip(skipped) {
        set_backend(backend).expect("the back end is available");
        println!("{backend}:");
        for (name, check) in CURVES {
            check(name);
        }
    }
    if !cfg!(debug_assertions) {
        // One curve for each kind of Miller loop, on the fastest back end.
        long_product::<bls24_509::Bls24_509>("BLS24-509");
        long_product::<kss16_766::Kss16_766>("KSS16-766");
        long_product::<bw13_310::Bw13_310>("BW13-310");
        // Its points are the smallest, so it has the least room.
        long_msm::<bw13_310::G1Projective>("BW13-310");
    }
}

/// An overflow aborts the process, and names the thread.
fn within_stack<E: Pairing>(name: &str) {
    let work = || {
        let k = E::ScalarField::from(3u8).inverse().expect("3 is not zero");
        let (g, h) = (E::G1::generator(), E::G2::generator());
        let (p, q) = ((g * k).into_affine(), (h * k).into_affine());
        assert!(p.check().is_ok() && q.check().is_ok());
        assert!(E::G1Affine::batch_check([p; 8].iter()).is_ok());
        assert_eq!(E::G1::msm(&[p; 9], &[k; 9]), Ok(g));
        assert_eq!(E::G2::msm(&[q; 9], &[k; 9]), Ok(h));
        let base = E::pairing(g, E::G2Prepared::from(h).clone());
        assert!(base.check().is_ok());
        assert_eq!(E::multi_pairing([p; 9], [q; 9]), base);
        assert_eq!(E::pairing(p, h), base * k);
    };
    let thread = thread::Builder::new().name(name.into()).stack_size(STACK).spawn(work);
    thread.expect("a thread can start").join().expect("the results are right");
    println!("  {name} runs in {} KiB of stack", STACK / KIB);
}

/// The result, and the most heap that it took beyond what was in use before.
fn working_memory<R>(work: impl FnOnce() -> R) -> (R, usize) {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    (work(), HEAP.peak_usage() - before)
}

fn long_product<E: Pairing>(name: &str) {
    const PAIRS: usize = 10_000;
    let (g, h) = (E::G1::generator().into_affine(), E::G2::generator().into_affine());
    let (p, q) = (vec![g; PAIRS], vec![h; PAIRS]);
    let (product, bytes) =
        working_memory(|| E::multi_pairing(p.iter().copied(), q.iter().copied()));
    assert_eq!(product, E::pairing(g, h) * E::ScalarField::from(PAIRS as u64));
    println!("{name}: a product of {PAIRS} pairs takes {} KiB", bytes / KIB);
    assert!(bytes <= 16 * MIB, "over 16 MiB");
}

fn long_msm<G: CurveGroup>(name: &str) {
    const POINTS: usize = 1 << 20;
    let mut rng = StdRng::seed_from_u64(1);
    let multiples = std::iter::successors(Some(G::generator()), |p| Some(*p + G::generator()));
    let bases = G::normalize_batch(&multiples.take(POINTS).collect::<Vec<_>>());
    let scalars: Vec<_> = (0..POINTS).map(|_| G::ScalarField::rand(&mut rng)).collect();
    let (sum, bytes) = working_memory(|| G::msm(&bases, &scalars));
    let logarithm: G::ScalarField =
        scalars.iter().zip(1u64..).map(|(k, i)| *k * G::ScalarField::from(i)).sum();
    assert_eq!(sum, Ok(G::generator() * logarithm));
    let inputs = size_of_val(&bases[..]) + size_of_val(&scalars[..]);
    println!(
        "{name}: an MSM of 2^20 points takes {} MiB, and its inputs {}",
        bytes / MIB,
        inputs / MIB
    );
    assert!(bytes <= inputs, "more than the inputs");
}
