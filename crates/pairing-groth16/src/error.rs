//! Everything that can go wrong.

use crate::ForgeableKey;
use ark_relations::gr1cs::SynthesisError;
use std::{fmt, io, path::PathBuf};

/// Why no key, proof or verdict was returned.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The circuit itself failed.
    Synthesis(SynthesisError),
    /// The circuit uses a variable that it did not allocate.
    UnknownVariable,
    /// A row of an [`R1cs`](crate::R1cs) names a variable that is not there.
    NoSuchVariable {
        /// The row's constraint, counted from 0.
        constraint: usize,
        /// The number that it names.
        variable: usize,
        /// The number of variables, the constant included.
        variables: usize,
    },
    /// An [`R1cs`](crate::R1cs) has more than [`MOST_VARIABLES`](crate::MOST_VARIABLES).
    TooManyVariables {
        /// Its public inputs.
        inputs: usize,
        /// Its private values.
        private: usize,
    },
    /// A [`Witness`](crate::Witness) has other counts of public inputs and private values than its system.
    WitnessCounts {
        /// The witness's two counts.
        found: [usize; 2],
        /// The system's.
        expected: [usize; 2],
    },
    /// The circuit has constraints of another kind than R1CS.
    NotR1cs {
        /// The label of their predicate.
        predicate: String,
    },
    /// The circuit is beyond the curve's FFT limit.
    TooLarge {
        /// Its constraints and public inputs, and one more.
        points: usize,
        /// The size of the curve's largest domain.
        limit: u64,
    },
    /// The witness is false.
    Unsatisfied {
        /// The first constraint that fails, counted from 0.
        constraint: usize,
        /// Its namespaces, if arkworks' `ConstraintLayer` was recording.
        trace: Option<String>,
    },
    /// A list of the proving key does not fit the circuit.
    WrongKey {
        /// The name of its field.
        list: &'static str,
        /// Its length.
        found: usize,
        /// The length that the circuit needs.
        expected: usize,
    },
    /// The proving key fits the circuit's size, but the proof that it gave is invalid.
    KeyMismatch,
    /// The circuit has other variables or constraints than the [`Prover`](crate::Prover) keeps.
    WrongCircuit,
    /// The verifying key lacks a point, or has one that no set-up makes.
    InvalidVerifyingKey,
    /// Two of the key's points of G2 are equal or opposite, so anyone can forge proofs under it.
    ForgeableKey(ForgeableKey),
    /// The number of public inputs is not the key's.
    InputCount {
        /// The index of the proof, if there are several.
        proof: Option<usize>,
        /// The number that was given.
        found: usize,
        /// The number that the key takes.
        expected: usize,
    },
    /// The proof is invalid for this key and these inputs.
    InvalidProof,
    /// A batch has no proofs, so it proves nothing.
    EmptyBatch,
    /// The proofs of a batch with these indices are invalid. They are in ascending order.
    InvalidProofs(Vec<usize>),
    /// An argument of one of ark-groth16's methods breaks the rule that the text gives.
    InvalidArgument(&'static str),
    /// A key's file could not be opened.
    Open {
        /// Its name.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// A key could not be read.
    Read {
        /// Where the fault is.
        place: Place,
        /// What it is.
        fault: Fault,
    },
    /// The file is in another prover's format. The text says which, such as `a proving key of gnark`.
    ForeignFormat(&'static str),
}

/// A place in a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The name of a field of the key, such as `h_query` or `vk.alpha_g1`.
    pub field: &'static str,
    /// The index in a list. `None` stands for a single point, or for a list's length.
    pub index: Option<usize>,
}

/// What is wrong at a [`Place`].
#[derive(Debug)]
#[non_exhaustive]
pub enum Fault {
    /// The input ends here.
    Cut,
    /// The bytes are not the encoding of a point of the curve.
    NotAPoint,
    /// The point is outside its subgroup.
    OutsideSubgroup,
    /// The power of an entry of a map is too large, or not above the one before.
    Misplaced,
    /// The reader failed.
    Io(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const REMEDY: &str = "if the circuit has changed, run the set-up again";
        match self {
            Self::Synthesis(error) => write!(f, "the circuit failed: {error}"),
            Self::UnknownVariable => {
                f.write_str("the circuit uses a variable that it did not allocate")
            }
            Self::NoSuchVariable { constraint, variable, variables } => write!(
                f,
                "constraint {constraint} names variable {variable}, and the last is {}",
                variables - 1
            ),
            Self::TooManyVariables { inputs, private } => write!(
                f,
                "{inputs} public inputs and {private} private values are beyond the limit of 2^31 \
                 variables"
            ),
            Self::WitnessCounts { found: [inputs, private], expected } => write!(
                f,
                "the witness has {inputs} public inputs and {private} private values, not {} and {}",
                expected[0], expected[1]
            ),
            Self::NotR1cs { predicate } => {
                write!(
                    f,
                    "Groth16 takes only R1CS constraints, and the circuit has some of {predicate}"
                )
            }
            Self::TooLarge { points, limit } => write!(
                f,
                "the circuit needs an FFT domain of {points} points, and this curve's end at {limit} points"
            ),
            Self::Unsatisfied { constraint, trace } => {
                write!(f, "the witness does not satisfy constraint {constraint}")?;
                trace.iter().try_for_each(|trace| write!(f, ":\n{trace}"))
            }
            Self::WrongKey { list, found, expected } => write!(
                f,
                "the proving key is for another circuit: its {list} has {found} points, not \
                 {expected}; {REMEDY}"
            ),
            Self::KeyMismatch => write!(
                f,
                "the proving key is for another circuit of the same size, or is damaged; {REMEDY}"
            ),
            Self::WrongCircuit => {
                f.write_str("the circuit has other variables or constraints than the prover keeps")
            }
            Self::InvalidVerifyingKey => {
                f.write_str("the verifying key lacks a point, or has one that no set-up makes")
            }
            Self::ForgeableKey(cause) => cause.fmt(f),
            Self::InputCount { proof, found, expected } => {
                proof.iter().try_for_each(|index| write!(f, "proof {index}: "))?;
                write!(f, "the key takes {expected} public inputs, not {found}")
            }
            Self::InvalidProof => f.write_str("the proof is invalid"),
            Self::EmptyBatch => f.write_str("the batch has no proofs"),
            Self::InvalidProofs(indices) => write!(f, "the proofs at {indices:?} are invalid"),
            Self::InvalidArgument(rule) => f.write_str(rule),
            Self::Open { path, cause } => write!(f, "{}: {cause}", path.display()),
            Self::Read { place, fault } => write!(f, "{place}: {fault}"),
            Self::ForeignFormat(format) => {
                write!(f, "the input looks like {format}, and arkworks' format is needed")
            }
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.field)?;
        self.index.iter().try_for_each(|index| write!(f, "[{index}]"))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CAUSES: &str = "the key is damaged, or is of another curve or compression";
        match self {
            Self::Cut => f.write_str("the key ends too soon"),
            Self::NotAPoint => write!(f, "not a point of the curve; {CAUSES}"),
            Self::OutsideSubgroup => write!(f, "the point is outside its subgroup; {CAUSES}"),
            Self::Misplaced => write!(f, "the entry's power is out of order; {CAUSES}"),
            Self::Io(error) => error.fmt(f),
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
        match cause {
            ForgeableKey::Identity(_) => Self::InvalidVerifyingKey,
            _ => Self::ForgeableKey(cause),
        }
    }
}

/// Lets `?` work in code that was written for ark-groth16. It loses the cause: all that arkworks has
/// no name for becomes `Unsatisfiable`.
impl From<Error> for SynthesisError {
    fn from(error: Error) -> Self {
        match error {
            Error::Synthesis(error) => error,
            Error::TooLarge { .. } => Self::PolynomialDegreeTooLarge,
            Error::UnknownVariable | Error::NoSuchVariable { .. } => Self::AssignmentMissing,
            _ => Self::Unsatisfiable,
        }
    }
}
