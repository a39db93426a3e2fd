//! The same values and bytes as `ark-bw6-761`, in both directions.

use crate::seeded_rng;
use ark_bw6_761 as theirs;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::{AffineRepr, CurveConfig, CurveGroup};
use ark_ff::{FftField, Field, UniformRand};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Validate};
use bw6_761 as ours;
use core::fmt::Debug;

/// Each side writes the same bytes, and reads the other's.
pub fn assert_same<A, B>(ours: A, theirs: B)
where
    A: CanonicalSerialize + CanonicalDeserialize + PartialEq + Debug,
    B: CanonicalSerialize + CanonicalDeserialize + PartialEq + Debug,
{
    for compress in [Compress::Yes, Compress::No] {
        let (mut our_bytes, mut their_bytes) = (Vec::new(), Vec::new());
        ours.serialize_with_mode(&mut our_bytes, compress).unwrap();
        theirs.serialize_with_mode(&mut their_bytes, compress).unwrap();
        assert_eq!(our_bytes, their_bytes);
        assert_eq!(
            A::deserialize_with_mode(&their_bytes[..], compress, Validate::Yes).unwrap(),
            ours
        );
        assert_eq!(
            B::deserialize_with_mode(&our_bytes[..], compress, Validate::Yes).unwrap(),
            theirs
        );
    }
}

#[test]
fn points_and_pairings() {
    let mut rng = seeded_rng();
    // One scalar serves both crates, since `Fr` is the same type.
    let scalars = [0u8, 1].map(ours::Fr::from).into_iter();
    for a in scalars.chain([(); 6].map(|()| theirs::Fr::rand(&mut rng))) {
        let b = a.square() + ours::Fr::ONE;
        let (p, q) = (ours::G1Affine::generator() * a, ours::G2Affine::generator() * b);
        let (their_p, their_q) =
            (theirs::G1Affine::generator() * a, theirs::G2Affine::generator() * b);
        assert_same(p, their_p);
        assert_same((q * a).into_affine(), (their_q * a).into_affine());
        assert_same(ours::BW6_761::pairing(p, q), theirs::BW6_761::pairing(their_p, their_q));
    }
}

/// Arkworks' own product is wrong from five pairs, so its pairings are taken one at a time.
#[test]
fn long_products() {
    let scalars: Vec<_> = (2u8..11).map(ours::Fr::from).collect();
    let p = scalars.iter().map(|k| ours::G1Affine::generator() * k);
    let q = scalars.iter().rev().map(|k| ours::G2Affine::generator() * k);
    let single = |(a, b)| {
        theirs::BW6_761::pairing(
            theirs::G1Affine::generator() * a,
            theirs::G2Affine::generator() * b,
        )
    };
    let expected: PairingOutput<_> = scalars.iter().zip(scalars.iter().rev()).map(single).sum();
    assert_same(ours::BW6_761::multi_pairing(p, q), expected);
}

#[test]
fn constants() {
    fn cofactor<A: CurveConfig, B: CurveConfig<ScalarField = A::ScalarField>>() {
        assert_eq!((A::COFACTOR, A::COFACTOR_INV), (B::COFACTOR, B::COFACTOR_INV));
    }
    cofactor::<ours::g1::Config, theirs::g1::Config>();
    cofactor::<ours::g2::Config, theirs::g2::Config>();
    assert_same(ours::Fq::GENERATOR, theirs::Fq::GENERATOR);
    assert_same(
        [
            ours::g1::G1_GENERATOR_X,
            ours::g1::G1_GENERATOR_Y,
            ours::g2::G2_GENERATOR_X,
            ours::g2::G2_GENERATOR_Y,
        ],
        [
            theirs::g1::G1_GENERATOR_X,
            theirs::g1::G1_GENERATOR_Y,
            theirs::g2::G2_GENERATOR_X,
            theirs::g2::G2_GENERATOR_Y,
        ],
    );
}
