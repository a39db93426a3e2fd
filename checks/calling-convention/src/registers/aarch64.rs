//! The AArch64 procedure call standard. `.ci/checks/arm` also finds that no kernel names x18, x29 or a
//! vector register.

use super::{FILL, rule_broken_by};
use core::arch::naked_asm;
use pairing_core::Backend;

pub const ASSEMBLY: Backend = Backend::Aarch64;

#[repr(C)]
struct Registers {
    /// x0 to x4, and x8.
    arguments: [u64; 6],
    /// x19 to x28, before the call and then after it.
    preserved: [u64; 10],
}

/// Calls `kernel` with `registers`, and writes back what it leaves in them. A kernel that moved
/// the stack pointer or lost the link register would not return here.
#[unsafe(naked)]
unsafe extern "C" fn call(kernel: *const (), registers: &mut Registers) {
    naked_asm!(
        "stp x1, x30, [sp, -96]!",
        "stp x19, x20, [sp, 16]",
        "stp x21, x22, [sp, 32]",
        "stp x23, x24, [sp, 48]",
        "stp x25, x26, [sp, 64]",
        "stp x27, x28, [sp, 80]",
        "mov x9, x0",
        "mov x10, x1",
        "ldp x0, x1, [x10]",
        "ldp x2, x3, [x10, 16]",
        "ldp x4, x8, [x10, 32]",
        "ldp x19, x20, [x10, 48]",
        "ldp x21, x22, [x10, 64]",
        "ldp x23, x24, [x10, 80]",
        "ldp x25, x26, [x10, 96]",
        "ldp x27, x28, [x10, 112]",
        "blr x9",
        "ldp x10, x30, [sp]",
        "stp x19, x20, [x10, 48]",
        "stp x21, x22, [x10, 64]",
        "stp x23, x24, [x10, 80]",
        "stp x25, x26, [x10, 96]",
        "stp x27, x28, [x10, 112]",
        "ldp x19, x20, [sp, 16]",
        "ldp x21, x22, [sp, 32]",
        "ldp x23, x24, [sp, 48]",
        "ldp x25, x26, [sp, 64]",
        "ldp x27, x28, [sp, 80]",
        "add sp, sp, 96",
        "ret",
    )
}

/// # Safety
/// The kernel must be sound on these arguments, the first of which points at its result.
pub unsafe fn broken_rule(
    kernel: *const (),
    mut arguments: [u64; 6],
    returns: bool,
) -> Option<&'static str> {
    // The address of a returned value goes in x8.
    arguments.rotate_left(returns.into());
    let preserved = core::array::from_fn(|i| FILL.rotate_left(i as u32 + 1));
    let mut registers = Registers { arguments, preserved };
    // SAFETY: the caller answers for the kernel.
    unsafe { call(kernel, &mut registers) };
    (registers.preserved != preserved).then_some("changes a callee-saved register")
}

#[test]
fn each_broken_rule_is_noticed() {
    assert_eq!(rule_broken_by!("C": "str x8, [x8]"), None);
    assert_eq!(rule_broken_by!("C": "add x27, x27, 1"), Some("changes a callee-saved register"));
    assert_eq!(rule_broken_by!("C": "str x8, [x8, 8]"), Some("writes outside its result"));
    assert_eq!(rule_broken_by!("C": "str x8, [x0]"), Some("writes outside its result"));
}
