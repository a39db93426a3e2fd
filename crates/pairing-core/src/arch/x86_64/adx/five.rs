//! Products of five limbs, whole in registers. The curves of odd degree spend half their time
//! here, and at this size the general rows' stack traffic would cost a fifth of it.

/// Adds limb `$i` at rsi times the limbs at rcx to `$w0..$w4`, stores `$w0`, and reuses it as the
/// new top limb. The result's own top limb serves as a zero.
macro_rules! five_limb_row {
    ($i:literal: $w0:literal $w1:literal $w2:literal $w3:literal $w4:literal) => {
        lines!(
            concat!("mov rdx, [rsi + 8 * ", $i, "]; xor eax, eax"),
            concat!("mulx rbp, rax, [rcx]; adcx ", $w0, ", rax; adox ", $w1, ", rbp"),
            concat!("mov [rdi + 8 * ", $i, "], ", $w0),
            concat!("mulx rbp, rax, [rcx + 8]; adcx ", $w1, ", rax; adox ", $w2, ", rbp"),
            concat!("mulx rbp, rax, [rcx + 16]; adcx ", $w2, ", rax; adox ", $w3, ", rbp"),
            concat!("mulx rbp, rax, [rcx + 24]; adcx ", $w3, ", rax; adox ", $w4, ", rbp"),
            concat!("mulx ", $w0, ", rax, [rcx + 32]; adcx ", $w4, ", rax"),
            concat!("adox ", $w0, ", [rdi + 80]; adc ", $w0, ", 0"),
        )
    };
}

macro_rules! five_limb_product {
    () => {
        lines!(
            "push rbx; push rbp",
            "mov rcx, rdx; mov rdx, [rsi]; mov qword ptr [rdi + 80], 0",
            "mulx r8, rax, [rcx]; mov [rdi], rax",
            "mulx r9, rax, [rcx + 8]; add r8, rax",
            "mulx r10, rax, [rcx + 16]; adc r9, rax",
            "mulx r11, rax, [rcx + 24]; adc r10, rax",
            "mulx rbx, rax, [rcx + 32]; adc r11, rax; adc rbx, 0",
            five_limb_row!(1: "r8" "r9" "r10" "r11" "rbx"),
            five_limb_row!(2: "r9" "r10" "r11" "rbx" "r8"),
            five_limb_row!(3: "r10" "r11" "rbx" "r8" "r9"),
            five_limb_row!(4: "r11" "rbx" "r8" "r9" "r10"),
            "mov [rdi + 40], rbx; mov [rdi + 48], r8; mov [rdi + 56], r9",
            "mov [rdi + 64], r10; mov [rdi + 72], r11",
            "mov rax, rdi; pop rbp; pop rbx; ret",
        )
    };
}

/// Stores twice the cross products in `$low` and `$high`, plus the square of limb `$i`.
macro_rules! five_limb_diagonal {
    ($i:literal: $low:literal $high:literal) => {
        lines!(
            concat!("mov rdx, [rsi + 8 * ", $i, "]; mulx rdx, rax, rdx"),
            concat!(
                "adcx ",
                $low,
                ", ",
                $low,
                "; adox rax, ",
                $low,
                "; mov [rdi + 16 * ",
                $i,
                "], rax"
            ),
            concat!("adcx ", $high, ", ", $high, "; adox rdx, ", $high),
            concat!("mov [rdi + 16 * ", $i, " + 8], rdx"),
        )
    };
}

/// Limbs 1 to 8 of the cross products are r8 to r11, rbx, rbp, r12 and rcx.
macro_rules! five_limb_square {
    () => {
        lines!(
            "push rbx; push rbp; push r12",
            "mov rdx, [rsi]",
            "mulx r9, r8, [rsi + 8]",
            "mulx r10, rax, [rsi + 16]; add r9, rax",
            "mulx r11, rax, [rsi + 24]; adc r10, rax",
            "mulx rbx, rax, [rsi + 32]; adc r11, rax; adc rbx, 0",
            "mov rdx, [rsi + 8]; xor ecx, ecx",
            "mulx r12, rax, [rsi + 16]; adcx r10, rax; adox r11, r12",
            "mulx r12, rax, [rsi + 24]; adcx r11, rax; adox rbx, r12",
            "mulx rbp, rax, [rsi + 32]; adcx rbx, rax; adox rbp, rcx; adcx rbp, rcx",
            "mov rdx, [rsi + 16]",
            "mulx r12, rax, [rsi + 24]; adcx rbx, rax; adox rbp, r12",
            "mulx r12, rax, [rsi + 32]; adcx rbp, rax; adox r12, rcx; adcx r12, rcx",
            "mov rdx, [rsi + 24]",
            "mulx rcx, rax, [rsi + 32]; add r12, rax; adc rcx, 0",
            "mov rdx, [rsi]; mulx rdx, rax, rdx; mov [rdi], rax; xor eax, eax",
            "mov [rdi + 80], rax",
            "adcx r8, r8; adox rdx, r8; mov [rdi + 8], rdx; mov r8, rax",
            five_limb_diagonal!(1: "r9" "r10"),
            five_limb_diagonal!(2: "r11" "rbx"),
            five_limb_diagonal!(3: "rbp" "r12"),
            five_limb_diagonal!(4: "rcx" "r8"),
            "mov rax, rdi; pop r12; pop rbp; pop rbx; ret",
        )
    };
}
