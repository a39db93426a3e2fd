//! The kernels for moduli that do not fit in the window.
//!
//! Here `{n}` is half the limbs. A product is made of strips, each of which multiplies by one half
//! of an operand and adds what the last strip left in memory. The rest streams through rax.

pub(in crate::arch::x86_64) use super::{
    add_unreduced, wide_add, wide_add_both, wide_add_scaled, wide_add_sub, wide_sub, wide_sub_both,
    wide_sub_scaled,
};
use crate::arch::scalar::modulus::{Modulus, QUOTIENT_FRACTION_BITS, Wide};

/// Whether a value of this many limbs has two halves that leave rdi and rsi out of the window.
pub const fn serves(limbs: usize) -> bool {
    limbs.is_multiple_of(2) && limbs <= 20
}

macro_rules! halved {
    ($($vis:vis fn $name:ident($($arg:ident: $ty:ty),*) -> $out:ty { $($text:tt)* })*) => {$(
        #[unsafe(naked)]
        $vis extern "sysv64" fn $name<const N: usize>($($arg: $ty),*) -> $out {
            core::arch::naked_asm!("endbr64", $($text)* n = const N / 2)
        }
    )*};
}

/// Names the offsets in a `Modulus` of `2 {n}` limbs.
macro_rules! long_offsets {
    () => {
        lines!(
            ".set .Lnegated, 16 * {n}; .set .Lbias, 32 * {n}; .set .Lbias_top, 48 * {n}",
            ".set .Linverse, .Lbias_top + 8; .set .Lreciprocal, .Lbias_top + 16",
        )
    };
}

/// A row that also adds the limb at `$incoming`, on the overflow flag. That cannot overflow.
macro_rules! adding_row {
    ($incoming:literal, $outgoing:literal) => {
        row!(lines!(
            concat!("adox r8, ", $incoming),
            "mov [rsp + .Lspill], r8",
            "mulx r8, rax, [rcx]",
            "adcx rax, [rsp + .Lspill]",
            concat!("mov ", $outgoing, ", rax"),
        ))
    };
}

/// Divides the value at `$source` by the square root of `R` modulo `p`, into the result.
macro_rules! divide_by_half_radix {
    ($source:literal) => {
        lines!(
            concat!("mov rsi, ", $source),
            each_limb!(r"mov \t, [rsi + 8 * .Lj]"),
            repeat!(".Li" < "{n}":
                "mov rdx, [rcx + .Linverse]",
                "imul rdx, r8",
                "mov [rsp + .Lbuffer + 8 * .Li], rdx",
                row!(lines!("not rax", "adcx rax, r8", "mulx r8, rax, [rcx]")),
            ),
            "add rcx, 8 * {n}",
            repeat!(".Li" < "{n}":
                "mov rdx, [rsp + .Lbuffer + 8 * .Li]",
                adding_row!("[rsi + 8 * ({n} + .Li)]", "[rdi + 8 * .Li]"),
            ),
            "sub rcx, 8 * {n}",
            each_limb!(r"mov [rdi + 8 * ({n} + .Lj)], \t"),
        )
    };
}

/// Adds the limbs at `$addend` to the result unless rax is zero, and returns. ADCX keeps the zero
/// flag, and CMOV loads whether it moves or not.
macro_rules! correct_and_return {
    ($addend:literal) => {
        streaming!("2 * {n}", "xor r8d, r8d; test rax, rax":
            "mov rax, r8",
            concat!("cmovnz rax, [", $addend, " + 8 * .Lj]"),
            "adcx rax, [rdi + 8 * .Lj]")
    };
}

halved! {
    pub fn add(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        long_offsets!(),
        "xor eax, eax",
        // The overflow flag follows the sum plus R - p, which carries if the sum reaches p.
        repeat!(".Lj" < "2 * {n}":
            "mov rax, [rsi + 8 * .Lj]; adcx rax, [rdx + 8 * .Lj]; mov [rdi + 8 * .Lj], rax",
            "adox rax, [rcx + .Lnegated + 8 * .Lj]",
        ),
        "mov eax, 0; adcx rax, rax; adox rax, rax",
        correct_and_return!("rcx + .Lnegated"),
    }

    pub fn sub(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        "xor eax, eax",
        repeat!(".Lj" < "2 * {n}":
            "mov rax, [rsi + 8 * .Lj]; sbb rax, [rdx + 8 * .Lj]; mov [rdi + 8 * .Lj], rax",
        ),
        "sbb rax, rax",
        correct_and_return!("rcx"),
    }

    pub fn mul_wide(a: &[u64; N], b: &[u64; N]) -> Wide<N> {
        framed!(2:
            "mov rcx, rdx",
            ".set .Lfirst, 0; .set .Lempty, 1",
            repeat!(".Li" < "2 * {n}":
                "mov rdx, [rsi + 8 * .Li]",
                product_row!("[rdi + 8 * .Li]"),
                ".set .Lempty, 0",
            ),
            each_limb!(r"mov [rdi + 8 * (2 * {n} + .Lj)], \t", r"xor \t, \t"),
            "add rcx, 8 * {n}",
            repeat!(".Li" < "2 * {n}":
                "mov rdx, [rsi + 8 * .Li]",
                adding_row!("[rdi + 8 * ({n} + .Li)]", "[rdi + 8 * ({n} + .Li)]"),
            ),
            each_limb!(r"mov [rdi + 8 * (3 * {n} + .Lj)], \t"),
            "mov qword ptr [rdi + 32 * {n}], 0",
        ),
    }

    pub fn square_wide(a: &[u64; N]) -> Wide<N> {
        framed!(2:
            "mov rcx, rsi",
            square!(""),
            "add rcx, 8 * {n}",
            square!("add rdi, 16 * {n}"),
            // Doubles the product of the halves on one carry chain and adds it on the other.
            product!("rsp + .Lbuffer"),
            "xor eax, eax",
            repeat!(".Lj" < "{n}":
                "mov rax, [rsp + .Lbuffer + 8 * .Lj]; adcx rax, rax",
                "adox rax, [rdi + 8 * (.Lj - {n})]; mov [rdi + 8 * (.Lj - {n})], rax",
            ),
            each_limb!(r"adcx \t, \t; adox \t, [rdi + 8 * .Lj]; mov [rdi + 8 * .Lj], \t"),
            repeat!(".Lj" < "{n}":
                "mov eax, 0; adcx rax, rax",
                "adox rax, [rdi + 8 * ({n} + .Lj)]; mov [rdi + 8 * ({n} + .Lj)], rax",
            ),
            "mov qword ptr [rdi + 16 * {n}], 0",
        ),
    }

    // Montgomery's division by R. Leaves at most p.
    fn divide_by_radix(low: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        framed!(2:
            long_offsets!(),
            "mov rcx, rdx",
            ".set .Lfirst, 0; .set .Lempty, 0",
            divide_by_half_radix!("rsi"),
            divide_by_half_radix!("rdi"),
        ),
    }

    // `t + w / R mod p`, with the quotient by R rounded down. The steps are the portable kernel's.
    fn add_high_half(t: &[u64; N], w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
        long_offsets!(),
        "xor r10d, r10d",
        repeat!(".Lj" < "2 * {n}":
            "mov rax, [rsi + 8 * .Lj]; adcx rax, [rdx + 8 * (2 * {n} + .Lj)]",
            "adox rax, [rcx + .Lbias + 8 * .Lj]; mov [rdi + 8 * .Lj], rax",
        ),
        "adcx r10, [rdx + 32 * {n}]; adox r10, [rcx + .Lbias_top]",
        "mov rdx, [rcx + .Lreciprocal]; mulx rax, rax, rax; imul rdx, r10",
        "add rdx, rax; shr rdx, {fraction}; sub r10, rdx",
        "add rcx, .Lnegated",
        "xor r8d, r8d",
        repeat!(".Lj" < "2 * {n}":
            scaled_limb!(),
            "adox rax, [rdi + 8 * .Lj]; mov [rdi + 8 * .Lj], rax",
        ),
        "mov eax, 0; adcx r10, r8; adox r10, rax",
        "xor eax, eax",
        repeat!(".Lj" < "2 * {n}": "mov r8, [rdi + 8 * .Lj]; adc r8, [rcx + 8 * .Lj]"),
        "adc rax, r10",
        correct_and_return!("rcx"),
        fraction = const QUOTIENT_FRACTION_BITS,
    }
}

kernels! {
    pub fn mul<const N: usize>(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        reduce_product(&mul_wide(a, b), m)
    }

    pub fn square<const N: usize>(a: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        reduce_product(&square_wide(a), m)
    }

    pub fn set_product<const N: usize>(out: &mut Wide<N>, a: &[u64; N], b: &[u64; N]) {
        *out = mul_wide(a, b);
    }

    pub fn set_square<const N: usize>(out: &mut Wide<N>, a: &[u64; N]) {
        *out = square_wide(a);
    }

    pub fn mul_add_wide<const N: usize>(a: &[u64; N], b: &[u64; N], sum: &Wide<N>) -> Wide<N> {
        wide_add(&mul_wide(a, b), sum)
    }

    pub fn quadratic_product<const N: usize>(a0: &[u64; N], a1: &[u64; N], b0: &[u64; N], b1: &[u64; N], twice: bool) -> [Wide<N>; 2] {
        let (v0, v1) = (mul_wide(a0, b0), mul_wide(a1, b1));
        let mixed = mul_wide(&add_unreduced(a0, a1), &add_unreduced(b0, b1));
        [if twice { wide_sub_both(&v0, &v1, &v1) } else { wide_sub(&v0, &v1) }, wide_sub_both(&mixed, &v0, &v1)]
    }

    pub fn reduce<const N: usize>(w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
        add_high_half(&divide_by_radix(&w.low, m), w, m)
    }

    pub fn reduce_plus<const N: usize>(w: &Wide<N>, m: &Modulus<N>, k: i64, a: &[u64; N]) -> [u64; N] {
        let step = if k < 0 { sub } else { add };
        (0..k.unsigned_abs()).fold(reduce(w, m), |sum, _| step(&sum, a, m))
    }

    pub fn reduce_product<const N: usize>(w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
        add(&divide_by_radix(&w.low, m), &w.high, m)
    }
}
