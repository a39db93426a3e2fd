//! Checking many pairing equations at once.
//!
//! An [`Accumulator`] takes any number of [`Equation`]s, multiplies each by a random weight, and
//! checks their sum: one Miller loop for each distinct G2 point, and one final exponentiation.
//! [`Claims`] does that for a batch of proofs, in bounded memory, and names the bad ones.
//! [`check_groth16_key`] refuses a key whose equation anyone can satisfy.
//!
//! ```
//! use ark_ec::AffineRepr;
//! use ark_std::rand::{CryptoRng, RngCore};
//! use pairing_core::PairingEngine;
//! use pairing_core::verifier::{Accumulator, Equation, Rejection};
//!
//! /// Checks BLS signatures, given as (hash of the message, signature, public key).
//! fn verify_all<E: PairingEngine>(
//!     signed: &[(E::G1Affine, E::G1Affine, E::G2Affine)],
//!     rng: &mut (impl RngCore + CryptoRng),
//! ) -> Result<(), Rejection> {
//!     let mut batch = Accumulator::<E>::new();
//!     for &(hash, signature, key) in signed {
//!         batch.push(Equation::new().pair(hash, key).pair(-signature, E::G2Affine::generator()));
//!     }
//!     batch.verify(rng)
//! }
//! ```

mod accumulator;
mod claims;
mod equation;

pub use crate::group::key_points::{ForgeableKey, check_groth16_key, check_key_points};
pub use accumulator::{Accumulator, Rejection};
pub use claims::{Claims, FalseClaims, PublicInputs};
pub use equation::Equation;
