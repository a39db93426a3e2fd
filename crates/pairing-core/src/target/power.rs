//! Membership and powers in GT, and arkworks' `CyclotomicMultSubgroup`.

use super::{Cyclotomic, TargetField, Task, run};
use crate::cache::cached;
use crate::group::{Lattice, Module};
use crate::recode::{bit_length, interleaved_digits};
use crate::ring::{Flat, Small};
use crate::tower::{Cubic, Extension, Polynomial, Quadratic, TowerField};
use crate::{Curve, Int};
use alloc::vec::Vec;
use ark_ff::{CyclotomicMultSubgroup, One, PrimeField, Zero};
use core::{any::Any, marker::PhantomData};

/// A cyclotomic element in additive notation, with the `p`-th power as its endomorphism.
#[derive(Clone, Copy)]
pub struct Additive<G>(pub G);

crate::group::module_operators!([G: Cyclotomic] Additive<G>);

impl<G: Cyclotomic> Module for Additive<G> {
    fn sum(&self, other: &Self) -> Self {
        Self(self.0 * other.0)
    }

    fn multiple(&self, k: Int) -> Self {
        Self(self.0.pow(k))
    }

    fn endo(&self, power: usize) -> Self {
        Self(self.0.frobenius(power))
    }
}

struct Relation<C>(PhantomData<C>);

impl<C: Curve> Task<C::Gt> for Relation<C> {
    fn run<G: Cyclotomic<Field = C::Gt>>(&self, f: G) -> G {
        C::gt_relation(Additive(f)).0
    }
}

/// Whether `f` has order dividing `r`.
#[inline(never)]
pub fn is_in_gt<C: Curve>(f: &C::Gt) -> bool {
    f.is_cyclotomic() && run(&Relation::<C>(PhantomData), f).is_one()
}

/// Splits exponents along Frobenius; into non-negative parts where inverses are dear.
pub fn gt_lattice<C: Curve>() -> &'static Lattice {
    cached(|| Lattice::new::<C::Fr>(C::Gt::DEGREE, C::gt_relation, C::Gt::HAS_CHEAP_INVERSE))
}

/// `f^(parts[0] + parts[1] p + ...)`.
struct SplitPower(Vec<Int>);

impl<F: TargetField> Task<F> for SplitPower {
    fn run<G: Cyclotomic<Field = F>>(&self, f: G) -> G {
        const ENTRIES: usize = 8;
        let mut terms = interleaved_digits(&self.0, ENTRIES, F::HAS_CHEAP_INVERSE);
        let powers = f.odd_powers(ENTRIES);
        let values: Vec<_> = powers.iter().map(G::value).collect();
        let table = crate::recode::used_entries(&mut terms, |entry| match entry / ENTRIES {
            0 => powers[entry],
            power => f.sibling(&values[entry % ENTRIES].frobenius_map(power)),
        });
        f.product_of(&terms, &table)
    }
}

/// `f^exponent`, for `f` in GT. Variable time.
#[inline(never)]
pub fn gt_power<C: Curve>(f: &C::Gt, exponent: &C::Fr) -> C::Gt {
    run(&SplitPower(gt_lattice::<C>().split(exponent.into_bigint().as_ref())), f)
}

struct PlainPower<'e>(&'e [u64]);

impl<F: TargetField> Task<F> for PlainPower<'_> {
    fn run<G: Cyclotomic<Field = F>>(&self, f: G) -> G {
        f.pow_limbs(self.0)
    }
}

/// `f^exponent`, exact for any cyclotomic `f`. A long exponent is split if `f` proves to be in GT.
#[inline(never)]
pub fn cyclotomic_power<C: Curve>(f: &C::Gt, exponent: &[u64]) -> C::Gt {
    // The test and the split power each take about one part's length in squarings.
    if bit_length(exponent) > 3 * gt_lattice::<C>().part_bits() && is_in_gt::<C>(f) {
        let bytes: Vec<_> = exponent.iter().flat_map(|limb| limb.to_le_bytes()).collect();
        return gt_power::<C>(f, &C::Fr::from_le_bytes_mod_order(&bytes));
    }
    run(&PlainPower(exponent), f)
}

/// A curve's configuration is also that of the top level of its tower.
impl<C: Curve> Extension for C {
    const NON_RESIDUE: Small = C::TOP_NON_RESIDUE;

    fn is_killed_by(element: &dyn Any, exponent: &[u64]) -> bool {
        exponent == C::Fr::MODULUS.as_ref() && element.downcast_ref().is_some_and(is_in_gt::<C>)
    }
}

macro_rules! cyclotomic_subgroup {
    ([$($generics:tt)*] $ty:ty) => {
        impl<$($generics)*, C: Curve<Gt = Self>> CyclotomicMultSubgroup for $ty
        where
            Self: TargetField,
        {
            const INVERSE_IS_FAST: bool = Self::HAS_CHEAP_INVERSE;

            fn cyclotomic_square_in_place(&mut self) -> &mut Self {
                *self = super::Target::cyclotomic_squared(self);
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
