//! The [`Ring`] of one prime field element. Debug builds check every bound.

use super::sums::{called, inlined, summed};
use super::{Mont, PrimeConfig};
use crate::arch::scalar::{
    MOST_ADDENDS, MOST_SLACK, PairKernels, Unreduced, Wide, as_elements, as_limbs, as_pair,
    as_quadratic, field_kernels, is_short, plain_sum, set_wide_sum,
};
use crate::field::Extension;
use crate::field::ring::{Base, Flat, Linear, Ring, SmallConstant, base_items};
use crate::field::tower::Quadratic;
use ark_ff::{BigInt, Field};

#[inline(always)]
pub(super) fn reduced<C: PrimeConfig<N>, const N: usize>(a: &Mont<C, N>) -> &[u64; N] {
    debug_assert!(C::KERNEL_MODULUS.is_reduced(&a.0.0), "an operand is not reduced");
    &a.0.0
}

#[inline(always)]
fn bounded<C: PrimeConfig<N>, const N: usize>(wide: &Unreduced<N>) -> &Wide<N> {
    assert!(C::KERNEL_MODULUS.reduces_wide_sums(), "the top limb of this modulus is too short");
    debug_assert!(C::KERNEL_MODULUS.is_within_bound(&wide.0), "a sum of products is too large");
    &wide.0
}

#[inline(always)]
fn bounded_pair<C: PrimeConfig<N>, X, const N: usize>(
    wide: &Quadratic<Unreduced<N>, X>,
) -> &[Wide<N>; 2] {
    let pair = as_pair(wide);
    debug_assert!(
        pair.iter().all(|w| C::KERNEL_MODULUS.is_within_bound(w)),
        "a sum of products is too large"
    );
    pair
}

pub(super) fn sum_fits<const N: usize>(a: &[u64; N], b: &[u64; N]) -> bool {
    a[N - 1].checked_add(b[N - 1]).is_some_and(|top| top < u64::MAX)
}

#[inline(always)]
pub(super) fn element<C: PrimeConfig<N>, const N: usize>(limbs: [u64; N]) -> Mont<C, N> {
    Mont::new_unchecked(BigInt(limbs))
}

/// Whether both coefficients of a quadratic level are reduced in one call.
const fn takes_pairs<C: PrimeConfig<N>, const N: usize>() -> bool {
    PairKernels::<N>::EXIST && Mont::<C, N>::SLACK >= 2 && C::KERNEL_MODULUS.reduces_wide_sums()
}

impl<C: PrimeConfig<N>, const N: usize> Flat for Mont<C, N> {
    base_items!(Flat);
}

impl<C: PrimeConfig<N>, const N: usize> Ring for Mont<C, N> {
    type Wide = Unreduced<N>;
    const SLACK: i32 = match C::MODULUS.0[N - 1].leading_zeros() {
        spare @ ..MOST_SLACK => spare as i32,
        _ => MOST_SLACK as i32,
    };

    base_items!(Ring);

    #[inline(always)]
    fn quadratic_product<X: Extension>(
        a: &Quadratic<Self, X>,
        b: &Quadratic<Self, X>,
    ) -> Quadratic<Unreduced<N>, X> {
        if Self::SLACK == 0 || !matches!(X::NON_RESIDUE, SmallConstant(-1 | -2, 0)) {
            return a.karatsuba(b);
        }
        debug_assert!(
            sum_fits(&a.c0.0.0, &a.c1.0.0) && sum_fits(&b.c0.0.0, &b.c1.0.0),
            "an unreduced sum overflows"
        );
        as_quadratic((field_kernels::<C, N>().quadratic_product)(
            &a.c0.0.0,
            &a.c1.0.0,
            &b.c0.0.0,
            &b.c1.0.0,
            X::NON_RESIDUE.0 == -2,
        ))
    }

    #[inline(always)]
    fn reduce_pair<X: Extension>(wide: &Quadratic<Unreduced<N>, X>) -> Quadratic<Self, X> {
        if const { !takes_pairs::<C, N>() } {
            return Quadratic::new(Self::reduce(&wide.c0), Self::reduce(&wide.c1));
        }
        as_elements((PairKernels::current().reduce)(
            bounded_pair::<C, X, N>(wide),
            C::KERNEL_MODULUS,
        ))
    }

    #[inline(always)]
    fn reduce_pair_plus<X: Extension>(
        wide: &Quadratic<Unreduced<N>, X>,
        k: i64,
        addend: &Quadratic<Self, X>,
    ) -> Quadratic<Self, X> {
        let (w, a) = (wide, addend);
        if const { !takes_pairs::<C, N>() } {
            return Quadratic::new(
                Self::reduce_plus(&w.c0, k, &a.c0),
                Self::reduce_plus(&w.c1, k, &a.c1),
            );
        }
        debug_assert!(k.unsigned_abs() <= MOST_ADDENDS);
        debug_assert!(as_limbs(a).iter().all(|a| C::KERNEL_MODULUS.is_reduced(a)));
        let kernel = PairKernels::current().reduce_plus;
        as_elements(kernel(bounded_pair::<C, X, N>(w), C::KERNEL_MODULUS, k, as_limbs(a)))
    }

    /// Over `Fp(i)` each coefficient is below `2 p^2`, and so below `p R`.
    #[inline(always)]
    fn reduce_pair_product<X: Extension>(wide: &Quadratic<Unreduced<N>, X>) -> Quadratic<Self, X> {
        if const { !(takes_pairs::<C, N>() && Quadratic::<Self, X>::HAS_I) } {
            return Ring::reduce(wide);
        }
        let (pair, modulus) = (as_pair(wide), C::KERNEL_MODULUS);
        debug_assert!(pair.iter().all(|w| modulus.is_product(w)), "a product is too large");
        as_elements((PairKernels::current().reduce_product)(pair, modulus))
    }

    #[inline(never)]
    fn times(&self, other: &Self) -> Self {
        element((field_kernels::<C, N>().mul)(reduced(self), reduced(other), C::KERNEL_MODULUS))
    }

    #[inline(never)]
    fn squared(&self) -> Self {
        element((field_kernels::<C, N>().square)(reduced(self), C::KERNEL_MODULUS))
    }

    #[inline(never)]
    fn times_wide(&self, other: &Self) -> Unreduced<N> {
        Unreduced((field_kernels::<C, N>().mul_wide)(&self.0.0, &other.0.0))
    }

    #[inline(never)]
    fn squared_wide(&self) -> Unreduced<N> {
        Unreduced((field_kernels::<C, N>().square_wide)(&self.0.0))
    }

    #[inline(never)]
    fn times_add(&self, other: &Self, sum: &Unreduced<N>) -> Unreduced<N> {
        Unreduced((field_kernels::<C, N>().mul_add_wide)(&self.0.0, &other.0.0, &sum.0))
    }

    #[inline(never)]
    fn reduce(wide: &Unreduced<N>) -> Self {
        element((field_kernels::<C, N>().reduce)(bounded::<C, N>(wide), C::KERNEL_MODULUS))
    }

    #[inline(never)]
    fn reduce_plus(wide: &Unreduced<N>, k: i64, addend: &Self) -> Self {
        debug_assert!(k.unsigned_abs() <= MOST_ADDENDS);
        element((field_kernels::<C, N>().reduce_plus)(
            bounded::<C, N>(wide),
            C::KERNEL_MODULUS,
            k,
            reduced(addend),
        ))
    }

    #[inline(always)]
    fn plus_unreduced(&self, other: &Self) -> Self {
        summed!(plus_unreduced(self, other))
    }
}

impl<C: PrimeConfig<N>, const N: usize> Base for Mont<C, N> {
    #[inline(always)]
    fn one_like(&self) -> Self {
        Self::ONE
    }

    #[inline(always)]
    fn inlined_sum(&self, other: &Self) -> Self {
        #[cfg(feature = "testing")]
        crate::arch::scalar::counting::count_additions(1);
        element(plain_sum(&self.0.0, &other.0.0))
    }

    #[inline(always)]
    fn set_product(out: &mut Unreduced<N>, a: &Self, b: Option<&Self>) {
        match b {
            Some(b) => (field_kernels::<C, N>().set_product)(&mut out.0, &a.0.0, &b.0.0),
            None => (field_kernels::<C, N>().set_square)(&mut out.0, &a.0.0),
        }
    }

    #[inline(always)]
    fn set_sum<const A: usize, const S: usize>(
        out: &mut Unreduced<N>,
        added: [&Unreduced<N>; A],
        subtracted: [&Unreduced<N>; S],
    ) {
        #[cfg(feature = "testing")]
        crate::arch::scalar::counting::count_additions(A + S - 1);
        set_wide_sum(&mut out.0, added.map(|w| &w.0), subtracted.map(|w| &w.0));
        // Otherwise the compiler keeps these limbs for the next sum, and spills them all.
        core::hint::black_box(out);
    }

    #[inline(always)]
    fn any_wide(&self) -> Unreduced<N> {
        Unreduced(Wide::ZERO)
    }

    #[inline(never)]
    fn reduce_product(wide: &Unreduced<N>) -> Self {
        debug_assert!(
            wide.0.top == 0 && C::KERNEL_MODULUS.is_reduced(&wide.0.high),
            "a sum of products is too large"
        );
        element((field_kernels::<C, N>().reduce_product)(&wide.0, C::KERNEL_MODULUS))
    }
}
