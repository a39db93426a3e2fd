//! Calls each kernel with every register watched.
#![allow(unsafe_code)]

#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
#[cfg_attr(target_arch = "x86_64", path = "x86_64.rs")]
mod host;

use crate::Kernel;

/// Longer than any argument or result.
const WORDS: usize = 128;
const FILL: u64 = 0x0123_4567_89ab_cdef;

/// The first rule that `kernel` breaks when its integer argument, if any, is `value`.
fn broken_rule(kernel: &Kernel, value: i64) -> Option<&'static str> {
    // Each pointer is to the middle of its buffer, so that a write on either side shows.
    let mut buffers = [[FILL; 2 * WORDS]; 6];
    let mut arguments =
        buffers.each_mut().map(|buffer| buffer.as_mut_ptr().wrapping_add(WORDS) as u64);
    if let Some((position, _)) = kernel.integer {
        arguments[position] = value as u64;
    }
    let returns = !kernel.name.starts_with("set_");
    // SAFETY: each pointer has more room than any kernel uses, and the assembly takes any limbs.
    let broken = unsafe { host::broken_rule(kernel.address, arguments, returns) };
    buffers[0][WORDS..][..kernel.result_words].fill(FILL);
    broken.or((buffers != [[FILL; 2 * WORDS]; 6]).then_some("writes outside its result"))
}

#[test]
fn kernels_keep_to_the_convention() {
    if let Err(error) = pairing_core::set_backend(host::ASSEMBLY) {
        return eprintln!("skipped: {error}");
    }
    for kernel in crate::all() {
        for &value in kernel.integer.map_or(&[0][..], |(_, values)| values) {
            assert_eq!(broken_rule(&kernel, value), None, "{}", kernel.name);
        }
    }
}

/// The rule that a kernel of these instructions breaks.
macro_rules! rule_broken_by {
    ($abi:literal: $($text:literal),*) => {{
        #[unsafe(naked)]
        unsafe extern $abi fn kernel() {
            core::arch::naked_asm!($($text,)* "ret")
        }
        let address = kernel as *const ();
        super::broken_rule(&crate::Kernel { name: String::new(), address, result_words: 1, integer: None }, 0)
    }};
}
use rule_broken_by;
