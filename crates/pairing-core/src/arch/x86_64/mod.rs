//! All that is particular to x86-64.

/// Defines 64-bit kernels with the calling convention that the assembly has.
macro_rules! kernels {
    ($($(#[$meta:meta])* $vis:vis fn $name:ident<const $n:ident: usize $(, $field:ident: $bound:path)?>($($arg:tt)*) $(-> $out:ty)? $body:block)*) => {$(
        $(#[$meta])* $vis extern "sysv64" fn $name<const $n: usize $(, $field: $bound)?>($($arg)*) $(-> $out)? $body
    )*};
}

/// The type of a 64-bit kernel.
macro_rules! kernel {
    (($($arg:ty),*) -> $out:ty) => { extern "sysv64" fn($($arg),*) -> $out };
}

mod adx;
mod avx2;
mod detect;
mod ifma;
mod mxcsr;
pub mod transposes;

pub(super) use avx2::{limbs as avx2_limbs, residues as avx2_residues};
pub(super) use detect::detect;
pub use ifma::kernels as ifma;
pub(super) use ifma::residues as ifma_residues;
pub use mxcsr::in_default_float_mode;

use super::Backend;
use super::scalar::{Kernels, PairKernels, table};
use core::arch::x86_64::{_MM_HINT_T0, _addcarry_u64, _mm_prefetch, _subborrow_u64};
use core::sync::atomic::AtomicU8;

pub const ASSEMBLY: Backend = Backend::MulxAdx;
pub const IS_NARROW: bool = false;
pub const HAS_CARRY_FLAG: bool = true;
pub const HAS_LANES: bool = true;

#[inline(always)]
pub fn load_state(state: &AtomicU8) -> u8 {
    let byte: u32;
    // SAFETY: a one-byte load is a relaxed atomic load on x86-64. `state.load` would do the same,
    // but the optimiser moves no store across it, and so copies every kernel's result.
    unsafe {
        core::arch::asm!(
            "movzx {byte:e}, byte ptr [{address}]",
            address = in(reg) state.as_ptr(),
            byte = lateout(reg) byte,
            options(pure, readonly, nostack, preserves_flags),
        );
    }
    byte as u8
}

/// `word`, of which the optimiser then knows nothing. `black_box` would send it through memory.
#[inline(always)]
pub fn opaque(mut word: u64) -> u64 {
    // SAFETY: there is no instruction.
    unsafe {
        core::arch::asm!("/* {0} */", inout(reg) word, options(pure, nomem, nostack, preserves_flags));
    }
    word
}

#[inline(always)]
pub fn prefetch(address: *const u8) {
    // SAFETY: this host has SSE, and a prefetch faults at no address.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
}

// With these intrinsics the compiler keeps the carry in its flag.
macro_rules! with_carry {
    ($($name:ident = $intrinsic:ident;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "recent compilers know that it is safe")]
        pub fn $name(a: u64, b: u64, carry: &mut bool) -> u64 {
            let mut result = 0;
            // SAFETY: every x86-64 processor has ADC and SBB.
            *carry = unsafe { $intrinsic(u8::from(*carry), a, b, &mut result) } != 0;
            result
        }
    )*};
}

with_carry! {
    add_carry = _addcarry_u64;
    sub_borrow = _subborrow_u64;
}

/// The MULX/ADX kernels, or the portable ones at a size that has none.
pub const fn assembly<const N: usize>() -> Kernels<N> {
    match N {
        // System V returns 16 bytes in registers, where the assembly writes through a pointer.
        ..=2 => Kernels::PORTABLE,
        3..=adx::WINDOW => table!(adx),
        _ if adx::long::serves(N) => table!(adx::long),
        _ => Kernels::PORTABLE,
    }
}

/// The MULX/ADX kernels for pairs. They hold both values in registers, so they serve four limbs only.
pub const fn pair_assembly<const N: usize>() -> Option<PairKernels<N>> {
    use adx::pairs::{reduce, reduce_plus, reduce_product};

    if N == 4 { Some(PairKernels { reduce, reduce_plus, reduce_product }) } else { None }
}
