//! Choices and table reads that take no branch and touch the same memory for every value.

use crate::field::PrimeBase;
use crate::field::ring::Flat;
use alloc::vec::Vec;
use core::{array::from_fn, hint::black_box};
use zeroize::Zeroizing;

/// All ones or all zeros, hidden from the optimiser so that it does not become a branch.
#[derive(Clone, Copy)]
pub struct Mask(u64);

impl Mask {
    /// Set if the lowest bit of `word` is.
    #[inline(always)]
    pub fn from_bit(word: u64) -> Self {
        Self(black_box((word & 1).wrapping_neg()))
    }

    /// Set if `x` is zero.
    #[inline(never)]
    pub fn if_zero<F: Flat<Base: PrimeBase>>(x: &F) -> Self {
        let union = |bits, c: &F::Base| c.limbs().iter().fold(bits, |bits, limb| bits | limb);
        Self::if_zero_word(x.coefficients().fold(0, union))
    }

    #[inline(always)]
    fn if_zero_word(word: u64) -> Self {
        Self::from_bit((!word & word.wrapping_sub(1)) >> 63)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// For storing in a flag, not for a branch.
    pub fn is_set(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline(always)]
    pub fn select_word(self, if_set: u64, if_clear: u64) -> u64 {
        if_clear ^ (self.0 & (if_set ^ if_clear))
    }

    #[inline(never)]
    pub fn select<F: Flat<Base: PrimeBase>>(self, if_set: &F, if_clear: &F) -> F {
        F::from_fn(|i| self.select_coefficient(if_set.coefficient(i), if_clear.coefficient(i)))
    }

    #[inline(never)]
    fn select_coefficient<P: PrimeBase>(self, if_set: &P, if_clear: &P) -> P {
        let mut choice = *if_clear;
        for (limb, &other) in choice.limbs_mut().iter_mut().zip(if_set.limbs()) {
            *limb = self.select_word(other, *limb);
        }
        choice
    }
}

/// The longest [`MaskedTable`].
pub const MOST_ENTRIES: usize = 64;

/// Values to be read at a secret index. Each coefficient of all entries is stored in one run.
pub struct MaskedTable<T: Flat<Base: PrimeBase>>(Zeroizing<Vec<T::Base>>);

impl<T: Flat<Base: PrimeBase>> MaskedTable<T> {
    #[inline(never)]
    pub fn new(len: usize, entry: &dyn Fn(usize) -> T) -> Self {
        assert!(len <= MOST_ENTRIES);
        let mut runs = Zeroizing::new(alloc::vec![Default::default(); len * T::DEGREE]);
        for index in 0..len {
            for (run, coefficient) in runs.chunks_exact_mut(len).zip(entry(index).coefficients()) {
                run[index] = *coefficient;
            }
        }
        Self(runs)
    }

    /// Reads every entry, and keeps the one at `index`.
    #[inline(never)]
    pub fn read(&self, index: u64) -> T {
        let len = self.0.len() / T::DEGREE;
        let masks: [Mask; MOST_ENTRIES] =
            from_fn(|i| if i < len { Mask::if_zero_word(index ^ i as u64) } else { Mask(0) });
        T::from_fn(|i| masked_union(&self.0[i * len..][..len], &masks))
    }
}

#[inline(never)]
fn masked_union<P: PrimeBase>(run: &[P], masks: &[Mask]) -> P {
    let mut union = P::ZERO;
    for (coefficient, mask) in run.iter().zip(masks) {
        for (bits, limb) in union.limbs_mut().iter_mut().zip(coefficient.limbs()) {
            *bits |= limb & mask.0;
        }
    }
    union
}
