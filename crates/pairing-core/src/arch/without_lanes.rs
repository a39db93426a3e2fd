//! What the hosts without vector kernels have in common.

use super::doubles::{Modulus, interpreter::Banks, interpreter::Program};
use super::radix52::LaneKernels;
use super::residues::interpreter::Call;
use super::scalar::PairKernels;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// Defines 64-bit kernels, with a calling convention that assembly can keep to.
macro_rules! kernels {
    ($($(#[$meta:meta])* $vis:vis fn $name:ident<const $n:ident: usize $(, $field:ident: $bound:path)?>($($arg:tt)*) $(-> $out:ty)? $body:block)*) => {$(
        $(#[$meta])* $vis extern "C" fn $name<const $n: usize $(, $field: $bound)?>($($arg)*) $(-> $out)? $body
    )*};
}

/// The type of a 64-bit kernel.
macro_rules! kernel {
    (($($arg:ty),*) -> $out:ty) => { extern "C" fn($($arg),*) -> $out };
}

pub const HAS_LANES: bool = false;

#[inline(always)]
pub fn load_state(state: &AtomicU8) -> u8 {
    state.load(Relaxed)
}

#[inline(always)]
pub fn opaque(word: u64) -> u64 {
    core::hint::black_box(word)
}

#[inline(always)]
pub fn prefetch(_: *const u8) {}

#[inline(always)]
pub fn add_carry(a: u64, b: u64, carry: &mut bool) -> u64 {
    let sum;
    (sum, *carry) = a.carrying_add(b, *carry);
    sum
}

#[inline(always)]
pub fn sub_borrow(a: u64, b: u64, borrow: &mut bool) -> u64 {
    let difference;
    (difference, *borrow) = a.borrowing_sub(b, *borrow);
    difference
}

/// No kernel of these hosts uses floating point.
#[inline(always)]
pub fn in_default_float_mode(work: &mut dyn FnMut()) {
    work();
}

pub const fn pair_assembly<const N: usize>() -> Option<PairKernels<N>> {
    None
}

pub const fn ifma<const L: usize>() -> LaneKernels<L> {
    LaneKernels::FALLBACK
}

pub(in crate::arch) fn avx2_limbs<const L: usize, const W: u32>(
    _: &Program,
    _: &Banks<'_>,
    _: &Modulus,
) {
    unreachable!("this host never reports AVX2")
}

pub(in crate::arch) fn avx2_residues(_: Call<'_>) {
    unreachable!("this host never reports AVX2")
}

pub(in crate::arch) fn ifma_residues(_: Call<'_>) {
    unreachable!("this host never reports IFMA")
}

pub mod transposes {
    use crate::arch::doubles::{LANES, Row};

    pub fn gather(_: &[Row], _: &[f64], _: [usize; LANES]) {
        unreachable!("this host never reports AVX2")
    }

    pub fn scatter(_: &[Row], _: &mut [f64], _: [usize; LANES]) {
        unreachable!("this host never reports AVX2")
    }
}
