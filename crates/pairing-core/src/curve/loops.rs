//! What follows from the way that G2 sits in the curve over the target field.

use super::{Curve, Module};
use crate::exec::{Executor, Serial};
use crate::formulas::target_field::TwistKind;
use alloc::vec::Vec;

/// The map `(X, Y) -> (x X^p, y Y^p)`.
pub struct Endomorphism<F> {
    pub x: F,
    pub y: F,
}

/// G2's endomorphism.
pub trait Psi<C: Curve> {
    const ORDER: usize;

    fn psi() -> Endomorphism<C::G2Field>;
    /// A second chain that must vanish on G2, if its relation is not enough.
    fn trace<M: Module>(q: M) -> Option<M>;
}

/// The coordinates of a pair of points, neither the identity.
pub struct MillerPair<'a, C: Curve> {
    pub p: [C::Fq; 2],
    pub q: [C::G2Field; 2],
    pub lines: Option<&'a [C::G2Field]>,
}

/// A way to compute a curve's Miller function.
pub trait MillerLoop<C: Curve>: 'static {
    /// The degree and the kind of the twist, if there is one.
    const TWIST: Option<(usize, TwistKind)>;
    /// From this many pairs, serial code does best to store the lines of all of them first.
    const STORE_FROM: usize;

    /// The coefficients of the lines of each point.
    fn lines(points: &[[C::G2Field; 2]]) -> Vec<Vec<C::G2Field>>;
    /// The product of the Miller values of `pairs`, which fill whole jobs of the executor.
    fn product<E: Executor<C::Fq>>(executor: &E, pairs: &[MillerPair<'_, C>]) -> C::TargetField;

    /// [`product`](Self::product) for pairs without lines, with no branch on a coordinate.
    fn product_ct(pairs: &[MillerPair<'_, C>]) -> C::TargetField {
        Self::product(&Serial, pairs)
    }
}
