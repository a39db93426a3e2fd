//! Many multiples of one point, from a table that leaves no doubling to do.

use super::buckets::Buckets;
use super::budget::Budget;
use super::windows::Window;
use super::words::{Word, to_words, words};
use crate::exec::{Dispatcher, Executor, Serial, Task, Work};
use crate::field::ring::Flat;
use crate::group::{Affine, Group, Prime, Projective};
use crate::support::limbs::bit_length;
use crate::support::progress::{Report, fraction};
use crate::support::threads;
use alloc::vec::Vec;
use ark_ec::{AdditiveGroup, AffineRepr, CurveGroup};
use ark_ff::PrimeField;
use core::fmt;
use zeroize::Zeroizing;

/// A table of multiples of one point, with which a multiplication takes about a third of the
/// time. Results are exact for any point of the curve. Variable-time.
///
/// It holds 32 points for every 6 bits of a scalar, and is repaid after about twenty uses.
#[derive(Clone)]
pub struct FixedBase<G: Group> {
    point: Affine<G>,
    /// A row for each window: its multiples by 0, 1, 2, ...
    rows: Vec<Affine<G>>,
}

impl<G: Group> FixedBase<G> {
    const WIDTH: usize = 6;

    /// Builds the table of `point`.
    pub fn new(point: impl Into<Affine<G>>) -> Self {
        let point = point.into();
        let table = WindowTable::<G, Serial>::new(&point, Self::WIDTH);
        Self { point, rows: table.entries.finish(&mut (0..table.windows.len() * table.stride)) }
    }

    /// The multiple by `scalar`.
    pub fn mul(&self, scalar: &G::ScalarField) -> Projective<G> {
        self.mul_bigint(scalar.into_bigint())
    }

    /// The multiple by an integer of any length, given by its limbs from the lowest. Only one that
    /// is no longer than a scalar gains from the table.
    pub fn mul_bigint(&self, integer: impl AsRef<[u64]>) -> Projective<G> {
        let limbs = integer.as_ref();
        if bit_length(limbs) > G::ScalarField::MODULUS_BIT_SIZE as usize {
            return self.point.mul_bigint(limbs);
        }
        let mut sum = Projective::ZERO;
        for (i, window) in windows::<G>(Self::WIDTH).enumerate() {
            let digit = window.digit(limbs);
            let entry = &self.rows[i * window.buckets() + digit.unsigned_abs()];
            if digit < 0 { sum -= entry } else { sum += entry }
        }
        sum
    }
}

impl<G: Group> fmt::Debug for FixedBase<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("FixedBase").field(&self.point).finish()
    }
}

fn windows<G: Group>(width: usize) -> impl Iterator<Item = Window> {
    let starts = (0..=G::ScalarField::MODULUS_BIT_SIZE as usize).step_by(width);
    starts.map(move |start| Window { start, width, signed: true })
}

struct WindowTable<G: Group, E: Executor<Prime<G>>> {
    windows: Vec<Window>,
    /// Bucket `i stride + d` holds the multiple for digit `d` of window `i`.
    entries: Buckets<G, E>,
    stride: usize,
}

impl<G: Group, E: Executor<Prime<G>>> WindowTable<G, E> {
    #[inline(never)]
    fn new(point: &Affine<G>, width: usize) -> Self {
        let windows: Vec<_> = windows::<G>(width).collect();
        let stride = windows[0].buckets();
        let mut entries = Buckets::<G, E>::new(windows.len() * stride);
        let doublings = core::iter::successors(Some(point.into_group()), |p| Some(p.double()));
        let firsts: Vec<_> = doublings.step_by(width).take(windows.len()).collect();
        // Once a doubling gives the identity, all later ones do.
        let mut firsts = Projective::normalize_batch(&firsts);
        firsts.retain(|first| !first.is_zero());
        for (i, first) in to_words::<G, E>(&firsts).chunks(words::<G, E>()).enumerate() {
            entries.add(i * stride + 1, first, false);
        }
        for known in (0..width - 1).map(|bit| 1 << bit) {
            for row in (0..firsts.len()).map(|i| i * stride) {
                for digit in row + 1..=row + known {
                    entries.add_occupant(digit, &[digit + known]);
                    entries.add_occupant(row + known, &[digit + known]);
                }
            }
            entries.settle();
        }
        Self { windows, entries, stride }
    }
}

/// `ScalarMul::batch_mul` for any point of the curve, which reports each share that it finishes. It
/// wipes its copies of the scalars.
#[inline(never)]
pub fn batch_mul<G: Group>(
    point: &Affine<G>,
    scalars: &[G::ScalarField],
    report: Report<'_>,
) -> Vec<Affine<G>> {
    if scalars.is_empty() {
        return Vec::new();
    }
    Dispatcher::current().run(&Multiples { point, scalars, report }, scalars.len())
}

struct Multiples<'a, G: Group> {
    point: &'a Affine<G>,
    scalars: &'a [G::ScalarField],
    report: Report<'a>,
}

impl<G: Group> Task<Prime<G>> for Multiples<'_, G> {
    const WORK: Work = Work::Buckets { degree: G::BaseField::DEGREE };
    type Output = Vec<Affine<G>>;

    fn run<E: Executor<Prime<G>>>(&self) -> Vec<Affine<G>> {
        /// A table for 2^12 digits of each sign has about 30 MB in G1.
        const WIDEST: usize = 13;

        let (count, footprint) = (self.scalars.len(), Buckets::<G, E>::FOOTPRINT);
        let budget = Budget::for_data(count * size_of::<Affine<G>>());
        let share = 2 * footprint.batch;
        let threads = threads::count_for(count.div_ceil(share));
        let entries = |width| windows::<G>(width).map(|window| window.buckets()).sum::<usize>();
        let table_bytes =
            |width| footprint.bytes(entries(width)) + entries(width) * size_of::<&[u8]>();
        let additions =
            |&width: &usize| windows::<G>(width).count() * (count / threads) + entries(width);
        let fitting = (2..=WIDEST).filter(|&width| table_bytes(width) <= budget.0 / 3 * 2);
        let width = fitting.min_by_key(additions).unwrap_or(2);

        let table = WindowTable::<G, E>::new(self.point, width);
        // A task holds a bucket, an integer and a result for each scalar. The integer and the lists
        // that lead to the result are smaller than a point.
        let task_bytes = footprint.bytes(share) + 2 * share * size_of::<Affine<G>>();
        let at_once = (budget.less(table_bytes(width)).0 / task_bytes).max(1);
        batch_mul_on(&table, self.scalars, share, at_once, self.report)
    }
}

/// Runs `at_once` tasks of `share` scalars at a time.
fn batch_mul_on<G: Group, E: Executor<Prime<G>>>(
    WindowTable { windows, entries, stride }: &WindowTable<G, E>,
    scalars: &[G::ScalarField],
    share: usize,
    at_once: usize,
    report: Report<'_>,
) -> Vec<Affine<G>> {
    let entries: Vec<Option<&[Word<G, E>]>> =
        (0..windows.len() * stride).map(|i| entries.occupant(i)).collect();
    let total = scalars.len();
    let multiples = |scalars: &[G::ScalarField]| {
        let integers = Zeroizing::new(scalars.iter().map(|k| k.into_bigint()).collect::<Vec<_>>());
        let mut sums = Buckets::<G, E>::new(scalars.len());
        for (window, row) in windows.iter().zip(entries.chunks(*stride)) {
            for (i, integer) in integers.iter().enumerate() {
                let digit = window.digit(integer.as_ref());
                if let Some(entry) = row[digit.unsigned_abs()] {
                    sums.add(i, entry, digit < 0);
                }
            }
        }
        report(fraction(scalars.len(), total));
        sums.finish(&mut (0..scalars.len()))
    };
    let mut all = Vec::with_capacity(scalars.len());
    for round in scalars.chunks(share * at_once) {
        all.extend(threads::map_chunks(round, share, &multiples).into_iter().flatten());
    }
    all
}
