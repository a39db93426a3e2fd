//! Many additions in affine coordinates, which share one inversion.

use crate::arch::mask::Mask;
use crate::field::ring::SmallConstant;
use crate::field::{ConstantTime, Timing, TowerField};
use crate::group::lockstep::secant_sum;
use alloc::vec::Vec;
use zeroize::{Zeroize, Zeroizing};

/// The two operands of each addition.
pub type Pairs<'a, T> = &'a dyn Fn(usize) -> [&'a T; 2];

/// Whether this many additions are cheaper here than in Jacobian coordinates, at twice the price.
pub fn repays_inversion<F: TowerField>(count: usize) -> bool {
    count >= if F::DEGREE == 1 { 16 } else { 4 }
}

pub fn collected<T: Zeroize>(items: impl ExactSizeIterator<Item = T>) -> Zeroizing<Vec<T>> {
    Zeroizing::new(items.collect())
}

fn inverse_runs<F: TowerField>(count: usize, pair: Pairs<'_, [F; 2]>) -> Zeroizing<Vec<F>> {
    let mut runs = collected((0..count).map(pair).map(|[[x1, _], [x2, _]]| x2.minus(x1)));
    ConstantTime::invert_all(&mut runs);
    runs
}

/// Sums of points with different `x`, in 5M + S each. Any other pair spoils only its own sum.
#[inline(never)]
pub fn chord_sums<F: TowerField>(count: usize, pair: Pairs<'_, [F; 2]>) -> Zeroizing<Vec<[F; 2]>> {
    collected(inverse_runs(count, pair).iter().enumerate().map(|(i, inverse)| {
        let [first, [x2, y2]] = pair(i);
        secant_sum(first, x2, &y2.minus(&first[1]).times(inverse))
    }))
}

/// `[p + q, p - q]` for each pair `[p, q]` as in [`chord_sums`]. The two share their denominator, so
/// both take 7M + 2S.
#[inline(never)]
pub fn sums_and_differences<F: TowerField>(
    count: usize,
    pair: Pairs<'_, [F; 2]>,
) -> Zeroizing<Vec<[[F; 2]; 2]>> {
    collected(inverse_runs(count, pair).iter().enumerate().map(|(i, inverse)| {
        let [first, [x2, y2]] = pair(i);
        [*y2, y2.negated()].map(|y2| secant_sum(first, x2, &y2.minus(&first[1]).times(inverse)))
    }))
}

/// Any point of the curve. The coordinates of the identity mean nothing.
#[derive(Clone, Copy)]
pub struct Flagged<F> {
    pub point: [F; 2],
    pub is_identity: Mask,
}

impl<F: Zeroize> Zeroize for Flagged<F> {
    fn zeroize(&mut self) {
        self.point.zeroize();
    }
}

/// Sums of any points of `y^2 = x^3 + a x + b`, in 5M + 2S each.
#[inline(never)]
pub fn complete_sums<F: TowerField>(
    count: usize,
    pair: Pairs<'_, Flagged<F>>,
    a: SmallConstant,
) -> Zeroizing<Vec<Flagged<F>>> {
    let a = a.times(&F::ONE);
    let slopes = collected((0..count).map(pair).map(|[first, second]| {
        let ([x1, y1], [x2, y2]) = (&first.point, &second.point);
        let tangent = [x1.squared().scaled(3).plus(&a), y1.doubled()];
        Mask::if_equal(&first.point, &second.point).select(&tangent, &[y2.minus(y1), x2.minus(x1)])
    }));
    let mut inverses = collected(slopes.iter().map(|[_, run]| *run));
    ConstantTime::invert_all(&mut inverses);
    collected(slopes.iter().zip(inverses.iter()).enumerate().map(|(i, ([rise, run], inverse))| {
        let [first, second] = pair(i);
        let sum = secant_sum(&first.point, &second.point[0], &rise.times(inverse));
        let sum = second.is_identity.select(&first.point, &sum);
        let cancel = !(first.is_identity | second.is_identity) & Mask::if_zero(run);
        Flagged {
            point: first.is_identity.select(&second.point, &sum),
            is_identity: first.is_identity & second.is_identity | cancel,
        }
    }))
}

/// Shortens each `run` of `points` by adding neighbours, for as long as a round of that many
/// additions `is_worthwhile`. Returns the new length of a run.
pub fn shorten_runs<T: Copy + Zeroize>(
    points: &mut Vec<T>,
    mut run: usize,
    is_worthwhile: fn(usize) -> bool,
    sums: fn(usize, Pairs<'_, T>) -> Zeroizing<Vec<T>>,
) -> usize {
    let runs = points.len() / run;
    while run > 1 && is_worthwhile(runs * (run / 2)) {
        let (pairs, shorter) = (run / 2, run.div_ceil(2));
        let pair = |i: usize| [0, 1].map(|j| &points[i / pairs * run + i % pairs * 2 + j]);
        let sums = sums(runs * pairs, &pair);
        for (i, sums) in sums.chunks(pairs).enumerate() {
            // A run of odd length keeps its last point.
            points[(i + 1) * shorter - 1] = points[(i + 1) * run - 1];
            points[i * shorter..][..pairs].copy_from_slice(sums);
        }
        run = shorter;
        points.truncate(runs * run);
    }
    run
}
