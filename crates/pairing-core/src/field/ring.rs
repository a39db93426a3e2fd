//! The arithmetic that formulas are written in.
//!
//! A formula over [`Ring`] has no branch on data, so the same text runs on one field element, on
//! eight in vector lanes, and on symbols, from which a vector plan is compiled. Methods take
//! references and are named apart from arkworks' operators, which would copy their operands.
//!
//! Implementations are `#[inline(never)]` down to the last addition. The compiler builds the result
//! of a real call in its final place, but copies an inlined one there at every level of a tower.

use crate::field::Extension;
use crate::field::tower::Quadratic;
use crate::support::wnaf::{Term, cheapest_digits, odd_multiples, walk};

/// Sums and small multiples, of field elements or of unreduced products.
pub trait Linear: Copy {
    fn plus(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
    /// `k self`, by the general method. Call [`scaled`](Self::scaled) instead.
    fn multiple(&self, k: i64) -> Self;

    /// `self + k other`, by the general method. Call [`plus_scaled`](Self::plus_scaled) instead.
    #[inline(never)]
    fn plus_multiple(&self, k: i64, other: &Self) -> Self {
        if k > 0 { self.plus(&other.scaled(k)) } else { self.minus(&other.scaled(-k)) }
    }

    /// `k self`, for a small public `k`.
    #[inline(always)]
    fn scaled(&self, k: i64) -> Self {
        match k {
            1 => *self,
            2 => self.doubled(),
            _ => self.multiple(k),
        }
    }

    #[inline]
    fn negated(&self) -> Self {
        self.scaled(-1)
    }

    #[inline]
    fn doubled(&self) -> Self {
        self.plus(self)
    }

    /// `self - a - b`.
    #[inline]
    fn minus_both(&self, a: &Self, b: &Self) -> Self {
        self.minus(a).minus(b)
    }

    /// `self + a + k b`, for a small public `k`.
    #[inline(always)]
    fn plus_both(&self, a: &Self, k: i64, b: &Self) -> Self {
        self.plus(a).plus_scaled(k, b)
    }

    /// `self + (1 + X) other`.
    #[inline(always)]
    fn plus_times_one_plus_generator(&self, other: &Self) -> Self {
        self.plus(other).plus_times_generator(other)
    }

    /// `self - (1 + X) other`.
    #[inline(always)]
    fn minus_times_one_plus_generator(&self, other: &Self) -> Self {
        self.minus(&other.plus_times_generator(other))
    }

    /// `self + k other`, for a small public `k`.
    #[inline(always)]
    fn plus_scaled(&self, k: i64, other: &Self) -> Self {
        match k {
            0 => *self,
            1 => self.plus(other),
            -1 => self.minus(other),
            -2 => self.minus_both(other, other),
            _ => self.plus_multiple(k, other),
        }
    }

    /// `X self`, where `X` generates this level of the tower (1 in the prime field).
    #[inline]
    fn times_generator(&self) -> Self {
        *self
    }

    /// `self + X other`.
    #[inline]
    fn plus_times_generator(&self, other: &Self) -> Self {
        self.plus(&other.times_generator())
    }
}

/// The constant `a + b X` of a tower level with generator `X`, which multiplies by additions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallConstant(pub i64, pub i64);

impl SmallConstant {
    pub const ZERO: Self = Self(0, 0);

    #[inline(always)]
    pub const fn scaled(self, k: i64) -> Self {
        Self(k * self.0, k * self.1)
    }

    /// `self x`.
    #[inline(never)]
    pub fn times<T: Linear>(self, x: &T) -> T {
        match self {
            Self(a, 0) => x.scaled(a),
            Self(0, 1) => x.times_generator(),
            Self(1, 1) => x.plus_times_generator(x),
            Self(a, 1) => x.scaled(a).plus_times_generator(x),
            Self(0, b) => x.times_generator().scaled(b),
            Self(a, b) => x.times_generator().scaled(b).plus_scaled(a, x),
        }
    }

    /// `sum + a + self x`.
    #[inline(always)]
    pub fn add_both_to<T: Linear>(self, sum: &T, a: &T, x: &T) -> T {
        match self {
            Self(k, 0) => sum.plus_both(a, k, x),
            _ => self.add_to(&sum.plus(a), x),
        }
    }

    /// `sum + self x`.
    #[inline(always)]
    pub fn add_to<T: Linear>(self, sum: &T, x: &T) -> T {
        match self {
            Self(a, 0) => sum.plus_scaled(a, x),
            Self(0, 1) => sum.plus_times_generator(x),
            Self(1, 1) => sum.plus_times_one_plus_generator(x),
            Self(a, 1) => sum.plus_scaled(a, x).plus_times_generator(x),
            _ => sum.plus(&self.times(x)),
        }
    }
}

/// A fixed number of coefficients in the base, in the order of arkworks'
/// `to_base_prime_field_elements`.
pub trait Flat: Copy {
    type Base: Base;
    const DEGREE: usize;

    fn coefficient(&self, index: usize) -> &Self::Base;
    fn coefficient_mut(&mut self, index: usize) -> &mut Self::Base;
    /// Builds a value from the next `DEGREE` results of `next`.
    fn build(next: &mut impl FnMut() -> Self::Base) -> Self;

    #[inline]
    fn coefficients(&self) -> impl DoubleEndedIterator<Item = &Self::Base> + ExactSizeIterator {
        (0..Self::DEGREE).map(|i| self.coefficient(i))
    }

    #[inline]
    fn from_fn(mut coefficient: impl FnMut(usize) -> Self::Base) -> Self {
        let mut count = 0;
        Self::build(&mut || {
            count += 1;
            coefficient(count - 1)
        })
    }
}

impl<T: Flat, const K: usize> Flat for [T; K] {
    type Base = T::Base;
    const DEGREE: usize = K * T::DEGREE;

    #[inline]
    fn coefficient(&self, index: usize) -> &T::Base {
        self[index / T::DEGREE].coefficient(index % T::DEGREE)
    }

    #[inline]
    fn coefficient_mut(&mut self, index: usize) -> &mut T::Base {
        self[index / T::DEGREE].coefficient_mut(index % T::DEGREE)
    }

    #[inline]
    fn build(next: &mut impl FnMut() -> T::Base) -> Self {
        core::array::from_fn(|_| T::build(next))
    }
}

impl<A: Flat, B: Flat<Base = A::Base>> Flat for (A, B) {
    type Base = A::Base;
    const DEGREE: usize = A::DEGREE + B::DEGREE;

    #[inline]
    fn coefficient(&self, index: usize) -> &A::Base {
        match index.checked_sub(A::DEGREE) {
            None => self.0.coefficient(index),
            Some(index) => self.1.coefficient(index),
        }
    }

    #[inline]
    fn coefficient_mut(&mut self, index: usize) -> &mut A::Base {
        match index.checked_sub(A::DEGREE) {
            None => self.0.coefficient_mut(index),
            Some(index) => self.1.coefficient_mut(index),
        }
    }

    #[inline]
    fn build(next: &mut impl FnMut() -> A::Base) -> Self {
        (A::build(next), B::build(next))
    }
}

/// A field, with products that may be summed before one reduction.
///
/// Operands are reduced, except that those of [`times_wide`](Self::times_wide) and
/// [`times_add`](Self::times_add) may come from [`operand_sum`](Self::operand_sum).
pub trait Ring: Linear + Flat {
    /// An unreduced sum of products.
    type Wide: Linear;
    /// An operand of `times_wide` may be a plain sum of `2^SLACK` reduced elements.
    const SLACK: i32;

    fn times_wide(&self, other: &Self) -> Self::Wide;
    fn squared_wide(&self) -> Self::Wide;
    fn reduce(wide: &Self::Wide) -> Self;
    fn times_base(&self, scalar: &Self::Base) -> Self;
    fn times_base_wide(&self, scalar: &Self::Base) -> Self::Wide;
    /// A sum with no reduction, for [`operand_sum`](Self::operand_sum) alone.
    fn plus_unreduced(&self, other: &Self) -> Self;

    #[inline(never)]
    fn times(&self, other: &Self) -> Self {
        Self::reduce(&self.times_wide(other))
    }

    #[inline(never)]
    fn squared(&self) -> Self {
        Self::reduce(&self.squared_wide())
    }

    /// `self other + sum`.
    #[inline]
    fn times_add(&self, other: &Self, sum: &Self::Wide) -> Self::Wide {
        self.times_wide(other).plus(sum)
    }

    /// The product in a quadratic level over `Self`, for which a base may have a kernel.
    #[inline(always)]
    fn quadratic_product<X: Extension>(
        a: &Quadratic<Self, X>,
        b: &Quadratic<Self, X>,
    ) -> Quadratic<Self::Wide, X> {
        a.karatsuba(b)
    }

    /// `reduce(wide) + k addend`, for a small public `k`.
    #[inline]
    fn reduce_plus(wide: &Self::Wide, k: i64, addend: &Self) -> Self {
        Self::reduce(wide).plus_scaled(k, addend)
    }

    /// A sum that will only be multiplied, and so is reduced only if the limbs have no room.
    #[inline]
    fn operand_sum(&self, other: &Self) -> Self {
        if Self::SLACK > 0 { self.plus_unreduced(other) } else { self.plus(other) }
    }

    #[inline]
    fn plus_base(&self, scalar: &Self::Base) -> Self {
        Self::from_fn(
            |i| if i == 0 { self.coefficient(0).plus(scalar) } else { *self.coefficient(i) },
        )
    }

    /// The constant 1, in the form that `self` has.
    fn unit(&self) -> Self {
        let one = self.coefficient(0).one_like();
        Self::from_fn(|i| one.scaled((i == 0).into()))
    }

    /// `self^exponent` by sliding windows, or `None` for the exponent 0. The exponent is public.
    fn raised(&self, exponent: &[u64]) -> Option<Self> {
        let (terms, entries) = cheapest_digits(exponent, false);
        let table = odd_multiples(*self, entries, Self::squared, Self::times);
        let multiply = |x: &mut Self, term: &Term| *x = x.times(&table[term.entry]);
        walk(&terms, |term| table[term.entry], |x| *x = x.squared(), multiply)
    }
}

/// The bottom of a tower: the prime field in one of its forms.
pub trait Base: Ring<Base = Self> {
    /// The constant 1. It comes from an element because symbols belong to a tape.
    fn one_like(&self) -> Self;

    /// [`plus_unreduced`](Ring::plus_unreduced), inlined: on few limbs a call costs as much.
    #[inline(always)]
    fn inlined_sum(&self, other: &Self) -> Self {
        self.plus_unreduced(other)
    }

    /// Sets `out` to `a b`, or to `a^2` if there is no `b`.
    #[inline(always)]
    fn set_product(out: &mut Self::Wide, a: &Self, b: Option<&Self>) {
        *out = b.map_or_else(|| a.squared_wide(), |b| a.times_wide(b));
    }

    /// Sets `out` to `sum(added) - sum(subtracted)`, inlined. `added` is not empty. This may
    /// work modulo `R^2`, so `out` and the final result of such sums must lie in `[0, R^2)`.
    #[inline(always)]
    fn set_sum<const A: usize, const S: usize>(
        out: &mut Self::Wide,
        added: [&Self::Wide; A],
        subtracted: [&Self::Wide; S],
    ) {
        let sum = added[1..].iter().fold(*added[0], |sum, w| sum.plus(w));
        *out = subtracted.iter().fold(sum, |sum, w| sum.minus(w));
    }

    /// Any value of the wide type, to fill a buffer with.
    #[inline(always)]
    fn any_wide(&self) -> Self::Wide {
        self.squared_wide()
    }

    /// A faster [`reduce`](Ring::reduce), for a plain sum of at most `2^SLACK` products of reduced
    /// elements.
    #[inline(always)]
    fn reduce_product(wide: &Self::Wide) -> Self {
        Self::reduce(wide)
    }

    /// `a b`, or `a^2` if there is no `b`, where the base takes this level of the tower as one block.
    #[inline(always)]
    fn block_product<T: Ring<Base = Self>>(_a: &T, _b: Option<&T>) -> Option<T::Wide> {
        None
    }

    /// Whether a level of this degree should multiply by the schoolbook method, which wins where
    /// products are cheap beside additions.
    #[inline]
    fn prefers_schoolbook(&self, _degree: usize) -> bool {
        false
    }
}

/// The [`Flat`] items of a [`Base`], and the [`Ring`] items that follow from them.
#[macro_export]
#[doc(hidden)]
macro_rules! base_items {
    (Flat) => {
        type Base = Self;
        const DEGREE: usize = 1;

        #[inline(always)]
        fn coefficient(&self, _: usize) -> &Self {
            self
        }

        #[inline(always)]
        fn coefficient_mut(&mut self, _: usize) -> &mut Self {
            self
        }

        #[inline(always)]
        fn build(next: &mut impl FnMut() -> Self) -> Self {
            next()
        }
    };
    (Ring) => {
        #[inline(always)]
        fn times_base(&self, scalar: &Self) -> Self {
            self.times(scalar)
        }

        #[inline(always)]
        fn times_base_wide(&self, scalar: &Self) -> Self::Wide {
            self.times_wide(scalar)
        }
    };
}
pub use base_items;
