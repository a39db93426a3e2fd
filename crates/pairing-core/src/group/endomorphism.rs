//! The endomorphism of a group, and its powers.

use super::{Affine, Group, Prime, Projective};
use crate::curve::Endomorphism;
use crate::field::TowerField;
use crate::field::ring::Ring;
use crate::field::tower::LinearMap;
use crate::support::cache::{LazyTable, cached};
use ark_ec::AffineRepr;
use ark_ff::Field;

/// What a power of the endomorphism does to `x`, to `y`, and to a Jacobian `Z`.
#[inline(never)]
pub fn coordinate_maps<G: Group>(power: usize) -> [&'static LinearMap<Prime<G>>; 3] {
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

impl<G: Group> Affine<G> {
    pub(crate) fn endomorphism(&self, power: usize) -> Self {
        if power == 0 || self.is_zero() {
            return *self;
        }
        let [x, y, _] = coordinate_maps::<G>(power);
        Self::new_unchecked(x.apply(&self.x), y.apply(&self.y))
    }
}

impl<G: Group> Projective<G> {
    pub(crate) fn endomorphism(&self, power: usize) -> Self {
        let [x, y, z] = coordinate_maps::<G>(power);
        Self::new_unchecked(x.apply(&self.x), y.apply(&self.y), z.apply(&self.z))
    }
}
