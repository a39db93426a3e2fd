//! The vector kernels, written once over [`Isa`].
//!
//! Everything here is inlined into one function for each entry of [`LaneKernels`], so it uses
//! plain loops: a closure would be compiled without the target features.
#![allow(clippy::needless_range_loop)]

use super::modulus::{LaneModulus, RECIPROCAL_SHIFT};
use super::{Isa, LANES, LIMB_BITS, LIMB_MASK, Row, Vector, WideVector};
use crate::arch::unroll::filled;

/// A loop over the limbs in the registers of `I`.
macro_rules! each_limb {
    ($j:ident < $n:expr, $body:block) => {
        $crate::arch::unroll::each_register!(
            I, $j < $n, [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23], $body
        )
    };
}

/// Arithmetic on vectors of `L` limbs.
#[allow(clippy::type_complexity)]
pub struct LaneKernels<const L: usize> {
    pub add: fn(&Vector<L>, &Vector<L>, &LaneModulus<L>) -> Vector<L>,
    pub sub: fn(&Vector<L>, &Vector<L>, &LaneModulus<L>) -> Vector<L>,
    pub sub_both: fn(&Vector<L>, &Vector<L>, &Vector<L>, &LaneModulus<L>) -> Vector<L>,
    /// `a + k b`, for `|k| < 2^10`.
    pub add_scaled: fn(&Vector<L>, i64, &Vector<L>, &LaneModulus<L>) -> Vector<L>,
    pub mul: fn(&Vector<L>, &Vector<L>, &LaneModulus<L>) -> Vector<L>,
    pub square: fn(&Vector<L>, &LaneModulus<L>) -> Vector<L>,
    /// The representative below `p`.
    pub canonical: fn(&Vector<L>, &LaneModulus<L>) -> Vector<L>,
    /// `a b + sum`, with limbs carried to about 52 bits.
    pub mul_add_wide: fn(&Vector<L>, &Vector<L>, &WideVector<L>) -> WideVector<L>,
    /// `a + k b`, with no carries.
    pub wide_add_scaled: fn(&WideVector<L>, i64, &WideVector<L>) -> WideVector<L>,
    pub wide_sub_both: fn(&WideVector<L>, &WideVector<L>, &WideVector<L>) -> WideVector<L>,
    pub reduce: fn(&WideVector<L>, &LaneModulus<L>) -> Vector<L>,
    /// Each lane takes the element at its place in a list.
    pub gather: fn(&mut Vector<L>, &[[u64; L]], &[usize; LANES]),
    pub scatter: fn(&Vector<L>, &mut [[u64; L]], &[usize; LANES]),
}

/// The table whose entries `$wrap!(kernel, arguments => result)` makes.
macro_rules! lane_table {
    ($wrap:ident) => {{
        use $crate::arch::radix52::{LANES, LaneModulus, Vector, WideVector, kernels as k, transposes};
        LaneKernels {
            add: $wrap!(k::add, a: &Vector<L>, b: &Vector<L>, m: &LaneModulus<L> => Vector<L>),
            sub: $wrap!(k::sub, a: &Vector<L>, b: &Vector<L>, m: &LaneModulus<L> => Vector<L>),
            sub_both: $wrap!(k::sub_both, a: &Vector<L>, b: &Vector<L>, c: &Vector<L>, m: &LaneModulus<L> => Vector<L>),
            add_scaled: $wrap!(k::add_scaled, a: &Vector<L>, n: i64, b: &Vector<L>, m: &LaneModulus<L> => Vector<L>),
            mul: $wrap!(k::mul, a: &Vector<L>, b: &Vector<L>, m: &LaneModulus<L> => Vector<L>),
            square: $wrap!(k::square, a: &Vector<L>, m: &LaneModulus<L> => Vector<L>),
            canonical: $wrap!(k::canonical, a: &Vector<L>, m: &LaneModulus<L> => Vector<L>),
            mul_add_wide: $wrap!(k::mul_add_wide, a: &Vector<L>, b: &Vector<L>, c: &WideVector<L> => WideVector<L>),
            wide_add_scaled: $wrap!(k::wide_add_scaled, a: &WideVector<L>, n: i64, b: &WideVector<L> => WideVector<L>),
            wide_sub_both: $wrap!(k::wide_sub_both, a: &WideVector<L>, b: &WideVector<L>, c: &WideVector<L> => WideVector<L>),
            reduce: $wrap!(k::reduce, a: &WideVector<L>, m: &LaneModulus<L> => Vector<L>),
            gather: $wrap!(transposes::gather, a: &mut Vector<L>, list: &[[u64; L]], places: &[usize; LANES] => ()),
            scatter: $wrap!(transposes::scatter, a: &Vector<L>, list: &mut [[u64; L]], places: &[usize; LANES] => ()),
        }
    }};
}
#[allow(unused_imports, reason = "for the hosts that have IFMA")]
pub(crate) use lane_table;

#[cfg(feature = "testing")]
macro_rules! fallback {
    ($kernel:path, $($arg:ident: $ty:ty),* => $out:ty) => {
        |$($arg: $ty),*| -> $out { $kernel(super::model::Model, $($arg),*) }
    };
}

#[cfg(not(feature = "testing"))]
macro_rules! fallback {
    ($kernel:path, $($arg:ident: $ty:ty),* => $out:ty) => {
        |$(_: $ty),*| -> $out { unreachable!("the dispatcher takes no lanes that the processor lacks") }
    };
}

impl<const L: usize> LaneKernels<L> {
    /// For a processor without IFMA.
    #[allow(unused_imports, reason = "only the model calls the kernels")]
    pub const FALLBACK: Self = lane_table!(fallback);
}

type Limbs<I, const L: usize> = [<I as Isa>::Register; L];

#[inline(always)]
fn load<I: Isa, const L: usize>(i: I, a: &Vector<L>) -> Limbs<I, L> {
    let mut t = filled(i.splat(0));
    each_limb!(j < L, {
        t[j] = i.load(&a[j]);
    });
    t
}

#[inline(always)]
fn store<I: Isa, const L: usize>(i: I, t: &Limbs<I, L>) -> Vector<L> {
    let mut a = filled(Row::ZERO);
    each_limb!(j < L, {
        a[j] = i.store(t[j]);
    });
    a
}

/// Brings every limb but the top one below 2^52, and adds `carry` to the lowest.
#[inline(always)]
fn carried<I: Isa, const L: usize>(i: I, mut t: Limbs<I, L>, carry: I::Register) -> Limbs<I, L> {
    t[0] = i.add(t[0], carry);
    each_limb!(j < L - 1, {
        t[j + 1] = i.add(t[j + 1], i.shift_right(t[j], LIMB_BITS));
        t[j] = i.and(t[j], i.splat(LIMB_MASK));
    });
    t
}

/// Reduces a signed, uncarried `t` with `|t| < 2^BIAS_BITS p` to a value below `2p`.
///
/// The quotient of `t + bias` by `p` is estimated from 30 leading bits, never too high and within
/// `1 + 2^-7`; its multiple of `p` is then subtracted modulo `S`.
#[inline(always)]
fn normalized<I: Isa, const L: usize>(i: I, mut t: Limbs<I, L>, m: &LaneModulus<L>) -> Vector<L> {
    let [left, right, next] = m.leading_shifts;
    let leading =
        i.add(i.shift_right(i.shift_left(t[L - 1], left), right), i.shift_right(t[L - 2], next));
    let leading = i.add(leading, i.splat(m.leading_bias));
    let quotient =
        i.shift_right(i.mul_add_high(i.splat(0), leading, i.splat(m.reciprocal)), RECIPROCAL_SHIFT);
    each_limb!(j < L, {
        t[j] = i.mul_add_low(i.add(t[j], i.splat(m.bias[j])), quotient, i.splat(m.negated[j]));
        if j > 0 {
            t[j] = i.mul_add_high(t[j], quotient, i.splat(m.negated[j - 1]));
        }
    });
    t = carried(i, t, i.splat(0));
    t[L - 1] = i.and(t[L - 1], i.splat(LIMB_MASK));
    store(i, &t)
}

/// Adds `a b` to `window`, moves it down one limb with `incoming` on top, and returns the limb
/// that leaves.
#[inline(always)]
fn row<I: Isa, const L: usize>(
    i: I,
    window: &mut Limbs<I, L>,
    a: I::Register,
    b: &Limbs<I, L>,
    incoming: I::Register,
) -> I::Register {
    let outgoing = i.mul_add_low(window[0], a, b[0]);
    each_limb!(j < L - 1, {
        window[j] = i.mul_add_high(i.mul_add_low(window[j + 1], a, b[j + 1]), a, b[j]);
    });
    window[L - 1] = i.mul_add_high(incoming, a, b[L - 1]);
    outgoing
}

/// Montgomery's `(low + high S + k p) / S`, uncarried.
#[inline(always)]
fn divide_by_radix<I: Isa, const L: usize>(
    i: I,
    mut window: Limbs<I, L>,
    high: &Vector<L>,
    m: &LaneModulus<L>,
) -> Limbs<I, L> {
    let mut p = filled(i.splat(0));
    each_limb!(j < L, {
        p[j] = i.splat(m.p[j]);
    });
    for incoming in high {
        let k = i.mul_modular(window[0], i.splat(m.inverse));
        let outgoing = row(i, &mut window, k, &p, i.load(incoming));
        window[0] = i.add(window[0], i.shift_right(outgoing, LIMB_BITS));
    }
    window
}

#[inline(always)]
pub(crate) fn add<I: Isa, const L: usize>(
    i: I,
    a: &Vector<L>,
    b: &Vector<L>,
    m: &LaneModulus<L>,
) -> Vector<L> {
    let mut t = load(i, a);
    each_limb!(j < L, {
        t[j] = i.add(t[j], i.load(&b[j]));
    });
    normalized(i, t, m)
}

#[inline(always)]
pub(crate) fn sub<I: Isa, const L: usize>(
    i: I,
    a: &Vector<L>,
    b: &Vector<L>,
    m: &LaneModulus<L>,
) -> Vector<L> {
    let mut t = load(i, a);
    each_limb!(j < L, {
        t[j] = i.sub(t[j], i.load(&b[j]));
    });
    normalized(i, t, m)
}

#[inline(always)]
pub(crate) fn sub_both<I: Isa, const L: usize>(
    i: I,
    a: &Vector<L>,
    b: &Vector<L>,
    c: &Vector<L>,
    m: &LaneModulus<L>,
) -> Vector<L> {
    normalized(i, load(i, &minus_both(i, a, b, c)), m)
}

#[inline(always)]
fn plus_multiple<I: Isa, const L: usize>(
    i: I,
    a: &Vector<L>,
    k: i64,
    b: &Vector<L>,
) -> Limbs<I, L> {
    let mut t = load(i, a);
    match k {
        1 => {
            each_limb!(j < L, {
                t[j] = i.add(t[j], i.load(&b[j]));
            });
        }
        -1 => {
            each_limb!(j < L, {
                t[j] = i.sub(t[j], i.load(&b[j]));
            });
        }
        _ => {
            each_limb!(j < L, {
                t[j] = i.add(t[j], i.mul(i.load(&b[j]), i.splat(k as u64)));
            });
        }
    }
    t
}

#[inline(always)]
pub(crate) fn add_scaled<I: Isa, const L: usize>(
    i: I,
    a: &Vector<L>,
    k: i64,
    b: &Vector<L>,
    m: &LaneModulus<L>,
) -> Vector<L> {
    normalized(i, plus_multiple(i, a, k, b), m)
}

#[inline(always)]
pub(crate) fn mul<I: Isa, const L: usize>(
    i: I,
    a: &Vector<L>,
    b: &Vector<L>,
    m: &LaneModulus<L>,
) -> Vector<L> {
    let (b, zero) = (load(i, b), i.splat(0));
    let (mut low, mut window) = (filled(zero), filled(zero));
    for j in 0..L {
        low[j] = row(i, &mut window, i.load(&a[j]), &b, zero);
    }
    store(i, &carried(i, divide_by_radix(i, low, &store(i, &window), m), zero))
}

#[inline(always)]
pub(crate) fn square<I: Isa, const L: usize>(i: I, a: &Vector<L>, m: &LaneModulus<L>) -> Vector<L> {
    let (a, zero) = (load(i, a), i.splat(0));
    let mut halves = [[zero; L]; 2];
    let t = halves.as_flattened_mut();
    // Each cross product is taken once and doubled. The compiler would not unroll a triangle.
    macro_rules! rows {
        ($($j:literal)*) => {
            const { assert!(L <= [$($j),*].len() + 1) };
            $(for k in $j + 1..L {
                t[$j + k] = i.mul_add_low(t[$j + k], a[$j % L], a[k]);
                t[$j + k + 1] = i.mul_add_high(t[$j + k + 1], a[$j % L], a[k]);
            })*
        };
    }
    rows!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22);
    each_limb!(j < L, {
        t[2 * j] = i.mul_add_low(i.add(t[2 * j], t[2 * j]), a[j], a[j]);
        t[2 * j + 1] = i.mul_add_high(i.add(t[2 * j + 1], t[2 * j + 1]), a[j], a[j]);
    });
    let [low, high] = halves;
    store(i, &carried(i, divide_by_radix(i, low, &store(i, &high), m), zero))
}

#[inline(always)]
pub(crate) fn canonical<I: Isa, const L: usize>(
    i: I,
    a: &Vector<L>,
    m: &LaneModulus<L>,
) -> Vector<L> {
    let mut t = load(i, a);
    each_limb!(j < L, {
        t[j] = i.sub(t[j], i.splat(m.p[j]));
    });
    t = carried(i, t, i.splat(0));
    let negative = i.shift_right(t[L - 1], 63);
    each_limb!(j < L, {
        t[j] = i.add(t[j], i.and(negative, i.splat(m.p[j])));
    });
    store(i, &carried(i, t, i.splat(0)))
}

#[inline(always)]
pub(crate) fn mul_add_wide<I: Isa, const L: usize>(
    i: I,
    a: &Vector<L>,
    b: &Vector<L>,
    [low, high]: &WideVector<L>,
) -> WideVector<L> {
    let (b, mut window) = (load(i, b), load(i, low));
    let (mut low, mut carry) = ([Row::ZERO; L], i.splat(0));
    for j in 0..L {
        let outgoing = i.add(row(i, &mut window, i.load(&a[j]), &b, i.load(&high[j])), carry);
        carry = i.shift_right(outgoing, LIMB_BITS);
        low[j] = i.store(i.and(outgoing, i.splat(LIMB_MASK)));
    }
    [low, store(i, &carried(i, window, carry))]
}

#[inline(always)]
pub(crate) fn wide_add_scaled<I: Isa, const L: usize>(
    i: I,
    a: &WideVector<L>,
    k: i64,
    b: &WideVector<L>,
) -> WideVector<L> {
    [store(i, &plus_multiple(i, &a[0], k, &b[0])), store(i, &plus_multiple(i, &a[1], k, &b[1]))]
}

#[inline(always)]
fn minus_both<I: Isa, const L: usize>(
    i: I,
    a: &Vector<L>,
    b: &Vector<L>,
    c: &Vector<L>,
) -> Vector<L> {
    let mut t = load(i, a);
    each_limb!(j < L, {
        t[j] = i.sub(t[j], i.add(i.load(&b[j]), i.load(&c[j])));
    });
    store(i, &t)
}

#[inline(always)]
pub(crate) fn wide_sub_both<I: Isa, const L: usize>(
    i: I,
    a: &WideVector<L>,
    b: &WideVector<L>,
    c: &WideVector<L>,
) -> WideVector<L> {
    [minus_both(i, &a[0], &b[0], &c[0]), minus_both(i, &a[1], &b[1], &c[1])]
}

#[inline(always)]
pub(crate) fn reduce<I: Isa, const L: usize>(
    i: I,
    [low, high]: &WideVector<L>,
    m: &LaneModulus<L>,
) -> Vector<L> {
    normalized(i, divide_by_radix(i, load(i, low), high, m), m)
}
