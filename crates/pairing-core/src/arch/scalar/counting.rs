//! A back end for tests: the portable kernels, counted for each thread.

use super::{Modulus, Wide, portable};
use crate::arch::state::State;
use core::cell::Cell;

/// Operations in the prime field. A reduced product is one product and one reduction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Unreduced products, squares included.
    pub products: u64,
    pub reductions: u64,
    /// Sums and differences, single or double width.
    pub additions: u64,
}

std::thread_local! {
    static COUNTS: Cell<Counts> = Cell::default();
}

/// The counts of this thread since the last call.
pub fn take_counts() -> Counts {
    COUNTS.take()
}

/// Counts additions that are inlined rather than called through a table.
#[inline]
pub(crate) fn count_additions(count: usize) {
    if State::is_counting() {
        COUNTS.set(Counts { additions: COUNTS.get().additions + count as u64, ..COUNTS.get() });
    }
}

macro_rules! counted {
    ($($name:ident($($arg:ident: $ty:ty),*) $(-> $out:ty)?: $($counter:ident),+;)*) => {kernels! {$(
        pub(super) fn $name<const N: usize>($($arg: $ty),*) $(-> $out)? {
            let mut counts = COUNTS.get();
            $(counts.$counter += 1;)+
            COUNTS.set(counts);
            portable::$name($($arg),*)
        }
    )*}};
}

counted! {
    add(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N]: additions;
    sub(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N]: additions;
    add_unreduced(a: &[u64; N], b: &[u64; N]) -> [u64; N]: additions;
    mul(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N]: products, reductions;
    square(a: &[u64; N], m: &Modulus<N>) -> [u64; N]: products, reductions;
    mul_wide(a: &[u64; N], b: &[u64; N]) -> Wide<N>: products;
    square_wide(a: &[u64; N]) -> Wide<N>: products;
    set_product(out: &mut Wide<N>, a: &[u64; N], b: &[u64; N]): products;
    set_square(out: &mut Wide<N>, a: &[u64; N]): products;
    mul_add_wide(a: &[u64; N], b: &[u64; N], sum: &Wide<N>) -> Wide<N>: products, additions;
    quadratic_product(a0: &[u64; N], a1: &[u64; N], b0: &[u64; N], b1: &[u64; N], twice: bool) -> [Wide<N>; 2]:
        products, products, products, additions, additions, additions, additions, additions;
    reduce(w: &Wide<N>, m: &Modulus<N>) -> [u64; N]: reductions;
    reduce_plus(w: &Wide<N>, m: &Modulus<N>, k: i64, a: &[u64; N]) -> [u64; N]: reductions, additions;
    reduce_product(w: &Wide<N>, m: &Modulus<N>) -> [u64; N]: reductions;
    wide_add(a: &Wide<N>, b: &Wide<N>) -> Wide<N>: additions;
    wide_sub(a: &Wide<N>, b: &Wide<N>) -> Wide<N>: additions;
    wide_sub_both(a: &Wide<N>, b: &Wide<N>, c: &Wide<N>) -> Wide<N>: additions, additions;
    wide_add_both(a: &Wide<N>, b: &Wide<N>, c: &Wide<N>) -> Wide<N>: additions, additions;
    wide_add_sub(a: &Wide<N>, b: &Wide<N>, c: &Wide<N>) -> Wide<N>: additions, additions;
    wide_add_scaled(a: &Wide<N>, k: u64, b: &Wide<N>) -> Wide<N>: additions;
    wide_sub_scaled(a: &Wide<N>, k: u64, b: &Wide<N>) -> Wide<N>: additions;
}
