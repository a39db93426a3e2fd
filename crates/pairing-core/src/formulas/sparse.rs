//! Arkworks' names for the products by lines, where the target field is quadratic over cubic.

use super::target_field::{LineProducts, TwistKind};
use crate::field::tower::{Cubic, Quadratic};
use crate::field::{Extension, TowerField};

impl<Q: TowerField, X: Extension, T: Extension> Quadratic<Cubic<Q, X>, T> {
    /// Multiplies by the element with the coefficients `(c0, 0, 0)` and `(c3, c4, 0)`.
    pub fn mul_by_034(&mut self, c0: &Q, c3: &Q, c4: &Q) {
        *self = self.times_line(&[*c0, *c4, *c3], TwistKind::D);
    }

    /// Multiplies by the element with the coefficients `(c0, c1, 0)` and `(0, c4, 0)`.
    pub fn mul_by_014(&mut self, c0: &Q, c1: &Q, c4: &Q) {
        *self = self.times_line(&[*c0, *c4, *c1], TwistKind::M);
    }
}
