//! Sets MXCSR as a host program in another language may, for tests of code that it then calls.
#![no_std]
#![cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#![allow(unsafe_code)]

use core::arch::asm;
use core::hint::black_box;

const MASKED: u16 = 0x1f80;
const DOWNWARD: u16 = 0x2000;
const UPWARD: u16 = 0x4000;
/// FTZ and DAZ.
const NO_SUBNORMALS: u16 = 0x8040;
const OVERFLOW_FLAG: u16 = 0x08;

/// Rounding toward zero with no subnormal numbers, where any exception ends the process.
pub const TRAPPING: u16 = DOWNWARD | UPWARD | NO_SUBNORMALS;

/// Each kind of rounding, with flags that must stay clear or stay raised.
pub const MODES: [u16; 4] = [MASKED | DOWNWARD, MASKED | UPWARD | OVERFLOW_FLAG, MASKED, TRAPPING];

/// Gives this thread a mode, and returns the one that it had, with its flags.
pub fn replace(mode: u16) -> u16 {
    let mut words = [u32::from(mode), 0];
    // SAFETY: it touches only `words`, and the reserved bits are the upper 16. Callers use no
    // floating point of their own in another mode.
    unsafe { asm!("stmxcsr [{0} + 4]", "ldmxcsr [{0}]", in(reg) &raw mut words, options(nostack)) };
    words[1] as u16
}

/// Calls `work` in `mode`.
///
/// # Panics
/// If it leaves another mode, or other flags.
pub fn call_in(mode: u16, work: &mut dyn FnMut()) {
    let outer = replace(mode);
    black_box(work)();
    let left = replace(outer);
    assert!(left == mode, "MXCSR was {mode:#x}, and is left as {left:#x}");
}
