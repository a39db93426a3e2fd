//! Maps from two field elements to a curve `y^2 = g(x) = x^3 + a x + b`.

mod elligator;
mod fouque_tibouchi;
mod koshelev;
mod svdw;
mod swiftec;

use super::Error;
use crate::field::TowerField;
use crate::field::ring::{Linear, Ring};
use crate::group::{Affine, Group};
use crate::support::cache::cached;
use ark_ec::CurveConfig;
use ark_ff::{BigInteger, Field, PrimeField, Zero};

type Coordinate<G> = <G as CurveConfig>::BaseField;

/// How a suite takes field elements to the curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Map {
    /// SwiftEC, of Chávez-Saab, Rodríguez-Henríquez and Tibouchi: one square root. For every curve
    /// `y^2 = x^3 + b`.
    SwiftEc,
    /// Koshelev's map: one square root. For `y^2 = x^3 + a x`, where -3 is a square.
    Koshelev,
    /// Shallue and van de Woestijne's map as in RFC 9380: two square roots. For every group.
    Svdw,
    /// Elligator 2: two square roots. For `y^2 = x^3 - 1` where -1 is not a square, which is the G1
    /// of BW6-761.
    Elligator2,
    /// Fouque and Tibouchi's map: two square roots. For `y^2 = x^3 + b` where `1 + b` is a non-zero
    /// square and -1 is not a square, as on the G2 of BW6-761.
    FouqueTibouchi,
}

impl Map {
    /// The map of a group's default suite: the first of SwiftEC, Koshelev's and Shallue and van de
    /// Woestijne's that is defined on its curve.
    pub fn default_for<G: Group>() -> Self {
        let one_root = [Self::SwiftEc, Self::Koshelev];
        one_root.into_iter().find(|map| map.is_defined_on::<G>()).unwrap_or(Self::Svdw)
    }

    /// Whether this map can hash to `G`.
    pub fn is_defined_on<G: Group>(self) -> bool {
        let (a, b, minus_one) = (G::COEFF_A, G::COEFF_B, Coordinate::<G>::NEG_ONE);
        let has_root = || root_of_minus_three::<Coordinate<G>>().is_some();
        match self {
            // With a cube root of 1 in the field, the order is odd or a multiple of 4, as it must.
            Self::SwiftEc => a.is_zero() && has_root(),
            Self::Koshelev => b.is_zero() && has_root(),
            Self::Svdw => true,
            Self::Elligator2 => a.is_zero() && b == minus_one && !minus_one.is_square(),
            Self::FouqueTibouchi => {
                a.is_zero()
                    && has_root()
                    && !minus_one.is_square()
                    && b.minus(&minus_one).legendre().is_qr()
            }
        }
    }

    pub(super) fn check<G: Group>(self) -> Result<(), Error> {
        self.is_defined_on::<G>().then_some(()).ok_or(Error::UnsupportedMap(self))
    }

    /// The `MAP_ID` of a suite's name.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::SwiftEc => "SWIFTEC",
            Self::Koshelev => "KOSHELEV",
            Self::Svdw => "SVDW",
            Self::Elligator2 => "ELL2",
            Self::FouqueTibouchi => "FT",
        }
    }

    /// A point of the curve, on which the map must be defined.
    pub(crate) fn apply<G: Group>(self, [u0, u1]: &[Coordinate<G>; 2]) -> Affine<G> {
        // These two maps see only the square of u1, so its sign is an independent random bit.
        let from_both = |candidates: Option<_>| {
            candidates.map_or(Affine::identity(), |xs| with_sign(first_point(xs), sgn0(u1)))
        };
        let sum = |map: fn(&Coordinate<G>) -> Affine<G>| (map(u0) + map(u1)).into();
        // The constant conditions spare the compiler the maps of the other kind of curve.
        let a_is_zero = const { G::SMALL_A.0 == 0 && G::SMALL_A.1 == 0 };
        match self {
            Self::SwiftEc if a_is_zero => from_both(swiftec::candidates::<G>(u0, u1)),
            Self::Koshelev if !a_is_zero => from_both(koshelev::candidates::<G>(u0, u1)),
            Self::Svdw => sum(svdw::map),
            Self::Elligator2 if a_is_zero => sum(elligator::map),
            Self::FouqueTibouchi if a_is_zero => sum(fouque_tibouchi::map),
            _ => unreachable!("{}", Error::UnsupportedMap(self)),
        }
    }
}

/// RFC 9380's sign: the parity of the first non-zero coefficient.
#[inline(never)]
pub(crate) fn sgn0<F: TowerField>(x: &F) -> bool {
    x.coefficients().find(|c| !c.is_zero()).is_some_and(|c| c.into_bigint().is_odd())
}

/// The root with `sgn0 = 0`.
fn even_root<F: TowerField>(x: &F) -> Option<F> {
    x.square_root().map(|root| if sgn0(&root) { root.negated() } else { root })
}

/// The even root of -3, if the field has one.
fn root_of_minus_three<F: TowerField>() -> Option<&'static F> {
    cached(|| even_root(&F::from(-3))).as_ref()
}

/// `T x` for the even root `T` of -3, which lies in the prime field wherever it can.
#[inline(never)]
fn times_root_of_minus_three<F: TowerField>(x: &F) -> F {
    let root = root_of_minus_three::<F>().expect("the map is defined");
    if root.coefficients().skip(1).all(Zero::is_zero) {
        x.times_base(root.coefficient(0))
    } else {
        x.times(root)
    }
}

/// `(T - 1) / 2`, a cube root of 1.
fn cube_root_of_one<F: TowerField>() -> &'static F {
    cached(|| times_root_of_minus_three(&F::ONE).minus(&F::ONE) / F::from(2))
}

/// RFC 9380's `inv0`.
fn inverse_or_zero<F: Field>(x: &F) -> F {
    x.inverse().unwrap_or(F::ZERO)
}

#[inline(never)]
fn g<G: Group>(x: &Coordinate<G>) -> Coordinate<G> {
    x.squared().plus(&G::COEFF_A).times(x).plus(&G::COEFF_B)
}

/// A point with the first `x` for which `g(x)` is a square. Every map that calls this makes the
/// product of the three a square, so the last needs no test.
#[inline(never)]
fn first_point<G: Group>([x1, x2, x3]: [Coordinate<G>; 3]) -> Affine<G> {
    let tested = [x1, x2].into_iter().map(|x| (x, g::<G>(&x))).find(|(_, yy)| yy.is_square());
    let (x, yy) = tested.unwrap_or_else(|| (x3, g::<G>(&x3)));
    Affine::new_unchecked(x, yy.square_root().expect("the product of the three is a square"))
}

/// `point` or its negative, whichever has `sgn0(y) = sign`.
fn with_sign<G: Group>(point: Affine<G>, sign: bool) -> Affine<G> {
    if sgn0(&point.y) == sign { point } else { -point }
}
