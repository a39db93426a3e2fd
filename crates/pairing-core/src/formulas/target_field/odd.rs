//! Target fields of odd prime degree, where the cyclotomic subgroup has no special arithmetic.

use super::{CyclotomicOps, TargetField, uncompressed};
use crate::arch::mask::Mask;
use crate::field::ring::{Base, Ring};
use crate::field::tower::Polynomial;
use crate::field::{Extension, PrimeBase, TowerField};

impl<B: Base, C: Extension, const K: usize> CyclotomicOps for Polynomial<B, C, K> {
    uncompressed!(CyclotomicOps);

    fn cyclotomic_squared(&self) -> Self {
        self.squared()
    }

    fn inverse_by_formula(&self) -> Option<Self> {
        None
    }
}

impl<P: PrimeBase, C: Extension, const K: usize> TargetField for Polynomial<P, C, K> {
    type CyclotomicOver<B: Base> = Polynomial<B, C, K>;
    const HAS_CHEAP_INVERSE: bool = false;

    uncompressed!(TargetField);

    fn is_cyclotomic(&self) -> bool {
        Mask::if_equal(&self.norm(), &P::ONE).is_set()
    }

    fn unitary_inverse(&self) -> Self {
        self.adjugate()
    }
}
