//! The work that ran serially while its plans were not yet worth compiling.
//!
//! A plan can cost as much as a hundred pairings. So work of each kind stays serial until it has
//! cost about what its plans will, and no process spends much more than twice what serial code would.

use super::Work;
use crate::support::cache::cached;
use core::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// The suite's inputs are short, and are meant for the lanes.
static IS_WAIVED: AtomicBool = AtomicBool::new(cfg!(feature = "testing"));

/// Makes all later work of this process take the lanes from its first call, where they are the
/// faster, whatever their plans cost. Without this, a short check or benchmark of the lanes would
/// run serial code.
pub fn use_lanes_at_once() {
    IS_WAIVED.store(true, Relaxed);
}

/// The sum of the sizes of the tasks of one kind, over one prime field.
pub(super) struct Account(&'static AtomicUsize);

impl Account {
    #[allow(clippy::extra_unused_type_parameters, reason = "it is part of the cache's key")]
    pub fn of<P: 'static>(work: Work) -> Self {
        let index = match work {
            Work::Buckets { degree: 1 } => 0,
            Work::Buckets { .. } => 1,
            Work::Roots => 2,
            Work::Transforms => 3,
            Work::Membership { .. } => 4,
            Work::Multiple { .. } => 5,
            Work::Powers { .. } => 6,
            Work::Lines { .. } => 7,
            Work::MillerLoop { .. } => 8,
            Work::MillerJobs { .. } => 9,
        };
        Self(&cached(|| [const { AtomicUsize::new(0) }; 10])[index])
    }

    fn has_paid(&self, price: usize) -> bool {
        IS_WAIVED.load(Relaxed) || self.0.load(Relaxed) >= price
    }

    /// Counts a task, and says whether `price` is reached with it. From then on nothing is written,
    /// so that threads do not contend.
    pub fn pays(&self, size: usize, price: usize) -> bool {
        if !self.has_paid(price) {
            self.0.fetch_add(size.min(price), Relaxed);
        }
        self.has_paid(price)
    }
}
