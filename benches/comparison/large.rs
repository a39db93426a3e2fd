//! The time for each constraint and the peak memory of Groth16, at 2^17 and at 2^20 constraints.

use ark_serialize::{CanonicalSerialize, Compress};
use pairing_benches::{Squarings, operations::rng};
use pairing_core::{Backend, PairingEngine, backend, set_backend};
use pairing_groth16::{Groth16, read_proving_key};
use std::time::Instant;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// The result of `work`, its microseconds for each constraint, and the heap's peak.
fn measure<R>(log: u32, work: impl FnOnce() -> R) -> (R, f64, usize) {
    HEAP.reset_peak_usage();
    let (start, result) = (Instant::now(), work());
    (result, start.elapsed().as_secs_f64() * 1e6 / f64::from(1 << log), HEAP.peak_usage())
}

fn run<E: PairingEngine>(curve: &str, log: u32) {
    let circuit = Squarings::filling(log);
    let ((key, _), setup_time, setup_peak) =
        measure(log, || Groth16::<E>::setup(circuit, &mut rng()).expect("the circuit fits"));
    let (key_bytes, mut file) = (HEAP.current_usage(), Vec::new());
    let (_, prove_time, prove_peak) =
        measure(log, || Groth16::prove(&key, circuit, &mut rng()).expect("its key"));
    key.serialize_uncompressed(&mut file).expect("a vector takes any bytes");
    drop(key);
    let (_, load_time, load_peak) =
        measure(log, || read_proving_key::<E>(&file[..], Compress::No).expect("a key"));
    println!(
        "{curve}, 2^{} constraints, {}: the key takes {} MiB",
        log,
        backend(),
        key_bytes >> 20
    );
    for (step, time, peak) in [
        ("set-up", setup_time, setup_peak),
        ("load, uncompressed", load_time, load_peak - file.capacity()),
        ("prove", prove_time, prove_peak),
    ] {
        let keys = peak as f64 / key_bytes as f64;
        println!("  {step:20} {time:6.1} µs a constraint, with a peak of {keys:.2} keys");
    }
}

fn main() {
    pairing_core::use_lanes_at_once();
    // AVX2 is what most machines have.
    _ = set_backend(Backend::Avx2);
    let is_timed = std::env::args().any(|argument| argument == "--bench");
    for log in if is_timed { [17, 20] } else { [3, 6] } {
        run::<bls12_377::Bls12_377>("BLS12-377", log);
        run::<bw6_761::BW6_761>("BW6-761", log);
    }
}
