//! Everything that can go wrong.

use crate::ForgeableKey;
use std::{fmt, io};

/// Why no value or verdict was returned.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be opened.
    Io(io::Error),
    /// Bytes could not be read, or a value could not be converted.
    #[non_exhaustive]
    Malformed {
        /// What was expected, such as `proof`.
        object: &'static str,
        /// Where the fault is.
        place: Place,
        /// What it is.
        fault: Fault,
        /// What the bytes are instead, if that is clear, such as `a verifying key on BLS12-377`.
        looks_like: Option<String>,
    },
    /// The number of public inputs is not the key's.
    InputCount {
        /// The index of the proof, if there are several.
        proof: Option<usize>,
        /// The number that was given.
        found: usize,
        /// The number that the key takes.
        expected: usize,
    },
    /// The number of a proof's commitments is not the key's.
    CommitmentCount {
        /// The index of the proof, if there are several.
        proof: Option<usize>,
        /// The number in the proof.
        found: usize,
        /// The number that the key takes.
        expected: usize,
    },
    /// The key or proof has commitments, for which ark-groth16's types have no place.
    HasCommitments,
    /// A batch is empty, so it proves nothing.
    EmptyBatch,
    /// The proof or the opening is invalid.
    InvalidProof,
    /// The proofs of a batch with these indices are invalid. They are in ascending order.
    InvalidProofs(Vec<usize>),
    /// A KZG batch has another number of commitments than of polynomials or values.
    BatchLengths {
        /// The number of commitments.
        commitments: usize,
        /// The number of polynomials or values.
        others: usize,
    },
    /// The SRS is too short.
    Degree {
        /// The degree that is needed.
        wanted: usize,
        /// The highest that the SRS has.
        most: usize,
    },
    /// The operation needs the powers of the secret, and the SRS is in the Lagrange basis.
    NotCanonical,
    /// The SRS does not come from the secret of its key.
    NotPowers {
        /// The first point that does not follow from the one before. `None` if the points neither
        /// start with the key's generator nor add up to it.
        index: Option<usize>,
    },
    /// The lines that the SRS stores for gnark's verifier are not those of its key's points.
    WrongLines,
    /// A point of the KZG key is the identity, so the key would accept false openings.
    DegenerateKey,
}

/// A place in a file or a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The name of the field in gnark's source, such as `Krs` or `G1.K`.
    pub field: &'static str,
    /// The index in a list. `None` stands for a single value, or for a list's length.
    pub index: Option<usize>,
}

/// What is wrong at a [`Place`].
#[derive(Debug)]
#[non_exhaustive]
pub enum Fault {
    /// The input ends here.
    Cut,
    /// A list's length is more than the rest of the input could hold.
    TooLong {
        /// The length.
        length: u64,
        /// The bytes that follow it.
        left: u64,
    },
    /// More bytes follow the last field.
    Surplus,
    /// The flags of a point are no valid ones, or the identity has other bits set.
    Flags,
    /// An integer is not below its modulus.
    NotReduced,
    /// The coordinates are those of no point of the curve.
    NotOnCurve,
    /// The point or GT element is outside its subgroup.
    OutsideSubgroup,
    /// The field is well-formed, but is one that gnark never makes. The text says how.
    Inconsistent(&'static str),
    /// Two of the key's points of G2 are equal or opposite, so anyone can forge proofs under it.
    ForgeableKey(ForgeableKey),
    /// The input is in a format of gnark before 0.11 that is not read. The text says which.
    OlderFormat(&'static str),
    /// The reader failed.
    Io(io::Error),
}

/// A fault, before it is known of which object.
#[derive(Debug)]
pub struct Refusal(Place, Fault);

impl Place {
    pub(crate) fn of(field: &'static str) -> Self {
        Self { field, index: None }
    }

    pub(crate) fn at(field: &'static str, index: usize) -> Self {
        Self { field, index: Some(index) }
    }

    pub(crate) fn refuse(self, fault: Fault) -> Refusal {
        Refusal(self, fault)
    }

    /// Refuses with `cause` unless the condition holds.
    pub(crate) fn require(self, condition: bool, cause: &'static str) -> Result<(), Refusal> {
        if condition { Ok(()) } else { Err(self.refuse(Fault::Inconsistent(cause))) }
    }
}

impl Refusal {
    pub(crate) fn of(self, object: &'static str, looks_like: Option<String>) -> Error {
        Error::Malformed { object, place: self.0, fault: self.1, looks_like }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::UnexpectedEof { Self::Cut } else { Self::Io(error) }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::InputCount { proof: Some(index), .. }
        | Self::CommitmentCount { proof: Some(index), .. } = self
        {
            write!(f, "proof {index}: ")?;
        }
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Malformed { object, place, fault, looks_like } => {
                write!(f, "{object}, field {place}: {fault}")?;
                looks_like.iter().try_for_each(|other| write!(f, "; the input looks like {other}"))
            }
            Self::InputCount { found, expected, .. } => write!(
                f,
                "public witness, field vector: the key takes {expected} public inputs, not {found}"
            ),
            Self::CommitmentCount { found, expected, .. } => write!(
                f,
                "proof, field Commitments: the key takes {expected} commitments, not {found}"
            ),
            Self::HasCommitments => f.write_str("ark-groth16 has no place for commitments"),
            Self::EmptyBatch => f.write_str("the batch is empty"),
            Self::InvalidProof => f.write_str("the proof is invalid"),
            Self::InvalidProofs(indices) => write!(f, "the proofs at {indices:?} are invalid"),
            Self::BatchLengths { commitments, others } => {
                write!(f, "the batch has {commitments} commitments for {others} polynomials")
            }
            Self::Degree { wanted, most } => {
                write!(f, "degree {wanted} is needed, and the SRS ends at degree {most}")
            }
            Self::NotCanonical => f.write_str(
                "this needs a canonical SRS, and not one in the Lagrange basis: the first point is \
                 not the generator",
            ),
            Self::NotPowers { index: Some(index) } => write!(
                f,
                "SRS, field Pk.G1[{index}]: the point does not follow from the one before by the \
                 secret of Vk.G2[1]"
            ),
            Self::NotPowers { index: None } => f.write_str(
                "SRS, field Pk.G1: the points neither start with Vk.G1, as powers do, nor are 2^n \
                 points that add up to it, as a Lagrange basis is",
            ),
            Self::WrongLines => f.write_str(
                "SRS, field Vk.Lines: gnark verifies by these lines, and they are not those of \
                 Vk.G2; the points are right, and writing the SRS again mends the lines",
            ),
            Self::DegenerateKey => f.write_str("a point of the KZG key is the identity"),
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
        match self {
            Self::Cut => f.write_str("the input is cut short here"),
            Self::TooLong { length, left } => write!(
                f,
                "the input is cut short, or the length is wrong: {length} entries do not fit in the \
                 {left} bytes that are left"
            ),
            Self::Surplus => f.write_str("surplus bytes follow it"),
            Self::Flags => f.write_str("the point's flags are invalid"),
            Self::NotReduced => f.write_str("an integer is not below the field's modulus"),
            Self::NotOnCurve => f.write_str("the point is not on the curve"),
            Self::OutsideSubgroup => f.write_str("it is outside its subgroup"),
            Self::Inconsistent(cause) | Self::OlderFormat(cause) => f.write_str(cause),
            Self::ForgeableKey(cause) => cause.fmt(f),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
