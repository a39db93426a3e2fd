//! The floating-point mode, which belongs to each thread.
//!
//! Rust assumes rounding to nearest with exceptions masked, and the AVX2 lanes are exact only then.
//! A host program in another language may have chosen otherwise, and new threads inherit its choice.

use super::host;

/// Runs `work` in the mode that Rust assumes. The thread then gets its own mode and exception flags
/// back, after a panic too.
#[inline]
pub fn in_default_float_mode<R>(work: impl FnOnce() -> R) -> R {
    let (mut work, mut result) = (Some(work), None);
    host::in_default_float_mode(&mut || result = work.take().map(|work| work()));
    result.expect("the host calls its argument once")
}
