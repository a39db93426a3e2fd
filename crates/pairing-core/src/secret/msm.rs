//! Constant-time sums of multiples, whose terms share their doublings and their inversions.

use super::comb::{first_tables, masked_tables, read};
use super::digits::Recoding;
use super::point::{Points, recoding_for, shorten_runs};
use crate::curve::Module;
use crate::group::{Affine, Complete, Group};
use crate::support::cache::cached;
use alloc::{vec, vec::Vec};
use ark_ff::PrimeField;
use zeroize::Zeroizing;

/// At most this many terms share their doublings, which bounds the memory.
const CHUNK: usize = 16;

pub fn recoding<G: Group>() -> &'static Recoding {
    cached(|| recoding_for::<G>(50, 550))
}

pub fn sum_of_multiples<G: Group>(points: &[Affine<G>], scalars: &[G::ScalarField]) -> Affine<G> {
    let sums = points.chunks(CHUNK).zip(scalars.chunks(CHUNK)).map(|(p, k)| chunk_sum(p, k));
    sums.reduce(|a, b| a.sum(&b)).unwrap_or(Complete::IDENTITY).to_affine()
}

#[inline(never)]
fn chunk_sum<G: Group>(points: &[Affine<G>], scalars: &[G::ScalarField]) -> Complete<G> {
    let recoding = recoding::<G>();
    let shape = &recoding.shape;
    // The identity has no coordinates, so zero times the generator takes its place.
    let base = |point: &Affine<G>| {
        point.is_identity_ct().select(&[G::GENERATOR.x, G::GENERATOR.y], &[point.x, point.y])
    };
    let bases = Zeroizing::new(points.iter().map(base).collect::<Vec<_>>());
    let entries = first_tables::<Points<G>>(&bases, shape);

    // By column from the top, then by term, then by table.
    let column_length = points.len() * shape.tables;
    let mut summands = Zeroizing::new(vec![bases[0]; shape.columns * column_length]);
    for (term, entries) in entries.chunks(shape.entries()).enumerate() {
        let mut k = Zeroizing::new(scalars[term].into_bigint());
        let counts = !points[term].is_identity_ct();
        k.as_mut().iter_mut().for_each(|limb| *limb = counts.keep(*limb));
        let tables = masked_tables::<Points<G>>(entries, shape);
        for (i, &digit) in recoding.digits((*k).as_ref()).iter().enumerate() {
            let (column, table) = (i / shape.tables, i % shape.tables);
            summands[column * column_length + term * shape.tables + table] =
                read::<Points<G>>(&tables[table], digit.into(), shape);
        }
    }
    // The tables of one term hold odd multiples of different parts. So any sum or difference of
    // their entries is a non-zero vector, and shorter than any of the lattice.
    let run = shorten_runs(&mut summands, shape.tables);

    let mut sum = Complete::<G>::IDENTITY;
    for column in summands.chunks(points.len() * run) {
        (0..shape.width).for_each(|_| sum = sum.doubled());
        column.iter().for_each(|summand| sum = sum.plus_affine(summand));
    }
    sum
}
