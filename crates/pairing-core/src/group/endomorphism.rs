//! The endomorphism of a group, and its powers.

use super::{Affine, Group, Prime, Projective};
use crate::curve::Endomorphism;
use crate::field::TowerField;
use crate::field::ring::{Linear, Ring};
use crate::field::tower::LinearMap;
use crate::support::cache::{LazyTable, cached};
use ark_ec::AffineRepr;
use ark_ff::Field;

/// What a power of the endomorphism does to `x`, to `y`, and to a Jacobian `Z`.
#[inline(never)]
fn coordinate_maps<G: Group>(power: usize) -> [&'static LinearMap<Prime<G>>; 3] {
    let power = power % G::ORDER;
    let [x, y] = cached(|| LazyTable::new(G::ORDER)).get(power, || {
        let Endomorphism { x, y } = cached(G::endomorphism);
        [x, y].map(|factor| {
            let total =
                (0..power).fold(G::BaseField::ONE, |total, _| total.frobenius_map(1).times(factor));
            LinearMap::of(|c: &G::BaseField| c.frobenius_map(power).times(&total))
        })
    });
    [x, y, G::BaseField::frobenius(power)]
}

/// The image of affine or Jacobian coordinates under a power of the endomorphism, with no branch on
/// them. That of G1 is an automorphism, and needs no table.
#[inline(never)]
pub fn image<G: Group, const K: usize>(
    point: [&G::BaseField; K],
    power: usize,
) -> [G::BaseField; K] {
    if const { !G::IS_G1 } {
        let maps = coordinate_maps::<G>(power);
        return core::array::from_fn(|i| maps[i].apply(point[i]));
    }
    let (Endomorphism { x, y }, mut image) = (G::endomorphism(), point.map(|c| *c));
    match (G::ORDER, power % G::ORDER) {
        (_, 0) => {}
        (3, 1) => image[0] = point[0].times(&x),
        (3, _) => image[0] = point[0].times(&x).plus(point[0]).negated(),
        (_, 1) => (image[0], image[1]) = (point[0].negated(), point[1].times(&y)),
        (_, 2) => image[1] = point[1].negated(),
        _ => (image[0], image[1]) = (point[0].negated(), point[1].times(&y).negated()),
    }
    image
}

impl<G: Group> Affine<G> {
    pub(crate) fn endomorphism(&self, power: usize) -> Self {
        if power == 0 || self.is_zero() {
            return *self;
        }
        let [x, y] = image::<G, 2>([&self.x, &self.y], power);
        Self::new_unchecked(x, y)
    }
}

impl<G: Group> Projective<G> {
    pub(crate) fn endomorphism(&self, power: usize) -> Self {
        Self::from_coordinates(image::<G, 3>(self.coordinates(), power))
    }
}
