//! The twiddles of a transform. A table of them all would cost more to fill and to read than a pass
//! spends on stepping from one to the next.

use crate::field::PrimeBase;
use alloc::vec::Vec;
use core::iter::successors;

/// For the points `shift root^i`, where `root` has order `n`.
pub(super) struct Twiddles<P> {
    /// `shift` and `root` to the power `n / 2^(level + 1)`, for each level.
    levels: Vec<[P; 2]>,
}

impl<P: PrimeBase> Twiddles<P> {
    pub fn new(bits: u32, shift: P, root: P) -> Self {
        let squares = successors(Some([shift, root]), |[s, r]| Some([s.squared(), r.squared()]));
        let mut levels: Vec<_> = squares.take(bits as usize).collect();
        levels.reverse();
        Self { levels }
    }

    /// The twiddle of one of the `2^level` blocks of a level.
    pub fn of_block(&self, level: u32, block: usize) -> P {
        self.levels[level as usize][0].times(&self.ratio(block))
    }

    /// The twiddle of a block over that of block 0, which is the same in every level. Bit `i` of the
    /// block's number brings a root of unity of order `2^(i + 2)`.
    #[inline(never)]
    pub fn ratio(&self, block: usize) -> P {
        let bits = (0..usize::BITS - block.leading_zeros()).filter(|bit| block >> bit & 1 == 1);
        bits.fold(P::ONE, |ratio, bit| ratio.times(&self.levels[bit as usize + 1][1]))
    }
}
