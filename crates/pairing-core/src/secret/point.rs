//! Constant-time multiples in G1 and G2.

use super::affine::{self, Pairs};
use super::comb::{self, Arithmetic};
use super::digits::{Costs, Recoding};
use crate::arch::mask::Mask;
use crate::field::ring::{Flat, Linear};
use crate::field::{ConstantTime, Timing};
use crate::formulas::jacobian;
use crate::group::{Affine, Complete, Group, image};
use alloc::vec::Vec;
use ark_ff::Field;
use core::marker::PhantomData;
use zeroize::Zeroizing;

pub const fn recoding<G: Group>() -> Recoding {
    let image = if G::BaseField::DEGREE == 1 { 80 } else { 60 };
    let costs = Costs { doubling: 550, width: 0, entry: 1550, image, further_table: 1000 };
    Recoding::new(G::LATTICE, true, &costs)
}

pub fn multiply<G: Group>(point: &Affine<G>, k: &G::ScalarField) -> Affine<G> {
    // The identity has no coordinates: the steps run on whatever it holds, and are discarded.
    let sum = comb::multiple::<Points<G>>(&[point.x, point.y], k, &const { recoding::<G>() });
    Complete(point.is_identity_ct().select(&Complete::<G>::IDENTITY.0, &sum)).to_affine()
}

/// Affine entries and Jacobian sums.
pub struct Points<G>(PhantomData<G>);

impl<G: Group> Arithmetic for Points<G> {
    type Entry = [G::BaseField; 2];
    type Sum = [G::BaseField; 3];

    fn identity() -> Self::Sum {
        Complete::<G>::IDENTITY.0
    }

    fn to_sum(&[x, y]: &Self::Entry) -> Self::Sum {
        [x, y, Field::ONE]
    }

    #[inline(never)]
    fn to_entries(sums: &[Self::Sum]) -> Zeroizing<Vec<Self::Entry>> {
        let mut inverses = Zeroizing::new(sums.iter().map(|[.., z]| *z).collect::<Vec<_>>());
        ConstantTime::invert_all(&mut inverses);
        let affine = |([x, y, _], inverse): (&Self::Sum, _)| jacobian::to_affine([x, y], inverse);
        Zeroizing::new(sums.iter().zip(inverses.iter()).map(affine).collect())
    }

    fn double(sum: &mut Self::Sum) {
        *sum = Complete::<G>(*sum).doubled().0;
    }

    fn add(sum: &mut Self::Sum, entry: &Self::Entry) {
        *sum = jacobian::complete_sum(sum, entry, G::SMALL_A);
    }

    fn prefers_pairs(count: usize) -> bool {
        affine::repays_inversion::<G::BaseField>(count)
    }

    fn pair_sums(count: usize, pair: Pairs<'_, Self::Entry>) -> Zeroizing<Vec<Self::Entry>> {
        affine::chord_sums(count, pair)
    }

    fn negate_if([_, y]: &mut Self::Entry, mask: Mask) {
        *y = mask.select(&y.negated(), y);
    }

    fn image(entry: &Self::Entry, power: usize) -> Self::Entry {
        image::<G, 2>(entry.each_ref(), power)
    }
}
