//! Why a verifier could not be built.

use ark_relations::gr1cs::SynthesisError;
use pairing_core::verifier::ForgeableKey;
use std::fmt;

/// Why a verifier's constraints could not be written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The constraint system failed, or a statement about constants is false.
    Synthesis(SynthesisError),
    /// A constant key has a point outside its subgroup.
    KeyOutsideSubgroup,
    /// A Groth16 key lacks the constant term of the inputs' sum.
    EmptyKey,
    /// Anyone could forge under a constant key.
    ForgeableKey(ForgeableKey),
    /// The number of public inputs is not the key's.
    InputCount {
        /// The number that was given.
        found: usize,
        /// The number that the key takes.
        expected: usize,
    },
    /// A choice among keys needs one `Boolean` for each key, and at least one key.
    ChoiceCount {
        /// The number of `Boolean`s.
        choices: usize,
        /// The number of keys.
        keys: usize,
    },
}

impl Error {
    /// For `map_err` on the allocation of a key's points.
    pub(crate) fn of_key_point(error: SynthesisError) -> Self {
        match error {
            SynthesisError::Unsatisfiable => Self::KeyOutsideSubgroup,
            other => Self::Synthesis(other),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Synthesis(error) => write!(f, "the circuit failed: {error}"),
            Self::KeyOutsideSubgroup => f.write_str("the key has a point outside its subgroup"),
            Self::EmptyKey => f.write_str("the key has no point for the inputs' sum"),
            Self::ForgeableKey(cause) => cause.fmt(f),
            Self::InputCount { found, expected } => {
                write!(f, "the key takes {expected} public inputs, not {found}")
            }
            Self::ChoiceCount { keys: 0, .. } => f.write_str("there is no key to choose"),
            Self::ChoiceCount { choices, keys } => {
                write!(f, "a choice among {keys} keys takes {keys} Booleans, not {choices}")
            }
        }
    }
}

impl std::error::Error for Error {}

impl From<SynthesisError> for Error {
    fn from(error: SynthesisError) -> Self {
        Self::Synthesis(error)
    }
}

impl From<ForgeableKey> for Error {
    fn from(cause: ForgeableKey) -> Self {
        Self::ForgeableKey(cause)
    }
}

/// Lets `?` work in `generate_constraints`. A cause that arkworks has no name for becomes
/// `Unsatisfiable`.
impl From<Error> for SynthesisError {
    fn from(error: Error) -> Self {
        match error {
            Error::Synthesis(error) => error,
            _ => Self::Unsatisfiable,
        }
    }
}
