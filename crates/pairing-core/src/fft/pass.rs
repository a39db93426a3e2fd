//! One pass over a tile, which takes up to three levels of a transform.
//!
//! Each job holds one block of the level `log2 JOBS`, so from there down no element changes its lane.
//! One pass takes the levels above, *across* the jobs. It transposes each square of `JOBS` records, so
//! that on the side of the coefficients a vector holds consecutive ones.

use super::butterflies::{Advance, Group, GroupTwiddles, Merge, Ratios, Split};
use super::lists::Lists;
use super::reversed;
use super::twiddles::Twiddles;
use crate::arch::prefetch;
use crate::exec::Executor;
use crate::field::PrimeBase;
use alloc::{vec, vec::Vec};
use core::{array::from_fn, ops::Range};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    /// From coefficients to values.
    Split,
    /// From values to coefficients, times the length.
    Merge,
}

#[derive(Clone, Copy)]
pub(super) struct Pass {
    pub direction: Direction,
    /// Its level nearest to the coefficients.
    pub top: u32,
    pub levels: u32,
    /// The distance in a tile between the records of a group.
    pub stride: usize,
}

type Value<P, E, T> = <E as Executor<P>>::Value<T>;

/// A pass with what one thread needs to run it.
pub(super) struct Ready<'a, P: PrimeBase, E: Executor<P>> {
    pass: Pass,
    executor: &'a E,
    twiddles: &'a Twiddles<P>,
    /// The twiddles of each job's first block.
    first: Value<P, E, GroupTwiddles<E::Base>>,
    /// Taken in bit-reversed order, a tile's blocks have twiddles in sequences of these ratios.
    ratios: Value<P, E, Ratios<E::Base>>,
    group: Value<P, E, Group<E::Base>>,
    /// Room for a transposition.
    square: Vec<E::Word>,
}

impl Pass {
    fn is_across(self, jobs: usize) -> bool {
        self.top < jobs.ilog2()
    }

    /// For tiles of so many records.
    #[inline(never)]
    pub fn ready<'a, P: PrimeBase, E: Executor<P>>(
        self,
        executor: &'a E,
        twiddles: &'a Twiddles<P>,
        tile: usize,
    ) -> Ready<'a, P, E> {
        let first = executor.load(|job| -> GroupTwiddles<P> {
            from_fn(|place| {
                let level = (place + 1).ilog2();
                let first = (job << self.top) / E::JOBS;
                let block = (first << level) + place + 1 - (1 << level);
                if level < self.levels {
                    twiddles.of_block(self.top + level, block)
                } else {
                    P::ZERO
                }
            })
        });
        // The second block in that order lies halfway through the tile.
        let blocks = tile / (self.stride << self.levels);
        let halfway = if self.is_across(E::JOBS) { 0 } else { blocks / 2 };
        let (ratios, group) = (self.ratios(executor, twiddles, halfway), executor.zeros());
        let square = vec![E::ZERO_WORD; E::JOBS * E::JOBS * E::WORDS];
        Ready { pass: self, executor, twiddles, first, ratios, group, square }
    }

    /// What takes the twiddles of a block to those of the block `distance` later, if the two numbers
    /// share no bit.
    #[inline(never)]
    fn ratios<P: PrimeBase, E: Executor<P>>(
        self,
        executor: &E,
        twiddles: &Twiddles<P>,
        distance: usize,
    ) -> Value<P, E, Ratios<E::Base>> {
        let mut ratios: Ratios<P> = from_fn(|_| P::ZERO);
        for level in 0..self.levels {
            ratios[level as usize] = twiddles.ratio(distance << level);
        }
        executor.load(|_| ratios)
    }
}

impl<P: PrimeBase, E: Executor<P>> Ready<'_, P, E> {
    /// Runs on some lists of a tile. It lies in a `block` of a `level`, counted within each job. Unless
    /// an earlier pass has brought it into the cache, each group is fetched during the one before.
    #[inline(never)]
    pub fn run(
        &mut self,
        records: &mut [&mut [E::Word]],
        (level, block): (u32, usize),
        which: Range<usize>,
        is_uncached: bool,
    ) {
        let (Pass { top, levels, stride, .. }, executor) = (self.pass, self.executor);
        let (is_across, mut twiddles) = (self.pass.is_across(E::JOBS), self.first.clone());
        if block > 0 {
            let ratios = self.pass.ratios(executor, self.twiddles, block << (top - level));
            executor.combine::<Advance<P>>(&mut twiddles, &ratios);
        }
        let (groups, stride_bits) = (records.len() >> levels, stride.ilog2());
        let block_bits = groups.ilog2() - stride_bits;
        let records_of = |group: usize| {
            let block = reversed(group >> stride_bits, block_bits);
            let first = (block << levels << stride_bits) + (group & (stride - 1));
            (0..1 << levels).map(move |k: usize| (k, first + k * stride))
        };
        for group in 0..groups {
            if group > 0 && group & (stride - 1) == 0 && !is_across {
                executor.combine::<Advance<P>>(&mut twiddles, &self.ratios);
            }
            for vector in which.clone().map(Lists::<P, E>::vector) {
                for (k, i) in records_of(group) {
                    let words = &records[i][vector.clone()];
                    E::write_all_jobs::<Group<E::Base>>(&mut self.group, k, words);
                }
                if is_uncached {
                    records_of(group + 1).for_each(|(_, i)| prefetch(&records[i][vector.clone()]));
                }
                self.butterflies(&twiddles);
                for (k, i) in records_of(group) {
                    let words = &mut records[i][vector.clone()];
                    E::read_all_jobs::<Group<E::Base>>(&self.group, k, words);
                }
            }
        }
    }

    #[inline(always)]
    fn butterflies(&mut self, twiddles: &Value<P, E, GroupTwiddles<E::Base>>) {
        let Self { pass, executor, group, square, .. } = self;
        if pass.is_across(E::JOBS) && pass.direction == Direction::Merge {
            transpose::<P, E>(group, square);
        }
        match (pass.direction, pass.levels) {
            (Direction::Split, 1) => executor.combine::<Split<P, 1>>(group, twiddles),
            (Direction::Split, 2) => executor.combine::<Split<P, 2>>(group, twiddles),
            (Direction::Split, _) => executor.combine::<Split<P, 3>>(group, twiddles),
            (Direction::Merge, 1) => executor.combine::<Merge<P, 1>>(group, twiddles),
            (Direction::Merge, 2) => executor.combine::<Merge<P, 2>>(group, twiddles),
            (Direction::Merge, _) => executor.combine::<Merge<P, 3>>(group, twiddles),
        }
        if pass.is_across(E::JOBS) && pass.direction == Direction::Split {
            transpose::<P, E>(group, square);
        }
    }
}

/// Exchanges element `i` of job `j` with element `j` of job `i`.
#[inline(never)]
fn transpose<P: PrimeBase, E: Executor<P>>(
    group: &mut Value<P, E, Group<E::Base>>,
    square: &mut [E::Word],
) {
    let square = &mut square[..E::JOBS * E::JOBS * E::WORDS];
    for (job, words) in square.chunks_exact_mut(E::JOBS * E::WORDS).enumerate() {
        E::read_job::<Group<E::Base>>(group, job, 0, words);
    }
    for (i, words) in square.chunks_exact(E::WORDS).enumerate() {
        E::write_job::<Group<E::Base>>(group, i % E::JOBS, i / E::JOBS, words);
    }
}
