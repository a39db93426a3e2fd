//! Extension fields, generic over the form that the prime field takes.

mod ark;
mod convolution;
mod cubic;
mod linear_map;
mod odd;
mod polynomial;
mod quadratic;

pub use cubic::Cubic;
pub use linear_map::LinearMap;
pub use odd::orbit_product;
pub use polynomial::Polynomial;
pub use quadratic::Quadratic;

use crate::cache::{LazyTable, cached};
use crate::fp::PrimeBase;
use crate::ring::{Base, Flat, Ring, Small};
use alloc::vec::Vec;
use ark_ff::Field;
use core::{any::Any, fmt::Debug, hash::Hash};
use num_bigint::BigUint;

/// What a type that only carries constants must implement for derived traits to apply.
pub trait Marker: 'static + Copy + Debug + Default + Eq + Hash + Send + Sync {}

impl<T: 'static + Copy + Debug + Default + Eq + Hash + Send + Sync> Marker for T {}

/// A level of a tower: it adjoins `X` with `X^n = NON_RESIDUE`.
pub trait Extension: Marker {
    /// In terms of the generator of the level below; for a [`Polynomial`], of `X^(n / 2)`.
    const NON_RESIDUE: Small;

    /// Whether a shortcut shows that `element^exponent = 1`. Arkworks validates GT by a power by
    /// `r`, which a curve's top level answers here.
    fn is_killed_by(_element: &dyn Any, _exponent: &[u64]) -> bool {
        false
    }
}

/// The level that adjoins a root of `A + B X`, where `X` generates the level below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Root<const A: i64, const B: i64>;

impl<const A: i64, const B: i64> Extension for Root<A, B> {
    const NON_RESIDUE: Small = Small(A, B);
}

/// A level of a tower over one prime field element, with the operations that branch on data.
pub trait TowerField: Field<BasePrimeField = Self::Prime> + Ring<Base = Self::Prime> {
    type Prime: PrimeBase;
    /// The same level over another form of the prime field.
    type Over<B: Base>: Ring<Base = B>;

    /// The norm to the prime field.
    fn norm(&self) -> Self::Prime;
    /// `1 / self` by one call of `invert` on the norm, and with no branch on `self`.
    fn inverse_by(&self, invert: impl FnOnce(&Self::Prime) -> Self::Prime) -> Self;
    /// A square root, faster than arkworks' in the prime field.
    fn square_root(&self) -> Option<Self>;
    /// `X^exponent`, for the generator `X` of this level.
    fn generator_power(exponent: &BigUint) -> Self;
    /// The `p`-th powers of the flat basis.
    fn frobenius_images() -> Vec<Self>;

    /// Whether `self` is a square; 0 is one.
    fn is_square(&self) -> bool {
        self.norm().symbol() >= 0
    }

    /// Element `index` of the flat basis.
    fn basis(index: usize) -> Self {
        Self::from_fn(|i| Self::Prime::from(i == index))
    }

    /// The map `x -> x^(p^power)`.
    fn frobenius(power: usize) -> &'static LinearMap<Self::Prime> {
        let power = power % Self::DEGREE;
        cached(|| LazyTable::new(Self::DEGREE)).get(power, || match power {
            0 => LinearMap::of(|x: &Self| *x),
            1 => LinearMap::from_images(&Self::frobenius_images()),
            _ => LinearMap::of(|x: &Self| {
                Self::frobenius(power / 2).apply(&Self::frobenius(power - power / 2).apply(x))
            }),
        })
    }
}

/// Replaces each non-zero element by its inverse, with one inversion in all.
#[inline(never)]
pub fn invert_all<F: TowerField>(elements: &mut [F]) {
    let mut prefixes: Vec<F> = Vec::with_capacity(elements.len());
    for x in elements.iter().filter(|x| !x.is_zero()) {
        prefixes.push(prefixes.last().map_or(*x, |product| product.times(x)));
    }
    let Some(product) = prefixes.pop() else { return };
    let mut inverse = product.inverse_by(F::Prime::inverse_or_zero);
    for x in elements.iter_mut().rev().filter(|x| !x.is_zero()) {
        match prefixes.pop() {
            Some(prefix) => (*x, inverse) = (inverse.times(&prefix), inverse.times(x)),
            None => *x = inverse,
        }
    }
}

/// `x` of a lower level, as an element of a higher one.
pub(crate) fn embed<F: TowerField, E: Flat<Base = F::Prime>>(x: &F, position: usize) -> E {
    let zero = <F::Prime as ark_ff::AdditiveGroup>::ZERO;
    E::from_fn(|i| if i / F::DEGREE == position { *x.coefficient(i % F::DEGREE) } else { zero })
}

/// [`TowerField::generator_power`] for the level `E` over `F` with `X^n = non_residue`.
fn binomial_power<F: TowerField, E: Flat<Base = F::Prime>>(
    non_residue: Small,
    exponent: &BigUint,
) -> E {
    let degree = E::DEGREE / F::DEGREE;
    let power = match non_residue {
        Small(0, 1) => F::generator_power(&(exponent / degree)),
        _ => non_residue.times(&F::ONE).pow((exponent / degree).to_u64_digits()),
    };
    embed(&power, (exponent % degree).iter_u32_digits().next().unwrap_or(0) as usize)
}

/// [`TowerField::frobenius_images`] for the level `E` over `F`.
fn lifted_images<F: TowerField, E: TowerField<Prime = F::Prime>>() -> Vec<E> {
    let generator = E::generator_power(&<F::Prime as ark_ff::PrimeField>::MODULUS.into());
    let mut images: Vec<E> = F::frobenius_images().iter().map(|x| embed(x, 0)).collect();
    for i in F::DEGREE..E::DEGREE {
        images.push(images[i - F::DEGREE].times(&generator));
    }
    images
}

/// The items of [`Linear`](crate::ring::Linear) and [`Ring`] that act on each coefficient alone.
/// `$each!(x, [y..] => body)` builds an element from the coefficients of its arguments.
macro_rules! coefficientwise {
    (Linear, $each:ident) => {
        #[inline(never)]
        fn plus(&self, other: &Self) -> Self {
            $each!(a = self, b = other => a.plus(b))
        }

        #[inline(never)]
        fn minus(&self, other: &Self) -> Self {
            $each!(a = self, b = other => a.minus(b))
        }

        #[inline(never)]
        fn multiple(&self, k: i64) -> Self {
            $each!(a = self => a.multiple(k))
        }

        #[inline(never)]
        fn minus_both(&self, first: &Self, second: &Self) -> Self {
            $each!(a = self, b = first, c = second => a.minus_both(b, c))
        }

        #[inline(never)]
        fn plus_multiple(&self, k: i64, other: &Self) -> Self {
            $each!(a = self, b = other => a.plus_multiple(k, b))
        }
    };
    (Ring, $each:ident) => {
        #[inline(never)]
        fn reduce(wide: &Self::Wide) -> Self {
            $each!(a = wide => F::reduce(a))
        }

        #[inline(never)]
        fn times_base(&self, scalar: &Self::Base) -> Self {
            $each!(a = self => a.times_base(scalar))
        }

        #[inline(never)]
        fn times_base_wide(&self, scalar: &Self::Base) -> Self::Wide {
            $each!(a = self => a.times_base_wide(scalar))
        }

        #[inline(never)]
        fn plus_unreduced(&self, other: &Self) -> Self {
            $each!(a = self, b = other => a.plus_unreduced(b))
        }

        #[inline(never)]
        fn reduce_plus(wide: &Self::Wide, k: i64, addend: &Self) -> Self {
            $each!(a = wide, b = addend => F::reduce_plus(a, k, b))
        }
    };
}
use coefficientwise;
