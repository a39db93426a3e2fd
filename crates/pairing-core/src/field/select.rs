//! Tests, choices and table reads on field elements, which take no branch and touch the same memory
//! for every value.

use super::PrimeBase;
use super::ring::{Base, Flat};
use crate::arch::mask::Mask;
use alloc::vec::Vec;
use core::array::from_fn;
use zeroize::Zeroizing;

/// A form of the prime field on which a [`Mask`] can act.
pub trait Maskable: Base {
    /// Zero exactly if the element is.
    fn union_of_limbs(&self) -> u64;
    fn selected(mask: Mask, if_set: &Self, if_clear: &Self) -> Self;
}

impl<P: PrimeBase> Maskable for P {
    #[inline(always)]
    fn union_of_limbs(&self) -> u64 {
        self.limbs().iter().fold(0, |bits, limb| bits | limb)
    }

    #[inline(never)]
    fn selected(mask: Mask, if_set: &P, if_clear: &P) -> P {
        let mut choice = *if_clear;
        mask.overwrite(choice.limbs_mut(), if_set.limbs());
        choice
    }
}

impl Mask {
    #[inline(never)]
    pub fn if_zero<F: Flat<Base: Maskable>>(x: &F) -> Self {
        Self::if_zero_word(x.coefficients().fold(0, |bits, c| bits | c.union_of_limbs()))
    }

    #[inline(never)]
    pub fn if_equal<F: Flat<Base: PrimeBase>>(a: &F, b: &F) -> Self {
        let pairs = a.coefficients().zip(b.coefficients());
        let limbs = pairs.flat_map(|(a, b)| a.limbs().iter().zip(b.limbs()));
        Self::if_zero_word(limbs.fold(0, |bits, (a, b)| bits | (a ^ b)))
    }

    #[inline(never)]
    pub fn select<F: Flat<Base: Maskable>>(self, if_set: &F, if_clear: &F) -> F {
        F::from_fn(|i| Maskable::selected(self, if_set.coefficient(i), if_clear.coefficient(i)))
    }
}

/// The longest [`MaskedTable`].
pub const MOST_ENTRIES: usize = 64;

/// Values to be read at a secret index. Each coefficient of all entries is stored in one run.
#[derive(Clone)]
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
        let masks = masks_at(index, len);
        T::from_fn(|i| masked_union(&self.0[i * len..][..len], &masks))
    }
}

/// `entries[index]`, by reading them all.
pub fn masked_read<P: PrimeBase>(entries: &[P], index: u64) -> P {
    masked_union(entries, &masks_at(index, entries.len()))
}

#[inline]
fn masks_at(index: u64, len: usize) -> [Mask; MOST_ENTRIES] {
    from_fn(|i| if i < len { Mask::if_zero_word(index ^ i as u64) } else { Mask::CLEAR })
}

#[inline(never)]
fn masked_union<P: PrimeBase>(run: &[P], masks: &[Mask]) -> P {
    let mut union = P::ZERO;
    for (coefficient, mask) in run.iter().zip(masks) {
        for (bits, &limb) in union.limbs_mut().iter_mut().zip(coefficient.limbs()) {
            *bits |= mask.keep(limb);
        }
    }
    union
}
