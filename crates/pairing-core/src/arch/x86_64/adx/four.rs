//! Products of four limbs, whole in registers. BN254 and most scalar fields have this size, at which
//! the general rows' stack traffic costs as much as their multiplications.
//!
//! rdx holds the multiplier, rcx points at the modulus, and rax and rbx are scratch.

/// Wraps a kernel of four limbs: saves the callee-saved registers that it names, and defines its steps
/// as macros of the assembler. The modulus may fill its limbs.
macro_rules! four_limbs {
    ([$($saved:literal)*]: $($line:expr),* $(,)?) => {
        lines!(
            modulus_offsets!(),
            // w0..w4 = rdx times the limbs at `from`.
            r".macro first_row from, w0, w1, w2, w3, w4",
            r"mulx \w1, \w0, [\from]",
            r"mulx \w2, rax, [\from + 8]; add \w1, rax",
            r"mulx \w3, rax, [\from + 16]; adc \w2, rax",
            r"mulx \w4, rax, [\from + 24]; adc \w3, rax; adc \w4, 0",
            ".endm",
            // The same, added to w0..w3. Both carry flags must be clear, and w4 zero when it is reached.
            r".macro add_row from, w0, w1, w2, w3, w4",
            r"mulx rbx, rax, [\from]; adcx \w0, rax; adox \w1, rbx",
            r"mulx rbx, rax, [\from + 8]; adcx \w1, rax; adox \w2, rbx",
            r"mulx rbx, rax, [\from + 16]; adcx \w2, rax; adox \w3, rbx",
            r"mulx rbx, rax, [\from + 24]; adcx \w3, rax; adox \w4, rbx; adc \w4, 0",
            ".endm",
            r".macro next_row multiplier, from, w0, w1, w2, w3, w4",
            r"mov rdx, [\multiplier]; xor \w4, \w4",
            r"add_row \from, \w0, \w1, \w2, \w3, \w4",
            ".endm",
            // r8..r15 = the product of the limbs at `a` and at `b`.
            r".macro whole_product a, b",
            r"mov rdx, [\a]; first_row \b, r8, r9, r10, r11, r12",
            r"next_row \a+8, \b, r9, r10, r11, r12, r13",
            r"next_row \a+16, \b, r10, r11, r12, r13, r14",
            r"next_row \a+24, \b, r11, r12, r13, r14, r15",
            ".endm",
            // Montgomery's division by 2^64. It clears w0, which becomes the top limb.
            r".macro divide_by_limb w0, w1, w2, w3",
            r"mov rdx, [rcx + .Linverse]; imul rdx, \w0; xor eax, eax",
            r"add_row rcx, \w0, \w1, \w2, \w3, \w0",
            ".endm",
            // w0..w3 += the limbs at `from`, or -= with `sub` and `sbb`.
            r".macro take_limbs first, next, from, w0, w1, w2, w3",
            r"\first \w0, [\from]; \next \w1, [\from + 8]; \next \w2, [\from + 16]; \next \w3, [\from + 24]",
            ".endm",
            // Stores w0..w3 mod p at `to`, for a value below 2p. `top` may name its fifth limb.
            r".macro store_reduced to, w0, w1, w2, w3, top",
            r"mov rax, \w0; mov rbx, \w1; mov rdx, \w2; mov rbp, \w3",
            "take_limbs sub, sbb, rcx, rax, rbx, rdx, rbp",
            r".ifnb \top; sbb \top, 0; .endif",
            r"cmovc rax, \w0; cmovc rbx, \w1; cmovc rdx, \w2; cmovc rbp, \w3",
            r"mov [\to], rax; mov [\to + 8], rbx; mov [\to + 16], rdx; mov [\to + 24], rbp",
            ".endm",
            $(concat!("push ", $saved),)*
            $($line,)*
            "mov rax, rdi",
            popped!($($saved)*),
            "ret",
            // The assembler keeps macros for the whole object file.
            ".purgem first_row; .purgem add_row; .purgem next_row; .purgem whole_product",
            ".purgem divide_by_limb; .purgem take_limbs; .purgem store_reduced",
        )
    };
    ($($line:expr),* $(,)?) => {
        four_limbs!(["rbx" "rbp" "r12" "r13" "r14" "r15"]: $($line),*)
    };
}

/// Pops the registers, the last first.
macro_rules! popped {
    () => { "" };
    ($first:literal $($rest:literal)*) => { concat!(popped!($($rest)*), "pop ", $first, "\n") };
}

/// Repeats lines for each limb `.Lj` of a product, whose register is `\t`.
macro_rules! each_of_eight {
    ($($line:expr),* $(,)?) => {
        lines!(
            ".set .Lj, 0",
            ".irp t, r8, r9, r10, r11, r12, r13, r14, r15",
            $($line,)*
            ".set .Lj, .Lj + 1",
            ".endr",
        )
    };
}

/// Adds a product's high half to its divided low half, and stores the reduced sum as the result.
macro_rules! four_limb_result {
    () => {
        lines!(
            "xor esi, esi; add r8, r12; adc r9, r13; adc r10, r14; adc r11, r15; adc esi, esi",
            "store_reduced rdi, r8, r9, r10, r11, rsi",
        )
    };
}

/// Each row of the product fills the wait for the next quotient digit.
macro_rules! four_limb_mul {
    () => {
        four_limbs!(
            "mov rbp, rdx; mov rdx, [rsi]",
            "first_row rbp, r8, r9, r10, r11, r12",
            "divide_by_limb r8, r9, r10, r11",
            "next_row rsi+8, rbp, r9, r10, r11, r12, r13",
            "divide_by_limb r9, r10, r11, r8",
            "next_row rsi+16, rbp, r10, r11, r12, r13, r14",
            "divide_by_limb r10, r11, r8, r9",
            "next_row rsi+24, rbp, r11, r12, r13, r14, r15",
            "divide_by_limb r11, r8, r9, r10",
            four_limb_result!(),
        )
    };
}

/// The cross products lie in r9 to r14. One carry chain doubles them, and the other adds the squares.
macro_rules! four_limb_square {
    () => {
        four_limbs!(
            "mov rcx, rdx; mov rdx, [rsi]",
            "mulx r10, r9, [rsi + 8]",
            "mulx r11, rax, [rsi + 16]; add r10, rax",
            "mulx r12, rax, [rsi + 24]; adc r11, rax; adc r12, 0",
            "mulx rbp, r8, rdx",
            "mov rdx, [rsi + 8]; xor r15d, r15d",
            "mulx rbx, rax, [rsi + 16]; adcx r11, rax; adox r12, rbx",
            "mulx r13, rax, [rsi + 24]; adcx r12, rax; adox r13, r15",
            "mov rdx, [rsi + 16]",
            "mulx r14, rax, [rsi + 24]; adcx r13, rax; adcx r14, r15",
            "xor eax, eax; adcx r9, r9; adox r9, rbp",
            "mov rdx, [rsi + 8]; mulx rbx, rax, rdx",
            "adcx r10, r10; adox r10, rax; adcx r11, r11; adox r11, rbx",
            "mov rdx, [rsi + 16]; mulx rbx, rax, rdx",
            "adcx r12, r12; adox r12, rax; adcx r13, r13; adox r13, rbx",
            "mov rdx, [rsi + 24]; mulx rbx, rax, rdx",
            "adcx r14, r14; adox r14, rax; adcx r15, r15; adox r15, rbx",
            "divide_by_limb r8, r9, r10, r11",
            "divide_by_limb r9, r10, r11, r8",
            "divide_by_limb r10, r11, r8, r9",
            "divide_by_limb r11, r8, r9, r10",
            four_limb_result!(),
        )
    };
}

/// Each limb is stored as it leaves, so that five registers do.
macro_rules! four_limb_product {
    () => {
        four_limbs!(["rbx" "rbp"]:
            "mov rcx, rdx; mov rdx, [rsi]",
            "first_row rcx, r8, r9, r10, r11, rbp; mov [rdi], r8",
            "next_row rsi+8, rcx, r9, r10, r11, rbp, r8; mov [rdi + 8], r9",
            "next_row rsi+16, rcx, r10, r11, rbp, r8, r9; mov [rdi + 16], r10",
            "next_row rsi+24, rcx, r11, rbp, r8, r9, r10; mov [rdi + 24], r11",
            "mov [rdi + 32], rbp; mov [rdi + 40], r8; mov [rdi + 48], r9; mov [rdi + 56], r10",
            "mov qword ptr [rdi + 64], 0",
        )
    };
}

/// The frame holds the two sums, the address of `b1` and the flag. The result's second coefficient
/// holds the sum of the plain products until the mixed one is known.
macro_rules! four_limb_quadratic_product {
    () => {
        four_limbs!(
            "push r9; push r8; sub rsp, 64; mov rbp, rdx",
            "xor eax, eax",
            repeat!(".Lj" < "4":
                "mov rax, [rsi + 8 * .Lj]; adcx rax, [rdx + 8 * .Lj]; mov [rsp + 8 * .Lj], rax",
                "mov rbx, [rcx + 8 * .Lj]; adox rbx, [r8 + 8 * .Lj]; mov [rsp + 32 + 8 * .Lj], rbx"),
            "whole_product rsi, rcx",
            each_of_eight!(r"mov [rdi + 8 * .Lj], \t"),
            "mov rcx, [rsp + 64]",
            "whole_product rbp, rcx",
            // ADOX cannot subtract, so it adds the complement with the overflow flag set.
            "mov rcx, -1; xor esi, esi; adox rcx, rcx",
            each_of_eight!(
                r"mov rax, [rdi + 8 * .Lj]; mov rbx, \t; adcx rbx, rax; mov [rdi + 72 + 8 * .Lj], rbx",
                r"not \t; adox rax, \t; mov [rdi + 8 * .Lj], rax"),
            "mov rcx, -1; adox rcx, rsi",
            "cmp byte ptr [rsp + 72], 0; je 2f",
            "stc",
            each_of_eight!(r"adc [rdi + 8 * .Lj], \t"),
            "adc rcx, -1",
            "2:",
            "mov [rdi + 64], rcx; mov [rdi + 136], rsi",
            "whole_product rsp, rsp+32",
            "clc",
            each_of_eight!(r"sbb \t, [rdi + 72 + 8 * .Lj]; mov [rdi + 72 + 8 * .Lj], \t"),
            "add rsp, 80",
        )
    };
}
