//! Many running sums of affine points, whose additions share inversions.
//!
//! A point that finds its bucket empty stays there. One that finds it occupied leaves with the
//! occupant as a pair, and their sum comes back later like any other point. So no addition waits
//! for another, and a batch fills equally fast whether points scatter or all meet in one bucket.

use super::additions::Additions;
use super::words::{Word, from_words, words};
use crate::arch::prefetch;
use crate::exec::{Executor, Form, MOST_JOBS, Starts};
use crate::field::ring::Flat;
use crate::group::{Affine, Group, Prime};
use alloc::{vec, vec::Vec};
use core::hint::select_unpredictable;

/// Points and buckets are fetched so many turns ahead, as they can outgrow the cache.
const AHEAD: usize = 8;

/// What the memory of some [`Buckets`] depends on.
#[derive(Clone, Copy)]
pub(super) struct Footprint {
    /// The bytes of a point in the executor's form.
    pub point: usize,
    /// The additions that share an inversion.
    pub batch: usize,
}

impl Footprint {
    pub fn bytes(self, buckets: usize) -> usize {
        // An addition holds three points' worth, in a vector that is copied when it doubles.
        buckets * (self.point + 1) + self.batch * 5 * self.point
    }

    pub fn buckets_in(self, bytes: usize) -> usize {
        bytes.saturating_sub(self.bytes(0)) / (self.point + 1)
    }

    /// With a shorter batch if the additions would take more than `bytes`. Below a quarter, the
    /// inversions would cost more than another thread gains.
    pub fn with_additions_in(self, bytes: usize) -> Self {
        let [whole, half, quarter] = [1, 2, 4].map(|n| Self { batch: self.batch / n, ..self });
        [whole, half].into_iter().find(|shorter| shorter.bytes(0) <= bytes).unwrap_or(quarter)
    }
}

/// Pairs that wait to fill a value, which they then enter by whole transposes. Their buckets count as
/// empty, but still hold the first points.
#[derive(Default)]
struct Waiting {
    count: usize,
    buckets: [u32; MOST_JOBS],
    /// The starts of the occupants, and of the second points in their list.
    starts: [Starts; 2],
}

pub(super) struct Buckets<G: Group, E: Executor<Prime<G>>> {
    /// A point for each bucket, and one more place for lanes that are to be passed over.
    occupants: Vec<Word<G, E>>,
    occupied: Vec<bool>,
    additions: Additions<G, E>,
    batch: usize,
    /// The bucket of each pending addition.
    targets: Vec<u32>,
    /// A point on its way between buckets.
    moving: Vec<Word<G, E>>,
    /// A point on its way into an addition.
    entering: Vec<Word<G, E>>,
}

impl<G: Group, E: Executor<Prime<G>>> Buckets<G, E> {
    const WORDS: usize = words::<G, E>();
    /// Additions for each inversion: enough to hide it, and few enough for the second-level cache.
    const BATCH: usize = if G::BaseField::DEGREE == 1 { 512 } else { 128 };

    pub const FOOTPRINT: Footprint =
        Footprint { point: Self::WORDS * size_of::<Word<G, E>>(), batch: Self::BATCH };

    pub fn new(count: usize) -> Self {
        Self::with_batch(count, Self::BATCH)
    }

    pub fn with_batch(count: usize, batch: usize) -> Self {
        debug_assert!(batch.is_multiple_of(E::JOBS));
        Self {
            batch,
            occupants: vec![E::ZERO_WORD; (count + 1) * Self::WORDS],
            occupied: vec![false; count],
            additions: Additions::new(),
            targets: Vec::with_capacity(batch),
            moving: Vec::new(),
            entering: vec![E::ZERO_WORD; Self::WORDS],
        }
    }

    /// Adds a point, or its negative, to a bucket.
    #[inline(never)]
    pub fn add(&mut self, bucket: usize, point: &[Word<G, E>], negative: bool) {
        while self.targets.len() == self.batch {
            self.add_pending();
        }
        let (x, y) = point[..Self::WORDS].split_at(Self::WORDS / 2);
        // A sign may be unpredictable, and doubles are negated for less than a wrong guess costs.
        let y = if negative || const { matches!(E::FORM, Form::DoubleJobs) } {
            let negated = &mut self.entering[..Self::WORDS / 2];
            negated.iter_mut().zip(y).for_each(|(new, y)| *new = E::negated(y));
            select_unpredictable(negative, &*negated, y)
        } else {
            y
        };
        let occupant = &mut self.occupants[bucket * Self::WORDS..][..Self::WORDS];
        self.occupied[bucket] ^= true;
        if self.occupied[bucket] {
            occupant[..Self::WORDS / 2].copy_from_slice(x);
            return occupant[Self::WORDS / 2..].copy_from_slice(y);
        }
        self.additions.set(self.targets.len(), occupant, [x, y]);
        self.targets.push(bucket as u32);
    }

    /// Adds consecutive points to the buckets of their signed digits, counted from `first`. Those of
    /// digit 0 are left out.
    #[inline]
    pub fn add_by_digits(
        &mut self,
        first: usize,
        points: &[Word<G, E>],
        mut digits: impl Iterator<Item = isize>,
    ) {
        const BLOCK: usize = 256;

        for points in points.chunks(BLOCK * Self::WORDS) {
            // No branch could predict a sign, so the points are sorted by it without one.
            let (mut sorted, mut counts) = ([[(0, 0); BLOCK]; 2], [0; 2]);
            for (index, digit) in (0..points.len() / Self::WORDS).zip(&mut digits) {
                let sign = usize::from(digit < 0);
                sorted[sign][counts[sign]] = (index as u32, (first + digit.unsigned_abs()) as u32);
                counts[sign] += usize::from(digit != 0);
            }
            self.add_each(points, &sorted[0][..counts[0]], false);
            self.add_each(points, &sorted[1][..counts[1]], true);
        }
    }

    /// Adds the points of some indices, or their negatives, each to its bucket.
    #[inline(never)]
    fn add_each(&mut self, points: &[Word<G, E>], entries: &[(u32, u32)], negative: bool) {
        let point = |index: u32| &points[index as usize * Self::WORDS..][..Self::WORDS];
        let mut waiting = Waiting::default();
        for turn in 0..entries.len() + AHEAD {
            if let Some(&(index, bucket)) = entries.get(turn) {
                prefetch(point(index));
                self.prefetch(bucket);
            }
            let Some(&(index, bucket)) = entries.get(turn.wrapping_sub(AHEAD)) else { continue };
            let (pending, job) = (self.targets.len(), waiting.count);
            let has_free_value = pending.is_multiple_of(E::JOBS) && pending < self.batch;
            if !(has_free_value && self.occupied[bucket as usize]) {
                if waiting.buckets[..job].contains(&bucket) {
                    self.add_singly(&mut waiting, points, negative);
                }
                self.add(bucket as usize, point(index), negative);
                continue;
            }
            self.occupied[bucket as usize] = false;
            waiting.buckets[job] = bucket;
            waiting.starts[0][job] = bucket as usize * Self::WORDS;
            waiting.starts[1][job] = index as usize * Self::WORDS;
            waiting.count = (job + 1) % E::JOBS;
            if waiting.count == 0 {
                let [first, second] = &waiting.starts;
                let pairs = [(&self.occupants[..], first), (points, second)];
                self.additions.set_value(pending, pairs, negative);
                self.targets.extend_from_slice(&waiting.buckets[..E::JOBS]);
            }
        }
        self.add_singly(&mut waiting, points, negative);
    }

    /// Ends the wait of pairs that have not filled a value.
    fn add_singly(&mut self, waiting: &mut Waiting, points: &[Word<G, E>], negative: bool) {
        for job in 0..core::mem::take(&mut waiting.count) {
            let bucket = waiting.buckets[job] as usize;
            self.occupied[bucket] = true;
            self.add(bucket, &points[waiting.starts[1][job]..], negative);
        }
    }

    #[inline(always)]
    fn prefetch(&self, bucket: u32) {
        prefetch(&self.occupants[bucket as usize * Self::WORDS..][..Self::WORDS]);
    }

    /// Adds the occupant of `source`, if any, to each of `buckets`. Nothing may be pending for
    /// `source`.
    pub fn add_occupant(&mut self, source: usize, buckets: &[usize]) {
        let mut point = core::mem::take(&mut self.moving);
        if let Some(occupant) = self.occupant(source) {
            point.clear();
            point.extend_from_slice(occupant);
            buckets.iter().for_each(|&bucket| self.add(bucket, &point, false));
        }
        self.moving = point;
    }

    /// The sum of a bucket for which nothing is pending, or `None` for the identity.
    pub fn occupant(&self, bucket: usize) -> Option<&[Word<G, E>]> {
        self.occupied[bucket].then(|| &self.occupants[bucket * Self::WORDS..][..Self::WORDS])
    }

    /// Adds until nothing is pending.
    pub fn settle(&mut self) {
        while !self.targets.is_empty() {
            self.add_pending();
        }
    }

    /// The sums of these buckets.
    #[inline(never)]
    pub fn finish(mut self, buckets: &mut dyn Iterator<Item = usize>) -> Vec<Affine<G>> {
        self.settle();
        from_words::<G, E>(&buckets.map(|bucket| self.occupant(bucket)).collect::<Vec<_>>())
    }

    /// Returns the sum of one addition to its bucket.
    #[inline(never)]
    fn take_back(&mut self, index: usize, bucket: usize) {
        let occupant = &mut self.occupants[bucket * Self::WORDS..][..Self::WORDS];
        self.occupied[bucket] ^= true;
        if self.occupied[bucket] {
            return self.additions.read(index, occupant);
        }
        self.additions.read(index, &mut self.entering);
        let sum = self.entering.split_at(Self::WORDS / 2);
        self.additions.set(self.targets.len(), occupant, sum.into());
        self.targets.push(bucket as u32);
    }

    /// Does the pending additions, and returns their sums to the buckets, which may pair them again.
    #[inline(never)]
    pub fn add_pending(&mut self) {
        if self.targets.is_empty() {
            return;
        }
        let targets = core::mem::replace(&mut self.targets, Vec::with_capacity(self.batch));
        let mut cancelled = self.additions.add(targets.len()).into_iter().peekable();
        // A sum makes at most one new pair, so no pair overwrites a sum that is yet to be read.
        for (first, buckets) in (0..).step_by(E::JOBS).zip(targets.chunks(E::JOBS)) {
            targets
                .iter()
                .skip(first + AHEAD)
                .take(E::JOBS)
                .for_each(|&later| self.prefetch(later));
            let (mut starts, mut left_over) = ([self.occupied.len() * Self::WORDS; MOST_JOBS], 0u8);
            for (job, &bucket) in buckets.iter().enumerate() {
                if cancelled.next_if_eq(&(first + job)).is_some() {
                    continue;
                }
                match core::mem::replace(&mut self.occupied[bucket as usize], true) {
                    false => starts[job] = bucket as usize * Self::WORDS,
                    true => left_over |= 1 << job,
                }
            }
            self.additions.read_value(first, &mut self.occupants, &starts);
            while left_over != 0 {
                let job = left_over.trailing_zeros() as usize;
                self.take_back(first + job, buckets[job] as usize);
                left_over &= left_over - 1;
            }
        }
    }
}
