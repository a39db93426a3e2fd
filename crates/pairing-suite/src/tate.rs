//! Membership in G1 by Tate pairings, for the curves that test it so.

use super::back_ends::on_all_back_ends;
use super::samples::{G1, curve_point, known_points, some_of};
use super::seeded_rng;
use super::textbook::{modulus, multiple};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::PrimeField;
use core::iter::{repeat_with, successors};
use pairing_core::testing::curve::Curve;
use pairing_core::testing::endomorphism;
use pairing_core::testing::group::{G1Config, Projective, all_in_subgroup, is_in_subgroup};

fn times_r<C: Curve>(point: &G1<C>) -> G1<C> {
    multiple(point, C::Fr::MODULUS.as_ref())
}

/// A generator of each subgroup of this prime order, which divides `n` once.
fn subgroups<C: Curve>(n: u64, prime: u64, rank: usize) -> Vec<G1<C>> {
    let mut rng = seeded_rng();
    let random = || multiple(&times_r::<C>(&curve_point(&mut rng)), &[n / prime]);
    let basis: Vec<_> = repeat_with(random).filter(|point| !point.is_zero()).take(rank).collect();
    assert!(basis.iter().all(|point| multiple(point, &[prime]).is_zero()));
    let others = successors(basis.get(1).map(|b| b.into_group()), |sum| Some(*sum + basis[0]));
    let others = Projective::normalize_batch(&others.take(prime as usize).collect::<Vec<_>>());
    assert!(!others.iter().any(AffineRepr::is_zero), "the basis is independent");
    [&basis[..1], &others].concat()
}

/// As the pairings are homomorphisms, the points that pass are a group. If it were larger than G1,
/// it would hold a point of prime order outside G1, and one in each such subgroup is tried here.
pub fn only_the_subgroup_passes<C: Curve>() {
    let n = u64::from(C::G1_TATE_TEST.expect("the curve has a Tate test").order);
    assert!(n % 2 == 1 && modulus::<C::Fq>() % n == 1u8.into());
    let g = G1::<C>::generator();
    let (mut rest, mut cofactor) = (n, 1);
    while let Some(prime) = (2..=rest).find(|d| rest % d == 0) {
        rest /= prime;
        assert!(rest % prime != 0 && modulus::<C::Fr>() % prime != 0u8.into());
        let rank = if C::G1.cofactor[0] % (prime * prime) == 0 { 2 } else { 1 };
        cofactor *= prime.pow(rank as u32);
        let points = subgroups::<C>(n, prime, rank);
        // With a part in G1, no point is a zero or a pole, which would be refused for that alone.
        let shifted: Vec<_> = points.iter().map(|point| g + point).collect();
        let shifted = Projective::normalize_batch(&shifted);
        assert!(!shifted.iter().any(is_in_subgroup), "order {prime}");
        for point in [some_of(points, 4), some_of(shifted, 4)].concat() {
            assert!(!times_r::<C>(&point).is_zero() && !is_in_subgroup(&point), "{point}");
        }
    }
    assert_eq!([cofactor], C::G1.cofactor, "the points tried span the whole cofactor");

    let mut inside = known_points::<G1Config<C>>(20).0;
    inside.insert(3, G1::<C>::zero());
    assert!(inside.iter().all(is_in_subgroup));
    on_all_back_ends(|mode| {
        assert!(all_in_subgroup(&inside) && all_in_subgroup(&[G1::<C>::zero(); 8]), "{mode:?}");
    });
}

pub fn zeros_and_poles_are_refused<C: Curve>() {
    let test = C::G1_TATE_TEST.expect("the curve has a Tate test");
    let source = G1::<C>::get_point_from_x_unchecked(test.abscissa.into(), false);
    let (t, g) = (times_r::<C>(&source.expect("a point")), G1::<C>::generator());
    // Each line passes through multiples of T that are within 2 of a leading part of n.
    let leading = successors(Some(u64::from(test.order)), |j| (*j > 1).then_some(j / 2));
    let indices = leading.flat_map(|j| j.saturating_sub(2)..=j + 2);
    for point in indices.map(|j| multiple(&t, &[j])).filter(|point| !point.is_zero()) {
        for point in [point, -point].iter().flat_map(|p| [0, 1, 2].map(|i| endomorphism(p, i))) {
            assert!(!is_in_subgroup(&point), "{point}");
        }
    }
    // A zero among the denominators that share an inversion.
    on_all_back_ends(|mode| assert!(!all_in_subgroup(&[g, g, t, g, -t, g]), "{mode:?}"));
}
