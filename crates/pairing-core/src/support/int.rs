//! Fixed-width signed integers, for seeds and for the parts of a split scalar.

use super::limbs::{add_product, write_limbs};
use num_bigint::BigInt;

/// A 512-bit integer in two's complement. Arithmetic wraps, and has no data-dependent branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Int(pub [u64; Int::LIMBS]);

impl Int {
    pub const LIMBS: usize = 8;
    pub const ZERO: Self = Self::new(0);

    pub const fn new(value: i128) -> Self {
        let mut limbs = [(value >> 127) as u64; Self::LIMBS];
        (limbs[0], limbs[1]) = (value as u64, (value >> 64) as u64);
        Self(limbs)
    }

    /// `2^exponent`.
    pub const fn bit(exponent: usize) -> Self {
        let mut limbs = [0; Self::LIMBS];
        limbs[exponent / 64] = 1 << (exponent % 64);
        Self(limbs)
    }

    pub const fn plus(self, other: Self) -> Self {
        self.add_flipped(other, 0)
    }

    pub const fn minus(self, other: Self) -> Self {
        self.add_flipped(other, u64::MAX)
    }

    pub const fn negated(self) -> Self {
        Self::ZERO.minus(self)
    }

    /// `self + other` if `flip` is zero, `self - other` if it is all ones.
    pub const fn add_flipped(mut self, other: Self, flip: u64) -> Self {
        let mut carry = (flip & 1) as u128;
        let mut i = 0;
        while i < Self::LIMBS {
            carry = carry.wrapping_add(self.0[i] as u128).wrapping_add((other.0[i] ^ flip) as u128);
            self.0[i] = carry as u64;
            carry >>= 64;
            i += 1;
        }
        self
    }

    pub const fn times(self, other: Self) -> Self {
        let mut product = Self::ZERO;
        add_product(&mut product.0, &self.0, &other.0);
        product
    }

    /// `self / divisor`, for constants. Branches on the data.
    ///
    /// # Panics
    /// If `self` is negative, or is not a multiple of `divisor`.
    pub const fn exact_quotient(mut self, divisor: u64) -> Self {
        assert!(!self.is_negative(), "the dividend is negative");
        let (mut rest, mut i) = (0, Self::LIMBS);
        while i > 0 {
            i -= 1;
            rest = rest << 64 | self.0[i] as u128;
            self.0[i] = (rest / divisor as u128) as u64;
            rest %= divisor as u128;
        }
        assert!(rest == 0, "the division is not exact");
        self
    }

    pub const fn is_negative(&self) -> bool {
        self.0[Self::LIMBS - 1] >> 63 == 1
    }

    /// The limbs of the absolute value. Branches on the sign.
    pub const fn magnitude(self) -> [u64; Self::LIMBS] {
        if self.is_negative() { self.negated().0 } else { self.0 }
    }
}

impl From<i128> for Int {
    fn from(value: i128) -> Self {
        Self::new(value)
    }
}

impl From<Int> for BigInt {
    fn from(value: Int) -> Self {
        Self::from_signed_bytes_le(value.0.map(u64::to_le_bytes).as_flattened())
    }
}

impl From<&BigInt> for Int {
    fn from(value: &BigInt) -> Self {
        let mut int = Self::ZERO;
        write_limbs(&mut int.0, value);
        int
    }
}

impl zeroize::Zeroize for Int {
    fn zeroize(&mut self) {
        self.0.zeroize();
    }
}
