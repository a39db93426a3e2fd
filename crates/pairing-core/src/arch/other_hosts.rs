//! A host that has only the kernels in plain Rust.

pub(super) use super::without_lanes::*;

use super::scalar::Kernels;
use super::{Backend, Features};

pub const ASSEMBLY: Backend = Backend::Portable;
/// Whether no instruction gives the whole product of two 64-bit words.
pub const IS_NARROW: bool = cfg!(target_family = "wasm") || usize::BITS < 64;
pub const HAS_CARRY_FLAG: bool = !cfg!(target_family = "wasm");

pub(super) fn detect() -> Features {
    Features::default()
}

pub const fn assembly<const N: usize>() -> Kernels<N> {
    Kernels::PORTABLE
}
