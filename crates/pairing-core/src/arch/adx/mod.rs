//! The kernels in x86-64 assembly with MULX, ADCX and ADOX.
//!
//! Intrinsics do not yield two carry chains, and `asm!` cannot give a block every register, so
//! these are naked functions. They use the System V convention on every operating system: rdi
//! points at the result, and rsi, rdx and rcx hold the arguments. None has a branch.
//!
//! Soundness: each reads and writes only its arguments, its result and its own stack frame, and
//! restores the callee-saved registers. Only the table that is selected after CPUID has reported
//! BMI2 and ADX refers to them.

#[macro_use]
mod text;

use super::modulus::{Modulus, QUOTIENT_FRACTION_BITS, Wide};

macro_rules! naked {
    ($(fn $name:ident($($arg:ident: $ty:ty),*) -> $out:ty { $($text:tt)* })*) => {$(
        #[unsafe(naked)]
        pub(super) extern "sysv64" fn $name<const N: usize>($($arg: $ty),*) -> $out {
            core::arch::naked_asm!($($text)* n = const N)
        }
    )*};
}

/// A kernel that makes one pass over `$count` limbs, each of which its lines leave in rax.
macro_rules! streaming {
    ($count:literal, $start:literal: $($line:expr),*) => {
        lines!(
            $start,
            repeat!(".Lj" < $count: $($line,)* "mov [rdi + 8 * .Lj], rax"),
            "mov rax, rdi",
            "ret",
        )
    };
}

/// Leaves in rax the low limb of rdx times limb `.Lj` at rcx, plus the high limb of the last.
macro_rules! scaled_limb {
    () => {
        lines!(
            ".if .Lj % 2",
            "mulx r8, rax, [rcx + 8 * .Lj]; adcx rax, r9",
            ".else",
            "mulx r9, rax, [rcx + 8 * .Lj]; adcx rax, r8",
            ".endif",
        )
    };
}

naked! {
    fn add(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        framed!(
            "mov rax, rsi",
            "xor r8d, r8d",
            each_limb!(r"mov \t, [rax + 8 * .Lj]", r"adc \t, [rdx + 8 * .Lj]"),
            "mov eax, 0; setc al",
            subtract_once!(),
        ),
    }

    fn sub(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        framed!(
            "mov rax, rsi",
            "xor r8d, r8d",
            each_limb!(r"mov \t, [rax + 8 * .Lj]", r"sbb \t, [rdx + 8 * .Lj]"),
            "mov eax, 0; setc al",
            "mov rdx, [rsp + .Lresult]",
            "test eax, eax",
            each_limb!(r"mov [rdx + 8 * .Lj], \t", r"adc \t, [rcx + 8 * .Lj]"),
            "test eax, eax",
            each_limb!(r"cmovz \t, [rdx + 8 * .Lj]", r"mov [rdx + 8 * .Lj], \t"),
        ),
    }

    fn add_unreduced(a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        streaming!("{n}", "xor eax, eax": "mov rax, [rsi + 8 * .Lj]", "adc rax, [rdx + 8 * .Lj]"),
    }

    fn mul(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        framed!(
            "mov [rsp + .Lsaved], rcx",
            "mov rcx, rdx",
            product!("rsp + .Lbuffer"),
            each_limb!(r"mov [rsp + .Lbuffer + 8 * ({n} + .Lj)], \t"),
            reduce_buffer!(),
        ),
    }

    fn square(a: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        framed!(
            "mov [rsp + .Lsaved], rdx",
            "mov rcx, rsi",
            square!("lea rdi, [rsp + .Lbuffer]"),
            reduce_buffer!(),
        ),
    }

    fn mul_wide(a: &[u64; N], b: &[u64; N]) -> Wide<N> {
        framed!(
            "mov rcx, rdx",
            product!("rdi"),
            store_product!(),
            "mov qword ptr [rdx + 16 * {n}], 0",
        ),
    }

    fn square_wide(a: &[u64; N]) -> Wide<N> {
        framed!(
            "mov rcx, rsi",
            square!("mov rdi, [rsp + .Lresult]"),
            "mov [rdi + 16 * {n}], rax",
        ),
    }

    fn mul_add_wide(a: &[u64; N], b: &[u64; N], sum: &Wide<N>) -> Wide<N> {
        framed!(
            "mov [rsp + .Lsaved], rcx",
            "xchg rcx, rdx",
            product!("rdi", "rdx"),
            "mov rdx, [rsp + .Lsaved]",
            "xor eax, eax",
            each_limb!(r"adc \t, [rdx + 8 * ({n} + .Lj)]"),
            "adc rax, [rdx + 16 * {n}]",
            store_product!(),
            "mov [rdx + 16 * {n}], rax",
        ),
    }

    fn reduce(w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
        framed!(
            "mov [rsp + .Lsaved], rsi",
            "mov rcx, rdx",
            "mov rax, rsi",
            each_limb!(r"mov \t, [rax + 8 * .Lj]"),
            divide_by_radix!(),
            // Adds the high half and the bias.
            "mov rdx, [rsp + .Lsaved]",
            "xor eax, eax",
            each_limb!(r"adcx \t, [rdx + 8 * ({n} + .Lj)]", r"adox \t, [rcx + .Lbias + 8 * .Lj]"),
            "adcx rax, [rdx + 16 * {n}]",
            "adox rax, [rcx + .Lbias_top]",
            "mov [rsp + .Ltop], rax",
            // Estimates the quotient by p, as the portable kernel does.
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
        ),
        fraction = const QUOTIENT_FRACTION_BITS,
    }

    fn wide_add(a: &Wide<N>, b: &Wide<N>) -> Wide<N> {
        streaming!("2 * {n} + 1", "xor eax, eax":
            "mov rax, [rsi + 8 * .Lj]", "adc rax, [rdx + 8 * .Lj]"),
    }

    fn wide_sub(a: &Wide<N>, b: &Wide<N>) -> Wide<N> {
        streaming!("2 * {n} + 1", "xor eax, eax":
            "mov rax, [rsi + 8 * .Lj]", "sbb rax, [rdx + 8 * .Lj]"),
    }

    // ADOX cannot subtract, so this adds the complement with the overflow flag set at the start.
    fn wide_sub_both(a: &Wide<N>, b: &Wide<N>, c: &Wide<N>) -> Wide<N> {
        streaming!("2 * {n} + 1", "mov r8, -1; xor eax, eax; adox r8, r8":
            "mov rax, [rdx + 8 * .Lj]", "adcx rax, [rcx + 8 * .Lj]",
            "not rax", "adox rax, [rsi + 8 * .Lj]"),
    }

    fn wide_add_scaled(a: &Wide<N>, k: u64, b: &Wide<N>) -> Wide<N> {
        streaming!("2 * {n} + 1", "xor r8d, r8d": scaled_limb!(), "adox rax, [rsi + 8 * .Lj]"),
    }

    fn wide_sub_scaled(a: &Wide<N>, k: u64, b: &Wide<N>) -> Wide<N> {
        streaming!("2 * {n} + 1", "mov rax, -1; xor r8d, r8d; adox rax, rax":
            scaled_limb!(), "not rax", "adox rax, [rsi + 8 * .Lj]"),
    }
}
