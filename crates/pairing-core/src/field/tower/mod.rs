//! Extension fields, generic over the form that the prime field takes.

mod ark;
mod convolution;
mod cubic;
mod linear_map;
mod methods;
mod odd;
mod polynomial;
mod printing;
mod quadratic;

pub use crate::arch::quadratic::Quadratic;
pub use cubic::Cubic;
pub use linear_map::LinearMap;
pub use odd::orbit_product;
pub use polynomial::Polynomial;

use super::ring::{Flat, SmallConstant};
use super::{Extension, PrimeBase, TowerField};
use alloc::vec::Vec;
use num_bigint::BigUint;

/// The level that adjoins a root of `A + B X`, where `X` generates the level below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Root<const A: i64, const B: i64>;

impl<const A: i64, const B: i64> Extension for Root<A, B> {
    const NON_RESIDUE: SmallConstant = SmallConstant(A, B);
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
pub fn embed<F: TowerField, E: Flat<Base = F::Prime>>(x: &F, position: usize) -> E {
    let zero = <F::Prime as ark_ff::AdditiveGroup>::ZERO;
    E::from_fn(|i| if i / F::DEGREE == position { *x.coefficient(i % F::DEGREE) } else { zero })
}

/// [`TowerField::generator_power`] for the level `E` over `F` with `X^n = non_residue`.
fn binomial_power<F: TowerField, E: Flat<Base = F::Prime>>(
    non_residue: SmallConstant,
    exponent: &BigUint,
) -> E {
    let degree = E::DEGREE / F::DEGREE;
    let power = match non_residue {
        SmallConstant(0, 1) => F::generator_power(&(exponent / degree)),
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

/// The items of [`Linear`](crate::field::ring::Linear) and [`Ring`] that act on each coefficient alone.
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
    };
    (Reductions, $each:ident) => {
        #[inline(never)]
        fn reduce(wide: &Self::Wide) -> Self {
            $each!(a = wide => F::reduce(a))
        }

        #[inline(never)]
        fn reduce_plus(wide: &Self::Wide, k: i64, addend: &Self) -> Self {
            $each!(a = wide, b = addend => F::reduce_plus(a, k, b))
        }
    };
}
use coefficientwise;
