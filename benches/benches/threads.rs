//! An MSM and Groth16, on one thread and on two.

use ark_ec::VariableBaseMSM;
use ark_serialize::{CanonicalSerialize, Compress};
use curves::{bls12_377::Bls12_377, bw6_761::BW6_761, bw6_761::G1Projective};
use pairing_benches::{Bench, Result, Squarings, operations, operations::rng};
use pairing_core::PairingEngine;
use pairing_groth16::{Groth16, read_proving_key};
use std::process::ExitCode;
use std::time::Duration;

fn on_both<R: Send>(bench: &mut Bench, operation: &str, run: impl Fn() -> R + Sync) -> Result<()> {
    [1, 2].into_iter().try_for_each(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| error.to_string())?;
        bench.time(&format!("{operation}_on_{threads}"), |_| pool.install(&run))
    })
}

fn groth16<E: PairingEngine>(bench: &mut Bench, curve: &str) -> Result<()> {
    bench.set_subject(curve);
    let setup = || Groth16::<E>::setup(Squarings::USUAL, &mut rng()).expect("the circuit fits");
    on_both(bench, "groth16_setup", setup)?;
    let ((key, _), mut file) = (setup(), Vec::new());
    key.serialize_compressed(&mut file).expect("a vector takes any bytes");
    on_both(bench, "groth16_load", || {
        read_proving_key::<E>(&file[..], Compress::Yes).expect("a key")
    })?;
    on_both(bench, "groth16_prove", || {
        Groth16::prove(&key, Squarings::USUAL, &mut rng()).expect("its key")
    })
}

fn main() -> ExitCode {
    Bench::main(|bench| {
        bench.patience = Duration::from_secs(6);
        bench.set_subject("threads");
        let points = operations::points::<G1Projective>(1 << 16);
        let scalars = operations::random(1 << 16);
        on_both(bench, "g1_msm16", || G1Projective::msm_unchecked(&points, &scalars))?;
        groth16::<Bls12_377>(bench, "bls12-377")?;
        groth16::<BW6_761>(bench, "bw6-761")
    })
}
