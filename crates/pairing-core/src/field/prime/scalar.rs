//! The [`Ring`] of one prime field element. Debug builds check every bound.

use super::{Mont, PrimeConfig};
use crate::arch::scalar::{
    MOST_ADDENDS, MOST_SLACK, PairKernels, Unreduced, Wide, as_elements, as_limbs, as_pair,
    as_quadratic, field_kernels, is_short, kernels, plain_sum, set_wide_sum, sum_kernels,
};
use crate::field::Extension;
use crate::field::ring::{Base, Flat, Linear, Ring, SmallConstant, base_items};
use crate::field::tower::Quadratic;
use ark_ff::{AdditiveGroup, BigInt, Field};

#[inline(always)]
fn reduced<C: PrimeConfig<N>, const N: usize>(a: &Mont<C, N>) -> &[u64; N] {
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

fn sum_fits<const N: usize>(a: &[u64; N], b: &[u64; N]) -> bool {
    a[N - 1].checked_add(b[N - 1]).is_some_and(|top| top < u64::MAX)
}

#[inline(always)]
fn element<C: PrimeConfig<N>, const N: usize>(limbs: [u64; N]) -> Mont<C, N> {
    Mont::new_unchecked(BigInt(limbs))
}

/// Whether both coefficients of a quadratic level are reduced in one call.
const fn takes_pairs<C: PrimeConfig<N>, const N: usize>() -> bool {
    PairKernels::<N>::EXIST && Mont::<C, N>::SLACK >= 2 && C::KERNEL_MODULUS.reduces_wide_sums()
}

/// `sum(a, b)` on `N` limbs: inlined if they are few, and else as a real call.
#[inline(always)]
fn summed<const N: usize, A, B, R>(a: A, b: B, sum: impl FnOnce(A, B) -> R) -> R {
    #[inline(never)]
    fn call<A, B, R>(a: A, b: B, sum: impl FnOnce(A, B) -> R) -> R {
        sum(a, b)
    }
    if const { is_short(N) } { sum(a, b) } else { call(a, b, sum) }
}

/// [`summed`], with the arguments named once.
macro_rules! summed {
    (|$a:pat_param, $b:pat_param| = $first:expr, $second:expr => $sum:expr) => {
        summed::<N, _, _, _>(
            $first,
            $second,
            #[inline(always)]
            |$a, $b| $sum,
        )
    };
}

#[inline(never)]
fn double_and_add<T: Linear>(x: &T, k: u64) -> T {
    let half = if k < 4 { x } else { &double_and_add(x, k / 2) };
    if k.is_multiple_of(2) { half.doubled() } else { half.doubled().plus(x) }
}

impl<C: PrimeConfig<N>, const N: usize> Linear for Mont<C, N> {
    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        summed!(|a, b| = self, other => element((sum_kernels().add)(reduced(a), reduced(b), C::KERNEL_MODULUS)))
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        summed!(|a, b| = self, other => element((sum_kernels().sub)(reduced(a), reduced(b), C::KERNEL_MODULUS)))
    }

    #[inline(never)]
    fn multiple(&self, k: i64) -> Self {
        match k {
            0 => Self::ZERO,
            1 => *self,
            -1 => Self::ZERO.minus(self),
            2.. => double_and_add(self, k.unsigned_abs()),
            _ => Self::ZERO.minus(&double_and_add(self, k.unsigned_abs())),
        }
    }
}

impl<const N: usize> Linear for Unreduced<N> {
    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        summed!(|a, b| = self, other => Self((sum_kernels().wide_add)(&a.0, &b.0)))
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        summed!(|a, b| = self, other => Self((sum_kernels().wide_sub)(&a.0, &b.0)))
    }

    #[inline(always)]
    fn minus_both(&self, a: &Self, b: &Self) -> Self {
        summed!(|x, (a, b)| = self, (a, b) => Self((sum_kernels().wide_sub_both)(&x.0, &a.0, &b.0)))
    }

    #[inline(never)]
    fn plus_both(&self, a: &Self, k: i64, b: &Self) -> Self {
        Self(match k {
            1 => (kernels().wide_add_both)(&self.0, &a.0, &b.0),
            -1 => (kernels().wide_add_sub)(&self.0, &a.0, &b.0),
            _ => self.plus(a).plus_scaled(k, b).0,
        })
    }

    #[inline(always)]
    fn multiple(&self, k: i64) -> Self {
        Self(Wide::ZERO).plus_multiple(k, self)
    }

    #[inline(always)]
    fn plus_multiple(&self, k: i64, other: &Self) -> Self {
        summed!(|a, (k, b)| = self, (k, other) => {
            let kernel = if k < 0 { kernels().wide_sub_scaled } else { kernels().wide_add_scaled };
            Self(kernel(&a.0, k.unsigned_abs(), &b.0))
        })
    }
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
        summed!(|a, b| = self, other => {
            debug_assert!(sum_fits(&a.0.0, &b.0.0), "an unreduced sum overflows");
            element((sum_kernels().add_unreduced)(&a.0.0, &b.0.0))
        })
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
