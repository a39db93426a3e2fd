//! Inputs that several tests use.

use super::textbook::{generator_times, modulus};
use super::{seeded_rng, vectors};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{Field, PrimeField, UniformRand};
use ark_std::rand::{Rng, rngs::StdRng};
use core::any::TypeId;
use num_bigint::BigUint;
use pairing_core::testing::curve::{Curve, Cyclotomic};
use pairing_core::testing::cyclotomic::{Chain, run_ct};
use pairing_core::testing::formulas::target_field::TargetField;
use pairing_core::testing::group::{Affine, G1Config, G2Config, Group, Projective};
use pairing_core::testing::pairing::easy_part;

pub type G1<C> = Affine<G1Config<C>>;
pub type G2<C> = Affine<G2Config<C>>;

/// Calls a generic function for G1 and for G2.
macro_rules! in_both_groups {
    ($curve:ident, $test:ident) => {{
        $test::<pairing_core::G1Config<$curve>>();
        $test::<pairing_core::G2Config<$curve>>();
    }};
}
pub(crate) use in_both_groups;

pub fn is_g1<G: Group>() -> bool {
    TypeId::of::<G>() == TypeId::of::<G1Config<G::Curve>>()
}

/// Points of the curve that lie outside the subgroup, of small order and of mixed order. A BN curve's
/// G1 has none.
pub fn outside_points<G: Group>() -> Vec<Affine<G>> {
    let name = if is_g1::<G>() { "g1_outside" } else { "g2_outside" };
    let known = vectors::read(G::CURVE_NAME, "vectors");
    if G::IS_WHOLE_CURVE {
        assert!(known[name].as_array().is_some_and(Vec::is_empty), "the oracle has a cofactor");
        return Vec::new();
    }
    vectors::list(&known[name]).iter().map(vectors::point).collect()
}

/// At most `count` of the items, evenly spread.
pub fn some_of<T>(items: Vec<T>, count: usize) -> Vec<T> {
    let step = items.len().div_ceil(count).max(1);
    items.into_iter().step_by(step).collect()
}

/// A random point of the whole curve.
pub fn curve_point<G: Group>(rng: &mut StdRng) -> Affine<G> {
    let attempt = || Affine::get_point_from_x_unchecked(UniformRand::rand(rng), rng.r#gen());
    core::iter::repeat_with(attempt).flatten().next().expect("an endless search")
}

/// Distinct points of the subgroup with their logarithms, at one addition each.
pub fn known_points<G: Group>(count: usize) -> (Vec<Affine<G>>, Vec<G::ScalarField>) {
    let mut rng = seeded_rng();
    let [first, step] = [(); 2].map(|()| G::ScalarField::rand(&mut rng));
    let (start, stride) = (generator_times::<G>(first).into_group(), generator_times::<G>(step));
    let points = core::iter::successors(Some(start), |point| Some(*point + stride));
    let logarithms = core::iter::successors(Some(first), |k| Some(*k + step));
    let points = Projective::normalize_batch(&points.take(count).collect::<Vec<_>>());
    (points, logarithms.take(count).collect())
}

pub fn random_scalars<F: Field>(count: usize) -> Vec<F> {
    let mut rng = seeded_rng();
    (0..count).map(|_| F::rand(&mut rng)).collect()
}

/// Integers around the multiples of `r`, with no limbs, with high zero limbs, and all ones.
pub fn edge_integers<F: PrimeField>() -> Vec<Vec<u64>> {
    let r = modulus::<F>();
    let limbs = F::MODULUS.as_ref().len();
    let values = [1u8.into(), 2u8.into(), &r - 1u8, r.clone(), &r + 1u8, &r * 2u8, &r * 4u8];
    let mut all: Vec<_> = values.iter().map(BigUint::to_u64_digits).collect();
    all.extend([vec![], vec![0], vec![5, 0, 0], [vec![3], vec![0; 2 * limbs]].concat()]);
    all.extend((1..=2 * limbs).map(|length| vec![u64::MAX; length]));
    all
}

/// An element of the cyclotomic subgroup, and so hardly ever of GT.
pub fn cyclotomic_element<C: Curve>(rng: &mut StdRng) -> C::TargetField {
    struct EasyPart;

    impl<F: TargetField> Chain<F> for EasyPart {
        fn apply<G: Cyclotomic<Field = F>>(&self, f: G) -> G {
            easy_part(f, &f.value().inverse().expect("a random element is not zero"))
        }
    }

    run_ct(&EasyPart, &C::TargetField::rand(rng))
}
