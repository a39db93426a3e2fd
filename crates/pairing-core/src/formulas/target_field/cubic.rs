//! Target fields of a cubic twist: `f = f0 + f1 w + f2 w^2`, with `w^3 = xi`. The cyclotomic elements
//! are those of norm 1. They have no faster square, and a line is as dense as any element.

use super::{
    CubicTwist, CyclotomicOps, LineProducts, TargetField, TwistKind, TwistedTarget, uncompressed,
};
use crate::arch::mask::Mask;
use crate::field::ring::{Base, Ring};
use crate::field::tower::Cubic;
use crate::field::{Extension, TowerField};
use ark_ff::Field;

/// The field of the twist is cubic too.
pub(super) type OverCubic<Q, X, T> = Cubic<Cubic<Q, X>, T>;

impl<Q: Ring, X: Extension, T: Extension> CyclotomicOps for OverCubic<Q, X, T> {
    uncompressed!(CyclotomicOps);

    fn cyclotomic_squared(&self) -> Self {
        self.squared()
    }

    fn inverse_by_formula(&self) -> Option<Self> {
        Some(self.adjugate())
    }
}

impl<Q: Ring, X: Extension, T: Extension> LineProducts for OverCubic<Q, X, T> {
    type Block = Cubic<Q, X>;
    type Xi = T;
    const TWIST_DEGREE: usize = 3;

    fn from_line(&[a, b, c]: &[Self::Block; 3], _: TwistKind) -> Self {
        Self::new(a, b, c)
    }

    fn times_line(&self, line: &[Self::Block; 3], kind: TwistKind) -> Self {
        self.times(&Self::from_line(line, kind))
    }
}

impl<Q: TowerField, X: Extension, T: Extension> TargetField for OverCubic<Q, X, T> {
    type CyclotomicOver<B: Base> = OverCubic<Q::Over<B>, X, T>;
    const HAS_CHEAP_INVERSE: bool = false;
    const HAS_INVERSE_FORMULA: bool = true;

    uncompressed!(TargetField);

    fn is_cyclotomic(&self) -> bool {
        Mask::if_equal(&self.adjugate_and_norm().1, &Field::ONE).is_set()
    }

    fn unitary_inverse(&self) -> Self {
        self.adjugate()
    }
}

impl<Q: TowerField, X: Extension, T: Extension> TwistedTarget for OverCubic<Q, X, T> {
    type Twist = CubicTwist;
    type LinesOver<B: Base> = Self::CyclotomicOver<B>;
}
