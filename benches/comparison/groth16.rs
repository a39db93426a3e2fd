//! pairing-groth16 on a chain of squarings, and on the proof that verifies such a proof. Arkworks'
//! own prover and curves make the same two proofs.

use ark_ec::pairing::Pairing;
use ark_relations::gr1cs::ConstraintSynthesizer;
use ark_serialize::{CanonicalSerialize, Compress};
use ark_snark::SNARK;
use bls12_377::Bls12_377;
use bw6_761::BW6_761;
use pairing_benches::{Bench, Implementation, Result, Squarings, operations::rng};
use pairing_comparison::convert;
use pairing_core::{PairingEngine, backend};
use pairing_groth16::recursion::RecursionCircuit;
use pairing_groth16::{Groth16, Progress, Prover, ProvingKey, Step, read_proving_key};
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// For the multiples of prepared bases.
const BUDGET: usize = 1 << 30;

const PARTS: [(Step, &str); 4] = [
    (Step::Synthesis, "synthesis"),
    (Step::Polynomials, "fft"),
    (Step::G1, "g1"),
    (Step::G2, "g2"),
];

fn main() -> ExitCode {
    Bench::main(|bench| {
        bench.patience = Duration::from_secs(3);
        bench.set_subject("bls12-377");
        let inner = chain::<Bls12_377, ark_bls12_377::Bls12_377>(bench)?;
        bench.set_subject("bw6-761");
        chain::<BW6_761, ark_bw6_761::BW6_761>(bench)?;

        let proof = Groth16::prove(&inner, Squarings::USUAL, &mut rng()).expect("its key");
        let circuit = RecursionCircuit::new(&inner.vk, &[(proof, Squarings::USUAL.inputs())]);
        let circuit = circuit.expect("a valid proof");
        let (key, _) = Groth16::<BW6_761>::setup(circuit.clone(), &mut rng()).expect("it fits");
        println!("The outer circuit has {} variables", key.a_query.len());
        prove::<_, ark_bw6_761::BW6_761>(bench, "groth16_outer", &key, circuit)
    })
}

fn chain<E: PairingEngine, Stock: Pairing<ScalarField = E::ScalarField>>(
    bench: &mut Bench,
) -> Result<ProvingKey<E>> {
    let (circuit, rng) = (Squarings::USUAL, &mut rng());
    let mut setup = || Groth16::<E>::setup(circuit, rng).expect("the circuit fits");
    let ((key, vk), mut file) = (setup(), Vec::new());
    bench.time("groth16_setup", |_| setup())?;
    key.serialize_compressed(&mut file).expect("a vector takes any bytes");
    bench.time("groth16_load", |_| {
        read_proving_key::<E>(&file[..], Compress::Yes).expect("a key")
    })?;
    prove::<E, Stock>(bench, "groth16_prove", &key, circuit)?;

    // Prepared bases stay on the back end that made them.
    for implementation in bench.implementations.clone() {
        bench.with(implementation, |bench| {
            let mut prover = None;
            let prepare = || Prover::new(&key).with_prepared_bases(BUDGET).with_matrices(circuit);
            bench.time("groth16_prepare", |_| prover = Some(prepare().expect("its key")))?;
            let Some(prover) = prover else { return Ok(()) };
            bench.time("groth16_prepared", |_| prover.prove(circuit, rng).expect("its key"))
        })?;
    }

    let (proof, inputs) = (Groth16::prove(&key, circuit, rng).expect("its key"), circuit.inputs());
    let vk = Groth16::process_vk(&vk).expect("a key");
    let patience = std::mem::replace(&mut bench.patience, Duration::from_millis(300));
    bench.time("groth16_verify", |_| {
        assert!(Groth16::verify_with_processed_vk(&vk, &inputs, &proof).expect("one input"));
    })?;
    bench.patience = patience;
    Ok(key)
}

/// Also records the least time of each step.
fn prove<E: PairingEngine, Stock: Pairing<ScalarField = E::ScalarField>>(
    bench: &mut Bench,
    operation: &str,
    key: &ProvingKey<E>,
    circuit: impl ConstraintSynthesizer<E::ScalarField> + Clone,
) -> Result<()> {
    let mut parts = Vec::new();
    bench.time(operation, |_| {
        let reports = Mutex::new(Vec::new());
        let note = |report: Progress| {
            reports.lock().expect("no panic").push((report.step, Instant::now()))
        };
        Prover::new(key).with_progress(&note).prove(circuit.clone(), &mut rng()).expect("its key");
        for step in reports.into_inner().expect("no panic").chunk_by(|a, b| a.0 == b.0) {
            parts.push((backend(), step[0].0, step[step.len() - 1].1 - step[0].1));
        }
    })?;
    for (backend, step, time) in parts {
        let (_, part) = PARTS.iter().find(|part| part.0 == step).expect("a proof has these steps");
        bench.record(
            &format!("{operation}_{part}"),
            Implementation::Here(backend),
            time.as_secs_f64(),
        )?;
    }
    bench.with(Implementation::Arkworks, |bench| {
        let key = convert(key);
        let prove = |_| {
            ark_groth16::Groth16::<Stock>::prove(&key, circuit.clone(), &mut rng())
                .expect("its key")
        };
        bench.time(operation, prove)
    })
}
