//! Where gnark-crypto's two curves differ from each other, and from ours.

use crate::encoding::Codec;
use ark_ec::{AffineRepr, CurveGroup, pairing::Pairing};
use ark_ff::{BigInteger, BitIteratorBE, Field, PrimeField};
use bw6_761::{Fq, Fr, G2Affine};
use pairing_core::PairingEngine;

/// The pairings whose files this crate reads: `BW6_761` and `Bls12_377`.
pub trait GnarkEngine: PairingEngine<Curve: GnarkCurve> + Conventions {}

impl GnarkEngine for bls12_377::Bls12_377 {}
impl GnarkEngine for bw6_761::BW6_761 {}

/// The seed of both curves.
const U: u64 = 0x8508_c000_0000_0001;

/// The curves whose points have gnark's encoding.
pub trait GnarkCurve {}

impl GnarkCurve for bls12_377::Config {}
impl GnarkCurve for bw6_761::Config {}

/// The field of the coordinates of G2.
pub type Coordinate<E> = <<E as Pairing>::G2Affine as AffineRepr>::BaseField;

/// The point at which a Miller loop starts, and what each step adds to the double.
pub type Walk<F> = ([F; 2], Vec<Option<[F; 2]>>);

pub trait Conventions: Pairing<ScalarField: Codec> {
    /// Our pairing is this power of gnark-crypto's.
    fn gt_exponent() -> Self::ScalarField;

    /// Gnark-crypto's Miller loop on a point of G2.
    fn walk(q: [Coordinate<Self>; 2]) -> Walk<Coordinate<Self>>;
}

impl Conventions for bls12_377::Bls12_377 {
    fn gt_exponent() -> bls12_377::Fr {
        Field::ONE
    }

    fn walk(q: [bls12_377::Fq2; 2]) -> Walk<bls12_377::Fq2> {
        (q, BitIteratorBE::new([U]).skip(1).map(|bit| bit.then_some(q)).collect())
    }
}

impl Conventions for bw6_761::BW6_761 {
    fn gt_exponent() -> Fr {
        Fr::from_le_bytes_mod_order(&Fq::MODULUS.to_bytes_le()) * Fr::from(3)
    }

    /// Along the non-adjacent forms of `u + 1` on the point, and of `u^3 - u^2 - u` on its image
    /// under the endomorphism. They share no digit. The last sum is a vertical line, and is left out.
    fn walk(q @ [x, y]: [Fq; 2]) -> Walk<Fq> {
        let (u, one) = (Fr::from(U), Fr::ONE);
        let [short, long] = [u + one, u * (u * (u - one) - one)];
        // The two multiples cancel, which fixes the image.
        let image = (G2Affine::new_unchecked(x, y) * (-short / long)).into_affine();
        let image = image.xy().unwrap_or_default().into();
        let [short, long] =
            [short, long].map(|n| n.into_bigint().find_wnaf(2).expect("2 is a width"));
        let signed = |digit: i64, [x, y]: [Fq; 2]| {
            (digit != 0).then_some([x, if digit < 0 { -y } else { y }])
        };
        let addend = |i: usize| signed(long[i], image).or(signed(*short.get(i).unwrap_or(&0), q));
        (image, (1..long.len() - 1).rev().map(addend).chain([None]).collect())
    }
}
