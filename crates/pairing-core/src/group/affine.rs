//! Affine points.

use super::{Group, Projective, chains, encoding, mul_exact, mul_in_subgroup};
use crate::field::TowerField;
use crate::field::ring::{Linear, Ring};
use ark_ec::AffineRepr;
use ark_ec::short_weierstrass::{self as stock, SWFlags};
use ark_ff::{Field, ToConstraintField, UniformRand};
use ark_serialize::{
    CanonicalDeserialize, CanonicalSerialize, Compress, Read, SerializationError, Valid, Validate,
    Write,
};
use ark_std::rand::{
    Rng,
    distributions::{Distribution, Standard},
};
use core::borrow::Borrow;
use core::ops::{Add, Mul, Neg, Sub};
use zeroize::Zeroize;

/// A point of G1 or G2 in affine coordinates.
///
/// It dereferences to arkworks' stock point, which has the fields `x` and `y`, and converts to and
/// from it at no cost. `point * scalar` assumes that the point lies in the subgroup; `mul_bigint`
/// is exact on the whole curve. Both are variable-time.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Affine<G: Group>(stock::Affine<G>);

/// What a point type has simply by wrapping arkworks' stock one.
macro_rules! wraps_stock_point {
    ($point:ident) => {
        impl<G: Group> core::ops::Deref for $point<G> {
            type Target = stock::$point<G>;

            #[inline(always)]
            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }

        impl<G: Group> core::ops::DerefMut for $point<G> {
            #[inline(always)]
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.0
            }
        }

        impl<G: Group> From<stock::$point<G>> for $point<G> {
            fn from(point: stock::$point<G>) -> Self {
                Self(point)
            }
        }

        impl<G: Group> From<$point<G>> for stock::$point<G> {
            fn from(point: $point<G>) -> Self {
                point.0
            }
        }

        impl<G: Group> core::fmt::Debug for $point<G> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Debug::fmt(&self.0, f)
            }
        }

        impl<G: Group> core::fmt::Display for $point<G> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(&self.0, f)
            }
        }

        impl<G: Group> From<stock::Bucket<G>> for $point<G> {
            fn from(bucket: stock::Bucket<G>) -> Self {
                Self(bucket.into())
            }
        }

        impl<G: Group, F: Field> ToConstraintField<F> for $point<G>
        where
            G::BaseField: ToConstraintField<F>,
        {
            fn to_field_elements(&self) -> Option<alloc::vec::Vec<F>> {
                stock::Affine::from(self.0).to_field_elements()
            }
        }

        impl<G: Group> Neg for $point<G> {
            type Output = Self;

            #[inline]
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }

        impl<G: Group> CanonicalSerialize for $point<G> {
            fn serialize_with_mode<W: Write>(
                &self,
                writer: W,
                compress: Compress,
            ) -> Result<(), SerializationError> {
                self.0.serialize_with_mode(writer, compress)
            }

            fn serialized_size(&self, compress: Compress) -> usize {
                G::serialized_size(compress)
            }
        }

        impl<G: Group> CanonicalDeserialize for $point<G> {
            fn deserialize_with_mode<R: Read>(
                reader: R,
                compress: Compress,
                validate: Validate,
            ) -> Result<Self, SerializationError> {
                encoding::decode::<G>(reader, compress, validate).map(Into::into)
            }
        }
    };
}
pub(super) use wraps_stock_point;

wraps_stock_point!(Affine);

/// Leaves the identity.
impl<G: Group> Zeroize for Affine<G> {
    fn zeroize(&mut self) {
        self.0.zeroize();
        // Where (0, 0) is on the curve, arkworks leaves that point of order 2.
        *self = Self::identity();
    }
}

impl<G: Group> Affine<G> {
    /// The point `(x, y)`.
    ///
    /// # Panics
    /// If it is not on the curve or not in the subgroup, as arkworks' `new` does.
    /// [`try_new`](Self::try_new) returns `None` instead.
    pub fn new(x: G::BaseField, y: G::BaseField) -> Self {
        Self::try_new(x, y)
            .expect("the point is not on the curve, or not in its prime-order subgroup")
    }

    /// The point `(x, y)`, if it is on the curve and in the subgroup.
    pub fn try_new(x: G::BaseField, y: G::BaseField) -> Option<Self> {
        Some(Self::new_unchecked(x, y)).filter(|point| point.check().is_ok())
    }

    /// The point `(x, y)`, with no check. `(0, 0)` is the identity, unless it lies on the curve.
    pub const fn new_unchecked(x: G::BaseField, y: G::BaseField) -> Self {
        Self(stock::Affine::new_unchecked(x, y))
    }

    /// The point at infinity.
    pub const fn identity() -> Self {
        Self(stock::Affine::identity())
    }

    /// The right side of the curve's equation.
    pub(crate) fn y_squared(x: &G::BaseField) -> G::BaseField {
        G::SMALL_A.add_to(&x.squared().times(x), x).plus(&G::COEFF_B)
    }

    /// The two `y` for this `x`, the smaller first.
    pub fn get_ys_from_x_unchecked(x: G::BaseField) -> Option<(G::BaseField, G::BaseField)> {
        let y = Self::y_squared(&x).square_root()?;
        Some(if y <= -y { (y, -y) } else { (-y, y) })
    }

    /// The point of the curve with this `x` and the greater or the smaller `y`. It need not lie in
    /// the subgroup.
    pub fn get_point_from_x_unchecked(x: G::BaseField, greatest: bool) -> Option<Self> {
        let (smaller, greater) = Self::get_ys_from_x_unchecked(x)?;
        Some(Self::new_unchecked(x, if greatest { greater } else { smaller }))
    }

    /// Whether the point satisfies the curve's equation.
    pub fn is_on_curve(&self) -> bool {
        self.is_zero() || self.y.squared() == Self::y_squared(&self.x)
    }

    /// The flags that its encoding carries.
    pub fn to_flags(&self) -> SWFlags {
        self.0.to_flags()
    }

    /// Twice the point, in the coordinates of arkworks' buckets.
    pub fn double_to_bucket(&self) -> stock::Bucket<G> {
        self.0.double_to_bucket()
    }

    /// Whether a point of the curve lies in the subgroup.
    pub fn is_in_correct_subgroup_assuming_on_curve(&self) -> bool {
        super::is_in_subgroup(self)
    }
}

impl<G: Group> AffineRepr for Affine<G> {
    type Config = G;
    type ScalarField = G::ScalarField;
    type BaseField = G::BaseField;
    type Group = Projective<G>;

    const GENERATOR: Self = Self(G::GENERATOR);
    const ZERO: Self = Self::identity();

    fn xy(&self) -> Option<(G::BaseField, G::BaseField)> {
        self.0.xy()
    }

    fn zero() -> Self {
        Self::ZERO
    }

    #[inline]
    fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    fn generator() -> Self {
        Self::GENERATOR
    }

    fn from_random_bytes(bytes: &[u8]) -> Option<Self> {
        let (x, flags) = G::BaseField::from_random_bytes_with_flags::<SWFlags>(bytes)?;
        match flags.is_positive() {
            Some(positive) => Self::get_point_from_x_unchecked(x, positive),
            None => ark_ff::Zero::is_zero(&x).then_some(Self::ZERO),
        }
    }

    fn mul_bigint(&self, by: impl AsRef<[u64]>) -> Projective<G> {
        mul_exact(&self.into_group(), by.as_ref())
    }

    /// By a short chain in the endomorphism, which is not the product by the cofactor.
    fn clear_cofactor(&self) -> Self {
        chains::clear_cofactor(&self.into_group()).into()
    }

    /// It lies in the subgroup. No multiple does on G2 of BW13-310 and BW19-286, so there it is the
    /// multiple's part in G2.
    fn mul_by_cofactor_to_group(&self) -> Projective<G> {
        chains::mul_by_cofactor(&self.into_group())
    }
}

impl<G: Group> Distribution<Affine<G>> for Standard {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Affine<G> {
        Projective::rand(rng).into()
    }
}

impl<G: Group> From<&Self> for Affine<G> {
    fn from(point: &Self) -> Self {
        *point
    }
}

impl<G: Group> PartialEq<Projective<G>> for Affine<G> {
    fn eq(&self, other: &Projective<G>) -> bool {
        other == self
    }
}

macro_rules! mixed_operator {
    ($op:ident::$method:ident) => {
        impl<G: Group, T: Borrow<Self>> $op<T> for Affine<G> {
            type Output = Projective<G>;

            fn $method(self, other: T) -> Projective<G> {
                self.into_group().$method(other.borrow())
            }
        }

        impl<G: Group> $op<Projective<G>> for Affine<G> {
            type Output = Projective<G>;

            fn $method(self, other: Projective<G>) -> Projective<G> {
                self.into_group().$method(other)
            }
        }

        impl<G: Group> $op<&Projective<G>> for Affine<G> {
            type Output = Projective<G>;

            fn $method(self, other: &Projective<G>) -> Projective<G> {
                self.into_group().$method(other)
            }
        }
    };
}

mixed_operator!(Add::add);
mixed_operator!(Sub::sub);

impl<G: Group, T: Borrow<G::ScalarField>> Mul<T> for Affine<G> {
    type Output = Projective<G>;

    fn mul(self, scalar: T) -> Projective<G> {
        mul_in_subgroup(&self.into_group(), scalar.borrow())
    }
}
