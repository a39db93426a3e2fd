//! The pieces of the AArch64 kernels, as text that the assembler unrolls for `{n}` limbs.
//!
//! A *window* of `n` registers holds a running sum, and `n` more hold a *factor*. x3 is the
//! multiplier of a row or a top limb, x4 is scratch, x2 points at the modulus and x8 at the result.
//! x18 and x29 are left alone, as Apple's systems require. There `;` starts a comment, so each
//! instruction has a line.

macro_rules! lines {
    ($($line:expr),* $(,)?) => { concat!($($line, "\n"),*) };
}

/// The lines for each limb `.Lj`. `limb` and `factor` name its two registers, and `below` and
/// `before` those of the limb before. The last factor takes x1, so it is loaded last.
macro_rules! each_limb {
    ($($line:expr),* $(,)?) => {
        each_limb!(@ lines!($($line),*);
            0 x5 x6 xzr xzr, 1 x7 x9 x5 x6, 2 x10 x11 x7 x9, 3 x12 x13 x10 x11,
            4 x14 x15 x12 x13, 5 x16 x17 x14 x15, 6 x19 x20 x16 x17, 7 x21 x22 x19 x20,
            8 x23 x24 x21 x22, 9 x25 x26 x23 x24, 10 x27 x28 x25 x26, 11 x30 x1 x27 x28
        )
    };
    (@ $text:expr; $($j:literal $limb:ident $factor:ident $below:ident $before:ident),*) => {
        concat!($(
            ".if ", $j, " < {n}\n.set .Lj, ", $j,
            "\nlimb .req ", stringify!($limb), "\nfactor .req ", stringify!($factor),
            "\nbelow .req ", stringify!($below), "\nbefore .req ", stringify!($before), "\n",
            $text,
            ".unreq limb\n.unreq factor\n.unreq below\n.unreq before\n.endif\n",
        )*)
    };
}

/// The lines for each `.Li` below a count.
macro_rules! repeat {
    ($count:literal: $($line:expr),* $(,)?) => {
        lines!(".set .Li, 0", concat!(".rept ", $count), $($line,)* ".set .Li, .Li + 1", ".endr")
    };
}

/// One link of a chain of carries, which starts at the limb `$first`.
macro_rules! chain {
    (add, $($rest:tt)*) => { chain!("adds ", "adcs ", $($rest)*) };
    (sub, $($rest:tt)*) => { chain!("subs ", "sbcs ", $($rest)*) };
    ($start:literal, $next:literal, $first:literal, $operands:literal) => {
        lines!(
            concat!(".if .Lj == ", $first),
            concat!($start, $operands),
            ".else",
            concat!($next, $operands),
            ".endif",
        )
    };
}

/// Loads (`"ld"`) or stores (`"st"`) the window or the factor, two limbs at a time.
macro_rules! transfer {
    ($op:literal window $address:expr) => {
        transfer!($op, "below", "limb", $address)
    };
    ($op:literal factor $address:expr) => {
        transfer!($op, "before", "factor", $address)
    };
    ($op:literal, $even:literal, $odd:literal, $address:expr) => {
        each_limb!(
            ".if .Lj & 1",
            concat!($op, "p ", $even, ", ", $odd, ", [", $address, " + 8 * .Lj - 8]"),
            ".elseif .Lj == ({n} - 1)",
            concat!($op, "r ", $odd, ", [", $address, " + 8 * .Lj]"),
            ".endif",
        )
    };
}

/// A whole function. Its frame has the callee-saved registers that the limbs take, and if
/// `$buffer` is 1, a product at `.Lbuffer`.
macro_rules! framed {
    ($buffer:literal: $($line:expr),* $(,)?) => {
        lines!(
            ".set .Lbuffer, 0",
            ".if {n} > 6",
            ".set .Lbuffer, 16 * ({n} - 6)",
            ".endif",
            concat!(".set .Lframe, .Lbuffer + 16 * {n} * ", $buffer),
            ".if .Lframe",
            "sub sp, sp, .Lframe",
            ".endif",
            framed!(@saved "stp"),
            $($line,)*
            framed!(@saved "ldp"),
            ".if .Lframe",
            "add sp, sp, .Lframe",
            ".endif",
            "ret",
        )
    };
    (@saved $op:literal) => {
        each_limb!(".if .Lj >= 6", concat!($op, " limb, factor, [sp, 16 * (.Lj - 6)]"), ".endif")
    };
}

/// Adds x3 times the factor, from its limb `.Lfirst` up, to the window, and moves that down one
/// limb. Limb 0 is the caller's, who leaves its carry. If `.Lempty`, the window counts as zero.
///
/// There is one carry flag, so the low halves of the products make one pass and the high ones another.
macro_rules! row {
    () => {
        lines!(
            each_limb!(
                ".if (.Lj > 0) && (.Lj >= .Lfirst)",
                ".if .Lempty",
                "mul below, x3, factor",
                ".else",
                "mul x4, x3, factor",
                chain!(add, ".Lfirst", "below, limb, x4"),
                ".endif",
                ".endif",
                ".if (.Lj == ({n} - 1)) && .Lempty",
                "mov limb, xzr",
                ".elseif .Lj == ({n} - 1)",
                "cset limb, cs",
                ".endif",
            ),
            each_limb!(
                ".if .Lj >= .Lfirst",
                "umulh x4, x3, factor",
                chain!(add, ".Lfirst", "limb, limb, x4"),
                ".endif",
            ),
            ".set .Lempty, 0",
        )
    };
}

/// The product of the limbs at x0 and x1, plus the window unless `$empty`. Its low half goes to
/// `$low`, and its high half stays in the window.
macro_rules! product {
    ($low:literal, $empty:literal) => {
        lines!(
            transfer!("ld" factor "x1, 0"),
            ".set .Lfirst, 0",
            concat!(".set .Lempty, ", $empty),
            repeat!("{n}":
                "ldr x3, [x0, 8 * .Li]",
                "mul x4, x3, x6",
                ".if .Lempty == 0",
                "adds x4, x5, x4",
                ".endif",
                concat!("str x4, [", $low, " + 8 * .Li]"),
                row!(),
            ),
        )
    };
}

/// The square of the limbs at x0, at `$out`. Each row of cross products completes two limbs, and a
/// last pass doubles them and adds the diagonal.
macro_rules! square {
    ($out:literal) => {
        lines!(
            transfer!("ld" factor "x0, 0"),
            ".set .Lempty, 1",
            repeat!("{n} - 1":
                ".set .Lfirst, .Li + 1",
                each_limb!(".if .Lj == .Li", "mov x3, factor", ".endif"),
                row!(),
                each_limb!(".if .Lj == .Lfirst", concat!("stp below, limb, [", $out, " + 16 * .Li + 8]"), ".endif"),
            ),
            "mov x7, xzr",
            each_limb!(
                "mov x10, x7",
                ".if .Lj == 0",
                "mov x5, xzr",
                concat!("ldr x7, [", $out, " + 8]"),
                ".elseif .Lj == ({n} - 1)",
                concat!("ldr x5, [", $out, " + 16 * .Lj]"),
                "mov x7, xzr",
                ".else",
                concat!("ldp x5, x7, [", $out, " + 16 * .Lj]"),
                ".endif",
                "extr x3, x5, x10, 63",
                "extr x0, x7, x5, 63",
                "mul x4, factor, factor",
                chain!(add, "0", "x3, x3, x4"),
                "umulh x4, factor, factor",
                "adcs x0, x0, x4",
                concat!("stp x3, x0, [", $out, " + 16 * .Lj]"),
            ),
        )
    };
}

/// Montgomery's division of the limbs at `$low` by `R`, into the window. It leaves `p` as the factor.
macro_rules! divide {
    ($low:literal) => {
        lines!(
            transfer!("ld" window $low),
            transfer!("ld" factor "x2, 0"),
            ".set .Lfirst, 0",
            ".set .Lempty, 0",
            // The lowest limb of the sum is zero, so it carries unless the window's was zero too.
            repeat!("{n}": "ldr x4, [x2, 24 * {n} + 8]", "mul x3, x5, x4", "cmp x5, 1", row!()),
        )
    };
}

/// Adds the limbs at `$address` to the window, and leaves the carry.
macro_rules! add_from {
    ($address:expr) => {
        each_limb!(
            concat!("ldr x4, [", $address, " + 8 * .Lj]"),
            chain!(add, "0", "limb, limb, x4")
        )
    };
}

/// Stores `x3 R + window mod p`, for a value below `2p` and `p` as the factor.
macro_rules! subtract_once {
    () => {
        lines!(
            each_limb!(chain!(sub, "0", "factor, limb, factor")),
            "sbcs xzr, x3, xzr",
            each_limb!("csel limb, limb, factor, cc"),
            transfer!("st" window "x8, 0"),
        )
    };
}

/// Stores the reduction of the product at `$product`.
macro_rules! reduce_product {
    ($product:literal) => {
        lines!(
            divide!($product),
            add_from!(concat!($product, " + 8 * {n}")),
            "cset x3, cs",
            subtract_once!()
        )
    };
}

/// Stores the difference of the wide numbers at `$a` and `$b`.
macro_rules! wide_difference {
    ($a:literal, $b:literal) => {
        lines!(
            ".set .Lj, 0",
            ".rept {n}",
            concat!("ldp x4, x5, [", $a, ", 8 * .Lj]"),
            concat!("ldp x6, x7, [", $b, ", 8 * .Lj]"),
            chain!(sub, "0", "x4, x4, x6"),
            "sbcs x5, x5, x7",
            "stp x4, x5, [x8, 8 * .Lj]",
            ".set .Lj, .Lj + 2",
            ".endr",
            concat!("ldr x4, [", $a, ", 16 * {n}]"),
            concat!("ldr x6, [", $b, ", 16 * {n}]"),
            "sbc x4, x4, x6",
            "str x4, [x8, 16 * {n}]",
        )
    };
}
