//! MXCSR, the register that holds a thread's floating-point mode and exception flags.

use core::arch::asm;

/// Rounding to nearest, with subnormal numbers, every exception masked and no flag raised.
const DEFAULT: u32 = 0x1f80;

/// The caller's MXCSR, which is put back when this is dropped.
struct Saved(u32);

impl Drop for Saved {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the value was read from this register, so it sets no reserved bit.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const self.0, options(nostack)) };
    }
}

/// The compiler does not know that arithmetic depends on MXCSR, and would move it across a switch.
/// So the assembly is handed the address of `work`, which leaves the callee unknown and not inlined.
#[inline(never)]
pub fn in_default_float_mode(mut work: &mut dyn FnMut()) {
    let mut saved = Saved(DEFAULT);
    // SAFETY: it writes only the four bytes of `saved`, and sets the mode that Rust requires.
    unsafe {
        asm!(
            "stmxcsr [{saved}]",
            "ldmxcsr [{default}] /* {work} */",
            saved = in(reg) &raw mut saved.0,
            default = in(reg) &DEFAULT,
            work = in(reg) (&raw mut work).cast::<u8>(),
            options(nostack),
        );
    }
    work();
}
