//! BLS12-377 as plain rank-1 constraints over its base field, which is BW6-761's scalar field.
//!
//! Gadgets take and give ark-r1cs-std's `FpVar` and `Boolean`, so they fit into any circuit over that
//! field. [`G1Var`], [`G2Var`] and [`ScalarVar`] are the values, [`enforce_pairing_product`] is the
//! pairing check, and [`groth16`], [`kzg`] and [`bls`] are verifiers. The constraints have not been
//! audited: `docs/soundness.md` has the argument for them.
//!
//! A false witness gives an unsatisfied system and no error. A false statement about constants alone
//! gives `SynthesisError::Unsatisfiable`.
//!
//! ```
//! use ark_ec::{AffineRepr, CurveGroup};
//! use ark_r1cs_std::prelude::*;
//! use ark_relations::gr1cs::{ConstraintSystem, SynthesisError};
//! use bls12_377::{Fr, G1Affine};
//! use pairing_gadgets::{G1Var, ScalarVar};
//!
//! // "I know the discrete logarithm of the input."
//! let (cs, secret) = (ConstraintSystem::new_ref(), Fr::from(7));
//! let public = G1Var::new_input(cs.clone(), || Ok((G1Affine::generator() * secret).into_affine()))?;
//! let secret = ScalarVar::new_witness(cs.clone(), || Ok(secret))?;
//! G1Var::constant(G1Affine::generator())?.times(&secret)?.enforce_equal(&public)?;
//! assert!(cs.is_satisfied()?);
//! # Ok::<(), SynthesisError>(())
//! ```
#![forbid(unsafe_code)]

/// Names the constraints and variables that follow, up to the end of the block. Arkworks'
/// `ConstraintLayer` shows the name when one of them fails.
///
/// A section is a guard, whose name says what it enforces, or a `"hint"`: witnesses that the prover
/// is free to choose.
macro_rules! section {
    ($name:literal) => {
        let _section = ark_relations::gr1cs::info_span!(target: "gr1cs", $name).entered();
    };
}

pub mod bls;
mod combination;
mod element;
mod error;
mod extension;
pub mod groth16;
mod key;
pub mod kzg;
mod packing;
mod pairing;
mod point;
pub mod poseidon2;
mod scalar;
mod seed;
#[cfg(test)]
mod tests;

pub use error::Error;
pub use packing::{new_packed_inputs, pack_inputs};
pub use pairing::enforce_pairing_product;
pub use point::{G1Var, G2Var, Group, PointVar, coordinates};
pub use scalar::{ScalarVar, integer};

use ark_relations::gr1cs::{ConstraintSystemRef, SynthesisError};

type System = ConstraintSystemRef<bls12_377::Fq>;
type Result<T, E = SynthesisError> = std::result::Result<T, E>;
