//! One table of 64-bit kernels for each back end.
//!
//! A call through a table costs no branch at the call site, which lets the compiler build each
//! result in its final place instead of copying it there.

use super::narrow::Narrow;
use super::{Modulus, Wide, portable};
use crate::arch::state::State;
use crate::arch::{Backend, host};
use ark_ff::MontConfig;

/// Arithmetic on `N` limbs. Kernels that take the modulus take and return values below it.
/// Unreduced products take sums of `2^MOST_SLACK` of those, and a multiple `k` is below `2^32`.
#[derive(Clone, Copy)]
pub struct Kernels<const N: usize> {
    pub add: kernel!((&[u64; N], &[u64; N], &Modulus<N>) -> [u64; N]),
    pub sub: kernel!((&[u64; N], &[u64; N], &Modulus<N>) -> [u64; N]),
    /// `a + b`, which must be below `R`.
    pub add_unreduced: kernel!((&[u64; N], &[u64; N]) -> [u64; N]),
    /// `a b / R mod p`.
    pub mul: kernel!((&[u64; N], &[u64; N], &Modulus<N>) -> [u64; N]),
    pub square: kernel!((&[u64; N], &Modulus<N>) -> [u64; N]),
    pub mul_wide: kernel!((&[u64; N], &[u64; N]) -> Wide<N>),
    pub square_wide: kernel!((&[u64; N]) -> Wide<N>),
    /// `mul_wide`, into an existing value.
    pub set_product: kernel!((&mut Wide<N>, &[u64; N], &[u64; N]) -> ()),
    pub set_square: kernel!((&mut Wide<N>, &[u64; N]) -> ()),
    /// `a b + sum`: the step of a sum of products.
    pub mul_add_wide: kernel!((&[u64; N], &[u64; N], &Wide<N>) -> Wide<N>),
    /// `(a0 + a1 X)(b0 + b1 X)` for `X^2 = -2` if the flag is set and `X^2 = -1` if not, in one
    /// call. `a0 + a1` and `b0 + b1` must be below `R`.
    pub quadratic_product: kernel!((&[u64; N], &[u64; N], &[u64; N], &[u64; N], bool) -> [Wide<N>; 2]),
    /// `w / R mod p`, for `w` within `WIDE_BOUND_BITS`.
    pub reduce: kernel!((&Wide<N>, &Modulus<N>) -> [u64; N]),
    /// `w / R + k a mod p`, within the same bound.
    pub reduce_plus: kernel!((&Wide<N>, &Modulus<N>, i64, &[u64; N]) -> [u64; N]),
    /// `w / R mod p`, for `0 <= w < p R`.
    pub reduce_product: kernel!((&Wide<N>, &Modulus<N>) -> [u64; N]),
    pub wide_add: kernel!((&Wide<N>, &Wide<N>) -> Wide<N>),
    pub wide_sub: kernel!((&Wide<N>, &Wide<N>) -> Wide<N>),
    /// `a - b - c`.
    pub wide_sub_both: kernel!((&Wide<N>, &Wide<N>, &Wide<N>) -> Wide<N>),
    /// `a + b + c`.
    pub wide_add_both: kernel!((&Wide<N>, &Wide<N>, &Wide<N>) -> Wide<N>),
    /// `a + b - c`.
    pub wide_add_sub: kernel!((&Wide<N>, &Wide<N>, &Wide<N>) -> Wide<N>),
    /// `a + k b`.
    pub wide_add_scaled: kernel!((&Wide<N>, u64, &Wide<N>) -> Wide<N>),
    /// `a - k b`.
    pub wide_sub_scaled: kernel!((&Wide<N>, u64, &Wide<N>) -> Wide<N>),
}

/// The table whose kernels are the functions of the same names in a module.
macro_rules! table {
    ($($module:ident)::+) => {{
        use $($module)::+ as module;
        Kernels {
            add: module::add,
            sub: module::sub,
            add_unreduced: module::add_unreduced,
            mul: module::mul,
            square: module::square,
            mul_wide: module::mul_wide,
            square_wide: module::square_wide,
            set_product: module::set_product,
            set_square: module::set_square,
            mul_add_wide: module::mul_add_wide,
            quadratic_product: module::quadratic_product,
            reduce: module::reduce,
            reduce_plus: module::reduce_plus,
            reduce_product: module::reduce_product,
            wide_add: module::wide_add,
            wide_sub: module::wide_sub,
            wide_sub_both: module::wide_sub_both,
            wide_add_both: module::wide_add_both,
            wide_add_sub: module::wide_add_sub,
            wide_add_scaled: module::wide_add_scaled,
            wide_sub_scaled: module::wide_sub_scaled,
        }
    }};
}
pub(in crate::arch) use table;

impl<const N: usize> Kernels<N> {
    pub const PORTABLE: Self = table!(portable);

    /// Indexed by [`ScalarTable`](crate::arch::state::ScalarTable).
    const ALL: &[Self; 4] = &[
        Self { mul: detecting::mul, reduce: detecting::reduce, ..Self::PORTABLE },
        Self::PORTABLE,
        host::assembly(),
        #[cfg(feature = "testing")]
        table!(super::counting),
        #[cfg(not(feature = "testing"))]
        Self::PORTABLE,
    ];
}

/// The kernels of the current back end.
#[inline(always)]
pub fn kernels<const N: usize>() -> &'static Kernels<N> {
    if const { !matches!(host::ASSEMBLY, Backend::Portable) || cfg!(feature = "testing") } {
        &Kernels::ALL[State::peek().table()]
    } else {
        &Kernels::PORTABLE
    }
}

/// Whether a sum of so many limbs costs no more than a call.
pub const fn is_short(limbs: usize) -> bool {
    limbs <= 4 && host::HAS_CARRY_FLAG
}

/// The kernels for sums. Short ones are the portable ones, which the compiler can inline.
#[inline(always)]
pub fn sum_kernels<const N: usize>() -> &'static Kernels<N> {
    if const { is_short(N) } && !State::is_counting() {
        return &Kernels::PORTABLE;
    }
    kernels()
}

/// The kernels for one field. With a narrow multiplier, its products are its own.
#[inline(always)]
pub fn field_kernels<T: MontConfig<N>, const N: usize>() -> &'static Kernels<N> {
    if const { host::IS_NARROW } && !State::is_counting() {
        return const { &Narrow::<T, N>::KERNELS };
    }
    kernels()
}

/// A program starts on portable kernels, and its first product chooses the back end.
mod detecting {
    use super::{Modulus, Wide, portable};
    use crate::arch::backend;

    kernels! {
        pub fn mul<const N: usize>(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
            backend();
            portable::mul(a, b, m)
        }

        pub fn reduce<const N: usize>(w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
            backend();
            portable::reduce(w, m)
        }
    }
}
