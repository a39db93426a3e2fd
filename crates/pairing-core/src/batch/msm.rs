//! Multi-scalar multiplication.

use super::bit_sums::{Digits, Integer, Terms, bit_sums};
use crate::group::{Affine, Group, Projective, lattice, sum_of_multiples};
use crate::recode::bit_length;
use crate::ring::Flat;
use crate::{Int, lanes};
use alloc::{vec, vec::Vec};
use ark_ec::{AdditiveGroup, AffineRepr};
use ark_ff::{BigInteger, PrimeField};
use core::ops::Range;

/// The integer for each index.
type Scalars<'a, G> = &'a (dyn Fn(usize) -> Integer<G> + Sync);

/// Up to this many terms share their doublings, with a small table for each.
const MOST_INTERLEAVED: usize = 5;
/// Splitting scalars widens the best window by a few bits, which matters less as it grows.
const MOST_SPLIT_TERMS: usize = 1 << 16;
/// Beside additions over the prime field in lanes, the split itself is dear.
const MOST_SPLIT_TERMS_IN_LANES: usize = 1 << 13;
/// A longer sum is taken in two halves, so that the working copy is smaller than the input.
const LONGEST_WHOLE: usize = 1 << 18;

/// `sum scalars(i) bases[i]`, for bases in the subgroup.
#[inline(never)]
pub(crate) fn msm<G: Group>(bases: &[Affine<G>], scalars: Scalars<'_, G>) -> Projective<G> {
    if bases.len() <= MOST_INTERLEAVED {
        let terms = bases.iter().enumerate().map(|(i, base)| (base.into_group(), scalars(i)));
        return sum_of_multiples(&terms.collect::<Vec<_>>());
    }
    let cheap_sums = G::BaseField::DEGREE == 1 && lanes::enabled();
    let most = if cheap_sums { MOST_SPLIT_TERMS_IN_LANES } else { MOST_SPLIT_TERMS };
    let split = bases.len() <= most / lattice::<G>().dimension();
    let sum = |range| bucket_msm(bases, scalars, range, split, None);
    match bases.len() {
        len @ ..=LONGEST_WHOLE => sum(0..len),
        len => sum(0..len / 2) + sum(len / 2..len),
    }
}

/// The terms in `range`, by digits of the given `width` or of the best one.
#[inline(never)]
pub(crate) fn bucket_msm<G: Group>(
    bases: &[Affine<G>],
    scalars: Scalars<'_, G>,
    range: Range<usize>,
    split: bool,
    width: Option<usize>,
) -> Projective<G> {
    let terms = |range| short_terms(bases, scalars, range, split);
    let sums = bit_sums(range, &terms, Digits { signed: true, width });
    sums.iter().rev().fold(Projective::ZERO, |total, sum| total.double() + sum)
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
