//! An MSM on BW6-761, on one thread and on two.

use ark_ec::VariableBaseMSM;
use curves::bw6_761::G1Projective;
use pairing_benches::{Bench, operations};
use std::process::ExitCode;

fn main() -> ExitCode {
    Bench::main(|bench| {
        bench.set_subject("threads");
        let points = operations::points::<G1Projective>(1 << 16);
        let scalars = operations::random(1 << 16);
        for threads in [1, 2] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
            let pool = pool.map_err(|error| error.to_string())?;
            bench.time(&format!("g1_msm16_on_{threads}"), |_| {
                pool.install(|| G1Projective::msm_unchecked(&points, &scalars))
            })?;
        }
        Ok(())
    })
}
