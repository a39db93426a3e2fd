//! Target fields of odd prime degree, where the cyclotomic subgroup has no special arithmetic.

use super::{CyclotomicOps, TargetField, uncompressed};
use crate::field::ring::{Base, Ring};
use crate::field::tower::Polynomial;
use crate::field::{Extension, PrimeBase, TowerField};
use ark_ff::Field;

impl<B: Base, C: Extension, const K: usize> CyclotomicOps for Polynomial<B, C, K> {
    uncompressed!(CyclotomicOps);

    fn cyclotomic_squared(&self) -> Self {
        self.squared()
    }

    fn cheap_inverse(&self) -> Option<Self> {
        None
    }
}

impl<P: PrimeBase, C: Extension, const K: usize> TargetField for Polynomial<P, C, K> {
    type CyclotomicOver<B: Base> = Polynomial<B, C, K>;
    const HAS_CHEAP_INVERSE: bool = false;

    uncompressed!(TargetField);

    fn easy_part(&self) -> Option<Self> {
        Some(self.frobenius_map(1).times(&self.inverse()?))
    }

    fn is_cyclotomic(&self) -> bool {
        self.norm().is_one()
    }

    fn unitary_inverse(&self) -> Self {
        self.adjugate()
    }
}
