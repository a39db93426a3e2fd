//! Variable-time multiples of one point.

use super::steps::{Add, AddAffine, Double};
use super::{Coordinate, Group, Prime, Projective};
use crate::exec::{Dispatcher, Executor, Task, Work};
use crate::field::ring::Flat;
use crate::support::wnaf::{
    LONG_WIDTH, Term, cheapest_digits, interleave, interleaved_digits, is_long, long_multiple,
    odd_multiples, used_entries, walk,
};
use alloc::vec::Vec;
use ark_ec::{AdditiveGroup, CurveConfig, CurveGroup};
use ark_ff::{One, PrimeField, Zero};

/// `[k] point` for any point of the curve and any integer.
#[inline(never)]
pub fn mul_exact<G: Group>(point: &Projective<G>, k: &[u64]) -> Projective<G> {
    /// From this many additions, mixed ones repay the inversion that they need.
    const WORTH_NORMALIZING: usize = 16;

    if is_long(k) {
        return long_multiple(*point, k, LONG_WIDTH, Projective::double, |a, b| *a + b)
            .unwrap_or_default();
    }
    let (terms, entries) = cheapest_digits(k, true);
    let mut table = odd_multiples(*point, entries, Projective::double, |a, b| *a + b);
    if terms.len() >= WORTH_NORMALIZING {
        table = Projective::normalize_batch(&table).into_iter().map(Into::into).collect();
    }
    sum_terms(&terms, &table)
}

/// `[k] point` for a point of the subgroup, by its endomorphism.
#[inline(never)]
pub fn mul_in_subgroup<G: Group>(point: &Projective<G>, k: &G::ScalarField) -> Projective<G> {
    sum_of_multiples(&[(*point, k.into_bigint())])
}

/// The odd multiples in the table of each summand.
const ENTRIES: usize = 8;

type Summand<G> = (Projective<G>, <<G as CurveConfig>::ScalarField as PrimeField>::BigInt);

/// `sum [k] point` for a few points of the subgroup, which share their doublings.
#[inline(never)]
pub(crate) fn sum_of_multiples<G: Group>(summands: &[Summand<G>]) -> Projective<G> {
    let lattice = G::LATTICE;
    let parts: Vec<_> = summands.iter().flat_map(|(_, k)| lattice.split(k.as_ref())).collect();
    interleaved_sum(summands, interleaved_digits(&parts, ENTRIES, true), lattice.dimension())
}

/// [`sum_of_multiples`] for any points of the curve.
#[inline(never)]
pub(crate) fn exact_sum_of_multiples<G: Group>(summands: &[Summand<G>]) -> Projective<G> {
    let parts: Vec<_> = summands.iter().map(|(_, k)| (k.as_ref(), false)).collect();
    interleaved_sum(summands, interleave(&parts, ENTRIES, true), 1)
}

/// The sum of `terms` over the odd multiples of each point and of its images, `images` in all.
#[inline(never)]
fn interleaved_sum<G: Group>(
    summands: &[Summand<G>],
    mut terms: Vec<Term>,
    images: usize,
) -> Projective<G> {
    let needed = terms.iter().map(|term| term.entry % ENTRIES + 1).max().unwrap_or(0);
    let multiples =
        |(point, _): &(_, _)| odd_multiples(*point, needed, Projective::double, |a, b| *a + b);
    let multiples =
        Projective::normalize_batch(&summands.iter().flat_map(multiples).collect::<Vec<_>>());
    let image = |entry: usize| {
        let (part, multiple) = (entry / ENTRIES, entry % ENTRIES);
        multiples[part / images * needed + multiple].endomorphism(part % images).into()
    };
    let table = used_entries(&mut terms, image);
    sum_terms(&terms, &table)
}

/// The sum that `terms` describe over `table`.
#[inline(never)]
fn sum_terms<G: Group>(terms: &[Term], table: &[Projective<G>]) -> Projective<G> {
    let summand = |term: &Term| if term.negative { -table[term.entry] } else { table[term.entry] };
    let doublings = terms.last().map_or(0, |top| top.position);
    let in_lanes =
        Dispatcher::current().in_lanes(&IncompleteSum { terms, summand: &summand }, doublings);
    in_lanes.flatten().filter(|sum| !sum.is_zero()).unwrap_or_else(|| {
        let double = |sum: &mut Projective<G>| _ = sum.double_in_place();
        walk(terms, summand, double, |sum, term| *sum += summand(term)).unwrap_or_default()
    })
}

/// A sum by the incomplete formulas: a result of zero may be wrong.
struct IncompleteSum<'a, G: Group> {
    terms: &'a [Term],
    summand: &'a dyn Fn(&Term) -> Projective<G>,
}

impl<G: Group> Task<Prime<G>> for IncompleteSum<'_, G> {
    const WORK: Work = Work::Multiple { degree: G::BaseField::DEGREE };
    type Output = Option<Projective<G>>;

    #[inline(never)]
    fn run<E: Executor<Prime<G>>>(&self) -> Option<Projective<G>> {
        let executor = E::default();
        let load = |point: Projective<G>| {
            executor.load::<_, [Coordinate<G, E::Base>; 3]>(|_| [point.x, point.y, point.z])
        };
        let add = |sum: &mut _, term: &Term| match (self.summand)(term) {
            point if point.z.is_one() => {
                executor.combine::<AddAffine<G>>(sum, &executor.load(|_| [point.x, point.y]))
            }
            point => executor.combine::<Add<G>>(sum, &load(point)),
        };
        let start = |term: &Term| load((self.summand)(term));
        let sum = walk(self.terms, start, |sum| executor.update::<Double<G>>(sum), add)?;
        Some(Projective::from_coordinates(
            executor.store::<_, [Coordinate<G, E::Base>; 3]>(&sum)[0],
        ))
    }
}
