//! KZG polynomial commitments on any curve of this family. Everything here is variable-time, and
//! commitments hide nothing.
//!
//! Polynomials are slices of coefficients, the constant term first. An [`Srs`] commits to them and opens
//! them. The functions [`commit`], [`open`] and [`open_batch`] do so over any
//! [`Bases`](pairing_core::batch::Bases), such as prepared ones or a cluster's.
//!
//! ```
//! use bls12_381::{Bls12_381, Fr};
//! use pairing_kzg::Srs;
//!
//! let srs = Srs::<Bls12_381>::setup(7, &mut rand::rngs::OsRng)?;
//! let (polynomial, point) = ([1, 2, 3].map(Fr::from), Fr::from(10));
//! let (commitment, proof) = (srs.commit(&polynomial)?, srs.open(&polynomial, point)?);
//! assert_eq!(proof.value, Fr::from(321));
//! srs.key().check_opening(commitment, point, &proof)?;
//! # Ok::<(), pairing_kzg::Error>(())
//! ```
#![forbid(unsafe_code)]

mod check;
mod error;
mod key;
mod openings;
#[cfg(feature = "poly-commit")]
mod poly_commit;
mod srs;
mod transcript;

pub use error::Error;
pub use key::{Claim, VerifyingKey};
pub use openings::{BatchOpeningProof, OpeningProof, commit, open, open_batch};
pub use srs::{Basis, Srs};
pub use transcript::{Context, Transcript};
