//! Prepared G2 points.

use crate::curve::{Curve, MillerLoop};
use crate::group::{Affine, G2Config, Projective};
use alloc::{boxed::Box, sync::Arc, vec::Vec};
use ark_ec::AffineRepr;
use ark_serialize::{
    CanonicalDeserialize, CanonicalSerialize, Compress, Read, SerializationError, Valid, Validate,
    Write,
};
use core::fmt;
use once_cell::race::OnceBox;

/// A point of G2 that keeps the lines of its Miller loop, for pairings with many G1 points.
///
/// Arkworks converts every G2 argument of a pairing to this type, so conversion is free: the lines
/// are computed the first time that the point is paired by reference or through a clone, and all
/// clones share them. [`new`](Self::new) computes them at once.
///
/// It is stored as its point, so stored lines can never disagree with it.
#[derive(Clone, Default)]
pub struct G2Prepared<C: Curve> {
    point: Affine<G2Config<C>>,
    lines: Arc<OnceBox<Vec<C::G2Field>>>,
}

impl<C: Curve> G2Prepared<C> {
    /// Prepares `point` now, rather than in its first pairing.
    pub fn new(point: impl Into<Affine<G2Config<C>>>) -> Self {
        let prepared = Self::from(point.into());
        if !prepared.point.is_zero() {
            prepared.lines();
        }
        prepared
    }

    /// The point that was prepared.
    pub fn point(&self) -> &Affine<G2Config<C>> {
        &self.point
    }

    #[inline(never)]
    fn lines(&self) -> &[C::G2Field] {
        self.lines
            .get_or_init(|| Box::new(C::Loop::lines(&[[self.point.x, self.point.y]]).concat()))
    }

    /// Whether the lines are computed already, or another clone could use them.
    fn is_reused(&self) -> bool {
        self.lines.get().is_some() || Arc::strong_count(&self.lines) > 1
    }

    /// A copy for one Miller loop. A clone would count as reuse, and have its lines stored.
    pub(crate) fn for_one_loop(&self) -> Self {
        if self.is_reused() { self.clone() } else { self.point.into() }
    }

    /// The lines, unless they are yet to be computed and nobody else could use them.
    pub(super) fn lines_if_reused(&self) -> Option<&[C::G2Field]> {
        self.is_reused().then(|| self.lines())
    }
}

macro_rules! from_points {
    ($($point:ty),*) => {$(
        impl<C: Curve> From<$point> for G2Prepared<C> {
            fn from(point: $point) -> Self {
                Self { point: point.into(), lines: Arc::default() }
            }
        }
    )*};
}

from_points!(
    Affine<G2Config<C>>,
    &Affine<G2Config<C>>,
    Projective<G2Config<C>>,
    &Projective<G2Config<C>>
);

impl<C: Curve> From<&Self> for G2Prepared<C> {
    fn from(prepared: &Self) -> Self {
        prepared.clone()
    }
}

impl<C: Curve> PartialEq for G2Prepared<C> {
    fn eq(&self, other: &Self) -> bool {
        self.point == other.point
    }
}

impl<C: Curve> Eq for G2Prepared<C> {}

impl<C: Curve> fmt::Debug for G2Prepared<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("G2Prepared").field(&self.point).finish()
    }
}

impl<C: Curve> CanonicalSerialize for G2Prepared<C> {
    fn serialize_with_mode<W: Write>(
        &self,
        writer: W,
        compress: Compress,
    ) -> Result<(), SerializationError> {
        self.point.serialize_with_mode(writer, compress)
    }

    fn serialized_size(&self, compress: Compress) -> usize {
        self.point.serialized_size(compress)
    }
}

impl<C: Curve> Valid for G2Prepared<C> {
    fn check(&self) -> Result<(), SerializationError> {
        self.point.check()
    }

    fn batch_check<'a>(
        batch: impl Iterator<Item = &'a Self> + Send,
    ) -> Result<(), SerializationError> {
        Affine::batch_check(batch.map(Self::point))
    }
}

impl<C: Curve> CanonicalDeserialize for G2Prepared<C> {
    fn deserialize_with_mode<R: Read>(
        reader: R,
        compress: Compress,
        validate: Validate,
    ) -> Result<Self, SerializationError> {
        Affine::deserialize_with_mode(reader, compress, validate).map(Self::from)
    }
}
