//! The kernels in AArch64 assembly, for 4 to 12 limbs.
//!
//! They are naked functions, since the compiler does not keep a carry in its flag across products.
//! Arguments come in x0 to x2, and x8 points at the result. None has a branch. They are called
//! through a table, so each starts with the landing pad that branch target identification requires,
//! which does nothing elsewhere.
//!
//! Soundness: each reads and writes only its arguments, its result and its own stack frame, and
//! restores the callee-saved registers. They use only instructions of the base architecture.

use crate::arch::scalar::modulus::{Modulus, QUOTIENT_FRACTION_BITS, Wide};
use crate::arch::scalar::portable;

macro_rules! naked {
    ($(fn $name:ident($($arg:ident: $ty:ty),*) $(-> $out:ty)? { $($text:tt)* })*) => {$(
        #[unsafe(naked)]
        pub(super) extern "C" fn $name<const N: usize>($($arg: $ty),*) $(-> $out)? {
            core::arch::naked_asm!("bti c", $($text)* n = const N)
        }
    )*};
}

macro_rules! wide_product {
    () => {
        framed!(0: product!("x8, 0", 1), transfer!("st" window "x8, 8 * {n}"), "str xzr, [x8, 16 * {n}]")
    };
}

naked! {
    fn add(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        framed!(0:
            transfer!("ld" window "x0, 0"),
            transfer!("ld" factor "x1, 0"),
            each_limb!(chain!(add, "0", "limb, limb, factor")),
            "cset x3, cs",
            transfer!("ld" factor "x2, 0"),
            subtract_once!(),
        ),
    }

    fn sub(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        framed!(0:
            transfer!("ld" window "x0, 0"),
            transfer!("ld" factor "x1, 0"),
            each_limb!(chain!(sub, "0", "limb, limb, factor")),
            "csetm x3, cc",
            transfer!("ld" factor "x2, 0"),
            each_limb!("and factor, factor, x3", chain!(add, "0", "limb, limb, factor")),
            transfer!("st" window "x8, 0"),
        ),
    }

    fn mul(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        framed!(1:
            product!("sp, .Lbuffer", 1),
            transfer!("st" window "sp, .Lbuffer + 8 * {n}"),
            reduce_product!("sp, .Lbuffer"),
        ),
    }

    fn square(a: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        framed!(1: "mov x2, x1", square!("sp, .Lbuffer"), reduce_product!("sp, .Lbuffer")),
    }

    fn mul_wide(a: &[u64; N], b: &[u64; N]) -> Wide<N> {
        wide_product!(),
    }

    fn set_product(out: &mut Wide<N>, a: &[u64; N], b: &[u64; N]) {
        lines!("mov x8, x0", "mov x0, x1", "mov x1, x2", wide_product!()),
    }

    fn mul_add_wide(a: &[u64; N], b: &[u64; N], sum: &Wide<N>) -> Wide<N> {
        framed!(0:
            transfer!("ld" window "x2, 0"),
            product!("x8, 0", 0),
            add_from!("x2, 8 * {n}"),
            "ldr x3, [x2, 16 * {n}]",
            "adc x3, x3, xzr",
            transfer!("st" window "x8, 8 * {n}"),
            "str x3, [x8, 16 * {n}]",
        ),
    }

    // The steps of the portable kernel, with the quotient in x0.
    fn reduce(w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
        framed!(0:
            "mov x2, x1",
            divide!("x0, 0"),
            add_from!("x0, 8 * {n}"),
            "ldr x3, [x0, 16 * {n}]",
            "adc x3, x3, xzr",
            add_from!("x2, 16 * {n}"),
            "ldr x4, [x2, 24 * {n}]",
            "adc x3, x3, x4",
            "ldr x4, [x2, 24 * {n} + 16]",
            each_limb!(".if .Lj == ({n} - 1)", "umulh x0, limb, x4", ".endif"),
            "madd x0, x3, x4, x0",
            "lsr x0, x0, {fraction}",
            each_limb!("mul x4, x0, factor", chain!(sub, "0", "limb, limb, x4")),
            "sbc x3, x3, xzr",
            each_limb!(".if .Lj", chain!(sub, "1", "limb, limb, x4"), ".endif", "umulh x4, x0, factor"),
            "sbc x3, x3, x4",
            subtract_once!(),
        ),
        fraction = const QUOTIENT_FRACTION_BITS,
    }

    fn reduce_product(w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
        framed!(0: "mov x2, x1", reduce_product!("x0, 0")),
    }

    fn wide_sub(a: &Wide<N>, b: &Wide<N>) -> Wide<N> {
        lines!(wide_difference!("x0", "x1"), "ret"),
    }

    fn wide_sub_both(a: &Wide<N>, b: &Wide<N>, c: &Wide<N>) -> Wide<N> {
        lines!(wide_difference!("x0", "x1"), wide_difference!("x8", "x2"), "ret"),
    }
}

kernels! {
    pub(super) fn quadratic_product<const N: usize>(a0: &[u64; N], a1: &[u64; N], b0: &[u64; N], b1: &[u64; N], twice: bool) -> [Wide<N>; 2] {
        portable::karatsuba(&const { super::assembly() }, [a0, a1], [b0, b1], twice)
    }
}
