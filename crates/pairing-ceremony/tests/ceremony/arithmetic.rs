//! The core's multiples of many points, against one multiple at a time.

use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, Field, UniformRand};
use pairing_core::{Affine, Group, PrimeBase, fft, secret::mul_each_ct};
use rand::{SeedableRng, rngs::StdRng};

fn multiples<G: Group>(scalars: &[G::ScalarField]) -> Vec<Affine<G>> {
    scalars.iter().map(|k| (Affine::generator() * k).into_affine()).collect()
}

fn secret_multiples<G: Group>(count: usize) {
    let (rng, one) = (&mut StdRng::seed_from_u64(1), G::ScalarField::ONE);
    let mut random = || (0..count).map(|_| G::ScalarField::rand(rng)).collect::<Vec<_>>();
    let (mut logarithms, mut scalars) = (random(), random());
    let hard = [G::ScalarField::ZERO, one, -one, one.double(), -one.double(), one / one.double()];
    scalars[..hard.len()].copy_from_slice(&hard);
    logarithms[hard.len()] = G::ScalarField::ZERO;
    let mut points = multiples::<G>(&logarithms);
    mul_each_ct(&mut points, &scalars);
    let products: Vec<_> = logarithms.iter().zip(&scalars).map(|(a, b)| *a * b).collect();
    assert_eq!(points, multiples(&products));
}

#[test]
fn secret_multiples_have_no_special_case() {
    secret_multiples::<bls12_377::G1Config>(256 + 3);
    secret_multiples::<bls12_377::G2Config>(17);
    secret_multiples::<kss16_766::G1Config>(17);
}

fn transform<G: Group<ScalarField: PrimeBase>>(logarithms: &[G::ScalarField]) {
    let domain = fft::Domain::new(logarithms.len()).unwrap();
    let basis = fft::lagrange_basis(&multiples::<G>(logarithms), domain.root(), &|_| ()).unwrap();
    assert_eq!(basis, multiples(&domain.interpolate(logarithms).unwrap()));
}

#[test]
fn the_transform_of_points_is_that_of_their_logarithms() {
    let rng = &mut StdRng::seed_from_u64(2);
    let mut logarithms: Vec<_> = (0..128).map(|_| bls12_377::Fr::rand(rng)).collect();
    (logarithms[5], logarithms[64], logarithms[65]) = (0.into(), logarithms[0], -logarithms[1]);
    for length in [1, 2, 128] {
        transform::<bls12_377::G1Config>(&logarithms[..length]);
    }
    transform::<bls12_377::G2Config>(&logarithms);
    transform::<bls12_377::G1Config>(&[1.into(); 128]);

    let (points, root) = (multiples::<bls12_377::G1Config>(&logarithms[..3]), -bls12_377::Fr::ONE);
    let refusal = fft::lagrange_basis(&points, root, &|_| ());
    assert_eq!(refusal, Err(fft::Error::Length { found: 3, size: 2 }));
}
