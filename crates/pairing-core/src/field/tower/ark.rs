//! Arkworks' `Field`, and all that it requires, for the three kinds of extension.

use super::{Cubic, Extension, Polynomial, Quadratic, TowerField, embed};
use crate::field::PrimeBase;
use crate::field::ring::{Flat, Linear, Ring};
use crate::support::wnaf::{LONG_WIDTH, is_long, long_multiple};
use alloc::vec::Vec;
use ark_ff::{
    AdditiveGroup, FftField, Field, LegendreSymbol, One, SqrtPrecomputation, ToConstraintField,
    UniformRand, Zero,
};
use ark_serialize::{
    CanonicalDeserialize, CanonicalDeserializeWithFlags, CanonicalSerialize,
    CanonicalSerializeWithFlags, Compress, EmptyFlags, Flags, Read, SerializationError, Valid,
    Validate, Write,
};
use ark_std::rand::{
    Rng,
    distributions::{Distribution, Standard},
};
use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use core::{borrow::Borrow, cmp::Ordering, iter};
use zeroize::Zeroize;

/// A binary operator and its assigning form, for any borrow of an element on the right.
macro_rules! operator {
    ([$($generics:tt)*] $ty:ty, $op:ident::$method:ident, $assign:ident::$assign_method:ident, $body:expr) => {
        impl<T: Borrow<Self>, $($generics)*> $op<T> for $ty {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                $body(&self, other.borrow())
            }
        }

        impl<T: Borrow<Self>, $($generics)*> $assign<T> for $ty {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = $body(self, other.borrow());
            }
        }

        impl<T: Borrow<$ty>, $($generics)*> $op<T> for &$ty {
            type Output = $ty;

            #[inline]
            fn $method(self, other: T) -> $ty {
                (*self).$method(other)
            }
        }
    };
}

macro_rules! from_integers {
    ($generics:tt $ty:ty: $($int:ty)*) => { $(from_integers!(@one $generics $ty, $int);)* };
    (@one [$($generics:tt)*] $ty:ty, $int:ty) => {
        impl<$($generics)*> From<$int> for $ty {
            fn from(value: $int) -> Self {
                Self::from_base_prime_field(value.into())
            }
        }
    };
}

/// Panics on a zero divisor, as arkworks' fields do.
fn quotient<F: TowerField>(a: &F, b: &F) -> F {
    a.times(&b.inverse().expect("division by zero in a finite field"))
}

/// Reads an element of `E` as parts in `F`, the last through `last`.
fn read_parts<E: TowerField, F: TowerField<Prime = E::Prime>, S, G, Error>(
    mut source: S,
    mut leading: impl FnMut(&mut S) -> Result<F, Error>,
    last: impl FnOnce(S) -> Result<(F, G), Error>,
) -> Result<(E, G), Error> {
    let leading = (1..E::DEGREE / F::DEGREE).map(|_| leading(&mut source));
    let leading: Vec<_> = leading.collect::<Result<_, _>>()?;
    let (last, flags) = last(source)?;
    let part = |i: usize| leading.get(i / F::DEGREE).unwrap_or(&last);
    Ok((E::from_fn(|i| *part(i).coefficient(i % F::DEGREE)), flags))
}

/// `$from_constant` is the element whose constant coefficient is `$c`, as a constant expression.
macro_rules! field {
    ([$($generics:tt)*] $ty:ty, $c:ident => $from_constant:expr) => {
        operator!([$($generics)*] $ty, Add::add, AddAssign::add_assign, Self::plus);
        operator!([$($generics)*] $ty, Sub::sub, SubAssign::sub_assign, Self::minus);
        operator!([$($generics)*] $ty, Mul::mul, MulAssign::mul_assign, Self::times);
        operator!([$($generics)*] $ty, Div::div, DivAssign::div_assign, quotient);
        from_integers!([$($generics)*] $ty: bool u8 u16 u32 u64 u128 i8 i16 i32 i64 i128);

        impl<$($generics)*> Neg for $ty {
            type Output = Self;

            #[inline]
            fn neg(self) -> Self {
                self.negated()
            }
        }

        impl<T: Borrow<Self>, $($generics)*> iter::Sum<T> for $ty {
            fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
                terms.fold(Self::ZERO, Add::add)
            }
        }

        impl<T: Borrow<Self>, $($generics)*> iter::Product<T> for $ty {
            fn product<I: Iterator<Item = T>>(factors: I) -> Self {
                factors.fold(Self::ONE, Mul::mul)
            }
        }

        impl<$($generics)*> Zero for $ty {
            fn zero() -> Self {
                Self::ZERO
            }

            fn is_zero(&self) -> bool {
                self.coefficients().all(Zero::is_zero)
            }
        }

        impl<$($generics)*> One for $ty {
            fn one() -> Self {
                Self::ONE
            }
        }

        /// By the highest coefficient first, as in arkworks. It fixes the sign bit of a point.
        impl<$($generics)*> Ord for $ty {
            fn cmp(&self, other: &Self) -> Ordering {
                self.coefficients().rev().cmp(other.coefficients().rev())
            }
        }

        impl<$($generics)*> PartialOrd for $ty {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }

        impl<$($generics)*> ToConstraintField<F::Prime> for $ty {
            fn to_field_elements(&self) -> Option<Vec<F::Prime>> {
                Some(self.coefficients().copied().collect())
            }
        }

        /// With the constants of the prime field, as in arkworks.
        impl<$($generics)*> FftField for $ty
        where
            F: FftField,
        {
            const GENERATOR: Self = { let $c = F::GENERATOR; $from_constant };
            const TWO_ADICITY: u32 = F::TWO_ADICITY;
            const TWO_ADIC_ROOT_OF_UNITY: Self = { let $c = F::TWO_ADIC_ROOT_OF_UNITY; $from_constant };
            const SMALL_SUBGROUP_BASE: Option<u32> = F::SMALL_SUBGROUP_BASE;
            const SMALL_SUBGROUP_BASE_ADICITY: Option<u32> = F::SMALL_SUBGROUP_BASE_ADICITY;
            const LARGE_SUBGROUP_ROOT_OF_UNITY: Option<Self> = match F::LARGE_SUBGROUP_ROOT_OF_UNITY {
                Some($c) => Some($from_constant),
                None => None,
            };
        }

        impl<$($generics)*> Distribution<$ty> for Standard {
            fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> $ty {
                Flat::build(&mut || UniformRand::rand(rng))
            }
        }

        impl<$($generics)*> CanonicalSerializeWithFlags for $ty {
            fn serialize_with_flags<W: Write, G: Flags>(&self, mut writer: W, flags: G) -> Result<(), SerializationError> {
                for coefficient in self.coefficients().take(Self::DEGREE - 1) {
                    coefficient.serialize_compressed(&mut writer)?;
                }
                self.coefficient(Self::DEGREE - 1).serialize_with_flags(writer, flags)
            }

            fn serialized_size_with_flags<G: Flags>(&self) -> usize {
                let any = self.coefficient(0);
                (Self::DEGREE - 1) * any.compressed_size() + any.serialized_size_with_flags::<G>()
            }
        }

        impl<$($generics)*> CanonicalSerialize for $ty {
            fn serialize_with_mode<W: Write>(&self, writer: W, _: Compress) -> Result<(), SerializationError> {
                self.serialize_with_flags(writer, EmptyFlags)
            }

            fn serialized_size(&self, _: Compress) -> usize {
                self.serialized_size_with_flags::<EmptyFlags>()
            }
        }

        impl<$($generics)*> CanonicalDeserializeWithFlags for $ty {
            fn deserialize_with_flags<R: Read, G: Flags>(reader: R) -> Result<(Self, G), SerializationError> {
                read_parts::<Self, F, _, _, _>(
                    reader,
                    |reader| CanonicalDeserialize::deserialize_compressed(reader),
                    CanonicalDeserializeWithFlags::deserialize_with_flags,
                )
            }
        }

        impl<$($generics)*> CanonicalDeserialize for $ty {
            fn deserialize_with_mode<R: Read>(reader: R, _: Compress, _: Validate) -> Result<Self, SerializationError> {
                Self::deserialize_with_flags::<R, EmptyFlags>(reader).map(|(element, _)| element)
            }
        }

        impl<$($generics)*> Valid for $ty {
            const TRIVIAL_CHECK: bool = true;

            fn check(&self) -> Result<(), SerializationError> {
                Ok(())
            }
        }

        impl<$($generics)*> AdditiveGroup for $ty {
            type Scalar = Self;
            const ZERO: Self = { let $c = F::ZERO; $from_constant };
        }

        impl<$($generics)*> Field for $ty {
            type BasePrimeField = F::Prime;
            const SQRT_PRECOMP: Option<SqrtPrecomputation<Self>> = None;
            const ONE: Self = { let $c = F::ONE; $from_constant };
            const NEG_ONE: Self = { let $c = F::NEG_ONE; $from_constant };

            fn extension_degree() -> u64 {
                Self::DEGREE as u64
            }

            fn to_base_prime_field_elements(&self) -> impl Iterator<Item = F::Prime> {
                self.coefficients().copied()
            }

            fn from_base_prime_field_elems(elems: impl IntoIterator<Item = F::Prime>) -> Option<Self> {
                let elems: Vec<_> = elems.into_iter().take(Self::DEGREE + 1).collect();
                (elems.len() == Self::DEGREE).then(|| Self::from_fn(|i| elems[i]))
            }

            fn from_base_prime_field(elem: F::Prime) -> Self {
                embed(&elem, 0)
            }

            fn from_random_bytes_with_flags<G: Flags>(bytes: &[u8]) -> Option<(Self, G)> {
                let share = bytes.len() / (Self::DEGREE / F::DEGREE);
                let leading = |rest: &mut &[u8]| rest.split_off(..share).and_then(Field::from_random_bytes).ok_or(());
                read_parts::<Self, F, _, _, _>(bytes, leading, |rest| Field::from_random_bytes_with_flags(rest).ok_or(())).ok()
            }

            fn legendre(&self) -> LegendreSymbol {
                match TowerField::norm(self).symbol() {
                    0 => LegendreSymbol::Zero,
                    1 => LegendreSymbol::QuadraticResidue,
                    _ => LegendreSymbol::QuadraticNonResidue,
                }
            }

            fn sqrt(&self) -> Option<Self> {
                self.square_root()
            }

            #[inline]
            fn square(&self) -> Self {
                self.squared()
            }

            #[inline]
            fn square_in_place(&mut self) -> &mut Self {
                *self = self.squared();
                self
            }

            #[inline(never)]
            fn inverse(&self) -> Option<Self> {
                (!self.is_zero()).then(|| self.inverse_by(F::Prime::inverse_or_zero))
            }

            fn inverse_in_place(&mut self) -> Option<&mut Self> {
                *self = self.inverse()?;
                Some(self)
            }

            #[inline(never)]
            fn frobenius_map_in_place(&mut self, power: usize) {
                *self = Self::frobenius(power).apply(self);
            }

            fn pow<S: AsRef<[u64]>>(&self, exponent: S) -> Self {
                if C::has_order_dividing(self, exponent.as_ref()) {
                    return Self::ONE;
                }
                let power = match exponent.as_ref() {
                    long if is_long(long) => long_multiple(*self, long, LONG_WIDTH, Self::squared, Self::times),
                    short => self.raised(short),
                };
                power.unwrap_or(Self::ONE)
            }

            fn mul_by_base_prime_field(&self, elem: &F::Prime) -> Self {
                self.times_base(elem)
            }
        }
    };
}

field!([F: TowerField, C: Extension] Quadratic<F, C>, c => Self::new(c, F::ZERO));
field!([F: TowerField, C: Extension] Cubic<F, C>, c => Self::new(c, F::ZERO, F::ZERO));
field!([F: PrimeBase, C: Extension, const K: usize] Polynomial<F, C, K>, c => {
    let mut coeffs = [F::ZERO; K];
    coeffs[0] = c;
    Self::new(coeffs)
});

impl<F: Zeroize, C> Zeroize for Quadratic<F, C> {
    fn zeroize(&mut self) {
        [&mut self.c0, &mut self.c1].into_iter().for_each(F::zeroize);
    }
}

impl<F: Zeroize, C> Zeroize for Cubic<F, C> {
    fn zeroize(&mut self) {
        [&mut self.c0, &mut self.c1, &mut self.c2].into_iter().for_each(F::zeroize);
    }
}

impl<F: Zeroize, C, const K: usize> Zeroize for Polynomial<F, C, K> {
    fn zeroize(&mut self) {
        self.coeffs.zeroize();
    }
}
