//! Arkworks' `Pairing`, for any [`Curve`].

mod prepared;
mod product;
mod stock;
mod twisted;
mod untwisted;

pub use prepared::G2Prepared;
pub use product::{miller_product, whole_pairs};
pub use stock::StockEngine;
pub use twisted::{Addend, Factor, Schedule, TwistedCurve, TwistedLoop, foreign_loop};
pub use untwisted::{ChainStep, UntwistedCurve, UntwistedLoop};

use crate::curve::{Curve, Cyclotomic};
use crate::cyclotomic::{self, Chain};
use crate::field::ring::Flat;
use crate::field::{ConstantTime, Timing};
use crate::group::{Affine, G1Config, G2Config, Projective};
use ark_ec::pairing::{MillerLoopOutput, Pairing, PairingOutput};
use ark_ff::{CyclotomicMultSubgroup, Field};
use core::marker::PhantomData;

/// The pairing of a curve.
///
/// A pair that contains the identity contributes 1, and so does an empty list: a verifier must not
/// take the product of no pairs for a successful check. Points are assumed to lie in their
/// subgroups; for others the value is unspecified. A Miller value is defined only up to a factor
/// that the final exponentiation removes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Engine<C>(PhantomData<C>);

impl<C: Curve<TargetField: CyclotomicMultSubgroup>> Pairing for Engine<C> {
    type BaseField = C::Fq;
    type ScalarField = C::Fr;
    type G1 = Projective<G1Config<C>>;
    type G1Affine = Affine<G1Config<C>>;
    type G1Prepared = Affine<G1Config<C>>;
    type G2 = Projective<G2Config<C>>;
    type G2Affine = Affine<G2Config<C>>;
    type G2Prepared = G2Prepared<C>;
    type TargetField = C::TargetField;

    /// # Panics
    /// If the lists differ in length.
    fn multi_miller_loop(
        a: impl IntoIterator<Item = impl Into<Self::G1Prepared>>,
        b: impl IntoIterator<Item = impl Into<Self::G2Prepared>>,
    ) -> MillerLoopOutput<Self> {
        MillerLoopOutput(miller_product::<C>(
            &mut a.into_iter().map(Into::into),
            &mut b.into_iter().map(Into::into),
        ))
    }

    /// `None` for zero.
    fn final_exponentiation(f: MillerLoopOutput<Self>) -> Option<PairingOutput<Self>> {
        final_exponentiation::<C>(&f.0).map(PairingOutput)
    }

    /// # Panics
    /// If the lists differ in length, or if an unvalidated point makes the Miller value zero.
    fn multi_pairing(
        a: impl IntoIterator<Item = impl Into<Self::G1Prepared>>,
        b: impl IntoIterator<Item = impl Into<Self::G2Prepared>>,
    ) -> PairingOutput<Self> {
        Self::final_exponentiation(Self::multi_miller_loop(a, b))
            .expect("the Miller value is zero: a point is not on the curve, or not in its subgroup")
    }
}

/// The pairing of any curve of this family: the bound for code that is generic over the curve and
/// needs more than arkworks' [`Pairing`]. It is sealed.
pub trait PairingEngine:
    sealed::Sealed
    + Pairing<
        BaseField = <<Self as PairingEngine>::Curve as Curve>::Fq,
        ScalarField = <<Self as PairingEngine>::Curve as Curve>::Fr,
        G1 = Projective<G1Config<<Self as PairingEngine>::Curve>>,
        G1Affine = Affine<G1Config<<Self as PairingEngine>::Curve>>,
        G1Prepared = Affine<G1Config<<Self as PairingEngine>::Curve>>,
        G2 = Projective<G2Config<<Self as PairingEngine>::Curve>>,
        G2Affine = Affine<G2Config<<Self as PairingEngine>::Curve>>,
        G2Prepared = G2Prepared<<Self as PairingEngine>::Curve>,
        TargetField = <<Self as PairingEngine>::Curve as Curve>::TargetField,
    >
{
    /// The curve crate's `Config`, which names the groups as `G1Config<E::Curve>` and
    /// `G2Config<E::Curve>`.
    type Curve: Curve<TargetField: CyclotomicMultSubgroup>;

    /// The curve's name in the literature, such as `BLS12-381`.
    const NAME: &'static str = Self::Curve::NAME;
}

impl<C: Curve<TargetField: CyclotomicMultSubgroup>> PairingEngine for Engine<C> {
    type Curve = C;
}

mod sealed {
    pub trait Sealed {}

    impl<C> Sealed for crate::pairing::Engine<C> {}
}

struct HardPart<C>(PhantomData<C>);

impl<C: Curve> Chain<C::TargetField> for HardPart<C> {
    fn apply<G: Cyclotomic<Field = C::TargetField>>(&self, f: G) -> G {
        C::hard_part(f)
    }
}

/// The power by `(p^k - 1) / Phi_k(p)`, which is cyclotomic, given the inverse. Its steps are exact on any
/// element: in even degree, `G::inverse` is the power by `p^(k / 2)`.
pub fn easy_part<G: Cyclotomic>(f: G, inverse: &G::Field) -> G {
    let (k, inverse) = (G::Field::DEGREE, f.in_same_form(inverse));
    match (k % 2, k % 3) {
        (0, 0) => {
            let unitary = f.inverse() * inverse;
            unitary.frobenius(k / 6) * unitary
        }
        (0, _) => f.inverse() * inverse,
        (_, 0) => f.frobenius(k / 3) * inverse,
        _ => f.frobenius(1) * inverse,
    }
}

/// Both parts, for the element with this inverse.
struct FinalPower<C: Curve>(C::TargetField);

impl<C: Curve> Chain<C::TargetField> for FinalPower<C> {
    fn apply<G: Cyclotomic<Field = C::TargetField>>(&self, f: G) -> G {
        C::hard_part(easy_part(f, &self.0))
    }
}

#[inline(never)]
pub fn final_exponentiation<C: Curve>(f: &C::TargetField) -> Option<C::TargetField> {
    Some(cyclotomic::run(&FinalPower::<C>(f.inverse()?), f))
}

/// The final exponentiation after its easy part, for a cyclotomic element.
pub fn hard_part<C: Curve>(f: &C::TargetField) -> C::TargetField {
    cyclotomic::run(&HardPart::<C>(PhantomData), f)
}

/// [`final_exponentiation`] with no branch on `f`. Zero gives an unspecified value.
pub fn final_exponentiation_ct<C: Curve>(f: &C::TargetField) -> C::TargetField {
    cyclotomic::run_ct(&FinalPower::<C>(ConstantTime::inverse(f)), f)
}
