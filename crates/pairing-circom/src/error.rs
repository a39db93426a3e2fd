//! Everything that can go wrong. No error holds a value of a witness.

use crate::{Curve, Fault, Kind, Place};
use pairing_core::batch::read::Refusal;
use std::io;
use std::path::{Path, PathBuf};

/// A file that cannot be used, and why.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", file.display())]
#[non_exhaustive]
pub struct Error {
    /// The name under which it was opened.
    pub file: PathBuf,
    /// What is wrong with it, and where.
    pub cause: Cause,
}

/// Why a file cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The system could not open or read it.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is another of the tools' files, or none of them.
    #[error("it is {found}, where {needed} is needed{}", hint(*found))]
    OtherKind {
        /// What it is.
        found: Kind,
        /// What was asked for.
        needed: Kind,
    },
    /// Its format has a version that is not read.
    #[error("its format has version {found}, and versions 1 to {latest} are read")]
    Version {
        /// Its version.
        found: u32,
        /// The latest that is read.
        latest: u32,
    },
    /// A section of a binary file is longer than the rest of the file.
    #[error(
        "section {id} ({name}): the file is cut short, or the length is wrong: the section takes \
         {size} bytes, and {left} are left"
    )]
    CutSection {
        /// Its number.
        id: u32,
        /// Its name.
        name: &'static str,
        /// The bytes that it claims.
        size: u64,
        /// The bytes that follow its start.
        left: u64,
    },
    /// A section has another size than the counts of its file give.
    #[error("{name}: the section has {size} bytes, and its {count} entries take {needed}")]
    SectionSize {
        /// Its name.
        name: &'static str,
        /// Its bytes.
        size: u64,
        /// The entries that it must have.
        count: u64,
        /// The bytes that those take.
        needed: u64,
    },
    /// A field is missing, cut or damaged.
    #[error("{place}: {fault}")]
    Read {
        /// Where the fault is.
        place: Place,
        /// What it is.
        fault: Fault,
    },
    /// The text is not JSON.
    #[error("it is not valid JSON: {0}")]
    Json(#[from] serde_json::Error),
    /// The text is in UTF-16, as Windows PowerShell's `>` writes it.
    #[error("it is in UTF-16; save it as UTF-8")]
    Utf16,
    /// It belongs to the proof system of this name.
    #[error(
        "protocol: it is for {0}, and only Groth16 is supported; use `pairing-circom groth16 setup`"
    )]
    Protocol(&'static str),
    /// The circuit has custom gates, which add no constraints, so that a proof would not cover them.
    #[error("custom gates: the circuit has some, and Groth16 cannot prove them")]
    CustomGates,
    /// Its prime is that of no [`Curve`].
    #[error("prime: it is none of circom's bn128, bls12381 and bls12377")]
    UnknownPrime,
    /// It is on another curve than was asked for.
    #[error("it is on {found}, where {} is needed",
        needed.map_or("another curve".into(), |curve| curve.to_string()))]
    OtherCurve {
        /// Its curve.
        found: Curve,
        /// The curve that was asked for, if circom has that.
        needed: Option<Curve>,
    },
    /// A witness or a list of public inputs has another length than its circuit takes.
    #[error("it has {found} values, where {needed} are needed")]
    Count {
        /// Its length.
        found: usize,
        /// The length that the circuit takes.
        needed: usize,
    },
    /// Anyone can forge proofs under the key, as its powers of tau had no contribution.
    #[error(
        "anyone can forge proofs under the key: {0} is the generator, so phase 1 of its ceremony has \
         had no contribution. Run `pairing-circom powersoftau contribute`, or take the .ptau of a public \
         ceremony, and make the key again"
    )]
    NoFirstPhase(Place),
    /// Anyone can forge proofs under the key, as it is straight from `groth16 setup`.
    #[error(
        "anyone can forge proofs under the key: {0} is the generator, so phase 2 of its ceremony has \
         had no contribution. Run `pairing-circom zkey contribute OLD.zkey NEW.zkey`, and use the new key"
    )]
    NoSecondPhase(Place),
    /// The `.ptau` lacks the Lagrange bases that a key is made from.
    #[error("it is not prepared; run `pairing-circom powersoftau prepare phase2` on it")]
    Unprepared,
    /// The `.ptau` was cut from a larger one, and so can take no contribution.
    #[error("it is truncated, and only a ceremony's whole file can take a contribution")]
    Truncated,
    /// A transcript is false or unfinished, or a step of a ceremony refused.
    #[error(transparent)]
    Ceremony(pairing_ceremony::Cause),
    /// The prover refused. [`Unproven`](pairing_groth16::Error::Unproven) means that the witness is
    /// false or of another circuit.
    #[error(transparent)]
    Groth16(#[from] pairing_groth16::Error),
}

fn hint(found: Kind) -> &'static str {
    match found {
        Kind::Empty | Kind::Unknown => "",
        _ => "; check the order of the arguments",
    }
}

impl Cause {
    pub(crate) fn in_file(self, file: &Path) -> Error {
        Error { file: file.into(), cause: self }
    }
}

impl From<Refusal> for Cause {
    fn from(Refusal { place, fault }: Refusal) -> Self {
        Self::Read { place, fault }
    }
}

impl From<pairing_ceremony::Cause> for Cause {
    fn from(cause: pairing_ceremony::Cause) -> Self {
        match cause {
            pairing_ceremony::Cause::Io(error) => Self::Io(error),
            pairing_ceremony::Cause::Read { place, fault } => Self::Read { place, fault },
            other => Self::Ceremony(other),
        }
    }
}

impl From<pairing_ceremony::Error> for Error {
    fn from(pairing_ceremony::Error { file, cause }: pairing_ceremony::Error) -> Self {
        Self { file, cause: cause.into() }
    }
}

/// A field that is well-formed, but that the tools never write.
pub(crate) fn inconsistent(place: Place, why: &'static str) -> Cause {
    place.refuse(Fault::Inconsistent(why)).into()
}
