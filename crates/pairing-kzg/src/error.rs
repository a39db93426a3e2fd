//! Everything that can go wrong.

use pairing_core::batch::{SumError, read::Refusal};
use pairing_core::verifier::{FalseClaims, ForgeableKey};

/// Why no commitment, opening or verdict was returned.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The SRS has no points, or one outside its subgroup. The fields are `points`, `g1` and `g2`.
    #[error("SRS, field {0}")]
    Malformed(Refusal),
    /// The SRS is too short.
    #[error("degree {wanted} is needed, and the SRS ends at degree {most}")]
    Degree {
        /// The degree that is needed.
        wanted: usize,
        /// The highest that the SRS has.
        most: usize,
    },
    /// A set-up was asked for a degree whose powers do not fit in memory.
    #[error("the powers up to degree {0} do not fit in memory")]
    OutOfMemory(usize),
    /// The operation needs the powers of the secret, and the SRS is in the Lagrange basis.
    #[error("this needs a canonical SRS, and the first point is not the generator")]
    NotCanonical,
    /// The SRS does not come from the secret of its key.
    #[error("the SRS does not come from the secret of its key{}",
        index.map(|index| format!(", from point {index} on")).unwrap_or_default())]
    NotPowers {
        /// The first point that does not follow from the one before. `None` if the points neither
        /// start with the key's generator nor add up to it.
        index: Option<usize>,
    },
    /// The key has the identity, or a secret of 1 or -1.
    #[error(transparent)]
    ForgeableKey(#[from] ForgeableKey),
    /// A batch is empty, so it proves nothing.
    #[error("the batch is empty")]
    EmptyBatch,
    /// A batch has another number of commitments than of polynomials or values.
    #[error("the batch has {commitments} commitments for {others} polynomials")]
    BatchLengths {
        /// The number of commitments.
        commitments: usize,
        /// The number of polynomials or values.
        others: usize,
    },
    /// The opening is invalid.
    #[error("the opening is invalid")]
    InvalidProof,
    /// The openings with these indices are invalid. They are in ascending order.
    #[error("the openings at {0:?} are invalid")]
    InvalidProofs(Vec<usize>),
    /// The bases gave no sum.
    #[error(transparent)]
    Sum(#[from] SumError),
}

impl From<FalseClaims> for Error {
    fn from(verdict: FalseClaims) -> Self {
        match verdict {
            FalseClaims::EmptyBatch => Self::EmptyBatch,
            FalseClaims::At(indices) => Self::InvalidProofs(indices),
        }
    }
}
