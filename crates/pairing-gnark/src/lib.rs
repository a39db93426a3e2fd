//! The files of gnark 0.14 and gnark-crypto 0.19, on BW6-761 and BLS12-377.
//!
//! [`Gnark`] reads and writes points, scalars, GT elements, keys and proofs. [`groth16`] verifies
//! proofs, with or without commitments, and [`kzg`] has the SRS and its commitments. Everything here
//! is variable-time.
//!
//! ```
//! use bw6_761::BW6_761;
//! use pairing_gnark::groth16::{Proof, PublicWitness, VerifyingKey};
//! use pairing_gnark::{Error, Gnark};
//!
//! fn check(key: &[u8], proof: &[u8], public: &[u8]) -> Result<(), Error> {
//!     let PublicWitness(inputs) = PublicWitness::<BW6_761>::from_gnark(public)?;
//!     VerifyingKey::<BW6_761>::from_gnark(key)?.check_proof(&Proof::from_gnark(proof)?, &inputs)
//! }
//! ```
#![forbid(unsafe_code)]

mod curves;
mod diagnosis;
mod encoding;
mod error;
pub mod groth16;
pub mod kzg;

pub use curves::GnarkEngine;
pub use encoding::Gnark;
pub use error::Error;
pub use pairing_core::batch::read::{Fault, Place};
pub use pairing_core::verifier::ForgeableKey;
