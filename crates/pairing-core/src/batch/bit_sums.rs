//! Pippenger's bucket method, up to its last step: from points `P_i` and integers `k_i`, points
//! `S_j` with `sum 2^j S_j = sum k_i P_i`.
//!
//! With unsigned digits, `S_j` is exactly the sum of the points whose integer has bit `j` set.

use super::buckets::Buckets;
use super::budget::Budget;
use super::windows::{Digits, Plan, Window};
use super::words::{Word, to_words};
use crate::exec::Executor;
use crate::group::{Affine, Group, Prime, Projective};
use crate::support::limbs::bit_length;
use crate::support::progress::{Report, fraction};
use crate::support::threads;
use alloc::{vec, vec::Vec};
use ark_ec::{AdditiveGroup, CurveConfig};
use ark_ff::{BigInteger, PrimeField};
use core::ops::Range;

/// A scalar of `G` as a plain integer.
pub type Integer<G> = <<G as CurveConfig>::ScalarField as PrimeField>::BigInt;

/// Points other than the identity, and an integer for each.
pub(super) type Terms<G> = (Vec<Affine<G>>, Vec<Integer<G>>);

struct Chunk<Word, Integer> {
    points: Vec<Word>,
    integers: Vec<Integer>,
}

/// Inputs, each of which gives a few terms.
pub(super) struct Source<'a, G: Group> {
    pub inputs: usize,
    pub most_terms_each: usize,
    /// The terms of consecutive inputs.
    pub terms: &'a (dyn Fn(Range<usize>) -> Terms<G> + Sync),
    pub budget: Budget,
    pub report: Report<'a>,
}

/// The working memory of one term.
pub(super) const fn term_bytes<G: Group, E: Executor<Prime<G>>>() -> usize {
    Buckets::<G, E>::FOOTPRINT.point + size_of::<Integer<G>>()
}

/// The sums `S_j`, in as few passes as the budget allows.
#[inline(never)]
pub(super) fn bit_sums<G: Group, E: Executor<Prime<G>>>(
    source: &Source<'_, G>,
    digits: Digits,
) -> Vec<Projective<G>> {
    let input_bytes = source.most_terms_each * term_bytes::<G, E>();
    let passes =
        source.inputs.div_ceil(source.budget.most_items(source.inputs, input_bytes).max(1));
    let mut sums = Vec::new();
    for pass in 0..passes {
        let inputs = threads::part(source.inputs, pass, passes);
        let room = source.budget.less(inputs.len() * input_bytes).0;
        let report = &|steps: usize| (source.report)(fraction(1, steps * passes));
        add_pass::<G, E>(&mut sums, &chunks::<G, E>(source, inputs, room), digits, room, report);
    }
    sums
}

fn chunks<G: Group, E: Executor<Prime<G>>>(
    source: &Source<'_, G>,
    inputs: Range<usize>,
    room: usize,
) -> Vec<Chunk<Word<G, E>, Integer<G>>> {
    const TERMS: usize = 256;

    let length = TERMS.div_ceil(source.most_terms_each);
    let at_once = room / (length * source.most_terms_each * size_of::<Affine<G>>());
    threads::map_at_most(inputs.len().div_ceil(length), at_once, &|i| {
        let start = inputs.start + i * length;
        let (points, integers) = (source.terms)(start..inputs.end.min(start + length));
        Chunk { points: to_words::<G, E>(&points), integers }
    })
}

/// After each of its equal steps, it calls `report_one_of` with their number.
fn add_pass<G: Group, E: Executor<Prime<G>>>(
    sums: &mut Vec<Projective<G>>,
    chunks: &[Chunk<Word<G, E>, Integer<G>>],
    digits: Digits,
    room: usize,
    report_one_of: &(dyn Fn(usize) + Sync),
) {
    let mut lengths = vec![0; 64 * Integer::<G>::NUM_LIMBS + 1];
    for integer in chunks.iter().flat_map(|chunk| &chunk.integers) {
        lengths[bit_length(integer.as_ref())] += 1;
    }
    let plan = Plan::new(&lengths, chunks.len(), digits, Buckets::<G, E>::FOOTPRINT, room);
    let Some(Plan { windows, groups, slices, workers, batch }) = plan else { return };

    let group = |task: usize| threads::share(&windows, task / slices, groups);
    let partial_sums = threads::map_at_most(groups * slices, workers, &|task| {
        let fill = |window: &Window, buckets: &mut Buckets<G, E>, first: usize| {
            for Chunk { points, integers } in threads::share(chunks, task % slices, slices) {
                let digits = integers.iter().map(|integer| window.digit(integer.as_ref()));
                buckets.add_by_digits(first, points, digits);
            }
            report_one_of(windows.len() * slices);
        };
        window_sums(group(task), batch, &fill)
    });
    let bits = windows.iter().map(|window| window.width).sum();
    sums.resize(sums.len().max(bits), Projective::ZERO);
    for (task, partial) in partial_sums.iter().enumerate() {
        sums[group(task)[0].start..].iter_mut().zip(partial).for_each(|(sum, part)| *sum += part);
    }
}

/// Adds each point to the bucket of its digit in a window, given that window's first bucket.
type Fill<'a, G, E> = &'a dyn Fn(&Window, &mut Buckets<G, E>, usize);

/// The sums for the bits of consecutive windows.
#[inline(never)]
pub(super) fn window_sums<G: Group, E: Executor<Prime<G>>>(
    windows: &[Window],
    batch: usize,
    fill: Fill<'_, G, E>,
) -> Vec<Affine<G>> {
    let stride = windows.iter().map(Window::buckets).max().unwrap_or(0);
    let mut buckets = Buckets::<G, E>::with_batch(stride * windows.len(), batch);
    let windows = || windows.iter().zip((0..).step_by(stride));
    windows().for_each(|(window, first)| fill(window, &mut buckets, first));
    buckets.settle();

    // Bucket `2^bit + rest` goes into buckets `2^bit` and `rest`, until only powers of two count.
    // Any other bucket takes one point in a round, so one batch settles it for the next.
    for power in (1..=(stride - 1).ilog2()).rev().map(|bit| 1 << bit) {
        for (window, first) in windows() {
            for bucket in power + 1..window.buckets().min(2 * power) {
                buckets.add_occupant(first + bucket, &[first + power, first + bucket - power]);
            }
        }
        buckets.add_pending();
    }
    let powers =
        |(window, first): (&Window, usize)| (0..window.width).map(move |j| first + (1 << j));
    buckets.finish(&mut windows().flat_map(powers))
}
