//! Everything that can go wrong.

use crate::{Fault, ForgeableKey, Place};
use ark_relations::gr1cs::SynthesisError;
use pairing_core::batch::{SumError, read::Refusal};
use pairing_core::{fft, verifier::FalseClaims};
use std::{io, path::PathBuf};

const REMEDY: &str = "if the circuit has changed, run the set-up again";

/// Why no key, proof or verdict was returned.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The circuit itself failed.
    #[error("the circuit failed: {0}")]
    Synthesis(SynthesisError),
    /// The circuit uses a variable that it did not allocate.
    #[error("the circuit uses a variable that it did not allocate")]
    UnknownVariable,
    /// A row of an [`R1cs`](crate::R1cs) names a variable that is not there.
    #[error("constraint {constraint} names variable {variable}, and the last is {}", variables - 1)]
    NoSuchVariable {
        /// The row's constraint, counted from 0.
        constraint: usize,
        /// The number that it names.
        variable: usize,
        /// The number of variables, the constant included.
        variables: usize,
    },
    /// An [`R1cs`](crate::R1cs) has more than [`MOST_VARIABLES`](crate::MOST_VARIABLES).
    #[error(
        "{inputs} public inputs and {private} private values are beyond the limit of 2^31 variables"
    )]
    TooManyVariables {
        /// Its public inputs.
        inputs: usize,
        /// Its private values.
        private: usize,
    },
    /// A [`Witness`](crate::Witness) has other counts of public inputs and private values than its system.
    #[error("the witness has {} public inputs and {} private values, not {} and {}",
        found[0], found[1], expected[0], expected[1])]
    WitnessCounts {
        /// The witness's two counts.
        found: [usize; 2],
        /// The system's.
        expected: [usize; 2],
    },
    /// The circuit has constraints of another kind than R1CS.
    #[error("Groth16 takes only R1CS constraints, and the circuit has some of {predicate}")]
    NotR1cs {
        /// The label of their predicate.
        predicate: String,
    },
    /// The circuit is beyond the curve's FFT limit.
    #[error(
        "the circuit needs an FFT domain of {points} points, and this curve's end at {limit} points"
    )]
    TooLarge {
        /// Its constraints and public inputs, and one more.
        points: usize,
        /// The size of the curve's largest domain.
        limit: u64,
    },
    /// The witness is false.
    #[error("the witness does not satisfy constraint {constraint}{}",
        trace.as_ref().map(|trace| format!(":\n{trace}")).unwrap_or_default())]
    Unsatisfied {
        /// The first constraint that fails, counted from 0.
        constraint: usize,
        /// Its namespaces, if arkworks' `ConstraintLayer` was recording.
        trace: Option<String>,
    },
    /// A list of the proving key does not fit the circuit.
    #[error(
        "the proving key is for another circuit: its {list} has {found} points, not {expected}; {REMEDY}"
    )]
    WrongKey {
        /// The name of its field.
        list: &'static str,
        /// Its length.
        found: usize,
        /// The length that the circuit needs.
        expected: usize,
    },
    /// The proving key fits the circuit's size, but the proof that it gave is invalid.
    #[error("the proving key is for another circuit of the same size, or is damaged; {REMEDY}")]
    KeyMismatch,
    /// The proof of a system [without its products](crate::R1cs::from_factors) is invalid.
    #[error("the witness is false, or the proving key is for another circuit or is damaged")]
    Unproven,
    /// The key's [`Reduction`](crate::Reduction) does not fit its points or the circuit.
    #[error("the key's reduction does not fit: {0}")]
    Reduction(fft::Error),
    /// The key's [bases](crate::KeyBases) gave no sum.
    #[error(transparent)]
    Sum(#[from] SumError),
    /// The circuit has other variables or constraints than the [`Prover`](crate::Prover) keeps.
    #[error("the circuit has other variables or constraints than the prover keeps")]
    WrongCircuit,
    /// The verifying key lacks a point, or has one that no set-up makes.
    #[error("the verifying key lacks a point, or has one that no set-up makes")]
    InvalidVerifyingKey,
    /// Two of the key's points of G2 are equal or opposite, so anyone can forge proofs under it.
    #[error(transparent)]
    ForgeableKey(ForgeableKey),
    /// The number of public inputs is not the key's.
    #[error("{}the key takes {expected} public inputs, not {found}", of_proof(proof))]
    InputCount {
        /// The index of the proof, if there are several.
        proof: Option<usize>,
        /// The number that was given.
        found: usize,
        /// The number that the key takes.
        expected: usize,
    },
    /// The proof is invalid for this key and these inputs.
    #[error("the proof is invalid")]
    InvalidProof,
    /// A batch has no proofs, so it proves nothing.
    #[error("the batch has no proofs")]
    EmptyBatch,
    /// The proofs of a batch with these indices are invalid. They are in ascending order.
    #[error("the proofs at {0:?} are invalid")]
    InvalidProofs(Vec<usize>),
    /// An argument breaks the rule that the text gives.
    #[error("{0}")]
    InvalidArgument(&'static str),
    /// A key's file could not be opened.
    #[error("{}: {cause}", path.display())]
    Open {
        /// Its name.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// A key could not be read.
    #[error("{place}: {fault}{}", causes(fault))]
    Read {
        /// Where the fault is.
        place: Place,
        /// What it is.
        fault: Fault,
    },
    /// The file is in another prover's format. The text says which, such as `a proving key of gnark`.
    #[error("the input looks like {0}, and arkworks' format is needed")]
    ForeignFormat(&'static str),
}

/// What a fault in a key's points may come from.
fn causes(fault: &Fault) -> &'static str {
    match fault {
        Fault::NotAPoint | Fault::OutsideSubgroup | Fault::Misplaced => {
            "; the key is damaged, or is of another curve or compression"
        }
        _ => "",
    }
}

fn of_proof(index: &Option<usize>) -> String {
    index.map(|index| format!("proof {index}: ")).unwrap_or_default()
}

impl From<Refusal> for Error {
    fn from(Refusal { place, fault }: Refusal) -> Self {
        Self::Read { place, fault }
    }
}

impl From<FalseClaims> for Error {
    fn from(verdict: FalseClaims) -> Self {
        match verdict {
            FalseClaims::EmptyBatch => Self::EmptyBatch,
            FalseClaims::At(indices) => Self::InvalidProofs(indices),
        }
    }
}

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
