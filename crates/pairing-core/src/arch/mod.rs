//! The back ends: word-level kernels and the choice between them. All `unsafe` code is here.
#![allow(unsafe_code, improper_ctypes_definitions)]

// The host supplies detection, a calling convention, and the kernels that need its instructions.
// A target without SSE must leave the vector registers alone, and CPUID faults in an enclave.
cfg_if::cfg_if! {
    if #[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(miri), not(target_env = "sgx")))] {
        #[macro_use]
        mod x86_64;
        use x86_64 as host;
    } else if #[cfg(all(target_arch = "aarch64", target_pointer_width = "64", not(miri)))] {
        #[macro_use]
        mod without_lanes;
        mod aarch64;
        use aarch64 as host;
    } else {
        #[macro_use]
        mod without_lanes;
        mod other_hosts;
        use other_hosts as host;
    }
}

mod backend;
#[cfg_attr(
    not(all(target_arch = "x86_64", target_feature = "sse2")),
    allow(dead_code, reason = "no AVX2")
)]
pub mod doubles;
mod float_mode;
#[cfg_attr(
    not(all(target_arch = "x86_64", target_feature = "sse2")),
    allow(dead_code, reason = "no AVX2")
)]
mod floats;
pub mod mask;
pub mod quadratic;
#[cfg_attr(
    not(all(target_arch = "x86_64", target_feature = "sse2")),
    allow(dead_code, unused_macros, reason = "no IFMA")
)]
pub mod radix52;
#[cfg_attr(
    not(all(target_arch = "x86_64", target_feature = "sse2")),
    allow(dead_code, unused_macros, reason = "no lanes")
)]
pub mod residues;
pub mod scalar;
pub mod state;
#[cfg_attr(
    not(all(target_arch = "x86_64", target_feature = "sse2")),
    allow(dead_code, reason = "no lanes")
)]
mod unroll;

pub use backend::{Backend, UnsupportedBackend, backend, set_backend};
pub use float_mode::in_default_float_mode;

/// The bytes in a line of the cache.
pub const LINE: usize = 64;

/// Starts to bring `items` into the cache.
#[inline(always)]
pub fn prefetch<T>(items: &[T]) {
    prefetch_part(items, 0, 1);
    host::prefetch(items.as_ptr_range().end.cast::<u8>().wrapping_sub(1));
}

/// Prefetches one of so many equal parts of `items`, but for a last line that it only begins.
#[inline(always)]
pub fn prefetch_part<T>(items: &[T], part: usize, parts: usize) {
    let bytes = size_of_val(items) / parts;
    let start = items.as_ptr().cast::<u8>().wrapping_add(part * bytes);
    for line in 0..bytes.div_ceil(LINE) {
        host::prefetch(start.wrapping_add(line * LINE));
    }
}

/// What a processor and its operating system offer.
#[derive(Clone, Copy, Default)]
struct Features {
    aarch64: bool,
    adx: bool,
    avx2: bool,
    /// Whether an AVX2 instruction runs as two of 128 bits, as on AMD's Zen 1.
    halves_vectors: bool,
    ifma: bool,
}

/// A back end with vector lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lanes {
    /// Four lanes of doubles.
    Avx2,
    /// Eight lanes of 52-bit integers.
    Ifma,
}

impl Lanes {
    /// Whether this build has vector kernels, or models of them.
    pub const ARE_COMPILED: bool = host::HAS_LANES || cfg!(feature = "testing");
}
