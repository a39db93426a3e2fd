//! The bytes of scalars, points and GT elements.

use super::back_ends::{on_all_back_ends, on_threads};
use super::samples::{G1, G2, in_both_groups, known_points, outside_points, some_of};
use super::textbook::{integer, modulus};
use super::vectors::{self, Value};
use ark_ec::{AffineRepr, pairing::PairingOutput};
use ark_ff::{AdditiveGroup, CyclotomicMultSubgroup, Field, PrimeField};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Validate};
use core::fmt::Debug;
use pairing_core::batch::deserialize_points;
use pairing_core::testing::curve::Curve;
use pairing_core::testing::field::TowerField;
use pairing_core::testing::field::ring::Flat;
use pairing_core::testing::group::{Affine, Group};
use pairing_core::testing::pairing::{Engine, G2Prepared};
use pairing_core::testing::y_squared;

const GREATER_Y: u8 = 0x80;
const INFINITY: u8 = 0x40;
const MODES: [Compress; 2] = [Compress::Yes, Compress::No];

/// The specification in `docs/encoding.md`, written on integers: little-endian coefficients, the
/// last with room for `flag_bits` more bits.
fn specified<F: PrimeField>(coefficients: &[F], flag_bits: u32, flags: u8) -> Vec<u8> {
    let mut all = Vec::new();
    for (i, coefficient) in coefficients.iter().enumerate() {
        let bits = F::MODULUS_BIT_SIZE + if i + 1 == coefficients.len() { flag_bits } else { 0 };
        let mut bytes = integer(coefficient).to_bytes_le();
        bytes.resize(bits.div_ceil(8) as usize, 0);
        all.extend(bytes);
    }
    *all.last_mut().expect("at least one coefficient") |= flags;
    all
}

fn specified_point<G: Group>(point: &Affine<G>, compress: Compress) -> Vec<u8> {
    let (x, y) = point.xy().unwrap_or_default();
    let leading_first = |y: G::BaseField| y.coefficients().rev().map(integer).collect::<Vec<_>>();
    let sign = if leading_first(y) > leading_first(-y) { GREATER_Y } else { 0 };
    let coordinates = [x, y];
    let count = G::BaseField::DEGREE * if compress == Compress::Yes { 1 } else { 2 };
    let coefficients: Vec<_> = coordinates.coefficients().take(count).copied().collect();
    if G::Curve::HAS_ZCASH_ENCODING {
        let big_endian = |c: &[_]| specified(c, 0, 0).into_iter().rev();
        let mut bytes: Vec<_> =
            coefficients.chunks(G::BaseField::DEGREE).flat_map(big_endian).collect();
        bytes[0] |= if point.is_zero() { INFINITY } else { 0 };
        bytes[0] |= if compress == Compress::Yes { 0x80 | sign >> 2 } else { 0 };
        return bytes;
    }
    specified(&coefficients, 2, if point.is_zero() { INFINITY } else { sign })
}

fn encoded(value: &impl CanonicalSerialize, compress: Compress) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_with_mode(&mut bytes, compress).expect("a vector takes any length");
    assert_eq!(bytes.len(), value.serialized_size(compress));
    bytes
}

fn decoded<T: CanonicalDeserialize>(
    bytes: &[u8],
    compress: Compress,
    validate: Validate,
) -> Option<T> {
    T::deserialize_with_mode(bytes, compress, validate).ok()
}

fn hex(bytes: &[u8]) -> Value {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>().into()
}

/// `tests/samples.json` holds bytes that users may have stored. It must never change.
pub fn stored_samples_read_back<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let mut samples = Value::Null;
    fn sample<T>(value: T, compress: Compress, bytes: Vec<u8>) -> Value
    where
        T: CanonicalSerialize + CanonicalDeserialize + PartialEq + Debug,
    {
        assert_eq!(encoded(&value, compress), bytes);
        assert_eq!(decoded(&bytes, compress, Validate::Yes), Some(value));
        hex(&bytes)
    }
    let known = vectors::read(C::NAME, "vectors");
    let case = vectors::list(&known["pairings"]).last().expect("the list is not empty");
    let (p, q): (G1<C>, G2<C>) = (vectors::point(&case["p"]), vectors::point(&case["q"]));
    let (a, e): (C::Fr, C::TargetField) =
        (vectors::scalar(&case["a"]), vectors::element(&case["e"]));
    for (compress, form) in MODES.into_iter().zip(["compressed", "uncompressed"]) {
        for (name, p) in [("g1", p), ("g1_negated", -p), ("g1_identity", Affine::zero())] {
            samples[name][form] = sample(p, compress, specified_point(&p, compress));
            sample(p.into_group(), compress, specified_point(&p, compress));
        }
        for (name, q) in [("g2", q), ("g2_negated", -q), ("g2_identity", Affine::zero())] {
            samples[name][form] = sample(q, compress, specified_point(&q, compress));
            sample(G2Prepared::<C>::new(q), compress, specified_point(&q, compress));
        }
        samples["scalar"] = sample(a, compress, specified(&[a], 0, 0));
        let bytes = specified(&e.coefficients().copied().collect::<Vec<_>>(), 0, 0);
        samples["gt"] = sample(PairingOutput::<Engine<C>>(e), compress, bytes);
    }
    assert_eq!(vectors::read_or_create(C::NAME, "samples", &samples), samples);
}

/// Changes to a right encoding of a point other than the identity, each of which makes it wrong.
fn malformed<G: Group>(right: &[u8], compress: Compress) -> Vec<Vec<u8>> {
    type Prime<G> = <<G as ark_ec::CurveConfig>::BaseField as TowerField>::Prime;
    let (p, last) = (modulus::<Prime<G>>(), right.len() - 1);
    let width = p.to_bytes_le().len();
    let flipped = |bytes: &[u8], index: usize, bits: u8| {
        let mut bytes = bytes.to_vec();
        bytes[index] ^= bits;
        bytes
    };
    let identity = specified_point(&Affine::<G>::zero(), compress);
    let mut wrong = vec![vec![], right[..last].to_vec()];
    wrong.extend((0..=last).map(|index| flipped(&identity, index, 1 << (index % 6))));
    if G::Curve::HAS_ZCASH_ENCODING {
        let flags = (1..8).map(|flags| flags << 5);
        wrong.extend(
            flags
                .clone()
                .map(|flags| flipped(&identity, 0, flags))
                .filter(|bytes| bytes[0] & INFINITY != 0),
        );
        let is_wrong = |&flags: &u8| flags != 0x20 || compress == Compress::No;
        wrong.extend(flags.filter(is_wrong).map(|flags| flipped(right, 0, flags)));
        for start in (0..right.len()).step_by(width) {
            let mut bytes = right.to_vec();
            bytes[start..start + width].copy_from_slice(&p.to_bytes_be());
            bytes[0] |= right[0] & 0xe0;
            wrong.push(bytes);
            wrong.extend((start > 0).then(|| flipped(right, start, 0x80)));
        }
        return wrong;
    }
    wrong.push(flipped(right, last, INFINITY));
    wrong.push(flipped(right, last, INFINITY | GREATER_Y));
    if compress == Compress::No {
        wrong.push(flipped(right, last, GREATER_Y));
    }
    for start in (0..right.len() / width).map(|i| i * width) {
        for value in [p.clone(), &p + 1u8] {
            let mut bytes = right.to_vec();
            bytes[start..start + width].copy_from_slice(&value.to_bytes_le());
            wrong.push(bytes);
        }
        let padding = (p.bits() as usize..8 * width).map(|bit| (start + bit / 8, 1 << (bit % 8)));
        let padding = padding.filter(|&(index, bit)| index < last || bit < INFINITY);
        wrong.extend(padding.map(|(index, bit)| flipped(right, index, bit)));
    }
    wrong.push(flipped(&identity, last, GREATER_Y));
    wrong
}

pub fn a_point_has_one_encoding<C: Curve>() {
    fn test<G: Group>() {
        let g = Affine::<G>::generator();
        for compress in MODES {
            let refused = |bytes: &[u8], validate| {
                let list = [&1u64.to_le_bytes(), bytes].concat();
                decoded::<Affine<G>>(bytes, compress, validate).is_none()
                    && deserialize_points::<G>(&list[..], compress, validate).is_err()
            };
            for bytes in malformed::<G>(&specified_point(&g, compress), compress) {
                assert!(refused(&bytes, Validate::No), "{bytes:02x?}");
            }
            assert!(refused(&vec![0; G::serialized_size(compress)], Validate::Yes));

            let outside = outside_points::<G>();
            let of_order_two: Vec<_> = outside.iter().copied().filter(|&t| t == -t).collect();
            for point in some_of(outside, 4).iter().chain(&of_order_two) {
                let bytes = specified_point(point, compress);
                assert!(refused(&bytes, Validate::Yes));
                assert_eq!(decoded(&bytes, compress, Validate::No), Some(*point));
            }
            for point in of_order_two {
                let mut bytes = specified_point(&point, compress);
                *bytes.last_mut().expect("an encoding is not empty") |= GREATER_Y;
                assert!(refused(&bytes, Validate::No));
            }

            let xs = (1u8..).map(|i| g.x + G::BaseField::from(i));
            let mut xs = xs.filter(|x| !y_squared::<G>(x).is_square());
            let off_curve = Affine::<G>::new_unchecked(xs.next().expect("half have no y"), g.y);
            let validate = if compress == Compress::Yes { Validate::No } else { Validate::Yes };
            assert!(refused(&specified_point(&off_curve, compress), validate));
        }
    }
    in_both_groups!(C, test);
}

pub fn prepared_points_and_gt_are_validated<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let outside: G2<C> = outside_points()[0];
    let bytes = specified_point(&outside, Compress::No);
    assert_eq!(decoded::<G2Prepared<C>>(&bytes, Compress::No, Validate::Yes), None);
    let list = encoded(&vec![G2::<C>::generator(), outside], Compress::No);
    assert_eq!(decoded::<Vec<G2Prepared<C>>>(&list, Compress::No, Validate::Yes), None);
    for f in [
        C::TargetField::ZERO,
        -C::TargetField::ONE,
        super::samples::cyclotomic_element::<C>(&mut super::seeded_rng()),
    ] {
        let bytes = encoded(&f, Compress::Yes);
        assert_eq!(decoded::<PairingOutput<Engine<C>>>(&bytes, Compress::Yes, Validate::Yes), None);
    }
}

pub fn lists_of_points<C: Curve>() {
    fn test<G: Group>() {
        let (mut points, _) = known_points::<G>(if G::BaseField::DEGREE == 1 { 13 } else { 3 });
        points[1] = Affine::zero();
        for compress in MODES {
            let mut bytes = (points.len() as u64).to_le_bytes().to_vec();
            bytes.extend(points.iter().flat_map(|point| specified_point(point, compress)));
            on_all_back_ends(|mode| {
                let list = deserialize_points::<G>(&bytes[..], compress, Validate::No);
                assert_eq!(list.ok().as_ref(), Some(&points), "{mode:?}");
            });
            assert_eq!(decoded(&bytes, compress, Validate::Yes).as_ref(), Some(&points));
            // Long enough to be shared between threads.
            let copies = 70usize.div_ceil(points.len());
            let long = ((copies * points.len()) as u64).to_le_bytes();
            let long = [&long[..], &bytes[8..].repeat(copies)].concat();
            on_threads(3, &|| {
                let list = deserialize_points::<G>(&long[..], compress, Validate::Yes);
                assert_eq!(list.ok(), Some(points.repeat(copies)));
            });
            for length in [points.len() as u64 + 1, 1 << 40, u64::MAX] {
                bytes[..8].copy_from_slice(&length.to_le_bytes());
                assert!(deserialize_points::<G>(&bytes[..], compress, Validate::No).is_err());
                assert_eq!(decoded::<Vec<Affine<G>>>(&bytes, compress, Validate::No), None);
            }
        }
    }
    in_both_groups!(C, test);
}
