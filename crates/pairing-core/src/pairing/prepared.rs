//! Prepared G2 points.

use crate::curve::{Curve, MillerLoop};
use crate::group::{Affine, G2Config, Projective};
use alloc::{boxed::Box, sync::Arc, vec::Vec};
use ark_ec::{AffineRepr, short_weierstrass as stock};
use ark_serialize::{
    CanonicalDeserialize, CanonicalSerialize, Compress, Read, SerializationError, Valid, Validate,
    Write,
};
use core::fmt;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
use once_cell::race::OnceBox;

/// A point of G2 that keeps the lines of its Miller loop, for pairings with many G1 points.
///
/// Arkworks converts every G2 argument of a pairing to this type, so conversion is free, and a
/// point that is paired once keeps nothing. The lines take 15 to 111 KiB, by the curve. They are
/// computed the second time that the point is paired by reference or through a clone, and all clones
/// share them. [`new`](Self::new) computes them at once.
///
/// It is stored as its point, so stored lines can never disagree with it.
#[derive(Clone, Default)]
pub struct G2Prepared<C: Curve> {
    point: Affine<G2Config<C>>,
    shared: Arc<Shared<C::G2Field>>,
}

/// What the clones of a prepared point have in common.
#[derive(Default)]
struct Shared<F> {
    was_paired: AtomicBool,
    lines: OnceBox<Vec<F>>,
}

impl<C: Curve> G2Prepared<C> {
    /// Prepares `point` now, rather than in its second pairing.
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

    /// Whether that point is the identity.
    pub fn is_zero(&self) -> bool {
        self.point.is_zero()
    }

    #[inline(never)]
    fn lines(&self) -> &[C::G2Field] {
        let compute = || Box::new(C::Loop::lines(&[[self.point.x, self.point.y]]).concat());
        self.shared.lines.get_or_init(compute)
    }

    /// Counts a pairing, and says whether it should run on stored lines: if they exist, or if the
    /// point was paired before and another clone could use them.
    fn count_pairing(&self) -> bool {
        self.shared.lines.get().is_some()
            || Arc::strong_count(&self.shared) > 1 && self.shared.was_paired.swap(true, Relaxed)
    }

    /// The lines for one pairing, if they are worth keeping. Each call counts as a pairing.
    pub(super) fn lines_if_reused(&self) -> Option<&[C::G2Field]> {
        self.count_pairing().then(|| self.lines())
    }

    /// Counts one pairing for a batch, however many Miller loops it runs on
    /// [`for_one_loop`](Self::for_one_loop).
    pub(crate) fn for_one_batch(self) -> Self {
        if self.count_pairing() { self } else { self.point.into() }
    }

    /// A copy for one Miller loop of a batch.
    pub(crate) fn for_one_loop(&self) -> Self {
        let is_reused = self.shared.lines.get().is_some() || self.shared.was_paired.load(Relaxed);
        if is_reused { self.clone() } else { self.point.into() }
    }
}

macro_rules! from_points {
    ($($point:ty),*) => {$(
        impl<C: Curve> From<$point> for G2Prepared<C> {
            fn from(point: $point) -> Self {
                Self { point: point.into(), shared: Arc::default() }
            }
        }
    )*};
}

from_points!(
    Affine<G2Config<C>>,
    &Affine<G2Config<C>>,
    Projective<G2Config<C>>,
    &Projective<G2Config<C>>,
    stock::Affine<G2Config<C>>,
    &stock::Affine<G2Config<C>>,
    stock::Projective<G2Config<C>>,
    &stock::Projective<G2Config<C>>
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
