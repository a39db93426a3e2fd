//! The ways in which a lane holds a residue, and what each allows.

use super::program::{CONSTANTS, Last};
use super::{Dot, doubles, integers};
use crate::arch::{Lanes, state::State};

/// How a lane holds a residue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Signed, in a double.
    Doubles,
    /// Unsigned, in a word of which 52 bits are multiplied.
    Integers,
}

/// What one sum may hold and stay exact. The *size* of a value bounds its residues, in units of the
/// largest normal one.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Over its products, the sum of the sizes of their factors multiplied.
    pub products: u64,
    /// The count of its products, plus the size of each addend times its multiple.
    pub terms: u64,
    /// Whether a residue may be negative. Otherwise every sum must be made normal.
    pub is_signed: bool,
}

/// A format's constants and bounds, for a [dense](super::Basis::is_dense) basis of this `width`.
pub(super) trait Encoding {
    fn lanes(&self) -> usize;
    /// The most whole vectors in a tile of a matrix.
    fn most_extended(&self) -> usize;
    /// The largest size of a normal residue.
    fn largest(&self, width: u32) -> u64;
    fn limits(&self, width: u32) -> Limits;
    fn constants(&self, prime: u64, width: u32) -> [u64; CONSTANTS];
    /// An entry of a matrix.
    fn entry(&self, x: u64, prime: u64) -> u64;
    /// The two parts that a matrix's sum starts from.
    fn start(&self, dot: &Dot, width: u32) -> [u64; 2];
    /// Whether that sum is exact for all digits, and last terms, up to these sizes.
    fn is_exact(&self, dot: &Dot, digits: &[u64], last: (Last, u64), width: u32) -> bool;
}

impl Format {
    /// The format of the current back end. A processor that was dispatched to residues has AVX2, so
    /// doubles serve if a back end with no lanes has been chosen since.
    #[inline]
    pub fn current() -> Self {
        if State::current().lanes() == Some(Lanes::Ifma) { Self::Integers } else { Self::Doubles }
    }

    pub(super) fn encoding(self) -> &'static dyn Encoding {
        match self {
            Self::Doubles => &doubles::InDoubles,
            Self::Integers => &integers::InIntegers,
        }
    }

    /// An integer below 2^53, as a lane holds it.
    #[inline]
    pub fn word(self, x: i64) -> u64 {
        match self {
            Self::Doubles => (x as f64).to_bits(),
            Self::Integers => x as u64,
        }
    }

    /// The reverse of [`word`](Self::word).
    #[inline]
    pub fn integer(self, word: u64) -> i64 {
        match self {
            Self::Doubles => f64::from_bits(word) as i64,
            Self::Integers => word as i64,
        }
    }
}
