//! The steps in which code for public values and code for secrets differ. An algorithm that serves
//! both is generic over a [`Timing`], and makes its choices by masks.

use super::tower::invert_all;
use super::{Montgomery, PrimeBase, TowerField};
use crate::arch::mask::Mask;
use alloc::vec::Vec;
use zeroize::Zeroizing;

pub trait Timing: 'static + Copy {
    const IS_CONSTANT: bool;

    /// `1 / x`, or 0 for 0.
    fn inverse<F: TowerField>(x: &F) -> F;
    /// Inverts each non-zero element, with one inversion in all.
    fn invert_all<F: TowerField>(elements: &mut [F]);
    /// Zero is a square.
    fn is_square<F: TowerField>(x: &F) -> Mask;

    /// Whether a shortcut may be taken: `condition` holds, and time may show it.
    #[inline(always)]
    fn knows(condition: Mask) -> bool {
        !Self::IS_CONSTANT && condition.is_set()
    }
}

/// For public values.
#[derive(Clone, Copy)]
pub struct VariableTime;

impl Timing for VariableTime {
    const IS_CONSTANT: bool = false;

    fn inverse<F: TowerField>(x: &F) -> F {
        x.inverse_by(F::Prime::inverse_or_zero)
    }

    fn invert_all<F: TowerField>(elements: &mut [F]) {
        invert_all(elements);
    }

    fn is_square<F: TowerField>(x: &F) -> Mask {
        Mask::new(x.is_square())
    }
}

/// For secrets: no branch and no address depends on a value.
#[derive(Clone, Copy)]
pub struct ConstantTime;

impl Timing for ConstantTime {
    const IS_CONSTANT: bool = true;

    #[inline(never)]
    fn inverse<F: TowerField>(x: &F) -> F {
        x.inverse_by(F::Prime::inverse_ct)
    }

    /// A zero counts as 1.
    #[inline(never)]
    fn invert_all<F: TowerField>(elements: &mut [F]) {
        let mut prefixes: Zeroizing<Vec<F>> = Zeroizing::new(Vec::with_capacity(elements.len()));
        for x in elements.iter_mut() {
            *x = Mask::if_zero(x).select(&F::ONE, x);
            let product = prefixes.last().map_or(*x, |product| product.times(x));
            prefixes.push(product);
        }
        let Some((product, prefixes)) = prefixes.split_last() else { return };
        let mut inverse = Self::inverse(product);
        for (x, prefix) in elements[1..].iter_mut().zip(prefixes).rev() {
            (*x, inverse) = (inverse.times(prefix), inverse.times(x));
        }
        elements[0] = inverse;
    }

    fn is_square<F: TowerField>(x: &F) -> Mask {
        x.norm().is_square_ct()
    }
}
