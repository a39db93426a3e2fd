//! The same pairing on arkworks' stock points.

use super::{Engine, G2Prepared};
use crate::curve::Curve;
use crate::group::{Affine, G1Config, G2Config};
use ark_ec::pairing::{MillerLoopOutput, Pairing, PairingOutput};
use ark_ec::short_weierstrass as stock;
use ark_ff::CyclotomicMultSubgroup;
use core::marker::PhantomData;

/// The pairing of [`Engine`], with `short_weierstrass::{Affine, Projective}` as its points: for
/// bounds such as `Pairing<G1Affine = Affine<P>>`, and for curve gadgets.
///
/// Values and encodings are those of `Engine`. Arkworks lets a curve replace `msm` on its points,
/// but not `msm_bigint`, `batch_mul`, `batch_check` or `rand`, so provers are slower on this one.
///
/// On a stock affine point, arkworks makes `mul_bigint(COFACTOR)` the same call as `mul_by_cofactor`.
/// So it also lands in G2 on BW13-310 and BW19-286, where the plain multiple may not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct StockEngine<C>(PhantomData<C>);

impl<C: Curve<TargetField: CyclotomicMultSubgroup>> Pairing for StockEngine<C> {
    type BaseField = C::Fq;
    type ScalarField = C::Fr;
    type G1 = stock::Projective<G1Config<C>>;
    type G1Affine = stock::Affine<G1Config<C>>;
    type G1Prepared = Affine<G1Config<C>>;
    type G2 = stock::Projective<G2Config<C>>;
    type G2Affine = stock::Affine<G2Config<C>>;
    type G2Prepared = G2Prepared<C>;
    type TargetField = C::TargetField;

    /// # Panics
    /// If the lists differ in length.
    fn multi_miller_loop(
        a: impl IntoIterator<Item = impl Into<Self::G1Prepared>>,
        b: impl IntoIterator<Item = impl Into<Self::G2Prepared>>,
    ) -> MillerLoopOutput<Self> {
        MillerLoopOutput(Engine::<C>::multi_miller_loop(a, b).0)
    }

    /// `None` for zero.
    fn final_exponentiation(f: MillerLoopOutput<Self>) -> Option<PairingOutput<Self>> {
        super::final_exponentiation::<C>(&f.0).map(PairingOutput)
    }

    /// # Panics
    /// If the lists differ in length, or if an unvalidated point makes the Miller value zero.
    fn multi_pairing(
        a: impl IntoIterator<Item = impl Into<Self::G1Prepared>>,
        b: impl IntoIterator<Item = impl Into<Self::G2Prepared>>,
    ) -> PairingOutput<Self> {
        PairingOutput(Engine::<C>::multi_pairing(a, b).0)
    }
}
