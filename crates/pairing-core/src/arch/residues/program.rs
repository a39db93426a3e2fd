//! The instructions of a plan in residues, and the constants that they run with.
//!
//! A value is the vectors of its first set and then those of its second. A *tile* is as many of them
//! as the registers hold.

use super::Words;
use alloc::vec::Vec;

/// The first word of a value in the memory of a plan.
pub type Slot = u16;

/// Sets a value to a sum of multiples and of products, in each lane by itself.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    pub target: Slot,
    pub addends: u16,
    pub products: u16,
    /// Whether each residue is brought below its prime. With products it always is.
    pub is_normal: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Addend {
    pub source: Slot,
    /// A small integer, in the format.
    pub multiple: u64,
}

/// Some sums, and then the reductions of some values in place.
#[derive(Clone, Debug, Default)]
pub struct Stage {
    pub sums: Vec<Sum>,
    /// The terms of all the sums, in order.
    pub addends: Vec<Addend>,
    pub products: Vec<[Slot; 2]>,
    pub reduced: Vec<Slot>,
}

/// Some stages, which cannot change, so that one check bounds all the slots of their sums.
#[derive(Clone, Default)]
pub struct Program {
    stages: Vec<Stage>,
    last_slot: usize,
}

impl Program {
    pub fn new(stages: Vec<Stage>) -> Self {
        let slots = stages.iter().flat_map(|Stage { sums, addends, products, .. }| {
            let (targets, factors) = (sums.iter().map(|sum| &sum.target), products.as_flattened());
            targets.chain(addends.iter().map(|addend| &addend.source)).chain(factors)
        });
        Self { last_slot: slots.max().map_or(0, |&slot| slot.into()), stages }
    }

    #[inline]
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// The greatest slot that any sum reads or writes.
    #[inline]
    pub(super) fn last_slot(&self) -> usize {
        self.last_slot
    }
}

/// The most vectors in a tile of sums.
pub(super) const MOST_SUMMED: usize = 6;
/// The vectors of constants that a format has for a vector of primes.
pub(super) const CONSTANTS: usize = 3;
/// In a matrix they are followed by the two parts that a sum starts from, and by the last entry.
pub(super) const LAST: usize = CONSTANTS + 2;
pub(super) const HEAD: usize = LAST + 1;

pub(in crate::arch) struct Tile {
    /// Its first word in a value.
    pub offset: usize,
    pub vectors: usize,
    /// The first word of half a vector more, where the two sets meet within one. Its constants come last,
    /// and fill both halves.
    pub half: Option<usize>,
    /// Those of each vector in turn. In a matrix, the entries for each digit follow them all.
    pub constants: Words,
}

/// What a matrix multiplies its last entries by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Last {
    /// The residue that the result replaces.
    Target,
    /// The sum of the digits over `2^W`, rounded.
    Multiple,
}

/// A linear map from digits to residues.
pub struct Matrix {
    /// The first word of the digits, from the start of a value. In doubles, zeros fill their last vector.
    pub(super) source: usize,
    pub(super) digits: usize,
    pub(super) last: Last,
    pub(super) tiles: Vec<Tile>,
}
