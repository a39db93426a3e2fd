//! The ranks, and how they stay in step.
//!
//! A rank that skipped a message would leave the others waiting for ever. So every call begins by
//! comparing what the ranks are about to do, and each step that can fail ends by sharing its verdict.

use crate::Error;
use crate::communicator::duplicate_with_fatal_errors;
use crate::transport::{FIRST, Transport};
use mpi::environment::Universe;
use mpi::{Threading, traits::Communicator};
use pairing_groth16::Progress;
use std::cell::Cell;
use std::fmt;

/// The call that a rank makes when it drops its cluster.
const LEAVES: &str = "leaves";

/// This process, as one of the ranks that `mpirun` or `srun` started. A process that was started
/// alone is a cluster of one.
///
/// It stays on the thread that made it. If that thread panics, the whole job is aborted.
pub struct Cluster {
    pub(crate) transport: Transport,
    pub(crate) progress: Box<dyn Fn(Progress) + Sync>,
    left: Cell<Option<usize>>,
    /// Dropped last, which ends MPI.
    universe: Option<Universe>,
}

impl Cluster {
    /// Starts MPI, and ends it when dropped.
    ///
    /// # Errors
    /// If MPI has been started before, or if it does not allow threads beside the calling one.
    pub fn join() -> Result<Self, Error> {
        // Other threads compute, and never call MPI.
        let (universe, granted) =
            mpi::initialize_with_threading(Threading::Funneled).ok_or(Error::AlreadyJoined)?;
        let mut cluster = Self::on(&universe.world());
        cluster.universe = Some(universe);
        cluster.agree((granted >= Threading::Funneled).then_some(()).ok_or(Error::NoThreads))?;
        Ok(cluster)
    }

    /// The ranks of a communicator, for a program that starts MPI itself. All of them must call this.
    /// With the feature `parallel` other threads compute, so start MPI with `Threading::Funneled` or
    /// more.
    ///
    /// The cluster sends on a duplicate, where a failed transfer ends the job. The caller's
    /// communicator keeps its own error handler.
    pub fn on(communicator: &impl Communicator) -> Self {
        let transport =
            Transport { world: duplicate_with_fatal_errors(communicator), message_limit: 1 << 22 };
        Self { transport, progress: Box::new(|_| ()), left: Cell::new(None), universe: None }
    }

    /// Reports the steps of this rank's own work to `progress`.
    #[must_use]
    pub fn with_progress(mut self, progress: impl Fn(Progress) + Sync + 'static) -> Self {
        self.progress = Box::new(progress);
        self
    }

    /// Sends messages of at most so many bytes, in place of 4 MiB. The limit is held between 8 bytes
    /// and 1 GiB.
    #[must_use]
    pub fn with_message_limit(mut self, bytes: usize) -> Self {
        self.transport.message_limit = bytes.clamp(size_of::<u64>(), 1 << 30);
        self
    }

    /// The number of this rank, from 0.
    pub fn rank(&self) -> usize {
        self.transport.rank()
    }

    /// How many ranks there are.
    pub fn ranks(&self) -> usize {
        self.transport.ranks()
    }

    /// Whether this is rank 0, which runs circuits and writes files.
    pub fn is_first(&self) -> bool {
        self.rank() == FIRST
    }

    /// Fails unless every rank describes its call in the same words.
    pub(crate) fn begin(&self, call: String) -> Result<(), Error> {
        let calls =
            if self.left.get().is_none() { self.transport.exchange(&call) } else { Vec::new() };
        self.left.update(|left| left.or(calls.iter().position(|call| call == LEAVES)));
        if let Some(rank) = self.left.get() {
            return Err(Error::Left { rank });
        }
        let Some(rank) = calls.iter().position(|call| *call != calls[FIRST]) else { return Ok(()) };
        Err(Error::Disagreement {
            rank,
            its_call: calls[rank].clone(),
            first_call: calls[FIRST].clone(),
        })
    }

    /// This rank's result, if no rank has failed.
    pub(crate) fn agree<T>(&self, result: Result<T, Error>) -> Result<T, Error> {
        let failures = self.transport.exchange(&result.as_ref().err().map(Error::to_string));
        let value = result?;
        let lowest = (0..)
            .zip(failures)
            .find_map(|(rank, message)| Some(Error::Rank { rank, message: message? }));
        lowest.map_or(Ok(value), Err)
    }

    /// Does `work` on the first rank alone, and shares its verdict.
    pub(crate) fn on_first<T>(
        &self,
        work: impl FnOnce() -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.agree(self.is_first().then(work).transpose())
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // The others may be in the middle of a call.
        if std::thread::panicking() {
            self.transport.world.abort(101);
        }
        _ = self.begin(LEAVES.into());
    }
}

impl fmt::Debug for Cluster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cluster").field("rank", &self.rank()).field("ranks", &self.ranks()).finish()
    }
}
