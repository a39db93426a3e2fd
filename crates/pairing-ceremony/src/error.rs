//! Everything that can go wrong. No error holds a secret.

use crate::{Fault, Phase, Place};
use pairing_core::batch::read::Refusal;
use std::io;
use std::path::{Path, PathBuf};

/// A file that is false or cannot be used, and why.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", file.display())]
pub struct Error {
    /// The name under which it was opened, or was to be written.
    pub file: PathBuf,
    /// What is wrong with it.
    pub cause: Cause,
}

/// Why a step failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The transcript is false.
    #[error("{} is false: {cheat}", culprit(*contribution))]
    False {
        /// The contribution at fault, counted from 1. A file holds only the lists that its last one
        /// left, so a fault in those counts as that one's. It is 0 if there is none.
        contribution: usize,
        /// The check that failed.
        cheat: Cheat,
    },
    /// The phase has had no contribution, or beacons alone.
    #[error(
        "{0} needs a contribution that is no beacon: until then its secrets are public, and anyone \
         can forge proofs"
    )]
    Unfinished(Phase),
    /// The system could not open, read or write the file.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A field is missing, cut or damaged.
    #[error("{place}: {fault}")]
    Read {
        /// Where the fault is.
        place: Place,
        /// What it is.
        fault: Fault,
    },
    /// It is no file of this phase.
    #[error("it is no file of {0} in the format of pairing-ceremony")]
    OtherKind(Phase),
    /// Its format has this version, which is not read.
    #[error("its format has version {0}, and version 1 is read")]
    Version(u32),
    /// It is on another curve than was asked for.
    #[error("it is on {found:?}, where {needed:?} is needed")]
    OtherCurve {
        /// Its curve.
        found: String,
        /// The curve that was asked for.
        needed: &'static str,
    },
    /// The powers are too few.
    #[error("it has the power {found}, and this needs the power {needed}")]
    TooSmall {
        /// Their power.
        found: u32,
        /// The least that would do.
        needed: u32,
    },
    /// An argument or a field is beyond the limit that the text states.
    #[error("{0}")]
    Limit(&'static str),
    /// The output exists, and was not [forced](crate::Output::forced).
    #[error("the file exists; `--force` or `Output::forced` replaces it")]
    Exists,
    /// The output is also an input.
    #[error("it is also an input, which an output never replaces")]
    IsInput,
    /// The random generator failed, or gave a secret of 0 or 1.
    #[error("the random generator is broken: {0}")]
    Randomness(String),
    /// The circuit can have no key.
    #[error(transparent)]
    Groth16(#[from] pairing_groth16::Error),
}

/// How a transcript is false. Each text is the name of a secret or of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cheat {
    /// A point is on the curve, and outside its subgroup.
    #[error("{0} is outside its subgroup")]
    OutsideSubgroup(Place),
    /// A point that stands for this secret is the identity.
    #[error("its secret {0} is zero")]
    Zero(&'static str),
    /// The proof of knowledge fails: it is damaged, or was made after other contributions than those
    /// now before it.
    #[error(
        "its proof of knowledge of {0} fails: it is damaged or replayed, or contributions were \
         dropped or reordered"
    )]
    Unproven(&'static str),
    /// The new point of this secret is not the one before it, times the secret that was proved.
    #[error("its {0} is not the one before it, times the secret that it proves")]
    Unlinked(&'static str),
    /// The points of this secret in the two groups disagree.
    #[error("its {0} differs between G1 and G2")]
    GroupsDiffer(&'static str),
    /// It names a beacon, and has other secrets than that gives.
    #[error("its secrets are not those of its beacon")]
    OtherBeacon,
    /// The product of all contributions to this secret is 1 or -1.
    #[error("it leaves {0} at 1 or -1, which anyone can guess")]
    Guessable(&'static str),
    /// A point of the file is not the one that the transcript ends with.
    #[error("{0} is not the point that its transcript ends with")]
    Unlisted(Place),
    /// This list is not made of successive powers of tau.
    #[error("{0} has a wrong power of tau")]
    WrongPower(&'static str),
    /// This list is not the Lagrange basis of the powers.
    #[error("{0} is not the Lagrange basis of its powers")]
    WrongBasis(&'static str),
    /// The hash of the points is not the one that the transcript gives.
    #[error("the hash of the points is not the one that it lists")]
    WrongHash,
    /// A point that no contribution may change is not what the circuit and phase 1 give.
    #[error("{0} is not what the circuit and phase 1 give")]
    Changed(Place),
    /// This list is not its first form divided by delta.
    #[error("{0} is not what the circuit and phase 1 give, divided by delta")]
    Undivided(&'static str),
    /// The key was started for another circuit.
    #[error("the key was started for another circuit")]
    OtherCircuit,
    /// The hash of the key before any contribution is not the one that its transcript starts from.
    #[error(
        "its circuit hash differs: the key was started for another circuit, or from a phase 1 of \
         another size"
    )]
    OtherCircuitHash,
    /// The key was started from another phase 1.
    #[error("the key was started from another phase 1")]
    OtherPowers,
}

fn culprit(contribution: usize) -> String {
    if contribution == 0 { "its start".into() } else { format!("contribution {contribution}") }
}

impl Cause {
    /// This cause, as the fault of a file.
    pub fn in_file(self, file: &Path) -> Error {
        Error { file: file.into(), cause: self }
    }
}

impl Cheat {
    /// This cheat, as the fault of a contribution.
    pub fn by(self, contribution: usize) -> Cause {
        Cause::False { contribution, cheat: self }
    }

    /// Gives this cheat unless the check holds.
    pub(crate) fn unless(self, holds: bool) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(self) }
    }
}

impl From<Refusal> for Cause {
    fn from(Refusal { place, fault }: Refusal) -> Self {
        Self::Read { place, fault }
    }
}
