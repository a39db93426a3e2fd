//! Whether points of the curve lie in the subgroup.

use super::module::Point;
use super::{Affine, Group, Module, Projective, jacobian, module_operators};
use crate::Int;
use crate::fp::PrimeBase;
use crate::lanes::{self, LANES, Octets, gather, scatter};
use crate::recode::{Term, cheapest_digits, odd_multiples, walk};
use crate::ring::{Flat, Linear};
use crate::tower::TowerField;
use alloc::vec::Vec;
use ark_ff::Zero;

#[inline(never)]
pub fn is_in_subgroup<G: Group>(point: &Affine<G>) -> bool {
    let point = Point((*point).into());
    G::relation(point).0.is_zero() && G::trace(point).is_none_or(|trace| trace.0.is_zero())
}

/// [`is_in_subgroup`] for up to eight points.
#[inline(never)]
pub(crate) fn all_in_subgroup<G: Group>(points: &[Affine<G>]) -> bool {
    // A point over an extension fills the lanes by itself. Only those groups have a trace.
    if const { G::BaseField::DEGREE == 1 } && lanes::enabled() && points.len() > 2 {
        let all: Vec<_> = points.iter().map(|&point| point.into()).collect();
        let images = G::relation(Points::<G>::new(&all)).unpacked();
        // The formulas give (0, 0, 0) if they ever met a case that they cannot handle.
        let passes = |(point, image): (_, Projective<G>)| {
            image.is_zero() && (!image.x.is_zero() || is_in_subgroup(point))
        };
        return points.iter().zip(images).all(passes);
    }
    points.iter().all(is_in_subgroup)
}

type Octet<G> = <<<G as ark_ec::CurveConfig>::BaseField as TowerField>::Prime as PrimeBase>::Octet;
type Coordinates<G> = <<G as ark_ec::CurveConfig>::BaseField as TowerField>::Over<Octet<G>>;

/// Eight points, one to a lane, under the incomplete formulas.
#[derive(Clone, Copy)]
struct Points<G: Group>([Coordinates<G>; 3]);

module_operators!([G: Group] Points<G>);

impl<G: Group> Points<G> {
    #[inline(never)]
    fn new(points: &[Projective<G>]) -> Self {
        debug_assert!(points.len() <= LANES);
        Self(gather(&points.iter().map(|point| [point.x, point.y, point.z]).collect::<Vec<_>>()))
    }

    fn unpacked(&self) -> Vec<Projective<G>> {
        scatter(&self.0).map(Projective::from_coordinates).collect()
    }

    #[inline(never)]
    fn doubled(&self) -> Self {
        Self(jacobian::double(self.0.each_ref(), G::SMALL_A))
    }

    #[inline(never)]
    fn negated_if(&self, negative: bool) -> Self {
        let [x, y, z] = &self.0;
        if negative { Self([*x, y.negated(), *z]) } else { *self }
    }
}

impl<G: Group> Module for Points<G> {
    #[inline(never)]
    fn sum(&self, other: &Self) -> Self {
        Self(jacobian::add(self.0.each_ref(), other.0.each_ref()))
    }

    #[inline(never)]
    fn multiple(&self, k: Int) -> Self {
        let (terms, entries) = cheapest_digits(&k.magnitude(), true);
        let table = odd_multiples(*self, entries, Self::doubled, Self::sum);
        let summand = |term: &Term| table[term.entry].negated_if(term.negative != k.is_negative());
        walk(
            &terms,
            summand,
            |sum| *sum = sum.doubled(),
            |sum, term| *sum = sum.sum(&summand(term)),
        )
        .unwrap_or_else(|| Self(Flat::from_fn(|_| Octets::ZERO)))
    }

    #[inline(never)]
    fn endo(&self, power: usize) -> Self {
        Self::new(
            &self.unpacked().iter().map(|point| point.endomorphism(power)).collect::<Vec<_>>(),
        )
    }
}
