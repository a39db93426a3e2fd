//! The pieces of assembly text that the kernels are made of.
//!
//! A value of `{n}` limbs lives in the *window*: r8 to r11, rbx, rbp, r12 to r15, and beyond ten
//! limbs rdi and rsi too. rdx holds the multiplier, rcx points at the multiplicand or the modulus,
//! and rax is scratch. `.Lj` counts limbs and `.Li` rows. Each piece unrolls in the assembler.

/// Joins lines of assembly.
macro_rules! lines {
    ($($line:expr),* $(,)?) => { concat!($($line, "\n"),*) };
}

/// Repeats lines `$count` times, with `$index` counting from 0.
macro_rules! repeat {
    ($index:literal < $count:literal: $($line:expr),* $(,)?) => {
        lines!(
            concat!(".set ", $index, ", 0"),
            concat!(".rept ", $count),
            $($line,)*
            concat!(".set ", $index, ", ", $index, " + 1"),
            ".endr",
        )
    };
}

/// Repeats lines for each limb `.Lj` of the window, whose register is `\t`.
macro_rules! each_limb {
    ($($line:expr),* $(,)?) => {
        lines!(
            ".set .Lj, 0",
            ".irp t, r8, r9, r10, r11, rbx, rbp, r12, r13, r14, r15, rdi, rsi",
            ".if .Lj < {n}",
            $($line,)*
            ".endif",
            ".set .Lj, .Lj + 1",
            ".endr",
        )
    };
}

/// Names the offsets of the fields of `Modulus`.
macro_rules! modulus_offsets {
    () => {
        lines!(
            ".set .Lnegated, 8 * {n}; .set .Lbias, 16 * {n}; .set .Lbias_top, 24 * {n}",
            ".set .Linverse, .Lbias_top + 8; .set .Lreciprocal, .Lbias_top + 16",
        )
    };
}

/// Wraps a kernel that uses the window: saves the callee-saved part of it, makes a stack frame
/// whose buffer holds `$buffer` values of `{n}` limbs, names the offsets in the frame and in
/// `Modulus`, and returns the result's address in rax. A kernel with rows needs a buffer.
macro_rules! framed {
    ($buffer:literal: $($line:expr),* $(,)?) => {
        lines!(
            ".set .Lresult, 0; .set .Lsaved, 8; .set .Lspill, 16; .set .Ltop, 24; .set .Lzero, 32",
            ".set .Lregisters, 40; .set .Lbuffer, 88",
            concat!(".set .Lframe, .Lbuffer + 8 * {n} * ", $buffer),
            modulus_offsets!(),
            "sub rsp, .Lframe",
            each_limb!(".if .Lj >= 4 && .Lj < 10", r"mov [rsp + .Lregisters + 8 * (.Lj - 4)], \t", ".endif"),
            "mov [rsp + .Lresult], rdi",
            concat!(".if ", $buffer, "; mov qword ptr [rsp + .Lzero], 0; .endif"),
            $($line,)*
            "mov rax, [rsp + .Lresult]",
            each_limb!(".if .Lj >= 4 && .Lj < 10", r"mov \t, [rsp + .Lregisters + 8 * (.Lj - 4)]", ".endif"),
            "add rsp, .Lframe",
            "ret",
        )
    };
}

/// Adds rdx times the limbs at rcx, from limb `.Lfirst` up, to the window, and moves the window
/// down one limb. `$first` multiplies limb `.Lfirst` and disposes of the limb that leaves.
/// `.Lempty` says that the window holds nothing yet.
///
/// Low halves ride the carry flag and the old window the overflow flag. Each high half lands in
/// the register just vacated, so a row needs one scratch register only.
macro_rules! row {
    ($first:expr) => {
        row!(@limbs $first;
            1 "r8" "r9", 2 "r9" "r10", 3 "r10" "r11", 4 "r11" "rbx", 5 "rbx" "rbp", 6 "rbp" "r12",
            7 "r12" "r13", 8 "r13" "r14", 9 "r14" "r15", 10 "r15" "rdi", 11 "rdi" "rsi")
    };
    (@limbs $first:expr; $($j:literal $below:literal $limb:literal),*) => {
        lines!(
            "xor eax, eax",
            each_limb!(".if .Lj == .Lfirst", $first, ".endif"),
            $(
                concat!(".if ", $j, " > .Lfirst && ", $j, " < {n}"),
                concat!(".if !.Lempty; adox ", $below, ", ", $limb, "; .endif"),
                concat!("mulx ", $limb, ", rax, [rcx + 8 * ", $j, "]"),
                concat!("adcx ", $below, ", rax"),
                ".endif",
            )*
            each_limb!(
                ".if .Lj == {n} - 1",
                r".if !.Lempty; adox \t, [rsp + .Lzero]; .endif",
                r"adc \t, 0",
                ".endif",
            ),
        )
    };
}

/// A [`row`] whose outgoing limb is stored at `$outgoing`.
macro_rules! product_row {
    ($outgoing:expr) => {
        row!(lines!(
            concat!(r".if !.Lempty; mov ", $outgoing, r", \t; .endif"),
            r"mulx \t, rax, [rcx + 8 * .Lj]",
            concat!(".if !.Lempty; adcx rax, ", $outgoing, "; .endif"),
            concat!("mov ", $outgoing, ", rax"),
        ))
    };
}

/// Multiplies the limbs at rcx by the multiplier whose limb `.Li` `$load` puts in rdx. Leaves the
/// low half at `$low` and the high half in the window, which starts empty if `.Lempty` is set.
macro_rules! rows {
    ($load:expr, $low:expr) => {
        lines!(
            ".set .Lfirst, 0",
            repeat!(".Li" < "{n}": $load, product_row!(concat!("[", $low, " + 8 * .Li]")), ".set .Lempty, 0"),
        )
    };
}

/// [`rows`] for the multiplier at rsi. `$start` points at limbs that the product is added to.
/// Past ten limbs the window takes rsi and rdi, so the low half always goes to the frame's buffer.
macro_rules! product {
    ($low:literal $(, $start:literal)?) => {
        lines!(
            ".if {n} > 10; mov [rsp + .Lspill], rsi; .endif",
            ".set .Lempty, 1",
            $(each_limb!(concat!(r"mov \t, [", $start, " + 8 * .Lj]")), ".set .Lempty, 0",)?
            ".if {n} > 10",
            rows!("mov rdx, [rsp + .Lspill]; mov rdx, [rdx + 8 * .Li]", "rsp + .Lbuffer"),
            ".else",
            rows!("mov rdx, [rsi + 8 * .Li]", $low),
            ".endif",
        )
    };
}

/// Stores the product that [`product`] left for `$low = "rdi"` as the result; rdx points at it.
macro_rules! store_product {
    () => {
        lines!(
            "mov rdx, [rsp + .Lresult]",
            ".if {n} > 10",
            repeat!(".Lj" < "{n}": "mov rcx, [rsp + .Lbuffer + 8 * .Lj]", "mov [rdx + 8 * .Lj], rcx"),
            ".endif",
            each_limb!(r"mov [rdx + 8 * ({n} + .Lj)], \t"),
        )
    };
}

/// Stores the square of the limbs at rcx where `$address` makes rdi point.
macro_rules! square {
    ($address:literal) => {
        lines!(
            ".set .Lempty, 1",
            repeat!(".Li" < "{n} - 1":
                ".set .Lfirst, .Li + 1",
                "mov rdx, [rcx + 8 * .Li]",
                product_row!("[rsp + .Lbuffer + 16 * .Li + 8]"),
                each_limb!(".if .Lj == .Lfirst", r"mov [rsp + .Lbuffer + 16 * .Lj], \t", ".endif"),
                ".set .Lempty, 0",
            ),
            // Doubles the cross products on one carry chain and adds the squares on the other.
            $address,
            "xor eax, eax",
            repeat!(".Li" < "{n}":
                "mov rdx, [rcx + 8 * .Li]",
                "mulx r9, r8, rdx",
                ".if .Li > 0",
                "mov r10, [rsp + .Lbuffer + 16 * .Li]; adcx r10, r10; adox r8, r10",
                ".endif",
                ".if .Li < {n} - 1",
                "mov r11, [rsp + .Lbuffer + 16 * .Li + 8]; adcx r11, r11; adox r9, r11",
                ".else",
                "adcx r9, rax; adox r9, rax",
                ".endif",
                "mov [rdi + 16 * .Li], r8",
                "mov [rdi + 16 * .Li + 8], r9",
            ),
        )
    };
}

/// Montgomery's division of the window by `R`, for the modulus at rcx. Leaves at most `p`.
macro_rules! divide_by_radix {
    () => {
        lines!(
            ".set .Lfirst, 0; .set .Lempty, 0",
            repeat!(".Li" < "{n}":
                "mov rdx, [rcx + .Linverse]",
                "imul rdx, r8",
                // The outgoing limb is zero, and carries exactly when the old one was not.
                row!(lines!("not rax", "adcx rax, r8", "mulx r8, rax, [rcx]")),
            ),
        )
    };
}

/// Stores `rax R + window mod p` as the result, for a value below `2p` and the modulus at rcx.
macro_rules! subtract_once {
    () => {
        lines!(
            "mov rdx, [rsp + .Lresult]",
            each_limb!(
                r"mov [rdx + 8 * .Lj], \t",
                r".if .Lj; sbb \t, [rcx + 8 * .Lj]; .else; sub \t, [rcx]; .endif",
            ),
            "sbb rax, 0",
            each_limb!(r"cmovc \t, [rdx + 8 * .Lj]", r"mov [rdx + 8 * .Lj], \t"),
        )
    };
}

/// Reduces the product in the frame's buffer, which is below `p R`, and stores it as the result.
macro_rules! reduce_buffer {
    () => {
        lines!(
            "mov rcx, [rsp + .Lsaved]",
            each_limb!(r"mov \t, [rsp + .Lbuffer + 8 * .Lj]"),
            divide_by_radix!(),
            "xor eax, eax",
            each_limb!(r"adc \t, [rsp + .Lbuffer + 8 * ({n} + .Lj)]"),
            "setc al",
            subtract_once!(),
        )
    };
}

/// Divides the low half of the wide value at rsi by `R`, for the modulus at rdx. Leaves the value's
/// address in rdx and the modulus's in rcx, with rax and the flags clear.
macro_rules! load_and_divide {
    () => {
        lines!(
            "mov [rsp + .Lsaved], rsi",
            "mov rcx, rdx",
            "mov rax, rsi",
            each_limb!(r"mov \t, [rax + 8 * .Lj]"),
            divide_by_radix!(),
            "mov rdx, [rsp + .Lsaved]",
            "xor eax, eax",
        )
    };
}

/// Leaves `w / R` plus the bias in the window, with one more limb in rax.
macro_rules! biased_quotient {
    () => {
        lines!(
            load_and_divide!(),
            each_limb!(r"adcx \t, [rdx + 8 * ({n} + .Lj)]", r"adox \t, [rcx + .Lbias + 8 * .Lj]"),
            "adcx rax, [rdx + 16 * {n}]",
            "adox rax, [rcx + .Lbias_top]",
        )
    };
}

/// Stores `rax R + window mod p` as the result, by the portable kernel's estimate of the quotient.
macro_rules! remainder {
    () => {
        lines!(
            "mov [rsp + .Ltop], rax",
            "mov rdx, [rcx + .Lreciprocal]",
            "imul rax, rdx",
            each_limb!(".if .Lj == {n} - 1", r"mulx rdx, rdx, \t", ".endif"),
            "add rdx, rax",
            "shr rdx, {fraction}",
            "sub [rsp + .Ltop], rdx",
            // Adds that multiple of R - p, with limb 0 spilled to free r8 for the high halves.
            "mov [rsp + .Lspill], r8",
            "xor eax, eax",
            "mulx r8, rax, [rcx + .Lnegated]",
            "adcx rax, [rsp + .Lspill]",
            "mov [rsp + .Lspill], rax",
            each_limb!(
                ".if .Lj",
                r"adox \t, r8; mulx r8, rax, [rcx + .Lnegated + 8 * .Lj]; adcx \t, rax",
                ".endif",
            ),
            "mov eax, 0; adox rax, r8; adcx rax, [rsp + .Ltop]",
            "mov r8, [rsp + .Lspill]",
            subtract_once!(),
        )
    };
}
