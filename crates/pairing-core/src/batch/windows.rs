//! How the bucket method cuts its integers into digits, and shares the digits between threads.

use super::buckets::Footprint;
use crate::support::limbs::window;
use crate::support::threads;
use alloc::vec::Vec;

const WIDEST: usize = 16;

/// How integers are cut into digits.
#[derive(Clone, Copy)]
pub(super) struct Digits {
    pub signed: bool,
    /// The width of a digit, or `None` for the cheapest.
    pub width: Option<usize>,
}

/// The bits of one digit.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub start: usize,
    pub width: usize,
    pub signed: bool,
}

impl Window {
    /// One for each magnitude of a digit, zero included.
    pub fn buckets(&self) -> usize {
        if self.signed { (1 << (self.width - 1)) + 1 } else { 1 << self.width }
    }

    /// A signed digit is Booth's: the bit below is its carry, and its top bit counts negatively.
    #[inline]
    pub fn digit(&self, limbs: &[u64]) -> isize {
        if !self.signed {
            return window(limbs, self.start, self.width) as isize;
        }
        let with_carry = match self.start.checked_sub(1) {
            Some(below) => window(limbs, below, self.width + 1),
            None => window(limbs, 0, self.width) << 1,
        } as isize;
        ((with_carry + 1) >> 1) - (with_carry >> self.width << self.width)
    }
}

/// The windows of one pass, and its tasks. Each takes a group of windows and a slice of the terms.
pub(super) struct Plan {
    pub windows: Vec<Window>,
    pub groups: usize,
    pub slices: usize,
    /// The most tasks that may run at a time.
    pub workers: usize,
    /// The additions that share an inversion.
    pub batch: usize,
}

impl Plan {
    /// The fastest plan whose tasks fit in `room` bytes, given how many integers have each bit
    /// length and how many slices they allow. `None` if all are zero.
    pub fn new(
        lengths: &[usize],
        most_slices: usize,
        Digits { signed, width }: Digits,
        footprint: Footprint,
        room: usize,
    ) -> Option<Self> {
        /// Narrow windows go together up to this many buckets, to share their last small batches.
        const BUCKETS_TOGETHER: usize = 2048;

        let longest = lengths.iter().rposition(|&count| count > 0).filter(|&bits| bits > 0)?;
        let bits = longest + usize::from(signed);
        let cut = |width: usize| {
            let count = bits.div_ceil(width);
            let boundary = move |i: usize| i * bits / count;
            (0..count).map(move |i| Window {
                start: boundary(i),
                width: boundary(i + 1) - boundary(i),
                signed,
            })
        };
        let mut at_least = lengths.to_vec();
        (1..at_least.len()).rev().for_each(|i| at_least[i - 1] += at_least[i]);
        // The first point in a bucket is free, and each bucket is then added twice.
        let additions = |width| cut(width).map(|w| at_least[w.start] + w.buckets()).sum::<usize>();
        let stride = |width| cut(width).map(|window| window.buckets()).max().unwrap_or(1);

        let alone = width.or_else(|| (1..=WIDEST).min_by_key(|&width| additions(width)))?;
        let threads = threads::count_for(cut(alone).len() * most_slices);
        let footprint = footprint.with_additions_in(room / threads / 2);
        let workers = |width| (room / footprint.bytes(stride(width))).min(threads);
        // Narrower windows take more additions, but may let more threads work.
        let fitting = (1..=alone).filter(|&width| workers(width) > 0);
        let width =
            width.or_else(|| fitting.min_by_key(|&w| additions(w) / workers(w))).unwrap_or(1);

        let (windows, workers) = (cut(width).collect::<Vec<_>>(), workers(width).max(1));
        let together = BUCKETS_TOGETHER.min(footprint.buckets_in(room / workers)) / stride(width);
        let groups = windows.len().div_ceil(together.max(1)).next_multiple_of(workers);
        let groups = groups.min(windows.len());
        let slices = (workers / groups).clamp(1, most_slices);
        Some(Self { windows, groups, slices, workers, batch: footprint.batch })
    }
}
