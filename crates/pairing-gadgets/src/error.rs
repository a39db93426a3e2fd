//! Why a verifier could not be built.

use ark_relations::gr1cs::SynthesisError;
use std::fmt;

pub const OUTSIDE_SUBGROUP: &str = "a point is outside its subgroup";
pub const IDENTITY_IN_KEY: &str = "a point is the identity, so anyone could forge";

/// Why a verifier's constraints could not be written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The constraint system failed, or a statement about constants is false.
    Synthesis(SynthesisError),
    /// A key is one that the native verifiers refuse, for the given reason.
    InvalidKey(&'static str),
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
    /// For `map_err` on a guard of a key, which is unsatisfiable if constant points break it.
    pub(crate) fn of_key(reason: &'static str) -> impl Fn(SynthesisError) -> Self {
        move |error| match error {
            SynthesisError::Unsatisfiable => Self::InvalidKey(reason),
            other => Self::Synthesis(other),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Synthesis(error) => write!(f, "the circuit failed: {error}"),
            Self::InvalidKey(reason) => write!(f, "the verifying key is refused: {reason}"),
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
