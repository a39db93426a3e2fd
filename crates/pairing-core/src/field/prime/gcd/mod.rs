//! Modular division and the Jacobi symbol on little-endian limbs, for an odd prime modulus.
//!
//! Public values take the binary GCD, which needs about 1.4 halvings per bit of the modulus.
//! Secret values take divsteps, which need 2.3 but compare nothing.

mod binary;
mod divsteps;
mod kaliski;
mod limbs;
mod symbol;
#[cfg(test)]
mod tests;

pub(crate) use divsteps::{divide_ct, is_square_ct};
pub(crate) use kaliski::divide;
pub(crate) use symbol::jacobi;
