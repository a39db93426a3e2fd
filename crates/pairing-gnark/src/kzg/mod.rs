//! Gnark-crypto's KZG: its SRS in every form, and commitments and openings with its results.
//!
//! Polynomials are slices of coefficients, the constant term first.
//!
//! ```no_run
//! use bw6_761::{BW6_761, Fr};
//! use pairing_gnark::kzg::SrsReader;
//!
//! let srs = SrsReader::new().up_to_degree(1 << 16).load::<BW6_761>("ceremony.memdump")?;
//! srs.check(&mut rand::rngs::OsRng)?;
//!
//! let (polynomial, point) = ([1, 2, 3].map(Fr::from), Fr::from(10));
//! let (commitment, proof) = (srs.commit(&polynomial)?, srs.open(&polynomial, point)?);
//! assert_eq!(proof.value, Fr::from(321));
//! assert!(srs.key().verify(commitment, point, &proof)?);
//! # Ok::<(), pairing_gnark::Error>(())
//! ```

mod check;
mod dump;
mod key;
mod lines;
mod openings;
#[cfg(feature = "poly-commit")]
mod poly_commit;
mod reader;
mod srs;

pub use key::VerifyingKey;
pub use openings::{BatchOpeningProof, Claim, OpeningProof};
pub use reader::SrsReader;
pub use srs::{Basis, Format, Srs};
