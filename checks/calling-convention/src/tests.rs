#![allow(unsafe_code)]

use crate::Kernel;
use core::arch::naked_asm;
use pairing_core::{Backend, set_backend};

/// Longer than any argument or result.
const WORDS: usize = 128;
const FILL: u64 = 0x0123_4567_89ab_cdef;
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

/// The first rule that `kernel` breaks when its integer argument, if any, is `value`.
fn broken_rule(kernel: &Kernel, value: i64) -> Option<&'static str> {
    // Each pointer is to the middle of its buffer, so that a write on either side shows.
    let mut buffers = [[FILL; 2 * WORDS]; 6];
    let mut arguments =
        buffers.each_mut().map(|buffer| buffer.as_mut_ptr().wrapping_add(WORDS) as u64);
    if let Some((position, _)) = kernel.integer {
        arguments[position] = value as u64;
    }
    let preserved = [1, 2, 3, 4, 5, 6].map(|i| FILL.rotate_left(i));
    let mut registers = Registers { arguments, preserved, rax: 0, flags: 0 };
    // SAFETY: each pointer has more room than any kernel uses, and the assembly takes any limbs.
    unsafe { call(kernel.address, &mut registers) };

    buffers[0][WORDS..][..kernel.result_words].fill(FILL);
    let returns = !kernel.name.starts_with("set_");
    [
        (registers.preserved != preserved, "changes a callee-saved register"),
        (returns && registers.rax != arguments[0], "does not return its result's address"),
        (registers.flags & DIRECTION_FLAG != 0, "sets the direction flag"),
        (buffers != [[FILL; 2 * WORDS]; 6], "writes outside its result"),
    ]
    .into_iter()
    .find_map(|(broken, rule)| broken.then_some(rule))
}

#[test]
fn kernels_keep_to_system_v() {
    if let Err(error) = set_backend(Backend::MulxAdx) {
        return eprintln!("skipped: {error}");
    }
    for kernel in crate::all() {
        for &value in kernel.integer.map_or(&[0][..], |(_, values)| values) {
            assert_eq!(broken_rule(&kernel, value), None, "{}", kernel.name);
        }
    }
}

#[test]
fn each_broken_rule_is_noticed() {
    macro_rules! rule_broken_by {
        ($text:literal) => {{
            #[unsafe(naked)]
            unsafe extern "sysv64" fn kernel() {
                naked_asm!("mov rax, rdi", $text, "ret")
            }
            let address = kernel as *const ();
            broken_rule(&Kernel { name: String::new(), address, result_words: 1, integer: None }, 0)
        }};
    }
    assert_eq!(rule_broken_by!("mov [rdi], rax"), None);
    assert_eq!(rule_broken_by!("inc r13"), Some("changes a callee-saved register"));
    assert_eq!(rule_broken_by!("inc rax"), Some("does not return its result's address"));
    assert_eq!(rule_broken_by!("std"), Some("sets the direction flag"));
    assert_eq!(rule_broken_by!("mov [rdi + 8], rax"), Some("writes outside its result"));
    assert_eq!(rule_broken_by!("mov [rsi], rax"), Some("writes outside its result"));
}
