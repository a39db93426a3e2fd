//! Multi-scalar multiplication.

use super::bit_sums::{Integer, Source, Terms, bit_sums, term_bytes};
use super::budget::Budget;
use super::windows::Digits;
use crate::exec::{Dispatcher, Executor, Task, Work};
use crate::field::ring::Flat;
use crate::group::{Affine, Group, Prime, Projective, exact_sum_of_multiples, sum_of_multiples};
use crate::support::int::Int;
use crate::support::limbs::bit_length;
use crate::support::progress::Report;
use alloc::{vec, vec::Vec};
use ark_ec::{AdditiveGroup, AffineRepr};
use ark_ff::{BigInteger, PrimeField};
use core::ops::Range;

/// Up to this many terms share their doublings, with a small table for each.
const MOST_INTERLEAVED: usize = 5;

/// The terms of a sum, read where the caller keeps them.
#[derive(Clone, Copy)]
pub struct Summands<'a, G: Group> {
    /// The number of terms.
    pub count: usize,
    /// The size of the caller's lists, which bounds the working memory.
    pub bytes: usize,
    /// The base and the integer for each index.
    pub term: &'a (dyn Fn(usize) -> (Affine<G>, Integer<G>) + Sync),
    /// If not, the endomorphism goes unused, and the sum is arkworks' on the whole curve.
    pub in_subgroup: bool,
}

/// `sum [integer] base`.
#[inline(never)]
pub fn msm<G: Group>(summands: Summands<'_, G>, report: Report<'_>) -> Projective<G> {
    let Summands { count, in_subgroup, .. } = summands;
    if count > MOST_INTERLEAVED {
        let split = (!in_subgroup).then_some(false);
        let task = BucketMsm { summands, split, width: None, report };
        return Dispatcher::current().run(&task, count);
    }
    let (points, integers) = short_terms(&summands, 0..count, false);
    let terms: Vec<_> = points.into_iter().map(Projective::from).zip(integers).collect();
    if in_subgroup { sum_of_multiples(&terms) } else { exact_sum_of_multiples(&terms) }
}

/// An MSM by the bucket method. A choice that is `None` is made for speed.
pub struct BucketMsm<'a, G: Group> {
    pub summands: Summands<'a, G>,
    /// Whether scalars are split along the endomorphism.
    pub split: Option<bool>,
    /// The width of a digit.
    pub width: Option<usize>,
    pub report: Report<'a>,
}

impl<G: Group> Task<Prime<G>> for BucketMsm<'_, G> {
    const WORK: Work = Work::Buckets { degree: G::BaseField::DEGREE };
    type Output = Projective<G>;

    #[inline(never)]
    fn run<E: Executor<Prime<G>>>(&self) -> Projective<G> {
        let Self { summands, split, width, report } = self;
        let (budget, dimension) = (Budget::for_data(summands.bytes), G::LATTICE.dimension());
        // A second pass would cost what the split gains.
        let split = split.unwrap_or_else(|| {
            let terms = summands.count.saturating_mul(dimension);
            terms <= E::FORM.most_split_terms(G::BaseField::DEGREE)
                && terms == budget.most_items(terms, term_bytes::<G, E>())
        });
        let source = Source {
            inputs: summands.count,
            most_terms_each: if split { dimension } else { 1 },
            terms: &|range| short_terms(summands, range, split),
            budget,
            report,
        };
        let sums = bit_sums::<G, E>(&source, Digits { signed: true, width: *width });
        sums.iter().rev().fold(Projective::ZERO, |total, sum| total.double() + sum)
    }
}

/// Terms with the same sum and the shortest integers. Zeros vanish, and small scalars of either
/// sign stay small, so that each costs one addition or few.
#[inline(never)]
fn short_terms<G: Group>(summands: &Summands<'_, G>, range: Range<usize>, split: bool) -> Terms<G> {
    let lattice = G::LATTICE;
    let most = range.len() * if split { lattice.dimension() } else { 1 };
    let (mut points, mut integers) = (Vec::with_capacity(most), Vec::with_capacity(most));
    let mut push = |point: Affine<G>, integer: Integer<G>, negative: bool| {
        if !integer.is_zero() {
            points.push(if negative { -point } else { point });
            integers.push(integer);
        }
    };
    let mut parts = vec![Int::ZERO; lattice.dimension()];
    for (base, scalar) in range.map(summands.term).filter(|(base, _)| !base.is_zero()) {
        let (magnitude, negative) = signed::<G>(scalar, summands.in_subgroup);
        if !split || bit_length(magnitude.as_ref()) <= lattice.part_bits {
            push(base, magnitude, negative);
            continue;
        }
        lattice.split_into(scalar.as_ref(), &mut parts);
        for (power, part) in parts.iter().enumerate() {
            let mut integer = Integer::<G>::default();
            integer.as_mut().iter_mut().zip(part.magnitude()).for_each(|(to, limb)| *to = limb);
            push(base.endomorphism(power), integer, part.is_negative());
        }
    }
    (points, integers)
}

/// The integer, or `r` less it with a negative sign if that is smaller.
#[inline]
pub(super) fn signed<G: Group>(integer: Integer<G>, in_subgroup: bool) -> (Integer<G>, bool) {
    let mut opposite = G::ScalarField::MODULUS;
    // Outside the subgroup this changes the sum. Arkworks does it for 64 bits or fewer.
    let negative = !opposite.sub_with_borrow(&integer)
        && opposite < integer
        && (in_subgroup || opposite.num_bits() <= 64);
    (if negative { opposite } else { integer }, negative)
}
