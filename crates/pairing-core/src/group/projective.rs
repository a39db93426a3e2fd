//! Points in Jacobian coordinates.

use super::affine::wraps_stock_point;
use super::{Affine, Group, chains, encoding, mul_exact, mul_in_subgroup};
use crate::field::TowerField;
use crate::field::tower::invert_all;
use crate::field::{Timing, VariableTime};
use crate::formulas::jacobian;
use crate::support::threads;
use alloc::vec::Vec;
use ark_ec::short_weierstrass as stock;
use ark_ec::{AdditiveGroup, AffineRepr, CurveGroup, PrimeGroup};
use ark_ff::{Field, One, ToConstraintField, UniformRand, Zero};
use ark_serialize::{
    CanonicalDeserialize, CanonicalSerialize, Compress, Read, SerializationError, Valid, Validate,
    Write,
};
use ark_std::rand::{
    Rng,
    distributions::{Distribution, Standard},
};
use core::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use core::{borrow::Borrow, iter::Sum};
use zeroize::Zeroize;

/// A point of G1 or G2 in Jacobian coordinates.
///
/// It dereferences to arkworks' stock point, which has the fields `x`, `y` and `z`, and converts
/// to and from it at no cost. `point * scalar` assumes that the point lies in the subgroup;
/// `mul_bigint` is exact on the whole curve. Both are variable-time.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Projective<G: Group>(stock::Projective<G>);

wraps_stock_point!(Projective);

/// Leaves the identity.
impl<G: Group> Zeroize for Projective<G> {
    fn zeroize(&mut self) {
        self.0.zeroize();
    }
}

impl<G: Group> Projective<G> {
    /// The point `(x / z^2, y / z^3)`.
    ///
    /// # Panics
    /// If it is not on the curve or not in the subgroup, as arkworks' `new` does.
    pub fn new(x: G::BaseField, y: G::BaseField, z: G::BaseField) -> Self {
        let point = Self::new_unchecked(x, y, z).into_affine();
        assert!(
            point.check().is_ok(),
            "the point is not on the curve, or not in its prime-order subgroup"
        );
        point.into()
    }

    /// The point `(x / z^2, y / z^3)`, or the identity if `z` is zero, with no check.
    pub const fn new_unchecked(x: G::BaseField, y: G::BaseField, z: G::BaseField) -> Self {
        Self(stock::Projective::new_unchecked(x, y, z))
    }

    #[inline(always)]
    pub(crate) fn from_coordinates([x, y, z]: [G::BaseField; 3]) -> Self {
        Self::new_unchecked(x, y, z)
    }

    #[inline(always)]
    pub(crate) fn coordinates(&self) -> [&G::BaseField; 3] {
        [&self.x, &self.y, &self.z]
    }

    /// Takes the result of an incomplete addition of a point other than the identity to another.
    #[inline(always)]
    fn complete_sum(&mut self, sum: [G::BaseField; 3]) {
        if sum[2].is_zero() && sum[0].is_zero() {
            self.double_in_place();
        } else {
            *self = Self::from_coordinates(sum);
        }
    }

    #[inline(never)]
    fn add_affine(&mut self, other: &Affine<G>) {
        if self.is_zero() {
            *self = (*other).into();
        } else if !other.is_zero() {
            self.complete_sum(jacobian::add_affine(self.coordinates(), [&other.x, &other.y]));
        }
    }

    #[inline(never)]
    fn add_projective(&mut self, other: &Self) {
        if self.is_zero() {
            *self = *other;
        } else if other.z.is_one() {
            self.complete_sum(jacobian::add_affine(self.coordinates(), [&other.x, &other.y]));
        } else if !other.is_zero() {
            self.complete_sum(jacobian::add(self.coordinates(), other.coordinates()));
        }
    }

    /// The affine form, given the inverse of `z` or 0 for 0.
    fn scaled_by(&self, z_inverse: &G::BaseField) -> Affine<G> {
        if z_inverse.is_zero() {
            return Affine::identity();
        }
        let [x, y] = if z_inverse.is_one() {
            [self.x, self.y]
        } else {
            jacobian::to_affine([&self.x, &self.y], z_inverse)
        };
        Affine::new_unchecked(x, y)
    }
}

impl<G: Group> Zero for Projective<G> {
    fn zero() -> Self {
        Self::ZERO
    }

    #[inline]
    fn is_zero(&self) -> bool {
        self.z.is_zero()
    }
}

impl<G: Group> AdditiveGroup for Projective<G> {
    type Scalar = G::ScalarField;
    const ZERO: Self = Self(stock::Projective::ZERO);

    #[inline(never)]
    fn double_in_place(&mut self) -> &mut Self {
        *self = Self::from_coordinates(jacobian::double(self.coordinates(), G::SMALL_A));
        self
    }
}

impl<G: Group> PrimeGroup for Projective<G> {
    type ScalarField = G::ScalarField;

    fn generator() -> Self {
        Affine::GENERATOR.into()
    }

    fn mul_bigint(&self, by: impl AsRef<[u64]>) -> Self {
        mul_exact(self, by.as_ref())
    }
}

impl<G: Group> CurveGroup for Projective<G> {
    type Config = G;
    type BaseField = G::BaseField;
    type Affine = Affine<G>;
    type FullGroup = Affine<G>;

    #[inline(never)]
    fn normalize_batch(points: &[Self]) -> Vec<Affine<G>> {
        let normalized = |points: &[Self]| -> Vec<_> {
            let mut inverses: Vec<_> = points.iter().map(|point| point.z).collect();
            invert_all(&mut inverses);
            points.iter().zip(&inverses).map(|(point, inverse)| point.scaled_by(inverse)).collect()
        };
        match points.len() {
            ..=1024 => normalized(points),
            _ => threads::map_chunks(points, 1024, &normalized).concat(),
        }
    }
}

/// Uniform on the subgroup, with a logarithm that nobody learns.
impl<G: Group> Distribution<Projective<G>> for Standard {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Projective<G> {
        loop {
            let x = G::BaseField::rand(rng);
            let greatest = bool::rand(rng);
            if Affine::<G>::y_squared(&x).is_square()
                && let Some(point) = Affine::get_point_from_x_unchecked(x, greatest)
            {
                return chains::clear_cofactor(&point.into());
            }
        }
    }
}

impl<G: Group> From<Affine<G>> for Projective<G> {
    #[inline]
    fn from(point: Affine<G>) -> Self {
        if point.is_zero() { Self::ZERO } else { Self::new_unchecked(point.x, point.y, Field::ONE) }
    }
}

impl<G: Group> From<&Projective<G>> for Affine<G> {
    #[inline(never)]
    fn from(point: &Projective<G>) -> Self {
        point.scaled_by(&if point.z.is_one() { point.z } else { VariableTime::inverse(&point.z) })
    }
}

impl<G: Group> From<Projective<G>> for Affine<G> {
    fn from(point: Projective<G>) -> Self {
        Self::from(&point)
    }
}

impl<G: Group> PartialEq<Affine<G>> for Projective<G> {
    fn eq(&self, other: &Affine<G>) -> bool {
        *self == other.into_group()
    }
}

/// The four additive operators and `Sum`, for one form of right operand.
macro_rules! additive_operators {
    ([$($generics:tt)*] $operand:ty, $point:ident, $add:ident) => {
        impl<$($generics)*> AddAssign<$operand> for Projective<G> {
            #[inline]
            fn add_assign(&mut self, other: $operand) {
                self.$add(other.borrow());
            }
        }

        impl<$($generics)*> SubAssign<$operand> for Projective<G> {
            #[inline]
            fn sub_assign(&mut self, other: $operand) {
                self.$add(&Borrow::<$point<G>>::borrow(&other).neg());
            }
        }

        impl<$($generics)*> Add<$operand> for Projective<G> {
            type Output = Self;

            #[inline]
            fn add(mut self, other: $operand) -> Self {
                self += other;
                self
            }
        }

        impl<$($generics)*> Sub<$operand> for Projective<G> {
            type Output = Self;

            #[inline]
            fn sub(mut self, other: $operand) -> Self {
                self -= other;
                self
            }
        }

        impl<$($generics)*> Sum<$operand> for Projective<G> {
            fn sum<I: Iterator<Item = $operand>>(points: I) -> Self {
                points.fold(Self::ZERO, Add::add)
            }
        }
    };
}

additive_operators!([G: Group] Self, Projective, add_projective);
additive_operators!(['a, G: Group] &'a Self, Projective, add_projective);
additive_operators!(['a, G: Group] &'a mut Self, Projective, add_projective);
additive_operators!([G: Group, T: Borrow<Affine<G>>] T, Affine, add_affine);

macro_rules! operator_on_reference {
    ($op:ident::$method:ident) => {
        impl<G: Group, T: Borrow<Projective<G>>> $op<T> for &Projective<G> {
            type Output = Projective<G>;

            #[inline]
            fn $method(self, other: T) -> Projective<G> {
                (*self).$method(other.borrow())
            }
        }
    };
}

operator_on_reference!(Add::add);
operator_on_reference!(Sub::sub);

impl<G: Group, T: Borrow<G::ScalarField>> MulAssign<T> for Projective<G> {
    fn mul_assign(&mut self, scalar: T) {
        *self = mul_in_subgroup(self, scalar.borrow());
    }
}

impl<G: Group, T: Borrow<G::ScalarField>> Mul<T> for Projective<G> {
    type Output = Self;

    fn mul(self, scalar: T) -> Self {
        mul_in_subgroup(&self, scalar.borrow())
    }
}
