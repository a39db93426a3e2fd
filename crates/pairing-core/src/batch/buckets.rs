//! Many running sums of affine points, whose additions share inversions.
//!
//! A point that finds its bucket empty stays there. One that finds it occupied leaves with the
//! occupant as a pair, and their sum comes back later like any other point. So no addition waits
//! for another, and a batch fills equally fast whether points scatter or all meet in one bucket.

use super::width::{Coordinates, Prime, Width, Word, from_words, words};
use crate::group::{Affine, Group};
use crate::ring::{Base, Flat, Linear, Ring};
use crate::tower::invert_all;
use alloc::{vec, vec::Vec};

/// As many additions as there are lanes.
#[derive(Clone, Copy)]
struct Addition<F> {
    first: [F; 2],
    second: [F; 2],
    /// The denominator of the slope.
    run: F,
    /// The product of the denominators up to this one.
    product: F,
}

pub(super) struct Buckets<G: Group, W: Width<Prime<G>>> {
    occupants: Vec<Word<G, W>>,
    occupied: Vec<bool>,
    additions: Vec<Addition<Coordinates<G, W>>>,
    /// The bucket of each pending addition, or `None` once its sum is known to be the identity.
    targets: Vec<Option<u32>>,
    sums: Vec<[Coordinates<G, W>; 2]>,
    moving: Vec<Word<G, W>>,
}

impl<G: Group, W: Width<Prime<G>>> Buckets<G, W> {
    const WORDS: usize = words::<G>();
    /// Additions for each inversion: enough to hide it, and few enough for the second-level cache.
    const BATCH: usize = if Self::WORDS == 2 { 512 } else { 128 };

    pub fn new(count: usize) -> Self {
        Self {
            occupants: vec![W::word(&W::zero(), 0); count * Self::WORDS],
            occupied: vec![false; count],
            additions: Vec::new(),
            targets: Vec::with_capacity(Self::BATCH),
            sums: Vec::new(),
            moving: Vec::new(),
        }
    }

    /// Adds a point, or its negative, to a bucket.
    #[inline(never)]
    pub fn add(&mut self, bucket: usize, point: &[Word<G, W>], negative: bool) {
        while self.targets.len() == Self::BATCH {
            self.add_pending();
        }
        let point = &point[..Self::WORDS];
        let is_negated = |i: usize| negative && i >= Self::WORDS / 2;
        self.insert(bucket, |i| if is_negated(i) { W::negated(&point[i]) } else { point[i] });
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
    pub fn occupant(&self, bucket: usize) -> Option<&[Word<G, W>]> {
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
        from_words::<G, W>(&buckets.map(|bucket| self.occupant(bucket)).collect::<Vec<_>>())
    }

    #[inline(always)]
    fn insert(&mut self, bucket: usize, word: impl Fn(usize) -> Word<G, W>) {
        let occupant = &mut self.occupants[bucket * Self::WORDS..][..Self::WORDS];
        self.occupied[bucket] ^= true;
        if self.occupied[bucket] {
            return occupant.iter_mut().enumerate().for_each(|(i, slot)| *slot = word(i));
        }
        let (index, lane) = (self.targets.len() / W::LANES, self.targets.len() % W::LANES);
        if index == self.additions.len() {
            grow::<G, W>(&mut self.additions);
        }
        let addition = &mut self.additions[index];
        for (i, occupant) in occupant.iter().enumerate() {
            W::set_word(addition.first.coefficient_mut(i), lane, occupant);
            W::set_word(addition.second.coefficient_mut(i), lane, &word(i));
        }
        self.targets.push(Some(bucket as u32));
    }

    /// Does the pending additions, and returns their sums to the buckets, which may pair them again.
    #[inline(never)]
    pub fn add_pending(&mut self) {
        if self.targets.is_empty() {
            return;
        }
        let (mut targets, mut sums) =
            (core::mem::take(&mut self.targets), core::mem::take(&mut self.sums));
        self.targets.reserve(Self::BATCH);
        let additions = &mut self.additions[..targets.len().div_ceil(W::LANES)];
        let last = additions.len() - 1;
        // Spare lanes repeat the first, so that they need no special case unless it does.
        for lane in targets.len() - last * W::LANES..W::LANES {
            for point in [&mut additions[last].first, &mut additions[last].second] {
                for i in 0..Self::WORDS {
                    let word = W::word(point.coefficient(i), 0);
                    W::set_word(point.coefficient_mut(i), lane, &word);
                }
            }
            targets.push(None);
        }

        additions.iter_mut().for_each(|a| a.run = a.second[0].minus(&a.first[0]));
        multiply_runs(additions);
        if zero_mask::<G, W>(&additions[last].product) != 0 {
            for (addition, targets) in additions.iter_mut().zip(targets.chunks_mut(W::LANES)) {
                replace_vertical_chords::<G, W>(addition, targets);
            }
            multiply_runs(additions);
        }
        chord_sums(additions, inverses::<G, W>(&additions[last].product), &mut sums);

        for (sum, targets) in sums.iter().rev().zip(targets.chunks(W::LANES)) {
            for (lane, target) in targets.iter().enumerate() {
                if let Some(bucket) = *target {
                    self.insert(bucket as usize, |i| W::word(sum.coefficient(i), lane));
                }
            }
        }
        self.sums = sums;
    }
}

#[cold]
#[inline(never)]
fn grow<G: Group, W: Width<Prime<G>>>(additions: &mut Vec<Addition<Coordinates<G, W>>>) {
    let zero = Flat::from_fn(|_| W::zero());
    additions.push(Addition { first: [zero; 2], second: [zero; 2], run: zero, product: zero });
}

#[inline(never)]
fn multiply_runs<F: Ring>(additions: &mut [Addition<F>]) {
    let mut previous: Option<&F> = None;
    for Addition { run, product, .. } in additions {
        *product = previous.map_or(*run, |previous| previous.times(run));
        previous = Some(product);
    }
}

/// The sums, last first, given the inverse of the product of all runs: 5M + 1S each.
#[inline(never)]
fn chord_sums<F: Ring>(additions: &[Addition<F>], mut inverse: F, sums: &mut Vec<[F; 2]>) {
    sums.clear();
    for (i, Addition { first: [x1, y1], second: [x2, y2], run, .. }) in
        additions.iter().enumerate().rev()
    {
        let mut slope = y2.minus(y1).times(&inverse);
        if i > 0 {
            slope = slope.times(&additions[i - 1].product);
            inverse = inverse.times(run);
        }
        let x = slope.squared().minus_both(x1, x2);
        sums.push([x, slope.times(&x1.minus(&x)).minus(y1)]);
    }
}

/// Where two points share their `x`, puts the tangent in the place of the chord, or drops the
/// pair if they cancel. No run is zero afterwards.
#[inline(never)]
fn replace_vertical_chords<G: Group, W: Width<Prime<G>>>(
    addition: &mut Addition<Coordinates<G, W>>,
    targets: &mut [Option<u32>],
) {
    let Addition { first: [x, y], second: [_, other_y], run, .. } = addition;
    let vertical = zero_mask::<G, W>(run);
    if vertical == 0 {
        return;
    }
    let one = x.coefficient(0).one_like();
    let unit = Flat::from_fn(|i| if i == 0 { one } else { W::zero() });
    let twice_y = y.plus(other_y);
    let cancelling = vertical & zero_mask::<G, W>(&twice_y);
    let raised_y = G::SMALL_A.add_to(&y.plus_scaled(3, &x.squared()), &unit);
    blend::<G, W>(other_y, vertical, &raised_y);
    blend::<G, W>(run, vertical, &twice_y);
    blend::<G, W>(run, cancelling, &unit);
    lanes_of(cancelling).for_each(|lane| targets[lane] = None);
}

fn lanes_of(mask: u8) -> impl Iterator<Item = usize> {
    (0..8 - mask.leading_zeros() as usize).filter(move |lane| mask >> lane & 1 == 1)
}

#[inline(never)]
fn blend<G: Group, W: Width<Prime<G>>>(
    out: &mut Coordinates<G, W>,
    mask: u8,
    source: &Coordinates<G, W>,
) {
    for lane in lanes_of(mask) {
        for (i, coefficient) in source.coefficients().enumerate() {
            W::set_word(out.coefficient_mut(i), lane, &W::word(coefficient, lane));
        }
    }
}

#[inline(never)]
fn zero_mask<G: Group, W: Width<Prime<G>>>(x: &Coordinates<G, W>) -> u8 {
    x.coefficients().fold(u8::MAX, |mask, c| if mask == 0 { 0 } else { mask & W::zero_mask(c) })
}

/// The inverse in each lane, by one inversion outside the lanes.
#[inline(never)]
fn inverses<G: Group, W: Width<Prime<G>>>(x: &Coordinates<G, W>) -> Coordinates<G, W> {
    let mut coefficients = Vec::new();
    x.coefficients().for_each(|coefficient| W::store(coefficient, &mut coefficients));
    let element = |lane| G::BaseField::from_fn(|i| coefficients[i * W::LANES + lane]);
    let mut elements: Vec<_> = (0..W::LANES).map(element).collect();
    invert_all(&mut elements);
    Flat::from_fn(|i| W::load(&mut elements.iter().map(|element| element.coefficient(i))))
}
