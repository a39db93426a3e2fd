//! Gnark's Groth16: verifying keys, proofs and public witnesses, with their commitments.
//!
//! [`Gnark`](crate::Gnark) reads and writes the three. Where there is no commitment, `TryFrom`
//! converts keys and proofs to and from ark-groth16's.

mod arkworks;
mod key;
mod older;
mod proof;
mod verifier;
mod witness;

pub use key::VerifyingKey;
pub use proof::Proof;
pub use witness::PublicWitness;

/// A proof and its public inputs.
pub type Claim<E> = (Proof<E>, Vec<<E as ark_ec::pairing::Pairing>::ScalarField>);
