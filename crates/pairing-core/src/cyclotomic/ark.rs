//! The top level of every tower, and the hooks of arkworks that it answers.

use super::{cyclotomic_power, is_in_gt};
use crate::curve::Curve;
use crate::field::ring::SmallConstant;
use crate::field::tower::{Cubic, Polynomial, Quadratic};
use crate::field::{Extension, TowerField};
use crate::formulas::target_field::{CyclotomicOps, TargetField};
use ark_ff::{CyclotomicMultSubgroup, PrimeField, Zero};
use core::any::Any;

/// A curve's configuration is also that of the top level of its tower.
impl<C: Curve> Extension for C {
    const NON_RESIDUE: SmallConstant = C::TOP_NON_RESIDUE;

    fn has_order_dividing(element: &dyn Any, exponent: &[u64]) -> bool {
        exponent == C::Fr::MODULUS.as_ref() && element.downcast_ref().is_some_and(is_in_gt::<C>)
    }
}

macro_rules! cyclotomic_subgroup {
    ([$($generics:tt)*] $ty:ty) => {
        impl<$($generics)*, C: Curve<TargetField = Self>> CyclotomicMultSubgroup for $ty
        where
            Self: TargetField,
        {
            const INVERSE_IS_FAST: bool = Self::HAS_CHEAP_INVERSE;

            fn cyclotomic_square_in_place(&mut self) -> &mut Self {
                *self = CyclotomicOps::cyclotomic_squared(self);
                self
            }

            fn cyclotomic_inverse_in_place(&mut self) -> Option<&mut Self> {
                (!self.is_zero()).then(|| {
                    *self = self.unitary_inverse();
                    self
                })
            }

            fn cyclotomic_exp_in_place(&mut self, exponent: impl AsRef<[u64]>) {
                if !self.is_zero() {
                    *self = cyclotomic_power::<C>(self, exponent.as_ref());
                }
            }
        }
    };
}

cyclotomic_subgroup!([F: TowerField] Quadratic<F, C>);
cyclotomic_subgroup!([F: TowerField] Cubic<F, C>);
cyclotomic_subgroup!([F: TowerField, const K: usize] Polynomial<F, C, K>);
