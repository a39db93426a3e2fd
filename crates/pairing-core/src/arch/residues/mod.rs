//! One field element across the lanes, as its residues modulo two sets of primes.
//!
//! A value is a signed integer, congruent to the element times `M`. Sums and products work in each lane
//! alone. A sum of products `T` is reduced as Montgomery does, by two matrices:
//!
//! 1. The first set holds the digits of `q = -T / p mod M`. They give `r = (T + q p) / M` in the second
//!    set. `q` is off by a multiple of `M`, so `|r|` is up to about `L p / 2 + |T| / M`.
//! 2. The second set holds the digits of `r`, which give it in the first. That is exact while
//!    `|r| <= N / 4`, since rounding then finds the multiple of `N` in their sum.
//!
//! A residue is *normal* when it lies within about one prime's range. A *format* says how a lane holds
//! one. Each is written over a trait of instructions.

mod arithmetic;
mod basis;
pub(super) mod doubles;
mod format;
pub(super) mod integers;
pub(super) mod interpreter;
mod kernels;
mod memory;
pub mod program;

pub use basis::{Basis, Dot};
pub use format::{Format, Limits};
pub use kernels::Kernels;
pub use memory::{Memory, Words};
