//! What a field offers beyond the branch-free arithmetic of [`Ring`].

use super::octet::Octets;
use super::ring::{Base, Ring, SmallConstant};
use super::tower::LinearMap;
use super::{Montgomery, Timing, VariableTime};
use crate::arch::doubles;
use crate::support::cache::{LazyTable, cached};
use alloc::vec::Vec;
use ark_ff::Field;
use core::{any::Any, fmt::Debug, hash::Hash};
use num_bigint::BigUint;

/// What a type that only carries constants must implement for derived traits to apply.
pub trait Marker: 'static + Copy + Debug + Default + Eq + Hash + Send + Sync {}

impl<T: 'static + Copy + Debug + Default + Eq + Hash + Send + Sync> Marker for T {}

/// A level of a tower: it adjoins `X` with `X^n = NON_RESIDUE`.
pub trait Extension: Marker {
    /// In terms of the generator of the level below; for a [`Polynomial`](super::tower::Polynomial), of `X^(n / 2)`.
    const NON_RESIDUE: SmallConstant;

    /// Whether a shortcut shows that `element^exponent = 1`. Arkworks validates GT by a power by
    /// `r`, which a curve's top level answers here.
    fn has_order_dividing(_element: &dyn Any, _exponent: &[u64]) -> bool {
        false
    }
}

/// Takes the square root of each element of a list.
pub type Roots<'a, F> = &'a dyn Fn(&[F]) -> Vec<Option<F>>;

/// A level of a tower over one prime field element, with the operations that branch on data.
pub trait TowerField: Field<BasePrimeField = Self::Prime> + Ring<Base = Self::Prime> {
    type Prime: PrimeBase;
    /// The same level over another form of the prime field.
    type Over<B: Base>: Ring<Base = B>;

    /// The norm to the prime field.
    fn norm(&self) -> Self::Prime;
    /// `1 / self` by one call of `invert` on the norm, and with no branch on `self`.
    fn inverse_by(&self, invert: impl FnOnce(&Self::Prime) -> Self::Prime) -> Self;
    /// A square root. A non-square gives `None` in variable time, and any element in constant time.
    fn root<T: Timing>(&self) -> Option<Self>;
    /// `X^exponent`, for the generator `X` of this level.
    fn generator_power(exponent: &BigUint) -> Self;
    /// The `p`-th powers of the flat basis.
    fn frobenius_images() -> Vec<Self>;

    /// A square root, faster than arkworks' in the prime field.
    fn square_root(&self) -> Option<Self> {
        self.root::<VariableTime>()
    }

    /// The square roots of many elements. Where they come from roots in the prime field,
    /// `prime_roots` takes those together.
    fn roots_by(squares: &[Self], _prime_roots: Roots<'_, Self::Prime>) -> Vec<Option<Self>> {
        squares.iter().map(Self::square_root).collect()
    }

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

/// A prime field on this crate's kernels: the bound for code that is generic over a curve's `Fq` or
/// `Fr`. Arkworks' own prime fields of 207 to 256 and of 363 to 384 bits have it too.
///
/// Such code can call `plus`, `minus`, `times` and `squared`, which take references. On the fields
/// that arkworks declares, they are faster than the operators.
pub trait PrimeBase: TowerField<Prime = Self> + Montgomery + Base {
    #[doc(hidden)]
    type Octet: Octets<Prime = Self>;
    #[doc(hidden)]
    const DOUBLES: doubles::Kernels;
    /// Montgomery's radix. A product by it takes an integer's limbs to Montgomery's form.
    #[doc(hidden)]
    const RADIX: Self;

    /// The limbs of the Montgomery form.
    fn limbs(&self) -> &[u64];
    /// The limbs of the Montgomery form, which the caller keeps below the modulus.
    fn limbs_mut(&mut self) -> &mut [u64];
    /// `1 / self`, or 0 for 0. Variable time.
    fn inverse_or_zero(&self) -> Self;
    /// The Legendre symbol. Variable time.
    fn symbol(&self) -> i8;
}
