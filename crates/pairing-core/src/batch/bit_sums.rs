//! Pippenger's bucket method, up to its last step: from points `P_i` and integers `k_i`, points
//! `S_j` with `sum 2^j S_j = sum k_i P_i`.
//!
//! With unsigned digits, `S_j` is exactly the sum of the points whose integer has bit `j` set.

use super::buckets::Buckets;
use super::words::{Word, to_words, words};
use crate::exec::Executor;
use crate::group::{Affine, Group, Prime, Projective};
use crate::support::limbs::{bit_length, window};
use crate::support::threads;
use alloc::{vec, vec::Vec};
use ark_ec::{AdditiveGroup, CurveConfig};
use ark_ff::{BigInteger, PrimeField};
use core::ops::Range;

pub(super) type Integer<G> = <<G as CurveConfig>::ScalarField as PrimeField>::BigInt;

/// Points other than the identity, and an integer for each.
pub(super) type Terms<G> = (Vec<Affine<G>>, Vec<Integer<G>>);

/// How integers are cut into digits.
#[derive(Clone, Copy)]
pub(super) struct Digits {
    pub signed: bool,
    /// The width of a digit, or `None` for the cheapest.
    pub width: Option<usize>,
}

const WIDEST: usize = 16;

struct Chunk<Word, Integer> {
    points: Vec<Word>,
    integers: Vec<Integer>,
}

/// The sums `S_j` for the terms that `terms` makes from consecutive parts of `inputs`.
#[inline(never)]
pub(super) fn bit_sums<G: Group, E: Executor<Prime<G>>>(
    inputs: Range<usize>,
    terms: &(dyn Fn(Range<usize>) -> Terms<G> + Sync),
    digits: Digits,
) -> Vec<Projective<G>> {
    const CHUNK: usize = 256;
    /// Narrow windows go together up to this many buckets, to share their last small batches.
    const BUCKETS_TOGETHER: usize = 2048;

    let chunks = threads::map(inputs.len().div_ceil(CHUNK), &|i| {
        let start = inputs.start + i * CHUNK;
        let (points, integers) = terms(start..inputs.end.min(start + CHUNK));
        Chunk { points: to_words::<G, E>(&points), integers }
    });
    let mut lengths = vec![0; 64 * Integer::<G>::NUM_LIMBS + 1];
    for integer in chunks.iter().flat_map(|chunk| &chunk.integers) {
        lengths[bit_length(integer.as_ref())] += 1;
    }
    let windows = choose_windows(&lengths, digits);
    let Some(top) = windows.last() else { return Vec::new() };

    let threads = threads::count_for(windows.len() * chunks.len());
    let buckets: usize = windows.iter().map(Window::buckets).sum();
    let groups = buckets.div_ceil(BUCKETS_TOGETHER).next_multiple_of(threads).min(windows.len());
    let slices = (threads / groups).clamp(1, chunks.len());
    let group = |task: usize| threads::share(&windows, task / slices, groups);
    let partial_sums = threads::map(groups * slices, &|task| {
        window_sums::<G, E>(threads::share(&chunks, task % slices, slices), group(task))
    });
    let mut sums = vec![Projective::ZERO; top.start + top.width];
    for (task, partial) in partial_sums.iter().enumerate() {
        sums[group(task)[0].start..].iter_mut().zip(partial).for_each(|(sum, part)| *sum += part);
    }
    sums
}

/// The bits of one digit.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub start: usize,
    pub width: usize,
    pub signed: bool,
}

impl Window {
    /// One for each magnitude of a digit, zero included.
    pub fn buckets(&self) -> usize {
        if self.signed { (1 << (self.width - 1)) + 1 } else { 1 << self.width }
    }

    /// A signed digit is Booth's: the bit below is its carry, and its top bit counts negatively.
    #[inline]
    pub fn digit(&self, limbs: &[u64]) -> isize {
        let bits = window(limbs, self.start, self.width) as isize;
        if !self.signed {
            return bits;
        }
        let carry = self.start.checked_sub(1).map_or(0, |below| window(limbs, below, 1));
        bits + carry as isize - (bits >> (self.width - 1) << self.width)
    }
}

/// The windows that need the fewest additions, given how many integers have each bit length.
fn choose_windows(lengths: &[usize], Digits { signed, width }: Digits) -> Vec<Window> {
    let Some(longest) = lengths.iter().rposition(|&count| count > 0).filter(|&bits| bits > 0)
    else {
        return Vec::new();
    };
    let bits = longest + usize::from(signed);
    let cut = |width: usize| {
        let count = bits.div_ceil(width);
        let boundary = move |i: usize| i * bits / count;
        (0..count).map(move |i| Window {
            start: boundary(i),
            width: boundary(i + 1) - boundary(i),
            signed,
        })
    };
    let mut at_least = lengths.to_vec();
    (1..at_least.len()).rev().for_each(|i| at_least[i - 1] += at_least[i]);
    // The first point in a bucket is free, and each bucket is then added twice.
    let cost = |window: Window| at_least[window.start] + window.buckets();
    let cheapest = || (1..=WIDEST).min_by_key(|&width| cut(width).map(cost).sum::<usize>());
    width.or_else(cheapest).into_iter().flat_map(cut).collect()
}

/// The sums for the bits of consecutive windows.
#[inline(never)]
fn window_sums<G: Group, E: Executor<Prime<G>>>(
    chunks: &[Chunk<Word<G, E>, Integer<G>>],
    windows: &[Window],
) -> Vec<Affine<G>> {
    let stride = windows.iter().map(Window::buckets).max().unwrap_or(0);
    let mut buckets = Buckets::<G, E>::new(stride * windows.len());
    let windows = || windows.iter().zip((0..).step_by(stride));
    for (window, first) in windows() {
        for chunk in chunks {
            for (point, integer) in chunk.points.chunks_exact(words::<G, E>()).zip(&chunk.integers)
            {
                let digit = window.digit(integer.as_ref());
                if digit != 0 {
                    buckets.add(first + digit.unsigned_abs(), point, digit < 0);
                }
            }
        }
    }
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
