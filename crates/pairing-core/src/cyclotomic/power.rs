//! Membership and powers in GT.

use super::ladder::TestedPower;
use super::{Chain, run, run_ct};
use crate::arch::mask::Mask;
use crate::curve::{Additive, Curve, Cyclotomic};
use crate::field::ring::Ring;
use crate::formulas::target_field::{CyclotomicOps, TargetField};
use crate::support::int::Int;
use crate::support::limbs::bit_length;
use crate::support::wnaf::{
    LONG_WIDTH, interleaved_digits, is_long, long_multiple, odd_multiples, used_entries,
};
use alloc::vec::Vec;
use ark_ff::{Field, One, PrimeField, Zero};
use core::marker::PhantomData;

struct Relation<C>(PhantomData<C>);

impl<C: Curve> Chain<C::TargetField> for Relation<C> {
    fn apply<G: Cyclotomic<Field = C::TargetField>>(&self, f: G) -> G {
        C::gt_relation(Additive(f)).0
    }
}

/// Whether `f` has order dividing `r`.
#[inline(never)]
pub fn is_in_gt<C: Curve>(f: &C::TargetField) -> bool {
    f.is_cyclotomic() && run(&Relation::<C>(PhantomData), f).is_one()
}

/// [`is_in_gt`], with no branch on `f`.
pub fn is_in_gt_ct<C: Curve>(f: &C::TargetField) -> Mask {
    let image = run_ct(&Relation::<C>(PhantomData), f);
    Mask::new(f.is_cyclotomic()) & Mask::if_equal(&image, &Field::ONE)
}

/// `f^(parts[0] + parts[1] p + ...)`.
struct SplitPower(Vec<Int>);

impl<F: TargetField> Chain<F> for SplitPower {
    fn apply<G: Cyclotomic<Field = F>>(&self, f: G) -> G {
        const ENTRIES: usize = 8;
        let mut terms = interleaved_digits(&self.0, ENTRIES, F::HAS_CHEAP_INVERSE);
        let powers = odd_multiples(f, ENTRIES, G::square, |a, b| *a * *b);
        let table = used_entries(&mut terms, |entry| match entry / ENTRIES {
            0 => powers[entry],
            power => powers[entry % ENTRIES].frobenius(power),
        });
        f.product_of(&terms, &table)
    }
}

/// `f^exponent`, for `f` in GT. Variable time.
#[inline(never)]
pub fn gt_power<C: Curve>(f: &C::TargetField, exponent: &C::Fr) -> C::TargetField {
    run(&SplitPower(C::LATTICES.gt.split(exponent.into_bigint().as_ref())), f)
}

struct PlainPower<'e>(&'e [u64]);

impl<F: TargetField> Chain<F> for PlainPower<'_> {
    fn apply<G: Cyclotomic<Field = F>>(&self, f: G) -> G {
        f.pow_limbs(self.0)
    }
}

/// `None` if `f` is outside GT, or if a split would not pay for the test.
fn power_if_in_gt<C: Curve>(f: &C::TargetField, exponent: &[u64]) -> Option<C::TargetField> {
    let bits = bit_length(exponent);
    let radix = C::Fr::from(1u128 << 64);
    let residue =
        exponent.iter().rfold(C::Fr::zero(), |high, &limb| high * radix + C::Fr::from(limb));
    let tested = TestedPower::<C>::new(residue);
    let ones: usize = exponent.iter().map(|limb| limb.count_ones() as usize).sum();
    // Windows take about a product for six bits, and eight for their table.
    let plain = (bits, ones.min(bits / 6 + 8));
    let cost = |(squarings, products): (usize, usize)| squarings + 2 * products;
    let pays = cost(tested.steps()) < cost(plain);
    (pays && f.is_cyclotomic()).then(|| run(&tested, f)).filter(|_| !tested.failed.get())
}

/// `f^exponent`, exact for any cyclotomic `f`. A long exponent is split if `f` proves to be in GT.
#[inline(never)]
pub fn cyclotomic_power<C: Curve>(f: &C::TargetField, exponent: &[u64]) -> C::TargetField {
    // The test alone takes about one part's length in squarings.
    if bit_length(exponent) > C::LATTICES.gt.part_bits
        && let Some(power) = power_if_in_gt::<C>(f, exponent)
    {
        return power;
    }
    if is_long(exponent) {
        let power =
            long_multiple(*f, exponent, LONG_WIDTH, CyclotomicOps::cyclotomic_squared, Ring::times);
        return power.unwrap_or_else(One::one);
    }
    run(&PlainPower(exponent), f)
}
