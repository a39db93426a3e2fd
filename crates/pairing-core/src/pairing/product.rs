//! Shares the pairs of a product between threads and lanes.

use super::G2Prepared;
use crate::curve::{Curve, MillerLoop, MillerPair};
use crate::exec::{Dispatcher, Executor, MOST_JOBS, Serial, Task, Work};
use crate::field::ring::Flat;
use crate::formulas::target_field::TargetField;
use crate::group::{Affine, G1Config};
use crate::support::threads;
use alloc::vec::Vec;
use ark_ec::AffineRepr;

/// Pairs are drawn from the caller this many at a time, which bounds the memory of a long product.
const BATCH: usize = 1024;
/// At most this many pairs share their squarings, so that their state stays in the cache.
const CHUNK: usize = 32;

#[inline(never)]
pub fn miller_product<C: Curve>(
    a: &mut dyn Iterator<Item = Affine<G1Config<C>>>,
    b: &mut dyn Iterator<Item = G2Prepared<C>>,
) -> C::TargetField {
    let mut pairs = whole_pairs(a, b).filter(|(p, q)| !p.is_zero() && !q.point().is_zero());
    let dispatcher = Dispatcher::current();
    let batches = core::iter::from_fn(|| {
        Some(pairs.by_ref().take(BATCH).collect::<Vec<_>>()).filter(|b| !b.is_empty())
    });
    product(batches.map(|batch| batch_product(dispatcher, &batch)))
}

/// `a` zipped with `b`.
///
/// # Panics
/// On reaching the end of one before that of the other.
pub fn whole_pairs<A, B>(
    a: &mut dyn Iterator<Item = A>,
    b: &mut dyn Iterator<Item = B>,
) -> impl Iterator<Item = (A, B)> {
    let pairs = core::iter::from_fn(|| match (a.next(), b.next()) {
        (Some(p), Some(q)) => Some((p, q)),
        (None, None) => None,
        _ => panic!("a product of pairings was given lists of G1 and G2 points of unequal length"),
    });
    pairs.fuse()
}

pub(super) fn product<F: TargetField>(factors: impl IntoIterator<Item = F>) -> F {
    factors.into_iter().reduce(|a, b| a.times(&b)).unwrap_or(F::ONE)
}

type Input<C> = (Affine<G1Config<C>>, G2Prepared<C>);

fn batch_product<C: Curve>(dispatcher: Dispatcher, batch: &[Input<C>]) -> C::TargetField {
    let threads = threads::count_for(batch.len().div_ceil(MOST_JOBS));
    let share = batch.len().div_ceil(threads).next_multiple_of(MOST_JOBS).min(CHUNK);
    let chunks: Vec<_> = batch.chunks(share).collect();
    product(threads::map(chunks.len(), &|i| chunk_product(dispatcher, chunks[i])))
}

/// A Miller loop, with a pair for each job if `JOBS`.
struct Loop<'a, C: Curve, const JOBS: bool>(&'a [MillerPair<'a, C>]);

impl<C: Curve, const JOBS: bool> Task<C::Fq> for Loop<'_, C, JOBS> {
    const WORK: Work = match (JOBS, C::TargetField::DEGREE) {
        (true, degree) => Work::MillerJobs { degree, bytes: size_of::<C::TargetField>() },
        (false, degree) => Work::MillerLoop { degree },
    };
    type Output = C::TargetField;

    fn run<E: Executor<C::Fq>>(&self) -> C::TargetField {
        C::Loop::product(&E::default(), self.0)
    }
}

fn chunk_product<C: Curve>(dispatcher: Dispatcher, chunk: &[Input<C>]) -> C::TargetField {
    let pairs = chunk.iter().map(|(p, q)| MillerPair::<C> {
        p: [p.x, p.y],
        q: [q.point().x, q.point().y],
        lines: q.lines_if_reused(),
    });
    let (mut pairs, stored): (Vec<_>, Vec<_>) = pairs.partition(|pair| pair.lines.is_none());
    let live = pairs.len();
    pairs.extend(stored);
    let jobs = &pairs[..dispatcher.whole_jobs::<C::Fq>(Loop::<C, true>::WORK, live)];
    let of_jobs = match jobs.len() {
        0 => None,
        count => dispatcher.in_lanes(&Loop::<C, true>(jobs), count),
    };
    let rest = &pairs[if of_jobs.is_some() { jobs.len() } else { 0 }..];
    let of_rest = (!rest.is_empty()).then(|| {
        let in_lanes = dispatcher.in_lanes(&Loop::<C, false>(rest), rest.len());
        in_lanes.unwrap_or_else(|| serial_product(rest))
    });
    product(of_jobs.into_iter().chain(of_rest))
}

fn serial_product<C: Curve>(pairs: &[MillerPair<'_, C>]) -> C::TargetField {
    let live: Vec<_> =
        pairs.iter().filter(|pair| pair.lines.is_none()).map(|pair| pair.q).collect();
    if live.len() < C::Loop::STORE_FROM {
        return C::Loop::product(&Serial, pairs);
    }
    let lines = C::Loop::lines(&live);
    let mut lines = lines.iter().map(Vec::as_slice);
    let stored = pairs.iter().map(|&MillerPair { p, q, lines: known }| MillerPair {
        p,
        q,
        lines: known.or_else(|| lines.next()),
    });
    C::Loop::product(&Serial, &stored.collect::<Vec<_>>())
}
