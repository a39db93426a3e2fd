//! Checking many pairing equations at once.
//!
//! An [`Accumulator`] takes any number of [`Equation`]s, multiplies each by a random weight, and
//! checks their sum: one Miller loop for each distinct G2 point, and one final exponentiation.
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
// For the verifiers of this family, as `crate::internal` is.
#[doc(hidden)]
pub mod claims;
mod equation;
mod key_points;

pub use accumulator::{Accumulator, Rejection};
pub use equation::Equation;
pub use key_points::{ForgeableKey, check_groth16_key, check_key_points};
