//! Constant-time multiples in G1 and G2.

use super::comb::{self, Arithmetic};
use super::digits::{Costs, Recoding};
use crate::field::ring::{Flat, Linear};
use crate::field::{ConstantTime, Timing, TowerField};
use crate::formulas::jacobian;
use crate::group::{Affine, Complete, Group, coordinate_maps, lattice};
use crate::support::cache::cached;
use crate::support::mask::Mask;
use alloc::vec::Vec;
use ark_ff::Field;
use core::marker::PhantomData;
use zeroize::Zeroizing;

pub fn recoding<G: Group>() -> &'static Recoding {
    cached(|| recoding_for::<G>(550, 1000))
}

/// For these costs of a doubling and of a further table, as in [`Costs`].
pub(super) fn recoding_for<G: Group>(doubling: usize, further_table: usize) -> Recoding {
    let image = if G::BaseField::DEGREE == 1 { 80 } else { 60 };
    let costs = Costs { doubling, entry: 1550, image, further_table };
    Recoding::new::<G::ScalarField>(lattice::<G>(), G::ORDER, G::relation, true, &costs)
}

pub fn multiply<G: Group>(point: &Affine<G>, k: &G::ScalarField) -> Affine<G> {
    // The identity has no coordinates: the steps run on whatever it holds, and are discarded.
    let sum = comb::multiple::<Points<G>>(&[point.x, point.y], k, recoding::<G>());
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

    fn negate_if([_, y]: &mut Self::Entry, mask: Mask) {
        *y = mask.select(&y.negated(), y);
    }

    fn image([x, y]: &Self::Entry, power: usize) -> Self::Entry {
        let [x_map, y_map, _] = coordinate_maps::<G>(power);
        [x_map.apply(x), y_map.apply(y)]
    }
}

/// Shortens each `run` of `points` by adding neighbours in affine coordinates, at half the price of
/// a complete addition, for as long as that repays an inversion. Returns the new length of a run.
///
/// The sums of two neighbouring stretches of a run must never be equal, opposite or the identity.
#[inline(never)]
pub(super) fn shorten_runs<F: TowerField>(points: &mut Vec<[F; 2]>, mut run: usize) -> usize {
    let fewest_additions = if F::DEGREE == 1 { 16 } else { 4 };
    let runs = points.len() / run;
    while runs * (run / 2) >= fewest_additions {
        let mut inverses = Zeroizing::new(Vec::with_capacity(runs * (run / 2)));
        let pairs = points.chunks(run).flat_map(|run| run.chunks_exact(2));
        inverses.extend(pairs.map(|pair| pair[1][0].minus(&pair[0][0])));
        ConstantTime::invert_all(&mut inverses);

        let shorter = run.div_ceil(2);
        for (i, j) in (0..runs).flat_map(|i| (0..shorter).map(move |j| (i, j))) {
            let [x1, y1] = &points[i * run + 2 * j];
            points[i * shorter + j] = if 2 * j + 1 == run {
                [*x1, *y1]
            } else {
                let [x2, y2] = &points[i * run + 2 * j + 1];
                let slope = y2.minus(y1).times(&inverses[i * (run / 2) + j]);
                let x = slope.squared().minus_both(x1, x2);
                [x, slope.times(&x1.minus(&x)).minus(y1)]
            };
        }
        run = shorter;
        points.truncate(runs * run);
    }
    run
}
