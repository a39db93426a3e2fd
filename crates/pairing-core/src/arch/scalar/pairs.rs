//! Kernels that reduce both coefficients of a quadratic extension in one call.

use super::{Modulus, Wide, kernels};
use crate::arch::host;
use crate::arch::state::State;

/// The reductions of [`Kernels`](super::Kernels), on two values. `p` must be below `R / 2`.
#[derive(Clone, Copy)]
pub struct PairKernels<const N: usize> {
    pub reduce: kernel!((&[Wide<N>; 2], &Modulus<N>) -> [[u64; N]; 2]),
    pub reduce_plus: kernel!((&[Wide<N>; 2], &Modulus<N>, i64, &[[u64; N]; 2]) -> [[u64; N]; 2]),
    /// For `|w| < p R`, of either sign.
    pub reduce_product: kernel!((&[Wide<N>; 2], &Modulus<N>) -> [[u64; N]; 2]),
}

kernels! {
    fn reduce_each<const N: usize>(w: &[Wide<N>; 2], m: &Modulus<N>) -> [[u64; N]; 2] {
        [(kernels().reduce)(&w[0], m), (kernels().reduce)(&w[1], m)]
    }

    fn reduce_each_plus<const N: usize>(w: &[Wide<N>; 2], m: &Modulus<N>, k: i64, a: &[[u64; N]; 2]) -> [[u64; N]; 2] {
        [(kernels().reduce_plus)(&w[0], m, k, &a[0]), (kernels().reduce_plus)(&w[1], m, k, &a[1])]
    }
}

impl<const N: usize> PairKernels<N> {
    /// Whether this host has assembly at this size. Without it, a pair gains nothing.
    pub const EXIST: bool = host::pair_assembly::<N>().is_some();

    const ONE_BY_ONE: Self =
        Self { reduce: reduce_each, reduce_plus: reduce_each_plus, reduce_product: reduce_each };

    /// Indexed by [`ScalarTable`](crate::arch::state::ScalarTable).
    const ALL: &[Self; 4] = &[
        Self::ONE_BY_ONE,
        Self::ONE_BY_ONE,
        match host::pair_assembly() {
            Some(assembly) => assembly,
            None => Self::ONE_BY_ONE,
        },
        Self::ONE_BY_ONE,
    ];

    /// Those of the current back end.
    #[inline(always)]
    pub fn current() -> &'static Self {
        &Self::ALL[State::peek().table()]
    }
}
