//! A transform as a few sweeps over memory. Each cuts the records into *tiles* that fit the cache,
//! and takes a tile through several passes at once. Threads share the tiles.

use super::butterflies::MOST_LEVELS;
use super::lists::Lists;
use super::pass::{Direction, Pass};
use super::twiddles::Twiddles;
use crate::exec::{Executor, MOST_JOBS};
use crate::field::PrimeBase;
use crate::support::threads;
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// A tile of `2^9` records fits the second-level cache. The smaller one gives more threads a share.
const TILE_BITS: [u32; 2] = [3 * MOST_LEVELS, 2 * MOST_LEVELS];

/// It takes `levels` levels from `top` down. Each block of `top` is a matrix of `2^levels` rows, and
/// a tile is `width` of its columns.
struct Sweep {
    top: u32,
    levels: u32,
    width: usize,
}

/// Transforms some of the lists.
#[inline(never)]
pub(super) fn transform<P: PrimeBase, E: Executor<P>>(
    lists: &mut Lists<P, E>,
    which: Range<usize>,
    direction: Direction,
    twiddles: &Twiddles<P>,
) {
    let (records, job_bits) = (lists.records(), E::JOBS.ilog2());
    for sweep in Sweep::all(records, job_bits, direction) {
        let (passes, tile) = (sweep.passes(job_bits, direction), sweep.width << sweep.levels);
        let (block, size) = (records >> (sweep.top - job_bits), lists.record);
        let mut tiles = sweep.in_tiles(lists.words_mut(), block, size);
        // A task converts its first twiddles, so each takes many tiles.
        let share = (records / tile).div_ceil(threads::count_for(records / tile)) * tile;
        threads::update_chunks(&mut tiles, share, &|task, tiles| {
            let executor = E::default();
            let mut ready = Vec::with_capacity(passes.len());
            for pass in &passes {
                ready.push(pass.ready(&executor, twiddles, tile));
            }
            for (i, records) in tiles.chunks_mut(tile).enumerate() {
                let block = (task * share + i * tile) / block;
                for (turn, pass) in ready.iter_mut().enumerate() {
                    pass.run(records, (sweep.top, block), which.clone(), turn == 0);
                }
            }
        });
    }
}

impl Sweep {
    /// The sweeps of a transform in `2^job_bits` jobs, in order.
    fn all(records: usize, job_bits: u32, direction: Direction) -> Vec<Self> {
        let (threads, [large, small]) = (threads::count_for(records >> TILE_BITS[1]), TILE_BITS);
        let tile_bits = if threads == 1 || records >> large >= 4 * threads { large } else { small };
        let mut top = job_bits + records.ilog2().saturating_sub(tile_bits);
        let mut sweeps = vec![Self { top, levels: records.ilog2().min(tile_bits), width: 1 }];
        while top > job_bits {
            // The pass across the jobs needs so many consecutive records.
            let levels = (top - job_bits).min(tile_bits - MOST_JOBS.ilog2());
            top -= levels;
            sweeps.push(Self { top, levels, width: 1 << (tile_bits - levels) });
        }
        if direction == Direction::Split {
            sweeps.reverse();
        }
        sweeps
    }

    /// Its passes, in order. The sweep nearest to the coefficients also takes that across the jobs.
    fn passes(&self, job_bits: u32, direction: Direction) -> Vec<Pass> {
        let (mut passes, mut bottom, mut stride) = (Vec::new(), self.top + self.levels, self.width);
        while bottom > self.top {
            let levels = (bottom - self.top).min(MOST_LEVELS);
            passes.push(Pass { direction, top: bottom - levels, levels, stride });
            (bottom, stride) = (bottom - levels, stride << levels);
        }
        if self.top == job_bits && job_bits > 0 {
            passes.push(Pass { direction, top: 0, levels: job_bits, stride: 1 });
        }
        if direction == Direction::Split {
            passes.reverse();
        }
        passes
    }

    /// The records of `size` words, tile after tile and row after row, where a block has `block`.
    fn in_tiles<'w, T>(&self, words: &'w mut [T], block: usize, size: usize) -> Vec<&'w mut [T]> {
        let (mut records, row) = (Vec::with_capacity(words.len() / size), block >> self.levels);
        for block in words.chunks_mut(block * size) {
            let mut rows: Vec<_> =
                block.chunks_mut(row * size).map(|r| r.chunks_mut(size)).collect();
            for _ in 0..row / self.width {
                rows.iter_mut().for_each(|row| records.extend(row.take(self.width)));
            }
        }
        records
    }
}
