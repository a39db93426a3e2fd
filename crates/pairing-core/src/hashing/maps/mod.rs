//! Maps from one or two field elements to a curve `y^2 = g(x) = x^3 + a x + b`. They choose by masks,
//! and so are constant-time where their [`Timing`] is.

mod elligator;
mod fouque_tibouchi;
mod koshelev;
mod sswu;
mod svdw;
mod swiftec;

use super::Error;
use crate::arch::mask::Mask;
use crate::curve::{Curve, Module};
use crate::field::ring::{Flat, Linear, Ring, SmallConstant};
use crate::field::{Timing, TowerField, VariableTime};
use crate::group::{Affine, Complete, Group, Projective, clear_hashed};
use crate::support::cache::cached;
use alloc::{format, string::String};
use ark_ec::CurveConfig;
use ark_ff::{Field, PrimeField, Zero};

type Coordinate<G> = <G as CurveConfig>::BaseField;
type Point<G> = [Coordinate<G>; 2];
/// Three values of `x` in the order in which they are tried, and whether a denominator was 0.
type Candidates<G> = ([Coordinate<G>; 3], Mask);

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
    /// The simplified SWU map with an isogeny, as in RFC 9380: two square roots. For both groups of
    /// BLS12-381, where its hashes are the RFC's, and of BLS12-377 and BW6-761, where they are
    /// gnark-crypto's.
    Sswu,
}

impl Map {
    /// The map of a group's default suite: on BLS12-381 that of RFC 9380, on BN254 gnark-crypto's,
    /// and elsewhere the first of SwiftEC, Koshelev's and Shallue and van de Woestijne's that is
    /// defined on its curve.
    pub fn default_for<G: Group>() -> Self {
        match () {
            () if G::Curve::HASHES_BY_RFC_MAP && G::ISOGENY.is_some() => Self::Sswu,
            () if G::Curve::HASHES_BY_RFC_MAP => Self::Svdw,
            () if a_is_zero::<G>() => Self::SwiftEc,
            () if Self::Koshelev.is_defined_on::<G>() => Self::Koshelev,
            () => Self::Svdw,
        }
    }

    /// The default where there is only one field element, as in the `_NU_` suites: the simplified SWU
    /// map where it is defined, and otherwise Shallue and van de Woestijne's.
    pub fn default_for_one<G: Group>() -> Self {
        if G::ISOGENY.is_some() { Self::Sswu } else { Self::Svdw }
    }

    /// RFC 9380's `map_to_curve`. The point is on the curve of `G`, and **may lie outside the
    /// subgroup**, which `*`, MSMs and pairings assume: see [`to_group`](Self::to_group). Variable time.
    ///
    /// # Errors
    /// If the map is not defined on the group's curve, or takes two elements.
    pub fn to_curve<G: Group>(self, element: &G::BaseField) -> Result<Affine<G>, Error> {
        self.check_for_one::<G>()?;
        Ok(Projective::from_coordinates(self.apply_to_one::<G, VariableTime>(element).0).into())
    }

    /// [`to_curve`](Self::to_curve), and then the cofactor clearing of the group's suites.
    ///
    /// # Errors
    /// If the map is not defined on the group's curve, or takes two elements.
    pub fn to_group<G: Group>(self, element: &G::BaseField) -> Result<Affine<G>, Error> {
        self.check_for_one::<G>()?;
        Ok(self.cleared_image(element))
    }

    /// [`to_group`](Self::to_group), for a map that has been checked.
    pub(super) fn cleared_image<G: Group>(self, element: &G::BaseField) -> Affine<G> {
        let point = Projective::from_coordinates(self.apply_to_one::<G, VariableTime>(element).0);
        clear_hashed(&point).into()
    }

    /// Whether this map can hash to `G`.
    pub fn is_defined_on<G: Group>(self) -> bool {
        let (a, b, minus_one) = (G::COEFF_A, G::COEFF_B, Coordinate::<G>::NEG_ONE);
        match self {
            // With a cube root of 1 in the field, the order is odd or a multiple of 4, as it must.
            Self::SwiftEc => a.is_zero(),
            Self::Koshelev => b.is_zero() && root_of_minus_three::<G>().is_some(),
            Self::Svdw => true,
            Self::Elligator2 => a.is_zero() && b == minus_one && !minus_one.is_square(),
            Self::FouqueTibouchi => {
                a.is_zero() && !minus_one.is_square() && b.minus(&minus_one).legendre().is_qr()
            }
            Self::Sswu => G::ISOGENY.is_some(),
        }
    }

    pub(super) fn check<G: Group>(self) -> Result<(), Error> {
        self.is_defined_on::<G>().then_some(()).ok_or(Error::UnsupportedMap(self))
    }

    pub(super) fn check_for_one<G: Group>(self) -> Result<(), Error> {
        self.check::<G>()?;
        match self {
            Self::SwiftEc | Self::Koshelev => Err(Error::NeedsTwoElements(self)),
            _ => Ok(()),
        }
    }

    /// The name of the suite with the curve's own hash function. `variant` is `RO` or `NU`.
    pub(super) fn suite_id<G: Group>(self, variant: &str) -> String {
        let curve = G::Curve::NAME.replace('-', "").to_uppercase();
        let digest_bits = 2 * G::Curve::SECURITY_BITS;
        format!("{curve}{}_XMD:SHA-{digest_bits}_{}_{variant}_", G::NAME, self.id())
    }

    /// The `MAP_ID` of a suite's name.
    fn id(self) -> &'static str {
        match self {
            Self::SwiftEc => "SWIFTEC",
            Self::Koshelev => "KOSHELEV",
            Self::Svdw => "SVDW",
            Self::Elligator2 => "ELL2",
            Self::FouqueTibouchi => "FT",
            Self::Sswu => "SSWU",
        }
    }

    /// A point of the curve, on which the map must be defined.
    pub(crate) fn apply<G: Group, T: Timing>(self, [u0, u1]: &[Coordinate<G>; 2]) -> Complete<G> {
        let from_both = |(xs, is_identity): Candidates<G>| {
            if T::knows(is_identity) {
                return Complete::IDENTITY;
            }
            // These two maps see only the square of u1, so its sign is an independent random bit.
            Complete::or_identity(&with_sign(first_point::<G, T>(xs), sgn0(u1)), is_identity)
        };
        // The constant conditions spare the compiler the maps of the other kind of curve.
        let a_is_zero = const { a_is_zero::<G>() };
        match self {
            Self::SwiftEc if a_is_zero => from_both(swiftec::candidates::<G, T>(u0, u1)),
            Self::Koshelev if !a_is_zero => from_both(koshelev::candidates::<G, T>(u0, u1)),
            Self::Sswu if const { G::ISOGENY.is_some() } => {
                sswu::map::<G, T>(u0).sum(&sswu::map::<G, T>(u1))
            }
            _ => Complete::or_identity(&self.finite_image::<G, T>(u0), Mask::CLEAR)
                .plus_affine(&self.finite_image::<G, T>(u1)),
        }
    }

    /// The same for one element, which the map must take.
    pub(super) fn apply_to_one<G: Group, T: Timing>(self, u: &Coordinate<G>) -> Complete<G> {
        match self {
            Self::Sswu if const { G::ISOGENY.is_some() } => sswu::map::<G, T>(u),
            _ => Complete::or_identity(&self.finite_image::<G, T>(u), Mask::CLEAR),
        }
    }

    /// The maps of one element that never give the identity.
    fn finite_image<G: Group, T: Timing>(self, u: &Coordinate<G>) -> Point<G> {
        let a_is_zero = const { a_is_zero::<G>() };
        match self {
            Self::Svdw => svdw::map::<G, T>(u),
            Self::Elligator2 if a_is_zero => elligator::map::<G, T>(u),
            Self::FouqueTibouchi if a_is_zero => fouque_tibouchi::map::<G, T>(u),
            _ => unreachable!("{}", Error::UnsupportedMap(self)),
        }
    }
}

/// RFC 9380's sign: the parity of the first non-zero coefficient.
#[inline(never)]
fn sgn0<F: TowerField>(x: &F) -> Mask {
    x.coefficients().rfold(Mask::CLEAR, |later, c| {
        Mask::from_bit(c.into_bigint().as_ref()[0]) | Mask::if_zero(c) & later
    })
}

/// The root with `sgn0 = 0`.
fn even_root<F: TowerField>(x: &F) -> Option<F> {
    x.square_root().map(|root| sgn0(&root).select(&root.negated(), &root))
}

/// The even root of -3, if the field has one. Where `a = 0` it follows from the cube root of 1.
fn root_of_minus_three<G: Group>() -> Option<Coordinate<G>> {
    if const { a_is_zero::<G>() } {
        let root = G::BETA.doubled().plus(&Field::ONE);
        return Some(Field::from_base_prime_field(sgn0(&root).select(&root.negated(), &root)));
    }
    *cached(|| even_root(&Coordinate::<G>::from(-3)))
}

const fn a_is_zero<G: Group>() -> bool {
    matches!(G::SMALL_A, SmallConstant::ZERO)
}

/// `T x` for the even root `T` of -3, which lies in the prime field wherever it can.
#[inline(never)]
fn times_root_of_minus_three<G: Group>(x: &Coordinate<G>) -> Coordinate<G> {
    let root = root_of_minus_three::<G>().expect("the map is defined");
    if root.coefficients().skip(1).all(Zero::is_zero) {
        x.times_base(root.coefficient(0))
    } else {
        x.times(&root)
    }
}

/// `(T - 1) / 2`, a cube root of 1.
fn cube_root_of_one<G: Group>() -> &'static Coordinate<G> {
    let one = || Coordinate::<G>::ONE;
    cached(move || times_root_of_minus_three::<G>(&one()).minus(&one()) / one().doubled())
}

#[inline(never)]
fn g<G: Group>(x: &Coordinate<G>) -> Coordinate<G> {
    Affine::<G>::y_squared(x)
}

/// A point with the first `x` for which `g(x)` is a square. Every map that calls this makes the
/// product of the three a square, so the last needs no test.
#[inline(never)]
fn first_point<G: Group, T: Timing>([x1, x2, x3]: [Coordinate<G>; 3]) -> Point<G> {
    let (mut chosen, mut is_found) = ([x3, g::<G>(&x3)], Mask::CLEAR);
    for x in [x1, x2] {
        if T::knows(is_found) {
            break;
        }
        let yy = g::<G>(&x);
        let fits = T::is_square(&yy);
        chosen = (fits & !is_found).select(&[x, yy], &chosen);
        is_found = is_found | fits;
    }
    [chosen[0], chosen[1].root::<T>().expect("the product of the three is a square")]
}

/// The point or its negative, whichever has `sgn0(y) = sign`.
fn with_sign<F: TowerField>([x, y]: [F; 2], sign: Mask) -> [F; 2] {
    [x, (sgn0(&y) ^ sign).select(&y.negated(), &y)]
}
