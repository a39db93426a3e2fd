//! Constant-time sums of multiples, whose terms share their doublings, inversions and images.

use super::affine::sums_and_differences;
use super::affine::{Flagged, Pairs, complete_sums, repays_inversion, shorten_runs};
use super::comb::{Arithmetic, first_tables, read};
use super::digits::{Costs, Recoding, Shape};
use super::point::Points;
use crate::arch::mask::Mask;
use crate::curve::Module;
use crate::field::select::MaskedTable;
use crate::group::{Affine, Complete, Group};
use alloc::{vec, vec::Vec};
use ark_ff::PrimeField;
use zeroize::Zeroizing;

/// At most this many terms share their doublings, which bounds the memory.
const CHUNK: usize = 16;

pub const fn recoding<G: Group>() -> Recoding {
    // Here the unit is an affine addition.
    let costs = Costs { doubling: 10, width: 2000, entry: 750, image: 0, further_table: 1000 };
    Recoding::new(G::LATTICE, true, &costs)
}

pub fn sum_of_multiples<G: Group>(points: &[Affine<G>], scalars: &[G::ScalarField]) -> Affine<G> {
    let sums = points.chunks(CHUNK).zip(scalars.chunks(CHUNK)).map(|(p, k)| chunk_sum(p, k));
    sums.reduce(|a, b| a.sum(&b)).unwrap_or(Complete::IDENTITY).to_affine()
}

#[inline(never)]
fn chunk_sum<G: Group>(points: &[Affine<G>], scalars: &[G::ScalarField]) -> Complete<G> {
    let recoding = const { recoding::<G>() };
    let shape = &recoding.shape;
    // The identity has no coordinates: the steps run on whatever it holds, under its flag.
    let bases = Zeroizing::new(points.iter().map(|point| [point.x, point.y]).collect::<Vec<_>>());
    let of_one_part = first_tables::<Points<G>>(&bases, &Shape { span: 1, ..*shape });
    let entries = joint_tables::<G>(&of_one_part, shape.width, shape.span);

    // By column from the top, then by table, then by term.
    let (terms, blank) = (points.len(), Flagged { point: bases[0], is_identity: Mask::SET });
    let mut summands = Zeroizing::new(vec![blank; shape.columns * shape.tables * terms]);
    for (term, entries) in entries.chunks(shape.entries()).enumerate() {
        let table = MaskedTable::new(entries.len(), &|i| entries[i]);
        let is_identity = points[term].is_identity_ct();
        let k = Zeroizing::new(scalars[term].into_bigint());
        for (i, &digit) in recoding.digits((*k).as_ref()).iter().enumerate() {
            let point = read::<Points<G>>(&table, digit.into(), shape);
            summands[i * terms + term] = Flagged { point, is_identity };
        }
    }

    // Adding the terms first leaves the endomorphism one point to map for all of them.
    shorten_runs(&mut summands, terms, |_| true, sums::<G>);
    for column in summands.chunks_mut(shape.tables) {
        for (table, summand) in column.iter_mut().enumerate().skip(1) {
            summand.point = Points::<G>::image(&summand.point, table * shape.span);
        }
    }
    let run =
        shorten_runs(&mut summands, shape.tables, repays_inversion::<G::BaseField>, sums::<G>);

    let mut sum = Complete::<G>::IDENTITY;
    for column in summands.chunks(run) {
        (0..shape.width).for_each(|_| sum = sum.doubled());
        for Flagged { point, is_identity } in column {
            sum.0 = is_identity.select(&sum.0, &sum.plus_affine(point).0);
        }
    }
    sum
}

/// Each base's first table for `span` parts, from its table for one. An entry is one for the high
/// parts plus or minus one for the low parts, so it is not exceptional: see [`first_tables`].
#[inline(never)]
pub(super) fn joint_tables<G: Group>(
    of_one_part: &[[G::BaseField; 2]],
    width: usize,
    span: usize,
) -> Zeroizing<Vec<[G::BaseField; 2]>> {
    if span == 1 {
        return Zeroizing::new(of_one_part.to_vec());
    }
    let (low_span, high_span) = (span.div_ceil(2), span / 2);
    let low = joint_tables::<G>(of_one_part, width, low_span);
    let mut high = if high_span == low_span {
        low.clone()
    } else {
        joint_tables::<G>(of_one_part, width, high_span)
    };
    high.iter_mut().for_each(|entry| *entry = Points::<G>::image(entry, low_span));

    let [lows, highs] = [low_span, high_span].map(|span| 1 << (span * width - 1));
    let pair = |i: usize| [&high[i / lows], &low[i / (lows * highs) * lows + i % lows]];
    let results = sums_and_differences(high.len() * lows, &pair);
    let mut entries = Zeroizing::new(Vec::with_capacity(2 * results.len()));
    for results in results.chunks(lows) {
        // Flipping every bit negates a digit.
        entries.extend(results.iter().rev().map(|[_, difference]| difference));
        entries.extend(results.iter().map(|[sum, _]| sum));
    }
    entries
}

fn sums<G: Group>(
    count: usize,
    pair: Pairs<'_, Flagged<G::BaseField>>,
) -> Zeroizing<Vec<Flagged<G::BaseField>>> {
    complete_sums(count, pair, G::SMALL_A)
}
