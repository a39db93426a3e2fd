//! Everything that can go wrong.

use std::{error, path::PathBuf};

/// Why a call failed. It has then failed on every rank, and the cluster can be used again unless a
/// rank has left.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// MPI has been initialised before in this process.
    #[error("MPI is already initialised: use `Cluster::on`")]
    AlreadyJoined,
    /// MPI does not allow this process the threads on which it computes.
    #[error(
        "MPI does not grant MPI_THREAD_FUNNELED, which a rank's threads need: use a build of MPI that \
         supports threads"
    )]
    NoThreads,
    /// Another rank failed, the lowest if several did.
    #[error("rank {rank} failed: {message}")]
    Rank {
        /// Its number.
        rank: usize,
        /// Its own error.
        message: String,
    },
    /// The ranks did not make the same call, on the same curve and the same file.
    #[error("the ranks disagree: rank 0 {first_call}, but rank {rank} {its_call}")]
    Disagreement {
        /// The lowest rank that differs from the first.
        rank: usize,
        /// What it does.
        its_call: String,
        /// What the first rank does.
        first_call: String,
    },
    /// A rank dropped its [`Cluster`](crate::Cluster) while others had work for it.
    #[error("rank {rank} has left the cluster")]
    Left {
        /// Its number.
        rank: usize,
    },
    /// A file could not be read or written, or is cut or damaged.
    #[error("{}: {cause}", path.display())]
    File {
        /// Its name.
        path: PathBuf,
        /// An `io::Error`, or the error of the file's reader.
        cause: Box<dyn error::Error + Send + Sync>,
    },
    /// A set-up would have replaced a file, which is left as it was.
    #[error("{} exists, and a proving key cannot be made again: choose another name, or ask to replace it",
        path.display())]
    KeyExists {
        /// Its name.
        path: PathBuf,
    },
    /// An MSM has more scalars than bases.
    #[error("an MSM was given {scalars} scalars for {bases} bases")]
    TooManyScalars {
        /// The number of scalars.
        scalars: usize,
        /// The number of bases.
        bases: usize,
    },
    /// The circuit failed, or does not fit the key.
    #[error(transparent)]
    Groth16(#[from] pairing_groth16::Error),
}
