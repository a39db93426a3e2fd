//! Multi-scalar multiplication.

use super::bit_sums::{Digits, Integer, Terms, bit_sums};
use crate::exec::{Dispatcher, Executor, Task, Work};
use crate::field::ring::Flat;
use crate::group::{Affine, Group, Prime, Projective, lattice, sum_of_multiples};
use crate::support::int::Int;
use crate::support::limbs::bit_length;
use alloc::{vec, vec::Vec};
use ark_ec::{AdditiveGroup, AffineRepr};
use ark_ff::{BigInteger, PrimeField};
use core::ops::Range;

/// The integer for each index.
type Scalars<'a, G> = &'a (dyn Fn(usize) -> Integer<G> + Sync);

/// Up to this many terms share their doublings, with a small table for each.
const MOST_INTERLEAVED: usize = 5;
/// A longer sum is taken in two halves, so that the working copy is smaller than the input.
const LONGEST_WHOLE: usize = 1 << 18;

/// `sum scalars(i) bases[i]`, for bases in the subgroup.
#[inline(never)]
pub(crate) fn msm<G: Group>(bases: &[Affine<G>], scalars: Scalars<'_, G>) -> Projective<G> {
    if bases.len() <= MOST_INTERLEAVED {
        let terms = bases.iter().enumerate().map(|(i, base)| (base.into_group(), scalars(i)));
        return sum_of_multiples(&terms.collect::<Vec<_>>());
    }
    Dispatcher::current().run(&BucketMsm { bases, scalars, split: None, width: None }, bases.len())
}

/// An MSM by the bucket method. A choice that is `None` is made for speed.
pub struct BucketMsm<'a, G: Group> {
    pub bases: &'a [Affine<G>],
    pub scalars: Scalars<'a, G>,
    /// Whether scalars are split along the endomorphism.
    pub split: Option<bool>,
    /// The width of a digit.
    pub width: Option<usize>,
}

impl<G: Group> Task<Prime<G>> for BucketMsm<'_, G> {
    const WORK: Work = Work::Buckets;
    type Output = Projective<G>;

    #[inline(never)]
    fn run<E: Executor<Prime<G>>>(&self) -> Projective<G> {
        let Self { bases, scalars, split, width } = *self;
        let most_split =
            E::FORM.most_split_terms(G::BaseField::DEGREE) / lattice::<G>().dimension();
        let split = split.unwrap_or(bases.len() <= most_split);
        let terms = |range| short_terms(bases, scalars, range, split);
        let sum = |range| {
            let sums = bit_sums::<G, E>(range, &terms, Digits { signed: true, width });
            sums.iter().rev().fold(Projective::ZERO, |total, sum| total.double() + sum)
        };
        match bases.len() {
            len @ ..=LONGEST_WHOLE => sum(0..len),
            len => sum(0..len / 2) + sum(len / 2..len),
        }
    }
}

/// Terms with the same sum and the shortest integers. Zeros vanish, and small scalars of either
/// sign stay small, so that each costs one addition or few.
#[inline(never)]
fn short_terms<G: Group>(
    bases: &[Affine<G>],
    scalars: Scalars<'_, G>,
    range: Range<usize>,
    split: bool,
) -> Terms<G> {
    let lattice = lattice::<G>();
    let most = range.len() * if split { lattice.dimension() } else { 1 };
    let (mut points, mut integers) = (Vec::with_capacity(most), Vec::with_capacity(most));
    let mut push = |point: Affine<G>, integer: Integer<G>, negative: bool| {
        if !integer.is_zero() {
            points.push(if negative { -point } else { point });
            integers.push(integer);
        }
    };
    let mut parts = vec![Int::ZERO; lattice.dimension()];
    for i in range.filter(|&i| !bases[i].is_zero()) {
        let (scalar, mut opposite) = (scalars(i), G::ScalarField::MODULUS);
        let negative = !opposite.sub_with_borrow(&scalar) && opposite < scalar;
        let magnitude = if negative { opposite } else { scalar };
        if !split || bit_length(magnitude.as_ref()) <= lattice.part_bits() {
            push(bases[i], magnitude, negative);
            continue;
        }
        lattice.split_into(scalar.as_ref(), &mut parts);
        for (power, part) in parts.iter().enumerate() {
            let mut integer = Integer::<G>::default();
            integer.as_mut().iter_mut().zip(part.magnitude()).for_each(|(to, limb)| *to = limb);
            push(bases[i].endomorphism(power), integer, part.is_negative());
        }
    }
    (points, integers)
}
