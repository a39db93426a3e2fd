//! Constant-time arithmetic in GT.

use super::affine::Pairs;
use super::comb::{self, Arithmetic};
use super::digits::{Costs, Recoding};
use crate::arch::mask::Mask;
use crate::curve::Curve;
use crate::formulas::target_field::TargetField;
use alloc::vec::Vec;
use core::marker::PhantomData;
use zeroize::Zeroizing;

pub const fn recoding<C: Curve>() -> Recoding {
    let costs = Costs { doubling: 550, width: 0, entry: 1000, image: 200, further_table: 1000 };
    Recoding::new(C::LATTICES.gt, C::TargetField::HAS_CHEAP_INVERSE, &costs)
}

#[inline(never)]
pub fn raise<C: Curve>(f: &C::TargetField, exponent: &C::Fr) -> C::TargetField {
    *comb::multiple::<Powers<C::TargetField>>(f, exponent, &const { recoding::<C>() })
}

/// Cyclotomic elements. They are never compressed, since decompression has exceptional cases.
struct Powers<F>(PhantomData<F>);

impl<F: TargetField> Arithmetic for Powers<F> {
    type Entry = F;
    type Sum = F;

    fn identity() -> F {
        F::ONE
    }

    fn to_sum(entry: &F) -> F {
        *entry
    }

    fn to_entries(sums: &[F]) -> Zeroizing<Vec<F>> {
        Zeroizing::new(sums.to_vec())
    }

    fn double(sum: &mut F) {
        *sum = sum.cyclotomic_squared();
    }

    fn add(sum: &mut F, entry: &F) {
        *sum = sum.times(entry);
    }

    fn prefers_pairs(_: usize) -> bool {
        true
    }

    fn pair_sums(count: usize, pair: Pairs<'_, F>) -> Zeroizing<Vec<F>> {
        Zeroizing::new((0..count).map(pair).map(|[a, b]| a.times(b)).collect())
    }

    fn negate_if(entry: &mut F, mask: Mask) {
        *entry = mask.select(&entry.unitary_inverse(), entry);
    }

    fn image(entry: &F, power: usize) -> F {
        F::frobenius(power).apply(entry)
    }
}
