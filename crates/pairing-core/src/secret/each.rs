//! Constant-time multiples of many points, each by its own scalar, which share their inversions.

use super::affine::{Flagged, collected, complete_sums};
use super::comb::{Arithmetic, first_tables, read};
use super::digits::{Costs, Recoding, Shape};
use super::msm::joint_tables;
use super::point::{Points, multiply};
use crate::arch::mask::Mask;
use crate::field::ConstantTime;
use crate::field::ring::Flat;
use crate::field::select::MaskedTable;
use crate::group::lockstep::double_all;
use crate::group::{Affine, Group};
use alloc::vec::Vec;
use ark_ec::AffineRepr;
use ark_ff::PrimeField;
use zeroize::Zeroizing;

/// Fewer points do not repay the inversions.
const FEWEST: usize = 16;

pub fn multiply_each<G: Group>(points: &mut [Affine<G>], scalars: &[G::ScalarField]) {
    // Over an extension an inversion weighs less, and the tables more.
    let together = if G::BaseField::DEGREE == 1 { 256 } else { 64 };
    for (points, scalars) in points.chunks_mut(together).zip(scalars.chunks(together)) {
        if points.len() >= FEWEST {
            in_lockstep(points, scalars);
        } else {
            points.iter_mut().zip(scalars).for_each(|(point, k)| *point = multiply(point, k));
        }
    }
}

#[inline(never)]
fn in_lockstep<G: Group>(points: &mut [Affine<G>], scalars: &[G::ScalarField]) {
    // Here the unit is an affine addition.
    const COSTS: Costs =
        Costs { doubling: 800, width: 2000, entry: 750, image: 0, further_table: 1100 };

    let recoding = Recoding::new(G::LATTICE, true, &COSTS);
    let shape = &recoding.shape;
    // The identity has no coordinates, and a `y` of zero would spoil every doubling.
    let stand_in = [Affine::<G>::generator().x, Affine::<G>::generator().y];
    let bases = collected(points.iter().map(|p| p.is_identity_ct().select(&stand_in, &[p.x, p.y])));
    let of_one_part = first_tables::<Points<G>>(&bases, &Shape { span: 1, ..*shape });
    let entries = joint_tables::<G>(&of_one_part, shape.width, shape.span);
    let table = |entries: &[_]| MaskedTable::new(entries.len(), &|i| entries[i]);
    let tables: Vec<_> = entries.chunks(shape.entries()).map(table).collect();
    let recode = |k: &G::ScalarField| recoding.digits(Zeroizing::new(k.into_bigint()).as_ref());
    let digits: Vec<_> = scalars.iter().map(recode).collect();

    let summands = |step: usize| {
        collected(tables.iter().zip(&digits).map(|(table, digits)| {
            let entry = read::<Points<G>>(table, digits[step].into(), shape);
            let power = step % shape.tables * shape.span;
            let point = if power == 0 { entry } else { Points::<G>::image(&entry, power) };
            Flagged { point, is_identity: Mask::CLEAR }
        }))
    };
    let (mut sums, mut products) = (summands(0), Zeroizing::new(Vec::with_capacity(points.len())));
    for step in 1..shape.columns * shape.tables {
        for _ in 0..if step.is_multiple_of(shape.tables) { shape.width } else { 0 } {
            double_all::<G, ConstantTime, _>(&mut sums, |sum| &mut sum.point, &mut products);
        }
        let summands = summands(step);
        sums = complete_sums(sums.len(), &|i| [&sums[i], &summands[i]], G::SMALL_A);
        sums.iter_mut().for_each(|sum| sum.point = sum.is_identity.select(&stand_in, &sum.point));
    }
    for (point, sum) in points.iter_mut().zip(sums.iter()) {
        *point = Affine::or_identity_ct(&sum.point, sum.is_identity | point.is_identity_ct());
    }
}
