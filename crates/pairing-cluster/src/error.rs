//! Everything that can go wrong.

use std::{error, fmt, path::PathBuf};

/// Why a call failed. It has then failed on every rank, and the cluster can be used again unless a
/// rank has left.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// MPI has been initialised before in this process.
    AlreadyJoined,
    /// MPI does not allow this process the threads on which it computes.
    NoThreads,
    /// Another rank failed, the lowest if several did.
    Rank {
        /// Its number.
        rank: usize,
        /// Its own error.
        message: String,
    },
    /// The ranks did not make the same call, on the same curve and the same file.
    Disagreement {
        /// The lowest rank that differs from the first.
        rank: usize,
        /// What it does.
        its_call: String,
        /// What the first rank does.
        first_call: String,
    },
    /// A rank dropped its [`Cluster`](crate::Cluster) while others had work for it.
    Left {
        /// Its number.
        rank: usize,
    },
    /// A file could not be read or written, or is cut or damaged.
    File {
        /// Its name.
        path: PathBuf,
        /// An `io::Error`, or the error of the file's reader.
        cause: Box<dyn error::Error + Send + Sync>,
    },
    /// A set-up would have replaced a file, which is left as it was.
    KeyExists {
        /// Its name.
        path: PathBuf,
    },
    /// An MSM has more scalars than bases.
    TooManyScalars {
        /// Their number.
        scalars: usize,
        /// That of the bases.
        bases: usize,
    },
    /// The circuit failed, or does not fit the key.
    Groth16(pairing_groth16::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AlreadyJoined => f.write_str("MPI is already initialised: use `Cluster::on`"),
            Self::NoThreads => f.write_str(
                "MPI does not grant MPI_THREAD_FUNNELED, which a rank's threads need: use a build of \
                 MPI that supports threads",
            ),
            Self::Rank { rank, message } => write!(f, "rank {rank} failed: {message}"),
            Self::Disagreement { rank, its_call, first_call } => {
                write!(f, "the ranks disagree: rank 0 {first_call}, but rank {rank} {its_call}")
            }
            Self::Left { rank } => write!(f, "rank {rank} has left the cluster"),
            Self::File { path, cause } => write!(f, "{}: {cause}", path.display()),
            Self::KeyExists { path } => write!(
                f,
                "{} exists, and a proving key cannot be made again: choose another name, or ask to \
                 replace it",
                path.display()
            ),
            Self::TooManyScalars { scalars, bases } => {
                write!(f, "an MSM was given {scalars} scalars for {bases} bases")
            }
            Self::Groth16(error) => error.fmt(f),
        }
    }
}

impl error::Error for Error {}

impl From<pairing_groth16::Error> for Error {
    fn from(error: pairing_groth16::Error) -> Self {
        Self::Groth16(error)
    }
}
