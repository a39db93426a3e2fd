//! One element at a time or eight, behind one interface that can reach single lanes.

use crate::executor::{Eightfold, Serial};
use crate::fp::PrimeBase;
use crate::group::{Affine, Group};
use crate::lanes::{LANES, Octets};
use crate::ring::{Base, Flat};
use crate::tower::TowerField;
use alloc::vec::Vec;
use ark_ec::CurveConfig;

pub(super) type Prime<G> = <<G as CurveConfig>::BaseField as TowerField>::Prime;
/// One coordinate of as many points as `W` holds.
pub(super) type Coordinates<G, W> =
    <<G as CurveConfig>::BaseField as TowerField>::Over<<W as Width<Prime<G>>>::Base>;
/// One coefficient of one point. A stored point is a slice of them: `x`, then `y`.
pub(super) type Word<G, W> = <W as Width<Prime<G>>>::Word;

pub(super) trait Width<P: PrimeBase> {
    type Base: Base;
    /// The element in one lane.
    type Word: Copy + Send + Sync;
    const LANES: usize;

    /// Takes at least one element and at most `LANES`.
    fn load(elements: &mut dyn Iterator<Item = &P>) -> Self::Base;
    fn store(base: &Self::Base, elements: &mut Vec<P>);
    fn zero() -> Self::Base;
    fn word(base: &Self::Base, lane: usize) -> Self::Word;
    fn set_word(base: &mut Self::Base, lane: usize, word: &Self::Word);
    fn negated(word: &Self::Word) -> Self::Word;
    /// Bit `i` says whether lane `i` is zero.
    fn zero_mask(base: &Self::Base) -> u8;
}

impl<P: PrimeBase> Width<P> for Serial {
    type Base = P;
    type Word = P;
    const LANES: usize = 1;

    fn load(elements: &mut dyn Iterator<Item = &P>) -> P {
        elements.next().copied().unwrap_or_default()
    }

    fn store(base: &P, elements: &mut Vec<P>) {
        elements.push(*base);
    }

    fn zero() -> P {
        P::ZERO
    }

    #[inline(always)]
    fn word(base: &P, _: usize) -> P {
        *base
    }

    #[inline(always)]
    fn set_word(base: &mut P, _: usize, word: &P) {
        *base = *word;
    }

    #[inline(always)]
    fn negated(word: &P) -> P {
        word.negated()
    }

    fn zero_mask(base: &P) -> u8 {
        base.is_zero().into()
    }
}

impl<P: PrimeBase> Width<P> for Eightfold {
    type Base = P::Octet;
    type Word = <P::Octet as Octets>::Lane;
    const LANES: usize = LANES;

    fn load(elements: &mut dyn Iterator<Item = &P>) -> P::Octet {
        Octets::load(elements)
    }

    fn store(base: &P::Octet, elements: &mut Vec<P>) {
        elements.extend(base.store());
    }

    fn zero() -> P::Octet {
        Octets::ZERO
    }

    #[inline(always)]
    fn word(base: &P::Octet, lane: usize) -> Self::Word {
        base.lane(lane % LANES)
    }

    #[inline(always)]
    fn set_word(base: &mut P::Octet, lane: usize, word: &Self::Word) {
        base.set_lane(lane % LANES, word);
    }

    #[inline(always)]
    fn negated(word: &Self::Word) -> Self::Word {
        P::Octet::negated_lane(word)
    }

    fn zero_mask(base: &P::Octet) -> u8 {
        base.zero_mask()
    }
}

/// The words in one stored point.
pub(super) const fn words<G: Group>() -> usize {
    2 * G::BaseField::DEGREE
}

/// Points other than the identity, as words.
#[inline(never)]
pub(super) fn to_words<G: Group, W: Width<Prime<G>>>(points: &[Affine<G>]) -> Vec<Word<G, W>> {
    let degree = G::BaseField::DEGREE;
    let mut all = Vec::with_capacity(points.len() * words::<G>());
    let mut coefficients =
        points.iter().flat_map(|point| point.x.coefficients().chain(point.y.coefficients()));
    let mut left = 2 * degree * points.len();
    while left > 0 {
        let count = left.min(W::LANES);
        let base = W::load(&mut coefficients.by_ref().take(count));
        all.extend((0..count).map(|lane| W::word(&base, lane)));
        left -= count;
    }
    all
}

/// The points of `words`, where `None` is the identity.
pub(super) fn from_words<G: Group, W: Width<Prime<G>>>(
    points: &[Option<&[Word<G, W>]>],
) -> Vec<Affine<G>> {
    let words: Vec<_> = points.iter().flatten().copied().flatten().collect();
    let mut coefficients = Vec::with_capacity(words.len() + W::LANES);
    let mut base = W::zero();
    for words in words.chunks(W::LANES) {
        words.iter().enumerate().for_each(|(lane, word)| W::set_word(&mut base, lane, word));
        W::store(&base, &mut coefficients);
    }
    let mut coefficients = coefficients.into_iter();
    let mut coordinate = || Flat::build(&mut || coefficients.next().unwrap_or_default());
    let point = |words: &Option<_>| match words {
        Some(_) => Affine::new_unchecked(coordinate(), coordinate()),
        None => Affine::identity(),
    };
    points.iter().map(point).collect()
}
