//! Runs a ceremony for each layer of a recursive proof, and proves with their keys.
//!
//! One process plays every part here. In earnest each contributor runs their step on their own machine,
//! publishes its hash, and passes the new file on.

use bls12_377::{Bls12_377, Fr};
use bw6_761::BW6_761;
use indicatif::{ProgressBar, ProgressStyle};
use pairing_ceremony::{Contributor, Key, Powers, ProvingKey, R1cs, domain_size};
use pairing_core::{PairingEngine, progress::Callback};
use pairing_groth16::recursion::{RecursionCircuit, pack_inputs};
use pairing_groth16::{Groth16, Prover, Witness};
use rand::rngs::OsRng;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const CONTRIBUTORS: [&str; 3] = ["First contributor", "Second contributor", "Third contributor"];

fn main() -> Result<()> {
    // "I know two factors of the input."
    let [product, a, b] = [1, 2, 3].map(|variable| [(Fr::from(1), variable)]);
    let inner = R1cs::from_rows(1, 2, [[a, b, product]])?;
    let inner_key = ceremony::<Bls12_377>(&inner)?;

    // The inner key is part of the outer circuit, so the outer phase 2 must wait for it.
    let outer = R1cs::from_circuit(RecursionCircuit::blank(&inner_key.vk, 1)?)?;
    let outer_key = ceremony::<BW6_761>(&outer)?;

    let witness = Witness::new(vec![Fr::from(35)], vec![Fr::from(5), Fr::from(7)]);
    let inner_proof = Prover::new(&inner_key).prove_witness(&inner, &witness, &mut OsRng)?;
    let circuit = RecursionCircuit::new(&inner_key.vk, &[(inner_proof, witness.inputs().into())])?;
    let proof = step("Proving", |progress| {
        Ok(Prover::new(&outer_key).with_progress(progress).prove(circuit, &mut OsRng)?)
    })?;
    let verify = |input| Groth16::check_proof(&outer_key.vk, &pack_inputs(&[input]), &proof);
    verify(Fr::from(35))?;
    verify(Fr::from(36)).err().ok_or("a wrong input was accepted")?;
    println!("The outer proof is accepted, and is refused for a wrong input.");
    Ok(())
}

fn ceremony<E: PairingEngine>(system: &R1cs<E::ScalarField>) -> Result<ProvingKey<E>> {
    let points = domain_size(system)?;
    println!("{}, for a domain of {points} points", E::NAME);
    let folder = tempfile::tempdir()?;
    let file = |number: usize, kind: &str| folder.path().join(format!("{number}.{kind}"));
    let last = CONTRIBUTORS.len();

    let power = points.next_power_of_two().ilog2();
    step("Starting phase 1", |progress| Ok(Powers::<E>::start(power, &file(0, "tau"), progress)?))?;
    let mut receipts = Vec::new();
    for (number, name) in CONTRIBUTORS.into_iter().enumerate() {
        let (mut old, new) = (Powers::<E>::open(file(number, "tau"))?, file(number + 1, "tau"));
        receipts.push(step(name, |progress| {
            Ok(old.contribute(Contributor::new(name), &new, progress)?)
        })?);
    }
    let (mut old, prepared) = (Powers::<E>::open(file(last, "tau"))?, file(last, "prepared"));
    step("Preparing", |progress| Ok(old.prepare(points, &prepared, progress)?))?;
    let powers = &mut Powers::<E>::open(prepared)?;
    let mut listed = step("Verifying phase 1", |progress| Ok(powers.verify(progress)?))?;

    step("Starting phase 2", |progress| {
        Ok(Key::start(system, powers, &file(0, "key"), progress)?)
    })?;
    for (number, name) in CONTRIBUTORS.into_iter().enumerate() {
        let (mut old, new) = (Key::<E>::open(file(number, "key"))?, file(number + 1, "key"));
        receipts.push(step(name, |progress| {
            Ok(old.contribute(Contributor::new(name), &new, progress)?)
        })?);
    }
    let mut key = Key::<E>::open(file(last, "key"))?;
    let finished =
        step("Verifying phase 2", |progress| Ok(key.proving_key(system, powers, progress)?))?;
    listed.extend(key.contributions());

    for receipt in receipts {
        listed.iter().find(|&entry| *entry == receipt).ok_or("a contribution is missing")?;
        println!("  In the transcript: {receipt}");
    }
    Ok(finished)
}

/// Runs `work` under a bar, and then prints its time.
fn step<T>(label: &str, work: impl FnOnce(Callback<'_>) -> Result<T>) -> Result<T> {
    let style = ProgressStyle::with_template("  {prefix} {bar:30} {msg}")?;
    let bar = ProgressBar::new(100).with_style(style).with_prefix(label.to_owned());
    let result = work(&|progress| {
        bar.set_message(progress.step.to_string());
        bar.set_position((100.0 * progress.done) as u64);
    });
    bar.finish_and_clear();
    println!("  {label}: {:.1?}", bar.elapsed());
    result
}
