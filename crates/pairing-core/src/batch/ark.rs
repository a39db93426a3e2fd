//! The traits of arkworks through which provers reach the batches.

use super::bit_sums::Integer;
use super::{Summands, all_valid, batch_mul, msm};
use crate::group::{Affine, Group, Projective};
use alloc::vec::Vec;
use ark_ec::{AdditiveGroup, CurveGroup, ScalarMul, VariableBaseMSM};
use ark_ff::PrimeField;
use ark_serialize::{SerializationError, Valid};

impl<G: Group> Valid for Affine<G> {
    fn check(&self) -> Result<(), SerializationError> {
        let valid = self.is_on_curve() && self.is_in_correct_subgroup_assuming_on_curve();
        valid.then_some(()).ok_or(SerializationError::InvalidData)
    }

    /// Much faster than a test of each point, and wrong with probability at most 2^-128, or
    /// 2^-192 on a curve of that level.
    fn batch_check<'a>(
        mut batch: impl Iterator<Item = &'a Self> + Send,
    ) -> Result<(), SerializationError> {
        all_valid(&mut batch).then_some(()).ok_or(SerializationError::InvalidData)
    }
}

impl<G: Group> ScalarMul for Projective<G> {
    type MulBase = Affine<G>;
    const NEGATION_IS_CHEAP: bool = true;

    fn batch_convert_to_mul_base(points: &[Self]) -> Vec<Affine<G>> {
        Self::normalize_batch(points)
    }

    fn batch_mul(self, scalars: &[G::ScalarField]) -> Vec<Affine<G>> {
        batch_mul(&self.into(), scalars, &|_| ())
    }
}

impl<G: Group> Projective<G> {
    /// The MSM of points in either form. It ignores what the longer list has in excess.
    pub(crate) fn msm_of<B: Copy + Into<Affine<G>> + Sync, S: Sync>(
        bases: &[B],
        scalars: &[S],
        integer: impl Fn(&S) -> Integer<G> + Sync,
    ) -> Self {
        let count = bases.len().min(scalars.len());
        let term = &|i: usize| (bases[i].into(), integer(&scalars[i]));
        let bytes = count * (size_of::<B>() + size_of::<S>());
        msm(Summands { count, bytes, term, in_subgroup: true }, &|_| ())
    }
}

macro_rules! msm_methods {
    ($($name:ident($scalar:ident: $ty:ty) = $integer:expr;)*) => {$(
        fn $name(bases: &[Affine<G>], scalars: &[$ty]) -> Self {
            Self::msm_of(bases, scalars, |&$scalar| $integer)
        }
    )*};
}

/// The bases are assumed to lie in the subgroup.
impl<G: Group> VariableBaseMSM for Projective<G> {
    type Bucket = Self;
    const ZERO_BUCKET: Self = Self::ZERO;

    msm_methods! {
        msm_unchecked(k: G::ScalarField) = k.into_bigint();
        msm_bigint(k: <G::ScalarField as PrimeField>::BigInt) = k;
        msm_u1(k: bool) = u8::from(k).into();
        msm_u8(k: u8) = k.into();
        msm_u16(k: u16) = k.into();
        msm_u32(k: u32) = k.into();
        msm_u64(k: u64) = k.into();
    }
}

impl<G: Group> Valid for Projective<G> {
    fn check(&self) -> Result<(), SerializationError> {
        self.into_affine().check()
    }

    fn batch_check<'a>(
        batch: impl Iterator<Item = &'a Self> + Send,
    ) -> Result<(), SerializationError> {
        Affine::batch_check(Self::normalize_batch(&batch.copied().collect::<Vec<_>>()).iter())
    }
}
