//! Every operation, on the curves whose features are on.

use curves::{Curve, for_each_curve};
use pairing_benches::{Bench, Result, operations};
use std::process::ExitCode;

type Operations = fn(&mut Bench, &str) -> Result<()>;

const CURVES: &[(Curve, Operations)] = &for_each_curve!(|curve, E| (curve, operations::curve::<E>));

fn main() -> ExitCode {
    Bench::main(|bench| {
        if CURVES.is_empty() {
            return Err(curves::NONE_CHOSEN.into());
        }
        CURVES.iter().try_for_each(|(curve, operations)| operations(bench, curve.id))
    })
}
