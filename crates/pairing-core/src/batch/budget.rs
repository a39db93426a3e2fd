//! How much working memory a batch may take: 16 MiB or the size of its data, whichever is more.

use crate::support::threads;

const MIB: usize = 1 << 20;

/// The bytes that are left for what a batch counts: its terms, tables and buckets.
#[derive(Clone, Copy)]
pub(super) struct Budget(pub usize);

impl Budget {
    pub fn for_data(bytes: usize) -> Self {
        /// For results, lists of tasks and the executors' own memory.
        const UNCOUNTED: usize = 2 * MIB;
        Self(bytes.max(16 * MIB) - UNCOUNTED - bytes / 64)
    }

    pub fn less(self, bytes: usize) -> Self {
        Self(self.0.saturating_sub(bytes))
    }

    /// How many of `wanted` items of this size leave room for the buckets of every thread.
    pub fn most_items(self, wanted: usize, size: usize) -> usize {
        let fitting = |threads: usize| {
            let buckets = threads.saturating_mul((self.0 / 32).max(2 * MIB));
            self.less(buckets.min(self.0 / 7 * 3)).0 / size
        };
        match wanted <= fitting(usize::MAX) {
            true => wanted,
            false => wanted.min(fitting(threads::count_for(wanted))),
        }
    }
}
