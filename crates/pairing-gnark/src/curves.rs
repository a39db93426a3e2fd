//! Where gnark-crypto's two curves differ from each other, and from ours.

use crate::encoding::Codec;
use ark_ff::{BigInteger, BitIteratorBE, Field, PrimeField};
use pairing_core::PairingEngine;
use pairing_core::internal::Curve;

/// The pairings whose files this crate reads: `BW6_761` and `Bls12_377`.
pub trait GnarkEngine: PairingEngine<Curve: GnarkCurve> {}

impl GnarkEngine for bls12_377::Bls12_377 {}
impl GnarkEngine for bw6_761::BW6_761 {}

/// The seed of both curves.
const U: u64 = 0x8508_c000_0000_0001;

/// The point at which a Miller loop starts, and what each step adds to the double.
pub type Walk<F> = ([F; 2], Vec<Option<[F; 2]>>);

pub trait GnarkCurve: Curve<Fr: Codec> {
    /// Our pairing is this power of gnark-crypto's.
    fn gt_exponent() -> Self::Fr;

    /// Gnark-crypto's Miller loop on a point of G2.
    fn walk(q: [Self::G2Field; 2]) -> Walk<Self::G2Field>;
}

impl GnarkCurve for bls12_377::Config {
    fn gt_exponent() -> Self::Fr {
        Field::ONE
    }

    fn walk(q: [Self::G2Field; 2]) -> Walk<Self::G2Field> {
        (q, BitIteratorBE::new([U]).skip(1).map(|bit| bit.then_some(q)).collect())
    }
}

impl GnarkCurve for bw6_761::Config {
    fn gt_exponent() -> Self::Fr {
        Self::Fr::from_le_bytes_mod_order(&Self::Fq::MODULUS.to_bytes_le()) * Self::Fr::from(3)
    }

    /// Along the non-adjacent forms of `u + 1` on the point, and of `u^3 - u^2 - u` on its image
    /// under the endomorphism. They share no digit. The last sum is a vertical line, and is left out.
    fn walk(q @ [x, y]: [Self::Fq; 2]) -> Walk<Self::Fq> {
        let (u, one, image) = (Self::Fr::from(U), Self::Fr::ONE, [x * Self::BETA, -y]);
        let digits = |n: Self::Fr| n.into_bigint().find_wnaf(2).expect("2 is a width");
        let (short, long) = (digits(u + one), digits(u * (u * (u - one) - one)));
        let signed = |digit: i64, [x, y]: [Self::Fq; 2]| {
            (digit != 0).then_some([x, if digit < 0 { -y } else { y }])
        };
        let addend = |i: usize| signed(long[i], image).or(signed(*short.get(i).unwrap_or(&0), q));
        (image, (1..long.len() - 1).rev().map(addend).chain([None]).collect())
    }
}
