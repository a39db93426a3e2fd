//! Tests of [`pairing_core::gt`], and of arkworks' validated decoding of `PairingOutput`.

use super::back_ends::on_all_back_ends;
use super::vectors::{self, list};
use ark_ec::pairing::PairingOutput;
use ark_ff::{AdditiveGroup, BigInteger, Field, PrimeField, UniformRand};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Valid};
use num_bigint::BigUint;
use pairing_core::gt;
use pairing_core::gt::{Compressed, Error};
use pairing_core::testing::field::TowerField;
use pairing_core::testing::field::ring::Flat;
use pairing_core::testing::pairing::PairingEngine;

/// The oracle's pairings, the first of which is that of the generators, and the identity.
fn members<E: PairingEngine>() -> Vec<PairingOutput<E>> {
    let known = vectors::read(E::NAME, "vectors");
    let pairings = list(&known["pairings"]).iter().map(|row| vectors::element(&row["e"]));
    pairings.chain([Field::ONE]).map(PairingOutput).collect()
}

fn outsiders<E: PairingEngine>() -> Vec<PairingOutput<E>> {
    let known = vectors::read(E::NAME, "vectors");
    list(&known["gt_outside"]).iter().map(vectors::element).map(PairingOutput).collect()
}

fn encoded(value: &impl CanonicalSerialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_compressed(&mut bytes).unwrap();
    assert_eq!(bytes.len(), value.compressed_size());
    bytes
}

pub fn powers_match_the_oracle<E: PairingEngine>() {
    let (known, members) = (vectors::read(E::NAME, "vectors"), members::<E>());
    let exponents: Vec<E::ScalarField> = list(&known["pairings"])
        .iter()
        .map(|row| {
            vectors::scalar::<E::ScalarField>(&row["a"])
                * vectors::scalar::<E::ScalarField>(&row["b"])
        })
        .collect();
    let g = members[0];
    for (exponent, expected) in exponents.iter().zip(&members) {
        assert_eq!(gt::pow(&g, exponent), *expected);
        assert_eq!(gt::pow(&PairingOutput::<E>::ZERO, exponent), PairingOutput::ZERO);
    }
    on_all_back_ends(|mode| assert_eq!(gt::pow(&g, &exponents[2]), members[2], "{mode:?}"));

    // Small exponents, and those beside the eigenvalue of Frobenius and r / 2, have parts of 0.
    let p = E::ScalarField::from(Into::<BigUint>::into(E::BaseField::MODULUS));
    let one = E::ScalarField::ONE;
    for k in [one, p, one / one.double()].into_iter().flat_map(|k| [k - one, k, k + one, -k]) {
        assert_eq!(gt::pow(&g, &k).0, g.0.pow(k.into_bigint()), "exponent {k}");
    }
}

pub fn only_members_are_accepted<E: PairingEngine>() {
    let (members, outsiders) = (members::<E>(), outsiders::<E>());
    for f in &members {
        assert!(gt::is_member(f));
        assert_eq!(PairingOutput::deserialize_compressed(&encoded(f)[..]).unwrap(), *f);
    }
    let mut encodable = 0;
    for f in &outsiders {
        assert!(!gt::is_member(f) && Compressed(*f).check().is_err(), "{f}");
        assert!(PairingOutput::<E>::deserialize_compressed(&encoded(f)[..]).is_err(), "{f}");
        let Ok(bytes) = gt::compress(f) else { continue };
        encodable += 1;
        assert_eq!(gt::decompress::<E>(&bytes), Err(Error::NotInGt));
        assert!(Compressed::<E>::deserialize_compressed(&bytes[..]).is_err());
        assert_eq!(
            Compressed::deserialize_compressed_unchecked(&bytes[..]).unwrap(),
            Compressed(*f)
        );
        let among_members = encoded(&vec![Compressed(members[0]), Compressed(*f)]);
        assert!(Vec::<Compressed<E>>::deserialize_compressed(&among_members[..]).is_err());
    }
    assert!(0 < encodable && encodable < outsiders.len());
    let cyclotomic = outsiders.iter().find(|f| gt::compress(f).is_ok()).unwrap();
    on_all_back_ends(|mode| {
        assert!(gt::is_member(&members[1]) && !gt::is_member(cyclotomic), "{mode:?}");
    });
}

/// The coordinates by their definition, in the whole field: `c = w (f + 1) / (f - 1)`.
fn defined_coordinates<F: TowerField>(f: &F) -> Vec<F::Prime> {
    let k = F::DEGREE;
    if k == 27 {
        // Hilbert's sum, from a random start: `g = f g^q`, with 1 as its highest non-zero block.
        let (start, conjugate) = (F::rand(&mut super::seeded_rng()), |x: F| x.frobenius_map(9));
        let g = start + *f * conjugate(start + *f * conjugate(start));
        let block =
            |i: usize| F::from_fn(|j| if j < 9 { *g.coefficient(9 * i + j) } else { 0.into() });
        let g = g / [2, 1, 0].map(block).into_iter().find(|block| !block.is_zero()).unwrap();
        return g.coefficients().copied().take(19).collect();
    }
    if !k.is_multiple_of(2) {
        return f.coefficients().copied().collect();
    }
    let w = F::generator_power(&1u8.into());
    let c = (*f - F::ONE).inverse().map_or(F::ZERO, |inverse| w * (*f + F::ONE) * inverse);
    if !k.is_multiple_of(6) {
        return c.coefficients().copied().take(k / 2).collect();
    }
    // Each power of w below the sixth is an element of the flat basis, and starts its block.
    let block = |power: u64| {
        let start = (0..k).find(|&i| F::basis(i) == w.pow([power])).unwrap();
        c.coefficients().copied().skip(start).take(k / 6)
    };
    block(2).chain(block(4)).collect()
}

pub fn compression_follows_its_definition<E: PairingEngine>() {
    let (k, whole) = (E::TargetField::DEGREE, PairingOutput::<E>::ZERO.compressed_size());
    let kept = match k {
        13 | 19 => k,
        16 => 8,
        27 => 19,
        _ => k / 3,
    };
    assert_eq!(gt::compressed_size::<E>() * k, whole * kept);
    for f in members::<E>().into_iter().flat_map(|f| [f, -f]) {
        let expected: Vec<_> = defined_coordinates(&f.0).iter().flat_map(encoded).collect();
        assert_eq!(gt::compress(&f).as_ref(), Ok(&expected));
        assert_eq!(gt::decompress(&expected), Ok(f));
        assert_eq!(encoded(&Compressed(f)), expected);
        assert_eq!(Compressed(f).uncompressed_size(), expected.len());
        assert_eq!(Compressed::deserialize_uncompressed(&expected[..]).unwrap(), Compressed(f));
    }
    for f in [E::TargetField::ZERO, E::TargetField::NEG_ONE, E::TargetField::from(2)] {
        assert_eq!(gt::compress(&PairingOutput::<E>(f)), Err(Error::NotInGt));
    }
}

pub fn each_element_has_one_encoding<E: PairingEngine>() {
    let rng = &mut super::seeded_rng();
    let (size, width) = (gt::compressed_size::<E>(), E::BaseField::ZERO.compressed_size());
    let spare_bits = 8 * width as u32 - E::BaseField::MODULUS_BIT_SIZE;
    for f in [members::<E>()[1], PairingOutput::ZERO] {
        let bytes = gt::compress(&f).unwrap();
        for found in [0, size - 1, size + 1] {
            let resized: Vec<_> = bytes.iter().copied().chain([0]).take(found).collect();
            assert_eq!(gt::decompress::<E>(&resized), Err(Error::Length { expected: size, found }));
        }
        assert!(Compressed::<E>::deserialize_compressed(&bytes[1..]).is_err());

        let replaced = |bytes: &[u8], at: usize, coefficient: &[u8]| {
            [&bytes[..at], &coefficient[..width], &bytes[at + width..]].concat()
        };
        let mut oversized = vec![E::BaseField::MODULUS.to_bytes_le()];
        oversized.push((Into::<BigUint>::into(E::BaseField::MODULUS) + 1u8).to_bytes_le());
        for (bytes, is_plain) in [(bytes.clone(), false), (encoded(&f), true)] {
            for at in (0..bytes.len()).step_by(width) {
                let mut padded = bytes[at..at + width].to_vec();
                padded[width - 1] |= 0x80;
                for coefficient in oversized.iter().chain((spare_bits > 0).then_some(&padded)) {
                    let bad = replaced(&bytes, at, coefficient);
                    if is_plain {
                        assert!(PairingOutput::<E>::deserialize_compressed(&bad[..]).is_err());
                    } else {
                        assert_eq!(gt::decompress::<E>(&bad), Err(Error::Malformed));
                    }
                }
            }
        }
        // Whatever decodes, even unvalidated, must encode to the same bytes.
        for at in (0..size).step_by(width) {
            let changed = replaced(&bytes, at, &encoded(&E::BaseField::rand(rng)));
            assert!(gt::decompress::<E>(&changed).is_err());
            if let Ok(other) = Compressed::<E>::deserialize_compressed_unchecked(&changed[..]) {
                assert_eq!(gt::compress(&other.0), Ok(changed));
            }
        }
    }
}
