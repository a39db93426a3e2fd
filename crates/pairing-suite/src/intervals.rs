//! A stand-in for the 64-bit kernels that holds every input at once, and asserts what they assume.
//!
//! A reduced element is an unknown in `[0, p)`. Sums and products of unknowns are kept as
//! polynomials, so that terms cancel as they do in Karatsuba's method.

use core::cell::RefCell;
use core::marker::PhantomData;
use pairing_core::Quadratic;
use pairing_core::internal::PrimeBase;
use pairing_core::testing::arch::mask::Mask;
use pairing_core::testing::arch::scalar::{MOST_ADDENDS, WIDE_BOUND_BITS};
use pairing_core::testing::field::Extension;
use pairing_core::testing::field::ring::{Base, Flat, Linear, Ring, base_items};
use pairing_core::testing::field::select::Maskable;
use std::collections::BTreeMap;

/// The multiple of each product of two unknowns. A single unknown is paired with [`UNIT`].
type Polynomial = BTreeMap<[usize; 2], i64>;
const UNIT: usize = usize::MAX;

thread_local! {
    static POLYNOMIALS: RefCell<Vec<Polynomial>> = RefCell::default();
}

fn keep(make: impl FnOnce(&[Polynomial]) -> Polynomial) -> usize {
    POLYNOMIALS.with_borrow_mut(|all| {
        let mut polynomial = make(all);
        polynomial.retain(|_, k| *k != 0);
        all.push(polynomial);
        all.len() - 1
    })
}

fn combination(a: usize, j: i64, b: usize, k: i64) -> usize {
    keep(|all| {
        let mut sum = Polynomial::new();
        for (index, multiple) in [(a, j), (b, k)] {
            all[index].iter().for_each(|(&term, c)| *sum.entry(term).or_default() += multiple * c);
        }
        sum
    })
}

/// The sums of the negative multiples and of the positive ones, which bound the value in units of
/// `p` or `p^2`.
fn range(index: usize) -> (u128, u128) {
    POLYNOMIALS.with_borrow(|all| {
        let sum = |sign: i64| all[index].values().map(|k| (sign * k).max(0) as u128).sum();
        (sum(-1), sum(1))
    })
}

/// A plain sum of reduced elements of `P`.
#[derive(Clone, Copy)]
pub struct Unknown<P>(usize, PhantomData<P>);

/// A sum of products of elements of `P`.
#[derive(Clone, Copy)]
pub struct WideUnknown<P> {
    index: usize,
    /// Whether it was computed modulo `R^2`, with a top limb of zero.
    is_modular: bool,
    field: PhantomData<P>,
}

impl<P: PrimeBase> Unknown<P> {
    /// A new reduced element, made from operands that must be reduced.
    pub fn after<'a>(operands: impl IntoIterator<Item = &'a Self>) -> Self {
        assert!(operands.into_iter().all(|x| range(x.0) == (0, 1)), "an operand may be unreduced");
        Self(keep(|all| [([all.len(), UNIT], 1)].into()), PhantomData)
    }
}

impl<P: PrimeBase> WideUnknown<P> {
    fn new(index: usize) -> Self {
        Self { index, is_modular: false, field: PhantomData }
    }

    /// Whether it lies in `[0, 2^bits p^2)`.
    fn is_below(&self, bits: i32) -> bool {
        matches!(range(self.index), (0, most) if most <= 1 << bits)
    }

    /// Its polynomial, for a kernel that reads the top limb. `2^SLACK p` is at most `R`.
    fn exact(&self) -> usize {
        assert!(
            !self.is_modular || self.is_below(2 * P::SLACK),
            "a sum modulo R^2 may have wrapped"
        );
        self.index
    }
}

impl<P: PrimeBase> Linear for Unknown<P> {
    fn plus(&self, other: &Self) -> Self {
        Self::after([self, other])
    }

    fn minus(&self, other: &Self) -> Self {
        Self::after([self, other])
    }

    fn multiple(&self, _: i64) -> Self {
        Self::after([self])
    }
}

impl<P: PrimeBase> Linear for WideUnknown<P> {
    fn plus(&self, other: &Self) -> Self {
        Self::new(combination(self.exact(), 1, other.exact(), 1))
    }

    fn minus(&self, other: &Self) -> Self {
        Self::new(combination(self.exact(), 1, other.exact(), -1))
    }

    fn multiple(&self, k: i64) -> Self {
        Self::new(combination(self.exact(), k, self.index, 0))
    }
}

/// A test or a choice needs the one form that a reduced element has.
impl<P: PrimeBase> Maskable for Unknown<P> {
    fn union_of_limbs(&self) -> u64 {
        Self::after([self]).0 as u64
    }

    fn selected(_: Mask, if_set: &Self, if_clear: &Self) -> Self {
        Self::after([if_set, if_clear])
    }
}

impl<P: PrimeBase> Flat for Unknown<P> {
    base_items!(Flat);
}

impl<P: PrimeBase> Ring for Unknown<P> {
    type Wide = WideUnknown<P>;
    const SLACK: i32 = P::SLACK;

    base_items!(Ring);

    fn times(&self, other: &Self) -> Self {
        Self::after([self, other])
    }

    fn squared(&self) -> Self {
        Self::after([self])
    }

    fn times_wide(&self, other: &Self) -> WideUnknown<P> {
        WideUnknown::new(keep(|all| {
            let mut product = Polynomial::new();
            for (&[a, _], j) in &all[self.0] {
                for (&[b, _], k) in &all[other.0] {
                    *product.entry([a.min(b), a.max(b)]).or_default() += j * k;
                }
            }
            product
        }))
    }

    fn squared_wide(&self) -> WideUnknown<P> {
        self.times_wide(self)
    }

    fn reduce(wide: &WideUnknown<P>) -> Self {
        let (negative, positive) = range(wide.exact());
        let limit = u128::from((1 << WIDE_BOUND_BITS) - MOST_ADDENDS) << P::SLACK;
        assert!(negative.max(positive) < limit, "a sum may be too large");
        Self::after([])
    }

    fn reduce_plus(wide: &WideUnknown<P>, k: i64, addend: &Self) -> Self {
        assert!(k.unsigned_abs() <= MOST_ADDENDS, "a reduction adds too large a multiple");
        Self::reduce(wide).plus(addend)
    }

    fn reduce_pair_product<X: Extension>(
        wide: &Quadratic<WideUnknown<P>, X>,
    ) -> Quadratic<Self, X> {
        if P::SLACK >= 2 && Quadratic::<Self, X>::HAS_I {
            for (negative, positive) in [wide.c0, wide.c1].map(|w| range(w.exact())) {
                assert!(negative.max(positive) <= 1 << P::SLACK, "a product may exceed p R");
            }
        }
        Ring::reduce(wide)
    }

    fn plus_unreduced(&self, other: &Self) -> Self {
        let sum = combination(self.0, 1, other.0, 1);
        assert!(range(sum).1 <= 1 << P::SLACK, "an unreduced sum may overflow its limbs");
        Self(sum, PhantomData)
    }
}

impl<P: PrimeBase> Base for Unknown<P> {
    fn one_like(&self) -> Self {
        Self::after([])
    }

    fn set_sum<const A: usize, const S: usize>(
        out: &mut WideUnknown<P>,
        added: [&WideUnknown<P>; A],
        subtracted: [&WideUnknown<P>; S],
    ) {
        assert!(out.is_modular || out.is_below(2 * P::SLACK), "a sum may keep an old top limb");
        let terms = added[1..].iter().map(|w| (w, 1)).chain(subtracted.iter().map(|w| (w, -1)));
        let index = terms.fold(added[0].index, |sum, (w, k)| combination(sum, 1, w.index, k));
        *out = WideUnknown { is_modular: true, ..WideUnknown::new(index) };
    }

    fn reduce_product(wide: &WideUnknown<P>) -> Self {
        assert!(wide.is_below(P::SLACK), "a sum of products may lie outside [0, p R)");
        Self::after([])
    }
}
