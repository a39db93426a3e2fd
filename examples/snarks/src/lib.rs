//! Proof systems from unmodified ark-groth16 and ark-poly-commit, on these curves.
//!
//! Start with [`demos`]. Nothing there names a curve but the recursion, and only
//! [`groth16::batch`] uses anything beyond arkworks' traits.

pub mod demos;
pub mod files;
pub mod groth16;
pub mod merkle;
mod progress;
pub mod recursion;

/// A result whose error is a message for the user.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
