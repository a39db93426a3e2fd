//! Memory for vectors.

use super::doubles::matrices::{BATCH, Pair};
use crate::arch::radix52::{LANES, Row};
use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

/// Words in whole lines of the cache, so that no vector straddles two.
#[derive(Clone, Default)]
pub struct Words(Vec<Row>);

impl Words {
    /// At least so many zeros.
    pub fn zeros(count: usize) -> Self {
        Self(alloc::vec![Row::ZERO; count.div_ceil(LANES)])
    }
}

impl From<&[u64]> for Words {
    fn from(source: &[u64]) -> Self {
        let mut words = Self::zeros(source.len());
        words[..source.len()].copy_from_slice(source);
        words
    }
}

impl Deref for Words {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        Row::flattened(&self.0)
    }
}

impl DerefMut for Words {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        Row::flattened_mut(&mut self.0)
    }
}

/// Where the kernels work.
#[derive(Default)]
pub struct Memory {
    pub(super) words: Words,
    pub(super) pairs: [Pair; BATCH],
}

impl Memory {
    /// At least so many words. Their content lasts until more are asked for.
    #[inline]
    pub fn words(&mut self, count: usize) -> &mut [u64] {
        if self.words.len() < count {
            self.words = Words::zeros(count);
        }
        &mut self.words
    }
}
