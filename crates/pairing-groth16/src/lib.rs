//! Groth16 on any curve of this family, for ark-relations' circuits. Keys and proofs are
//! ark-groth16's own types, so either library reads and verifies what the other made.
//!
//! [`Groth16`] stands in for ark-groth16's. [`Prover`] opens a key's file and keeps what many proofs
//! can share, and [`read_proving_key`] validates a whole key. Everything here is variable-time,
//! as in arkworks.
//!
//! ```
//! use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
//! use bls12_377::{Bls12_377, Fr};
//! use pairing_groth16::Groth16;
//!
//! /// "I know a square root of the input."
//! struct Root(Fr);
//!
//! impl ConstraintSynthesizer<Fr> for Root {
//!     fn generate_constraints(self, cs: ConstraintSystemRef<Fr>) -> Result<(), SynthesisError> {
//!         let root = cs.new_witness_variable(|| Ok(self.0))?;
//!         let square = cs.new_input_variable(|| Ok(self.0 * self.0))?;
//!         cs.enforce_r1cs_constraint(|| root.into(), || root.into(), || square.into())
//!     }
//! }
//!
//! let rng = &mut rand::rngs::OsRng;
//! let (pk, vk) = Groth16::<Bls12_377>::setup(Root(Fr::from(0)), rng)?;
//! let proof = Groth16::prove(&pk, Root(Fr::from(7)), rng)?;
//! Groth16::check_proof(&vk, &[Fr::from(49)], &proof)?;
//! # Ok::<(), pairing_groth16::Error>(())
//! ```
#![forbid(unsafe_code)]

mod ark_methods;
mod blinding;
mod domain;
pub mod equations;
mod error;
mod key_bases;
mod proving;
mod r1cs;
mod read;
#[cfg(feature = "recursion")]
pub mod recursion;
mod scalars;
mod setup;
mod snark;
mod user_qap;
mod verifying;
mod witness;

pub use ark_groth16::{
    PreparedVerifyingKey, Proof, ProvingKey, VerifyingKey, prepare_verifying_key,
};
pub use ark_groth16::{data_structures, generator, prover, r1cs_to_qap, verifier};
pub use domain::Reduction;
pub use error::Error;
pub use key_bases::{KeyBases, KeyLengths};
pub use pairing_core::batch::read::{Fault, Place};
pub use pairing_core::progress::{Progress, Step};
pub use pairing_core::verifier::ForgeableKey;
pub use proving::Prover;
pub use r1cs::{MOST_VARIABLES, R1cs, Row};
#[cfg(feature = "kzg")]
pub use read::{read_kzg_parameters, read_kzg_parameters_with_progress};
pub use read::{read_proving_key, read_proving_key_with_progress};
pub use snark::Groth16;
pub use witness::Witness;

/// The parts of a set-up and of a key, for a program that spreads them over machines or devices.
pub mod shares {
    pub use crate::read::{Share, read_key_share, read_list_share};
    pub use crate::setup::{FIELDS, KeyField, KeyScalars};
}

/// A proof and its public inputs.
pub type Claim<E> = (Proof<E>, Vec<<E as ark_ec::pairing::Pairing>::ScalarField>);
