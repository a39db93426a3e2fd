//! The kernels in x86-64 assembly with MULX, ADCX and ADOX.
//!
//! Intrinsics do not yield two carry chains, and `asm!` cannot give a block every register, so
//! these are naked functions. They use the System V convention on every operating system: rdi
//! points at the result, and rsi, rdx and rcx hold the arguments. None branches on a
//! field element. They are called through a table, so each starts with the landing pad that indirect
//! branch tracking requires, which does nothing elsewhere.
//!
//! Soundness: each reads and writes only its arguments, its result and its own stack frame, and
//! restores the callee-saved registers. Only the table that is selected after CPUID has reported
//! BMI2 and ADX refers to them.

#[macro_use]
mod text;
#[macro_use]
mod four;
#[macro_use]
mod five;

use crate::arch::scalar::modulus::{Modulus, QUOTIENT_FRACTION_BITS, Wide};

/// The most limbs that fit in registers.
pub(super) const WINDOW: usize = 12;

macro_rules! naked {
    ($(fn $name:ident($($arg:ident: $ty:ty),*) $(-> $out:ty)? { $($text:tt)* })*) => {$(
        #[unsafe(naked)]
        pub(in crate::arch::x86_64) extern "sysv64" fn $name<const N: usize>($($arg: $ty),*) $(-> $out)? {
            core::arch::naked_asm!("endbr64", $($text)* n = const N)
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

pub(super) mod long;
pub(super) mod pairs;

/// The first text for four limbs, and the second for any other number.
macro_rules! four_or {
    ($four:expr, $other:expr $(,)?) => {
        lines!(".if {n} == 4", $four, ".else", $other, ".endif")
    };
}

macro_rules! wide_product {
    () => {
        lines!(
            ".if {n} == 4",
            four_limb_product!(),
            ".elseif {n} == 5",
            five_limb_product!(),
            ".else",
            framed!(1: "mov rcx, rdx", product!("rdi"), store_product!(), "mov qword ptr [rdx + 16 * {n}], 0"),
            ".endif",
        )
    };
}

macro_rules! wide_square {
    () => {
        lines!(
            ".if {n} == 5",
            five_limb_square!(),
            ".else",
            framed!(2: "mov rcx, rsi", square!("mov rdi, [rsp + .Lresult]"), "mov [rdi + 16 * {n}], rax"),
            ".endif",
        )
    };
}

/// The product of the limbs at rsi and rcx, at the frame's offset `$at`.
macro_rules! stored_product {
    ($at:literal) => {
        lines!(
            ".set .Lempty, 1",
            rows!(
                ".if {n} > 10; mov rdx, [rsp + .Lspill]; mov rdx, [rdx + 8 * .Li]; .else; mov rdx, [rsi + 8 * .Li]; .endif",
                concat!("rsp + ", $at)
            ),
            each_limb!(concat!("mov [rsp + ", $at, r" + 8 * ({n} + .Lj)], \t")),
        )
    };
}

naked! {
    fn add(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        framed!(0:
            "mov rax, rsi",
            "xor r8d, r8d",
            each_limb!(r"mov \t, [rax + 8 * .Lj]", r"adc \t, [rdx + 8 * .Lj]"),
            "mov eax, 0; setc al",
            subtract_once!(),
        ),
    }

    fn sub(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        framed!(0:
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
        four_or!(four_limb_mul!(), framed!(2:
            "mov [rsp + .Lsaved], rcx",
            "mov rcx, rdx",
            product!("rsp + .Lbuffer"),
            each_limb!(r"mov [rsp + .Lbuffer + 8 * ({n} + .Lj)], \t"),
            reduce_buffer!(),
        )),
    }

    fn square(a: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        four_or!(four_limb_square!(), framed!(2:
            "mov [rsp + .Lsaved], rdx",
            "mov rcx, rsi",
            square!("lea rdi, [rsp + .Lbuffer]"),
            reduce_buffer!(),
        )),
    }

    fn mul_wide(a: &[u64; N], b: &[u64; N]) -> Wide<N> {
        wide_product!(),
    }

    // A result is returned through a pointer in rdi, so the two forms have the same code.
    fn set_product(out: &mut Wide<N>, a: &[u64; N], b: &[u64; N]) {
        wide_product!(),
    }

    fn square_wide(a: &[u64; N]) -> Wide<N> {
        wide_square!(),
    }

    fn set_square(out: &mut Wide<N>, a: &[u64; N]) {
        wide_square!(),
    }

    fn mul_add_wide(a: &[u64; N], b: &[u64; N], sum: &Wide<N>) -> Wide<N> {
        framed!(2:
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

    // The buffer holds the two sums, the two plain products and the low half of the mixed one.
    fn quadratic_product(a0: &[u64; N], a1: &[u64; N], b0: &[u64; N], b1: &[u64; N], twice: bool) -> [Wide<N>; 2] {
        four_or!(four_limb_quadratic_product!(), framed!(8:
            ".set .Lsum_a, .Lbuffer; .set .Lsum_b, .Lsum_a + 8 * {n}; .set .Lv0, .Lsum_b + 8 * {n}",
            ".set .Lv1, .Lv0 + 16 * {n}; .set .Lmixed, .Lv1 + 16 * {n}; .set .Ltwice, .Lmixed + 8 * {n}",
            "mov [rsp + .Lspill], rsi; mov [rsp + .Lsaved], rdx; mov [rsp + .Ltop], r8",
            "mov [rsp + .Ltwice], r9b",
            "xor eax, eax",
            repeat!(".Lj" < "{n}":
                "mov rax, [rsi + 8 * .Lj]; adc rax, [rdx + 8 * .Lj]; mov [rsp + .Lsum_a + 8 * .Lj], rax"),
            "xor eax, eax",
            repeat!(".Lj" < "{n}":
                "mov rax, [rcx + 8 * .Lj]; adc rax, [r8 + 8 * .Lj]; mov [rsp + .Lsum_b + 8 * .Lj], rax"),
            stored_product!(".Lv0"),
            "mov rsi, [rsp + .Lsaved]; mov [rsp + .Lspill], rsi; mov rcx, [rsp + .Ltop]",
            stored_product!(".Lv1"),
            "lea rcx, [rsp + .Lsum_b]",
            ".set .Lempty, 1",
            rows!("mov rdx, [rsp + .Lsum_a + 8 * .Li]", "rsp + .Lmixed"),
            // The second coefficient is not negative, so its top limb is zero.
            "mov rdx, [rsp + .Lresult]",
            "mov rcx, -1; xor eax, eax; adox rcx, rcx",
            repeat!(".Lj" < "{n}":
                "mov rax, [rsp + .Lv0 + 8 * .Lj]; adcx rax, [rsp + .Lv1 + 8 * .Lj]; not rax",
                "adox rax, [rsp + .Lmixed + 8 * .Lj]; mov [rdx + 8 * (2 * {n} + 1 + .Lj)], rax"),
            each_limb!(
                "mov rax, [rsp + .Lv0 + 8 * ({n} + .Lj)]; adcx rax, [rsp + .Lv1 + 8 * ({n} + .Lj)]; not rax",
                r"adox rax, \t; mov [rdx + 8 * (3 * {n} + 1 + .Lj)], rax"),
            "mov qword ptr [rdx + 8 * (4 * {n} + 1)], 0",
            "cmp byte ptr [rsp + .Ltwice], 0",
            "jne 2f",
            repeat!(".Lj" < "2 * {n}":
                "mov rax, [rsp + .Lv0 + 8 * .Lj]; sbb rax, [rsp + .Lv1 + 8 * .Lj]; mov [rdx + 8 * .Lj], rax"),
            "sbb rax, rax",
            "jmp 3f",
            "2:",
            "mov rcx, -1; adox rcx, rcx",
            repeat!(".Lj" < "2 * {n}":
                "mov rax, [rsp + .Lv1 + 8 * .Lj]; adcx rax, rax; not rax",
                "adox rax, [rsp + .Lv0 + 8 * .Lj]; mov [rdx + 8 * .Lj], rax"),
            "mov eax, 0; adcx rax, rax; not rax; adox rax, [rsp + .Lzero]",
            "3:",
            "mov [rdx + 16 * {n}], rax",
        )),
    }

    fn reduce(w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
        framed!(2: biased_quotient!(), remainder!()),
        fraction = const QUOTIENT_FRACTION_BITS,
    }

    // k is 1 or 2 in every formula, where repeated passes cost less than a row of products.
    fn reduce_plus(w: &Wide<N>, m: &Modulus<N>, k: i64, a: &[u64; N]) -> [u64; N] {
        framed!(1:
            "mov [rsp + .Ltop], rcx; mov [rsp + .Lspill], r8",
            biased_quotient!(),
            "mov rdx, [rsp + .Lspill]",
            "cmp qword ptr [rsp + .Ltop], 0; jg 3f; je 4f",
            "2:",
            each_limb!(r".if .Lj; sbb \t, [rdx + 8 * .Lj]; .else; sub \t, [rdx]; .endif"),
            "sbb rax, 0; inc qword ptr [rsp + .Ltop]; jnz 2b; jmp 4f",
            "3:",
            each_limb!(r".if .Lj; adc \t, [rdx + 8 * .Lj]; .else; add \t, [rdx]; .endif"),
            "adc rax, 0; dec qword ptr [rsp + .Ltop]; jnz 3b",
            "4:",
            remainder!(),
        ),
        fraction = const QUOTIENT_FRACTION_BITS,
    }

    fn reduce_product(w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
        framed!(2:
            load_and_divide!(),
            each_limb!(r"adc \t, [rdx + 8 * ({n} + .Lj)]"),
            "setc al",
            subtract_once!(),
        ),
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

    fn wide_add_both(a: &Wide<N>, b: &Wide<N>, c: &Wide<N>) -> Wide<N> {
        streaming!("2 * {n} + 1", "xor eax, eax":
            "mov rax, [rsi + 8 * .Lj]", "adcx rax, [rdx + 8 * .Lj]", "adox rax, [rcx + 8 * .Lj]"),
    }

    fn wide_add_sub(a: &Wide<N>, b: &Wide<N>, c: &Wide<N>) -> Wide<N> {
        streaming!("2 * {n} + 1", "xor eax, eax; stc":
            "mov rax, [rcx + 8 * .Lj]", "not rax",
            "adcx rax, [rdx + 8 * .Lj]", "adox rax, [rsi + 8 * .Lj]"),
    }

    fn wide_add_scaled(a: &Wide<N>, k: u64, b: &Wide<N>) -> Wide<N> {
        streaming!("2 * {n} + 1", "xor r8d, r8d": scaled_limb!(), "adox rax, [rsi + 8 * .Lj]"),
    }

    fn wide_sub_scaled(a: &Wide<N>, k: u64, b: &Wide<N>) -> Wide<N> {
        streaming!("2 * {n} + 1", "mov rax, -1; xor r8d, r8d; adox rax, rax":
            scaled_limb!(), "not rax", "adox rax, [rsi + 8 * .Lj]"),
    }
}
