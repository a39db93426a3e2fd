//! The verifier of a KZG opening.

use crate::key::enforce_unforgeable;
use crate::{Error, G1Var, G2Var, Result, ScalarVar, enforce_pairing_product};
use bls12_377::{G1Affine, G2Affine};

/// The generators of G1 and G2, and the secret's multiple of the second.
#[derive(Clone, Debug)]
pub struct VerifyingKeyVar {
    g1: G1Var,
    g2: G2Var,
    secret_g2: G2Var,
}

impl VerifyingKeyVar {
    /// A key that is built into the circuit.
    ///
    /// # Errors
    /// If a point is outside its subgroup or is the identity, or if the secret is 1 or -1.
    pub fn constant(g1: G1Affine, [g2, secret_g2]: [G2Affine; 2]) -> Result<Self, Error> {
        let points =
            || Ok((G1Var::constant(g1)?, [G2Var::constant(g2)?, G2Var::constant(secret_g2)?]));
        let (g1, g2) = points().map_err(Error::of_key_point)?;
        Self::from_unbound_points(g1, g2)
    }

    /// A key of any points. Enforces that none is the identity, and that the secret is not 1 or -1.
    ///
    /// A prover who may choose the key can open anything. Take points that are public inputs, or bind
    /// them in another way.
    pub fn from_unbound_points(g1: G1Var, [g2, secret_g2]: [G2Var; 2]) -> Result<Self, Error> {
        enforce_unforgeable(("g1", &g1), &[("g2", &g2), ("secret_g2", &secret_g2)])?;
        Ok(Self { g1, g2, secret_g2 })
    }

    /// Enforces that `proof` opens `commitment` to `value` at `point`:
    /// `e(commitment - value g1 + point proof, g2) = e(proof, secret_g2)`.
    pub fn enforce_opening(
        &self,
        commitment: &G1Var,
        point: &ScalarVar,
        value: &ScalarVar,
        proof: &G1Var,
    ) -> Result<()> {
        let shifted = commitment.minus(&self.g1.times(value)?)?.plus(&proof.times(point)?)?;
        enforce_pairing_product(&[(&shifted, &self.g2), (&proof.negated(), &self.secret_g2)])
    }
}
