//! Conditions that take no branch.

use super::host;
use core::hint::black_box;
use core::ops::{BitAnd, BitOr, BitXor, Not};

/// All ones or all zeros, hidden from the optimiser so that it does not become a branch.
#[derive(Clone, Copy)]
pub struct Mask(u64);

impl Mask {
    pub const CLEAR: Self = Self(0);
    pub const SET: Self = Self(u64::MAX);

    #[inline(always)]
    pub fn new(condition: bool) -> Self {
        Self::from_bit(condition.into())
    }

    /// Set if the lowest bit of `word` is.
    #[inline(always)]
    pub fn from_bit(word: u64) -> Self {
        Self(host::opaque((word & 1).wrapping_neg()))
    }

    #[inline(always)]
    pub fn if_zero_word(word: u64) -> Self {
        Self::from_bit((!word & word.wrapping_sub(1)) >> 63)
    }

    /// Set if `a < b`, for integers with the same number of limbs.
    #[inline]
    pub fn if_less(a: &[u64], b: &[u64]) -> Self {
        let borrow = |borrow: u64, (&a, &b): (&u64, &u64)| {
            (u128::from(a).wrapping_sub(b.into()).wrapping_sub(borrow.into()) >> 127) as u64
        };
        Self::from_bit(a.iter().zip(b).fold(0, borrow))
    }

    /// For storing in a flag. Only variable-time code may branch on it.
    #[inline(always)]
    pub fn is_set(self) -> bool {
        self.0 & 1 == 1
    }

    /// `word` if set, and otherwise 0.
    #[inline(always)]
    pub fn keep(self, word: u64) -> u64 {
        self.0 & word
    }

    #[inline(always)]
    pub fn select_word(self, if_set: u64, if_clear: u64) -> u64 {
        if_clear ^ self.keep(if_set ^ if_clear)
    }

    /// Copies `source` over `limbs` if set.
    #[inline(always)]
    pub fn overwrite(self, limbs: &mut [u64], source: &[u64]) {
        limbs.iter_mut().zip(source).for_each(|(limb, &new)| *limb = self.select_word(new, *limb));
    }
}

macro_rules! operators {
    ($($op:ident::$method:ident),*) => {$(
        impl $op for Mask {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}

operators!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl Not for Mask {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// Makes [`Mask`]s in a tight loop, where hiding each would cost a store and a load. It hides two
/// constants instead, so that the optimiser cannot tell that a result has only two values.
#[derive(Clone, Copy)]
pub struct MaskSource {
    one: i64,
    sign_position: u32,
}

impl MaskSource {
    #[inline(always)]
    pub fn hidden() -> Self {
        Self { one: black_box(1), sign_position: black_box(63) }
    }

    #[inline(always)]
    pub fn if_odd(self, x: i64) -> Mask {
        Mask((x & self.one).wrapping_neg() as u64)
    }

    #[inline(always)]
    pub fn if_negative(self, x: i64) -> Mask {
        Mask(x.wrapping_shr(self.sign_position) as u64)
    }
}
