//! Two reductions of four limbs at a time. One alone waits for each digit of its quotient, and the
//! other fills those waits. The first lives in r8 to r11, and the second in r12 to r15.

use crate::arch::scalar::modulus::{Modulus, QUOTIENT_FRACTION_BITS, Wide};

/// Divides the low halves of both values at rsi by `R`, for the modulus at rdx.
macro_rules! divide_both {
    () => {
        lines!(
            "mov rcx, rdx",
            each_of_eight!(r"mov \t, [rsi + 8 * .Lj + 40 * (.Lj / 4)]"),
            "divide_by_limb r8, r9, r10, r11; divide_by_limb r12, r13, r14, r15",
            "divide_by_limb r9, r10, r11, r8; divide_by_limb r13, r14, r15, r12",
            "divide_by_limb r10, r11, r8, r9; divide_by_limb r14, r15, r12, r13",
            "divide_by_limb r11, r8, r9, r10; divide_by_limb r15, r12, r13, r14",
        )
    };
}

/// The lines as a macro of the assembler, for each value in turn. `\from` is the value's address,
/// `\w0` to `\w3` are its limbs, and `\top` is a register of its own.
macro_rules! for_both {
    ($($line:expr),* $(,)?) => {
        lines!(
            ".macro step from, w0, w1, w2, w3, top",
            $($line,)*
            ".endm",
            "step rsi, r8, r9, r10, r11, rbp",
            "step rsi+72, r12, r13, r14, r15, rbx",
            ".purgem step",
        )
    };
}

/// Adds the high halves and the bias.
macro_rules! bias_both {
    () => {
        for_both!(
            r"xor \top, \top",
            r"adcx \w0, [\from + 32]; adox \w0, [rcx + .Lbias]",
            r"adcx \w1, [\from + 40]; adox \w1, [rcx + .Lbias + 8]",
            r"adcx \w2, [\from + 48]; adox \w2, [rcx + .Lbias + 16]",
            r"adcx \w3, [\from + 56]; adox \w3, [rcx + .Lbias + 24]",
            r"adcx \top, [\from + 64]; adox \top, [rcx + .Lbias_top]",
        )
    };
}

/// Takes off the multiples of `p` that the portable kernel estimates. What remains is below `2p`, so
/// four limbs hold it.
macro_rules! lower_both {
    () => {
        for_both!(
            r"mov rdx, [rcx + .Lreciprocal]; imul \top, rdx; mulx rdx, rdx, \w3",
            r"add rdx, \top; shr rdx, {fraction}; xor eax, eax",
            r"mulx \top, rax, [rcx + .Lnegated]; adcx \w0, rax; adox \w1, \top",
            r"mulx \top, rax, [rcx + .Lnegated + 8]; adcx \w1, rax; adox \w2, \top",
            r"mulx \top, rax, [rcx + .Lnegated + 16]; adcx \w2, rax; adox \w3, \top",
            r"mulx \top, rax, [rcx + .Lnegated + 24]; adcx \w3, rax",
        )
    };
}

macro_rules! store_both {
    () => {
        "store_reduced rdi, r8, r9, r10, r11; store_reduced rdi+32, r12, r13, r14, r15"
    };
}

naked! {
    fn reduce(w: &[Wide<N>; 2], m: &Modulus<N>) -> [[u64; N]; 2] {
        four_limbs!(divide_both!(), bias_both!(), lower_both!(), store_both!()),
        fraction = const QUOTIENT_FRACTION_BITS,
    }

    fn reduce_plus(w: &[Wide<N>; 2], m: &Modulus<N>, k: i64, a: &[[u64; N]; 2]) -> [[u64; N]; 2] {
        four_limbs!(
            "push r8; push rcx",
            divide_both!(),
            bias_both!(),
            "pop rax; pop rdx; test rax, rax; jg 3f; je 4f",
            "2:",
            "take_limbs sub, sbb, rdx, r8, r9, r10, r11; sbb rbp, 0",
            "take_limbs sub, sbb, rdx+32, r12, r13, r14, r15; sbb rbx, 0",
            "inc rax; jnz 2b; jmp 4f",
            "3:",
            "take_limbs add, adc, rdx, r8, r9, r10, r11; adc rbp, 0",
            "take_limbs add, adc, rdx+32, r12, r13, r14, r15; adc rbx, 0",
            "dec rax; jnz 3b",
            "4:",
            lower_both!(),
            store_both!(),
        ),
        fraction = const QUOTIENT_FRACTION_BITS,
    }

    // The top limb of a negative value is all ones, and so masks the `p` that makes it positive.
    fn reduce_product(w: &[Wide<N>; 2], m: &Modulus<N>) -> [[u64; N]; 2] {
        four_limbs!(
            divide_both!(),
            for_both!(
                r"mov rax, [\from + 64]; mov rbx, rax; mov rdx, rax; mov rbp, rax",
                "take_limbs and, and, rcx, rax, rbx, rdx, rbp",
                r"take_limbs add, adc, \from+32, rax, rbx, rdx, rbp",
                r"add \w0, rax; adc \w1, rbx; adc \w2, rdx; adc \w3, rbp",
            ),
            store_both!(),
        ),
    }
}
