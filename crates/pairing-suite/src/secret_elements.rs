//! The constant-time encodings, comparisons and choices, against arkworks' variable-time ones.

use super::samples::{cyclotomic_element, in_both_groups, known_points, outside_points, some_of};
use super::seeded_rng;
use ark_ec::AffineRepr;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ff::{AdditiveGroup, BigInteger, CyclotomicMultSubgroup, Field, PrimeField, UniformRand};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Validate};
use core::fmt::Debug;
use pairing_core::gt::Compressed;
use pairing_core::secret::subtle::{Choice, ConditionallySelectable, ConstantTimeEq};
use pairing_core::secret::{self, Element, Error, eq_ct, is_valid_ct, select_ct};
use pairing_core::testing::curve::Curve;
use pairing_core::{Affine, Engine, G1Config, Group, Projective};

trait Stored: Element + CanonicalSerialize + CanonicalDeserialize + PartialEq + Debug {}

impl<T: Element + CanonicalSerialize + CanonicalDeserialize + PartialEq + Debug> Stored for T {}

fn decode<T: Stored>(bytes: &[u8], compress: Compress) -> Result<T, Error> {
    match compress {
        Compress::Yes => secret::decode_ct(bytes),
        Compress::No => secret::decode_uncompressed_ct(bytes),
    }
}

/// Each value is written as arkworks writes it, and read back exactly if it is one of the first
/// `valid`. Damaged bytes of the first two get the verdict of the variable-time decoder.
fn match_arkworks<T: Stored>(values: &[T], valid: usize, modes: &[Compress]) {
    for (i, value) in values.iter().enumerate() {
        assert_eq!(bool::from(is_valid_ct(value)), i < valid, "{value:?}");
        for &compress in modes {
            let mut bytes = Vec::new();
            value.serialize_with_mode(&mut bytes, compress).unwrap();
            let written = match compress {
                Compress::Yes => secret::encode_ct(value),
                Compress::No => secret::encode_uncompressed_ct(value),
            };
            assert_eq!(*written, bytes, "{value:?}");
            let expected = if i < valid { Ok(*value) } else { Err(Error::Invalid) };
            assert_eq!(decode(&bytes, compress), expected);
            if i < 2 {
                damage::<T>(&bytes, compress);
            }
        }
    }
}

fn damage<T: Stored>(bytes: &[u8], compress: Compress) {
    let (expected, last) = (bytes.len(), bytes.len() - 1);
    for found in [0, last, expected + 1] {
        assert_eq!(decode::<T>(&vec![0; found], compress), Err(Error::Length { expected, found }));
    }
    let flips = [1, 0x20, 0x40, 0x80, 0xc0].into_iter().flat_map(|bits| [(0, bits), (last, bits)]);
    let flipped = flips.map(|(at, bits)| {
        let mut bytes = bytes.to_vec();
        bytes[at] ^= bits;
        bytes
    });
    for bytes in flipped.chain([vec![0; expected], vec![0xff; expected]]) {
        let verdict = T::deserialize_with_mode(&bytes[..], compress, Validate::Yes);
        assert_eq!(decode::<T>(&bytes, compress).ok(), verdict.ok(), "{bytes:x?}");
    }
}

pub fn points_match_arkworks<C: Curve>() {
    fn in_group<G: Group>() {
        let point = known_points::<G>(1).0[0];
        let mut points = vec![point, Affine::identity(), -point];
        points.extend(some_of(outside_points::<G>(), 4));
        match_arkworks(&points, 3, &[Compress::Yes, Compress::No]);
        // The formulas do not use b, so they take this for a point of the subgroup.
        let isomorphic = Affine::<G>::new_unchecked(
            point.x * G::BaseField::from(4u8),
            point.y * G::BaseField::from(8u8),
        );
        match_arkworks(&[isomorphic], 0, &[Compress::No]);
    }
    in_both_groups!(C, in_group);
}

pub fn gt_and_scalars_match_arkworks<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let rng = &mut seeded_rng();
    match_arkworks(&[C::Fr::rand(rng), C::Fr::ZERO, -C::Fr::ONE], 3, &[Compress::Yes]);
    let modulus = &C::Fr::MODULUS.to_bytes_le()[..C::Fr::ZERO.compressed_size()];
    assert_eq!(secret::decode_ct::<C::Fr>(modulus), Err(Error::Invalid));

    let f = Engine::<C>::pairing(Affine::generator(), Affine::generator()).0;
    let (one, zero) = (C::TargetField::ONE, C::TargetField::ZERO);
    let elements = [f, one, cyclotomic_element::<C>(rng), zero, -f, UniformRand::rand(rng)];
    let elements = elements.map(PairingOutput::<Engine<C>>);
    match_arkworks(&elements, 2, &[Compress::Yes]);
    match_arkworks(&elements.map(Compressed)[..3], 2, &[Compress::Yes]);
}

/// `values` are distinct.
fn compare_and_choose<T: PartialEq + Debug>(
    values: &[T],
    equal: fn(&T, &T) -> Choice,
    select: fn(&T, &T, Choice) -> T,
) {
    for (i, a) in values.iter().enumerate() {
        for (j, b) in values.iter().enumerate() {
            assert_eq!(bool::from(equal(a, b)), i == j, "{a:?} and {b:?}");
            assert_eq!([&select(a, b, 0.into()), &select(a, b, 1.into())], [a, b]);
        }
    }
}

fn by_subtle<T: ConstantTimeEq + ConditionallySelectable + PartialEq + Debug>(values: &[T]) {
    compare_and_choose(values, T::ct_eq, T::conditional_select);
}

pub fn comparisons_and_choices<C: Curve<TargetField: CyclotomicMultSubgroup>>()
where
    C::TargetField: ConstantTimeEq + ConditionallySelectable,
{
    compare_and_choose(&[C::Fr::ZERO, C::Fr::ONE, -C::Fr::ONE], eq_ct, select_ct);

    let point = Affine::<G1Config<C>>::generator();
    let mut points = vec![point, -point, Affine::identity()];
    // Where b = 0 this has order 2, and only a flag tells it from the identity.
    let origin = Affine::new_unchecked(C::Fq::ZERO, C::Fq::ZERO);
    points.extend(Some(origin).filter(|origin| !origin.is_zero()));
    by_subtle(&points);
    let scaled = |k: u8, point: &Affine<G1Config<C>>| {
        let (k, point) = (C::Fq::from(k), point.into_group());
        Projective::<G1Config<C>>::new_unchecked(point.x * k * k, point.y * k * k * k, point.z * k)
    };
    by_subtle(&points.iter().map(|point| scaled(2, point)).collect::<Vec<_>>());
    assert!(points.iter().all(|point| scaled(2, point).ct_eq(&scaled(3, point)).into()));

    let last = <C::TargetField as pairing_core::testing::field::TowerField>::basis(
        C::TargetField::extension_degree() as usize - 1,
    );
    let elements = [C::TargetField::ZERO, C::TargetField::ONE, last];
    by_subtle(&elements);
    by_subtle(&elements.map(|f| Compressed::<Engine<C>>(PairingOutput(f))));
}
