//! Proof systems on these curves: pairing-groth16, and unmodified ark-poly-commit.
//!
//! Start with [`demos`]. Nothing there names a curve but the recursion and the aggregation.

pub mod aggregation;
pub mod demos;
pub mod files;
pub mod merkle;
mod progress;

/// A result whose error is a message for the user.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
