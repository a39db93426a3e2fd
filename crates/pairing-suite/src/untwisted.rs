//! The curves with no twist, where `r^2` points have order `r`.

use super::samples::{G1, G2};
use super::seeded_rng;
use super::textbook::multiple;
use ark_ec::{AffineRepr, CurveConfig, short_weierstrass as stock};
use ark_ff::{Field, PrimeField, UniformRand};
use ark_std::rand::Rng;
use core::iter::repeat_with;
use pairing_core::G2Config;
use pairing_core::internal::Curve;

pub fn the_cofactor_maps_into_g2<C: Curve>() {
    type Stock<C> = stock::Affine<G2Config<C>>;
    let (cofactor, mut rng) = (G2Config::<C>::COFACTOR, seeded_rng());
    // G2 is where Frobenius multiplies by p.
    let is_in_g2 = |q: Stock<C>| {
        let image = G2::<C>::new_unchecked(q.x.frobenius_map(1), q.y.frobenius_map(1));
        let times = |k: &[u64]| multiple(&q.into(), k);
        !q.is_zero()
            && times(C::Fr::MODULUS.as_ref()).is_zero()
            && times(C::Fq::MODULUS.as_ref()) == image
    };
    assert!(is_in_g2(Stock::<C>::rand(&mut rng)));
    assert!(is_in_g2(stock::Projective::rand(&mut rng).into()));
    // As ark-poly-commit derives the generators of its IPA.
    let derived = repeat_with(|| G2::<C>::from_random_bytes(&rng.r#gen::<[u8; 32]>()));
    let derived = derived.flatten().next().expect("the search has no end");
    assert!(is_in_g2(*derived.mul_by_cofactor()));

    // The part in G2 keeps its plain multiple, and that in G1 vanishes.
    let (g, h) = (G1::<C>::generator(), G2::<C>::generator());
    let [x, y] = [g.x, g.y].map(C::G2Field::from_base_prime_field);
    let mixed = G2::<C>::from(h + G2::<C>::new_unchecked(x, y));
    let expected = multiple(&h, cofactor);
    for point in [h, mixed] {
        assert_eq!(point.mul_by_cofactor(), expected);
        assert_eq!(G2::<C>::from((*point).mul_by_cofactor()), expected);
        assert_eq!(point.mul_by_cofactor().mul_by_cofactor_inv(), h);
    }
    assert_eq!(mixed.mul_bigint(cofactor), multiple(&mixed, cofactor));
}
