//! Verifiers of BLS signatures, on a message that is already hashed to a point.
//!
//! The circuit must tie that point to the message, for instance by taking it as a public input. The
//! identity is refused as a key, which would sign everything, and as a message, which anyone could sign.

use crate::{G1Var, G2Var, Result, enforce_pairing_product};
use ark_ec::AffineRepr;
use bls12_377::{G1Affine, G2Affine};

/// Enforces `e(key, message) = e(generator, signature)`, for a key in G1.
pub fn enforce_signature_in_g2(key: &G1Var, message: &G2Var, signature: &G2Var) -> Result<()> {
    key.enforce_nonzero()?;
    message.enforce_nonzero()?;
    let generator = G1Var::constant(G1Affine::generator())?;
    enforce_pairing_product(&[(key, message), (&generator.negated(), signature)])
}

/// Enforces `e(message, key) = e(signature, generator)`, for a key in G2. It is the smaller circuit.
pub fn enforce_signature_in_g1(key: &G2Var, message: &G1Var, signature: &G1Var) -> Result<()> {
    key.enforce_nonzero()?;
    message.enforce_nonzero()?;
    let generator = G2Var::constant(G2Affine::generator())?;
    enforce_pairing_product(&[(message, key), (&signature.negated(), &generator)])
}
