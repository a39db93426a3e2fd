//! The System V convention.

use super::{FILL, rule_broken_by};
use core::arch::naked_asm;
use pairing_core::Backend;

pub const ASSEMBLY: Backend = Backend::MulxAdx;
const DIRECTION_FLAG: u64 = 1 << 10;

#[repr(C)]
struct Registers {
    /// rdi, rsi, rdx, rcx, r8 and r9 before the call.
    arguments: [u64; 6],
    /// rbx, rbp and r12 to r15, before the call and then after it.
    preserved: [u64; 6],
    rax: u64,
    flags: u64,
}

/// Calls `kernel` with `registers`, and writes back what it leaves in them. A kernel that moved
/// the stack pointer would not return here.
#[unsafe(naked)]
unsafe extern "sysv64" fn call(kernel: *const (), registers: &mut Registers) {
    naked_asm!(
        "push rbx; push rbp; push r12; push r13; push r14; push r15; push rsi",
        "mov rax, rdi; mov r10, rsi",
        "mov rdi, [r10]; mov rsi, [r10 + 8]; mov rdx, [r10 + 16]",
        "mov rcx, [r10 + 24]; mov r8, [r10 + 32]; mov r9, [r10 + 40]",
        "mov rbx, [r10 + 48]; mov rbp, [r10 + 56]; mov r12, [r10 + 64]",
        "mov r13, [r10 + 72]; mov r14, [r10 + 80]; mov r15, [r10 + 88]",
        "call rax",
        "pop r10",
        "mov [r10 + 48], rbx; mov [r10 + 56], rbp; mov [r10 + 64], r12",
        "mov [r10 + 72], r13; mov [r10 + 80], r14; mov [r10 + 88], r15",
        "mov [r10 + 96], rax; pushfq; pop qword ptr [r10 + 104]; cld",
        "pop r15; pop r14; pop r13; pop r12; pop rbp; pop rbx; ret",
    )
}

/// # Safety
/// The kernel must be sound on these arguments, the first of which points at its result.
pub unsafe fn broken_rule(
    kernel: *const (),
    arguments: [u64; 6],
    returns: bool,
) -> Option<&'static str> {
    let preserved = [1, 2, 3, 4, 5, 6].map(|i| FILL.rotate_left(i));
    let mut registers = Registers { arguments, preserved, rax: 0, flags: 0 };
    // SAFETY: the caller answers for the kernel.
    unsafe { call(kernel, &mut registers) };
    [
        (registers.preserved != preserved, "changes a callee-saved register"),
        (returns && registers.rax != arguments[0], "does not return its result's address"),
        (registers.flags & DIRECTION_FLAG != 0, "sets the direction flag"),
    ]
    .into_iter()
    .find_map(|(broken, rule)| broken.then_some(rule))
}

#[test]
fn each_broken_rule_is_noticed() {
    assert_eq!(rule_broken_by!("sysv64": "mov rax, rdi", "mov [rdi], rax"), None);
    assert_eq!(
        rule_broken_by!("sysv64": "mov rax, rdi", "inc r13"),
        Some("changes a callee-saved register")
    );
    assert_eq!(
        rule_broken_by!("sysv64": "mov rax, rsi"),
        Some("does not return its result's address")
    );
    assert_eq!(rule_broken_by!("sysv64": "mov rax, rdi", "std"), Some("sets the direction flag"));
    assert_eq!(
        rule_broken_by!("sysv64": "mov rax, rdi", "mov [rdi + 8], rax"),
        Some("writes outside its result")
    );
    assert_eq!(
        rule_broken_by!("sysv64": "mov rax, rdi", "mov [rsi], rax"),
        Some("writes outside its result")
    );
}
