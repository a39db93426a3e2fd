//! Variable-time multiples of one point.

use super::{Group, Lattice, Projective, jacobian};
use crate::cache::cached;
use crate::executor::{Executor, formula};
use crate::fp::PrimeBase;
use crate::lanes;
use crate::packed::Machine;
use crate::recode::{Term, cheapest_digits, interleaved_digits, odd_multiples, used_entries, walk};
use crate::ring::Flat;
use crate::tower::TowerField;
use alloc::vec::Vec;
use ark_ec::{AdditiveGroup, CurveGroup};
use ark_ff::{One, PrimeField, Zero};

/// Splits scalars along the group's endomorphism.
pub fn lattice<G: Group>() -> &'static Lattice {
    cached(|| Lattice::new::<G::ScalarField>(G::ORDER, G::relation, true))
}

/// `[k] point` for any point of the curve and any integer.
#[inline(never)]
pub fn mul_exact<G: Group>(point: &Projective<G>, k: &[u64]) -> Projective<G> {
    /// From this many additions, mixed ones repay the inversion that they need.
    const WORTH_NORMALIZING: usize = 16;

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

/// `sum [k] point` for a few points of the subgroup, which share their doublings.
#[inline(never)]
pub(crate) fn sum_of_multiples<G: Group>(
    summands: &[(Projective<G>, <G::ScalarField as PrimeField>::BigInt)],
) -> Projective<G> {
    const ENTRIES: usize = 8;

    let lattice = lattice::<G>();
    let parts: Vec<_> = summands.iter().flat_map(|(_, k)| lattice.split(k.as_ref())).collect();
    let mut terms = interleaved_digits(&parts, ENTRIES, true);
    let needed = terms.iter().map(|term| term.entry % ENTRIES + 1).max().unwrap_or(0);
    let multiples =
        |(point, _): &(_, _)| odd_multiples(*point, needed, Projective::double, |a, b| *a + b);
    let multiples =
        Projective::normalize_batch(&summands.iter().flat_map(multiples).collect::<Vec<_>>());
    let image = |entry: usize| {
        let (part, multiple) = (entry / ENTRIES, entry % ENTRIES);
        let (summand, power) = (part / lattice.dimension(), part % lattice.dimension());
        multiples[summand * needed + multiple].endomorphism(power).into()
    };
    let table = used_entries(&mut terms, image);
    sum_terms(&terms, &table)
}

/// The sum that `terms` describe over `table`.
#[inline(never)]
fn sum_terms<G: Group>(terms: &[Term], table: &[Projective<G>]) -> Projective<G> {
    /// Fewer doublings than this do not repay the way into the lanes and out.
    const WORTH_PACKING: usize = 4;

    let summand = |term: &Term| if term.negative { -table[term.entry] } else { table[term.entry] };
    // A point over the prime field has too few products at a time to fill the lanes.
    if G::BaseField::DEGREE > 1
        && lanes::enabled()
        && terms.last().is_some_and(|top| top.position >= WORTH_PACKING)
        && let Some(sum) = sum_packed(terms, &summand).filter(|sum| !sum.is_zero())
    {
        return sum;
    }
    let double = |sum: &mut Projective<G>| _ = sum.double_in_place();
    walk(terms, summand, double, |sum, term| *sum += summand(term)).unwrap_or_default()
}

type Coordinate<G, B> = <<G as ark_ec::CurveConfig>::BaseField as TowerField>::Over<B>;

formula! {
    Double<G: Group>(sum: [Coordinate<G, B>; 3], _: [B; 0], _: [B; 0]) {
        *sum = jacobian::double(sum.each_ref(), G::SMALL_A);
    }
}

formula! {
    AddAffine<G: Group>(sum: [Coordinate<G, B>; 3], _: [B; 0], point: [Coordinate<G, B>; 2]) {
        *sum = jacobian::add_affine(sum.each_ref(), point.each_ref());
    }
}

formula! {
    Add<G: Group>(sum: [Coordinate<G, B>; 3], _: [B; 0], point: [Coordinate<G, B>; 3]) {
        *sum = jacobian::add(sum.each_ref(), point.each_ref());
    }
}

/// With the incomplete formulas: a result of zero may be wrong.
fn sum_packed<G: Group>(
    terms: &[Term],
    summand: &impl Fn(&Term) -> Projective<G>,
) -> Option<Projective<G>> {
    type Prime<G> = <<G as ark_ec::CurveConfig>::BaseField as TowerField>::Prime;
    let machine = Machine::<<Prime<G> as PrimeBase>::Octet>::default();
    let pack = |point: &Projective<G>| crate::packed::pack(&[point.x, point.y, point.z]);
    let nothing = Vec::new;
    let sum = walk(
        terms,
        |term| pack(&summand(term)),
        |sum| Executor::<Prime<G>>::run::<Double<G>>(&machine, sum, &mut nothing(), &nothing()),
        |sum, term| match summand(term) {
            point if point.z.is_one() => {
                let point = crate::packed::pack(&[point.x, point.y]);
                Executor::<Prime<G>>::run::<AddAffine<G>>(&machine, sum, &mut nothing(), &point);
            }
            point => {
                Executor::<Prime<G>>::run::<Add<G>>(&machine, sum, &mut nothing(), &pack(&point))
            }
        },
    )?;
    Some(Projective::from_coordinates(crate::packed::unpack(&sum)))
}
