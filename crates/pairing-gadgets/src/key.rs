//! The rule that every verifying key obeys, in a circuit as in the native verifiers.

use crate::{Error, G1Var, G2Var, Result};
use ark_r1cs_std::GR1CSVar;
use pairing_core::verifier::check_key_points;

/// Enforces that none of a key's named points is the identity, and that no two of those in G2 are
/// equal or opposite. Anyone could forge under such a key.
pub fn enforce_unforgeable(
    (name, g1): (&'static str, &G1Var),
    g2: &[(&'static str, &G2Var)],
) -> Result<(), Error> {
    // Constants are judged first, so that the error names them.
    if g1.is_constant() {
        check_key_points(&[(name, g1.value()?)])?;
    }
    let constants = g2.iter().filter(|(_, point)| point.is_constant());
    let constants = constants.map(|&(name, point)| Ok((name, point.value()?)));
    check_key_points(&constants.collect::<Result<Vec<_>>>()?)?;

    g1.enforce_nonzero()?;
    for (index, (_, point)) in g2.iter().enumerate() {
        point.enforce_nonzero()?;
        for (_, earlier) in &g2[..index] {
            // Two points have the same `x` exactly if they are equal or opposite.
            section!("the key's points are unrelated");
            (&point.x - &earlier.x).enforce_nonzero()?;
        }
    }
    Ok(())
}
