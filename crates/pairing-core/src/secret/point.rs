//! Constant-time arithmetic in G1 and G2.

use super::comb::{self, Arithmetic};
use super::digits::{Costs, Recoding};
use crate::field::ring::{Flat, Linear, SmallConstant};
use crate::field::{Montgomery, TowerField};
use crate::formulas::jacobian;
use crate::group::{Affine, Group, coordinate_maps, lattice};
use crate::support::cache::cached;
use crate::support::mask::Mask;
use alloc::vec::Vec;
use ark_ec::AffineRepr;
use ark_ff::{AdditiveGroup, Field};
use core::marker::PhantomData;
use zeroize::Zeroizing;

pub fn recoding<G: Group>() -> &'static Recoding {
    cached(|| {
        let image = if G::BaseField::DEGREE == 1 { 80 } else { 60 };
        let costs = Costs { doubling: 550, entry: 1550, image };
        Recoding::new::<G::ScalarField>(lattice::<G>(), G::ORDER, G::relation, true, &costs)
    })
}

pub fn multiply<G: Group>(point: &Affine<G>, k: &G::ScalarField) -> Affine<G> {
    // The identity has no coordinates: the steps run on whatever it holds, and are discarded.
    let sum = comb::multiple::<Points<G>>(&[point.x, point.y], k, recoding::<G>());
    let was_identity = match G::ORIGIN_IS_IDENTITY {
        true => Mask::if_zero(&[point.x, point.y]),
        false => Mask::from_bit(point.is_zero().into()),
    };
    let is_identity = was_identity | Mask::if_zero(&sum[2]);
    let coordinates = &Points::<G>::to_entries(core::slice::from_ref(&sum))[0];
    with_flag(&is_identity.select(&[AdditiveGroup::ZERO; 2], coordinates), is_identity.is_set())
}

/// Arkworks keeps its flag private. The two arms differ in nothing else that survives, so this
/// compiles to a plain store of the flag.
#[inline(never)]
fn with_flag<G: Group>([x, y]: &[G::BaseField; 2], is_identity: bool) -> Affine<G> {
    let zero = G::BaseField::ZERO;
    let mut point =
        if is_identity { Affine::identity() } else { Affine::new_unchecked(zero, zero) };
    (point.x, point.y) = (*x, *y);
    point
}

/// Affine entries and Jacobian sums.
pub struct Points<G>(PhantomData<G>);

impl<G: Group> Arithmetic for Points<G> {
    type Entry = [G::BaseField; 2];
    type Sum = [G::BaseField; 3];

    fn identity() -> Self::Sum {
        [Field::ONE, Field::ONE, AdditiveGroup::ZERO]
    }

    fn to_sum(&[x, y]: &Self::Entry) -> Self::Sum {
        [x, y, Field::ONE]
    }

    fn to_entries(sums: &[Self::Sum]) -> Zeroizing<Vec<Self::Entry>> {
        normalize(sums)
    }

    #[inline(never)]
    fn double(sum: &mut Self::Sum) {
        *sum = jacobian::double(sum.each_ref(), G::SMALL_A);
    }

    fn add(sum: &mut Self::Sum, entry: &Self::Entry) {
        *sum = complete_sum(sum, entry, G::SMALL_A);
    }

    fn negate_if([_, y]: &mut Self::Entry, mask: Mask) {
        *y = mask.select(&y.negated(), y);
    }

    fn image([x, y]: &Self::Entry, power: usize) -> Self::Entry {
        let [x_map, y_map, _] = coordinate_maps::<G>(power);
        [x_map.apply(x), y_map.apply(y)]
    }
}

/// The sum of any Jacobian point and any affine point of `y^2 = x^3 + a x + b`, in 8M + 4S, and
/// one more square if `a` is not zero.
///
/// The chord and the tangent differ only in their slope, which a mask selects. Unlike the projective
/// formulas of Renes, Costello and Batina, this is complete on curves of even order too.
#[inline(never)]
pub fn complete_sum<F: TowerField>(
    [x, y, z]: &[F; 3],
    [x2, y2]: &[F; 2],
    a: SmallConstant,
) -> [F; 3] {
    let zz = z.squared();
    let (rise, run) = (y2.times(&zz.times(z)).minus(y), x2.times(&zz).minus(x));
    let mut tangent_rise = x.squared().scaled(3);
    if a != SmallConstant::ZERO {
        tangent_rise = a.add_to(&tangent_rise, &zz.squared());
    }
    let equal = Mask::if_zero(&rise) & Mask::if_zero(&run);
    let (rise, run) = (equal.select(&tangent_rise, &rise), equal.select(&y.doubled(), &run));

    let run2 = run.squared();
    let (run3, v) = (run2.times(&run), run2.times(x));
    // The two x add up to 2x + run on a chord, and to 2x on a tangent.
    let x3 = F::reduce_plus(&rise.squared_wide(), -2, &v).minus(&equal.select(&F::ZERO, &run3));
    let y3 = F::reduce(&rise.times_wide(&v.minus(&x3)).minus(&y.times_wide(&run3)));

    let from_identity = Mask::if_zero(z);
    [
        from_identity.select(x2, &x3),
        from_identity.select(y2, &y3),
        from_identity.select(&F::ONE, &z.times(&run)),
    ]
}

/// The affine coordinates of `points`, with one inversion. All are zero if any `Z` is.
#[inline(never)]
fn normalize<F: TowerField>(points: &[[F; 3]]) -> Zeroizing<Vec<[F; 2]>> {
    // Until it is overwritten, each x holds the product of the Z up to its own.
    let mut affine = Zeroizing::new(alloc::vec![[points[0][2]; 2]; points.len()]);
    for i in 1..points.len() {
        affine[i][0] = affine[i - 1][0].times(&points[i][2]);
    }
    let mut inverse = affine[points.len() - 1][0].inverse_by(F::Prime::inverse_ct);
    for (i, [x, y, z]) in points.iter().enumerate().skip(1).rev() {
        affine[i] = jacobian::to_affine([x, y], &inverse.times(&affine[i - 1][0]));
        inverse = inverse.times(z);
    }
    affine[0] = jacobian::to_affine([&points[0][0], &points[0][1]], &inverse);
    affine
}
