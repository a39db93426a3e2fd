//! The operations that the loops need of a format.

use super::Memory;
use super::program::{Matrix, Slot};

/// A format on an instruction set.
pub(in crate::arch) trait Arithmetic: Copy {
    type Vector: Copy;
    /// A sum of products.
    type Wide: Copy;
    /// The constants of one vector of primes, in registers if there are enough.
    type Primes<'a>: Copy;
    const LANES: usize;
    /// Whether `each_register!` repeats its body.
    const IS_UNROLLED: bool;

    /// Runs `kernel` as a function of its own.
    fn outlined(self, kernel: impl FnOnce());

    fn splat(self, word: u64) -> Self::Vector;
    fn load(self, words: &[u64]) -> Self::Vector;
    fn store(self, words: &mut [u64], x: Self::Vector);
    fn primes(self, constants: &[u64], width: u32) -> Self::Primes<'_>;

    /// A multiple of each prime, for a sum to start from.
    fn zero(self, primes: Self::Primes<'_>) -> Self::Vector;
    /// `sum + k x`.
    fn add_multiple(self, sum: Self::Vector, k: Self::Vector, x: Self::Vector) -> Self::Vector;
    fn normal(self, x: Self::Vector, primes: Self::Primes<'_>) -> Self::Vector;

    fn widen(self, x: Self::Vector, primes: Self::Primes<'_>) -> Self::Wide;
    /// `sum + x y`, for the vector `y` at the start of some words.
    fn step(self, sum: Self::Wide, x: Self::Vector, y: &[u64]) -> Self::Wide;
    /// The normal residues of a sum.
    fn finish(self, sum: Self::Wide, primes: Self::Primes<'_>) -> Self::Vector;

    /// Applies each matrix in turn to some values.
    fn apply(self, width: u32, matrices: &[Matrix], slots: &[Slot], memory: &mut Memory);
}

/// Runs `body` on each vector of a tile.
macro_rules! each_vector {
    ($isa:ty, $v:ident < $count:expr, $body:block) => {
        $crate::arch::unroll::each_register!($isa, $v < $count, [0 1 2 3 4 5], $body)
    };
}
pub(super) use each_vector;

/// Vector `index` and all after it.
#[inline(always)]
pub(super) fn from<A: Arithmetic>(words: &[u64], index: usize) -> &[u64] {
    &words[index * A::LANES..]
}
