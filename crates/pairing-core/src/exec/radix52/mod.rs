//! The executors on limbs of 52 bits, for AVX-512 IFMA.

mod jobs;
mod packed;
mod plan;

pub use crate::arch::radix52::LANES;
pub use jobs::Jobs;
pub use packed::Packed;
