//! Every expected value here comes from blst or from RFC 9380.

use ark_ec::pairing::Pairing;
use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::{BigInteger, Field, PrimeField, UniformRand, Zero};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Validate};
use ark_std::rand::Rng;
use bls12_381::hashing::{self, Encoder, Hasher, Map, Sha256, hash_to_g1, hash_to_g2};
use bls12_381::{Bls12_381, Fq, Fr, G1Affine, G1Config, G1Projective, G2Affine, G2Config, secret};
use blst::{BLST_ERROR, MultiPoint, blst_fp12, min_pk, min_sig};
use pairing_core::{Affine, Group};
use pairing_suite::back_ends::on_native_back_ends;
use pairing_suite::samples::{curve_point, known_points, random_scalars};
use pairing_suite::seeded_rng;

fn encoded(point: &impl CanonicalSerialize, compress: Compress) -> Vec<u8> {
    let mut bytes = Vec::new();
    point.serialize_with_mode(&mut bytes, compress).unwrap();
    bytes
}

fn theirs_in_g1(point: &G1Affine) -> blst::blst_p1_affine {
    min_pk::PublicKey::from_bytes(&encoded(point, Compress::Yes)).unwrap().into()
}

fn theirs_in_g2(point: &G2Affine) -> blst::blst_p2_affine {
    min_sig::PublicKey::from_bytes(&encoded(point, Compress::Yes)).unwrap().into()
}

fn element<F: Field>(coefficients: &serde_json::Value) -> F {
    let coefficient = |text: &serde_json::Value| {
        let digits = text.as_str().unwrap()[2..].chars().map(|digit| digit.to_digit(16).unwrap());
        let small = F::BasePrimeField::from;
        digits.fold(small(0), |sum, digit| sum * small(16) + small(digit))
    };
    F::from_base_prime_field_elems(coefficients.as_array().unwrap().iter().map(coefficient))
        .unwrap()
}

fn from_hex<G: Group>(point: &serde_json::Value) -> Affine<G> {
    Affine::new_unchecked(element(&point["x"]), element(&point["y"]))
}

#[test]
fn encodings_and_maps_are_those_of_the_rfc() {
    type Encode<G> = fn(&[u8], &[u8]) -> Result<Affine<G>, hashing::Error>;
    fn test<G: Group>(
        group: &serde_json::Value,
        encode: Encode<G>,
        map: fn(&G::BaseField) -> Affine<G>,
    ) {
        let (domain, rows) =
            (group["domain"].as_str().unwrap(), group["hashes"].as_array().unwrap());
        assert!(domain.ends_with(&Encoder::<G>::suite_id(Map::Sswu).unwrap()));
        assert_eq!(rows.len(), 5);
        for row in rows {
            let (message, u) = (row["message"].as_str().unwrap().as_bytes(), element(&row["u"]));
            assert_eq!(encode(domain.as_bytes(), message), Ok(from_hex(row)));
            let encoder = Encoder::<G>::with_hash::<Sha256>(domain.as_bytes(), Map::Sswu).unwrap();
            assert_eq!([encoder.encode_ct(message), map(&u)], [from_hex(row); 2]);
            assert_eq!(Map::Sswu.to_curve::<G>(&u), Ok(from_hex(&row["q"])));
        }
    }
    let known: serde_json::Value = serde_json::from_str(include_str!("rfc9380.json")).unwrap();
    test(&known["g1_nu"], hashing::encode_to_g1::<Bls12_381>, hashing::map_to_g1::<Bls12_381>);
    test(&known["g2_nu"], hashing::encode_to_g2::<Bls12_381>, hashing::map_to_g2::<Bls12_381>);
}

#[test]
fn blst_verifies_a_signature_on_an_encoded_message() {
    let (tag, key) = (b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_NU_NUL_", random_scalars::<Fr>(1)[0]);
    let public = theirs_in_g1(&(G1Affine::generator() * key).into_affine());
    let point = hashing::encode_to_g2::<Bls12_381>(tag, b"message").unwrap();
    let signature = theirs_in_g2(&(point * key).into_affine());
    for is_random_oracle in [false, true] {
        let mut pairing = blst::Pairing::new(is_random_oracle, tag);
        let outcome = pairing.aggregate(&public, true, &signature, true, b"message", &[]);
        pairing.commit();
        assert_eq!(
            (outcome, pairing.finalverify(None)),
            (BLST_ERROR::BLST_SUCCESS, !is_random_oracle)
        );
    }
}

#[test]
fn hashes_are_those_of_the_rfc() {
    fn test<G: Group>(group: &serde_json::Value, suite: &str) {
        let domain = group["domain"].as_str().unwrap();
        assert_eq!(Hasher::<G>::suite_id(Map::default_for::<G>()).unwrap(), suite);
        let (hasher, rows) =
            (Hasher::<G>::new(domain.as_bytes()).unwrap(), group["hashes"].as_array().unwrap());
        assert_eq!(rows.len(), 5);
        for row in rows {
            let message = row["message"].as_str().unwrap().as_bytes();
            let point = hasher.hash(message);
            assert_eq!(point, from_hex(row));
            assert_eq!(hasher.hash_ct(message), point);
        }
    }
    let known: serde_json::Value = serde_json::from_str(include_str!("rfc9380.json")).unwrap();
    test::<G1Config>(&known["g1"], "BLS12381G1_XMD:SHA-256_SSWU_RO_");
    test::<G2Config>(&known["g2"], "BLS12381G2_XMD:SHA-256_SSWU_RO_");
}

/// The tests of one of the two BLS schemes: its keys are in one group, and its signatures in the other.
macro_rules! scheme {
    ($name:ident, $blst:ident, $Key:ty, $hash:ident, $tag:literal, |$key:ident, $point:ident| $pair:expr) => {
        mod $name {
            use super::*;

            #[test]
            fn signatures_are_the_same_and_verify_on_both_sides() {
                let pairing = |$key: $Key, $point| Bls12_381::pairing($pair.0, $pair.1);
                for (length, key) in random_scalars::<Fr>(12).iter().enumerate() {
                    let message = vec![length as u8; 23 * length];
                    let their_key =
                        $blst::SecretKey::from_bytes(&key.into_bigint().to_bytes_be()).unwrap();
                    let (their_public, theirs) =
                        (their_key.sk_to_pk(), their_key.sign(&message, $tag, &[]));

                    let (public, hashed) = (
                        secret::mul_ct(&<$Key>::generator(), key),
                        $hash::<Bls12_381>($tag, &message).unwrap(),
                    );
                    let ours = secret::mul_ct(&hashed, key);
                    assert_eq!(*secret::encode_ct(&public), their_public.compress());
                    assert_eq!(encoded(&public, Compress::No), their_public.serialize());
                    assert_eq!(encoded(&ours, Compress::Yes), theirs.compress());
                    assert_eq!(*secret::encode_uncompressed_ct(&ours), theirs.serialize());

                    let read =
                        $blst::Signature::from_bytes(&encoded(&ours, Compress::Yes)).unwrap();
                    assert_eq!(
                        read.verify(true, &message, $tag, &[], &their_public, true),
                        BLST_ERROR::BLST_SUCCESS
                    );
                    let signed = pairing(
                        <$Key>::generator(),
                        secret::decode_ct(&theirs.compress()).unwrap(),
                    );
                    assert_eq!(signed, pairing(public, hashed));
                    assert_ne!(
                        signed,
                        pairing(public, $hash::<Bls12_381>($tag, b"another message").unwrap())
                    );
                }
            }

            #[test]
            fn both_take_the_same_bytes_for_points() {
                let (rng, mut accepted) = (&mut seeded_rng(), 0);
                let points: [$Key; 3] = [<$Key>::rand(rng), curve_point(rng), Affine::identity()];
                for (point, compress) in
                    points.iter().flat_map(|point| [(point, Compress::Yes), (point, Compress::No)])
                {
                    let right = encoded(point, compress);
                    let flags = (0..8).map(|flags| (0, flags << 5));
                    for (index, bits) in
                        flags.chain((0..8).map(|bit| (rng.gen_range(0..right.len()), 1 << bit)))
                    {
                        let mut bytes = right.clone();
                        bytes[index] ^= bits;
                        let theirs = $blst::PublicKey::from_bytes(&bytes).ok();
                        let theirs = theirs.filter(|key| {
                            matches!(key.validate(), Ok(()) | Err(BLST_ERROR::BLST_PK_IS_INFINITY))
                        });
                        let ours =
                            <$Key>::deserialize_with_mode(&bytes[..], compress, Validate::Yes).ok();
                        assert_eq!(
                            ours.map(|ours| encoded(&ours, Compress::No)),
                            theirs.map(|theirs| theirs.serialize().to_vec()),
                            "{bytes:02x?}"
                        );
                        accepted += usize::from(ours.is_some());
                    }
                }
                // The point and the identity in both forms, and the negative in one.
                assert_eq!(accepted, 5);
            }
        }
    };
}

scheme!(
    keys_in_g1,
    min_pk,
    G1Affine,
    hash_to_g2,
    b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_NUL_",
    |key, point| (key, point)
);
scheme!(
    keys_in_g2,
    min_sig,
    G2Affine,
    hash_to_g1,
    b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_",
    |key, point| (point, key)
);

#[test]
fn products_of_pairings_have_the_same_values_and_verdicts() {
    let ((mut p, a), (q, b)) = (known_points::<G1Config>(9), known_points::<G2Config>(9));
    // With this last point, the whole product is 1.
    let sum: Fr = a.iter().zip(&b).take(8).map(|(a, b)| *a * b).sum();
    p[8] = (G1Affine::generator() * (-sum / b[8])).into_affine();
    let (their_p, their_q): (Vec<_>, Vec<_>) =
        (p.iter().map(theirs_in_g1).collect(), q.iter().map(theirs_in_g2).collect());
    for count in [1, 2, 8, 9] {
        let theirs = blst_fp12::miller_loop_n(&their_q[..count], &their_p[..count]).final_exp();
        assert_eq!(theirs == blst_fp12::default(), count == 9);
        on_native_back_ends(|mode| {
            let ours = Bls12_381::multi_pairing(&p[..count], &q[..count]);
            assert_eq!(ours.is_zero(), count == 9);
            // Blst lists the coefficients by powers of w.
            let ([even, odd], bytes) =
                ([ours.0.c0, ours.0.c1], |c: Fq| c.into_bigint().to_bytes_be());
            let powers = [even.c0, odd.c0, even.c1, odd.c1, even.c2, odd.c2];
            assert_eq!(
                powers.map(|c| [bytes(c.c0), bytes(c.c1)].concat()).concat(),
                theirs.to_bendian(),
                "{mode:?}"
            );
        });
    }
}

#[test]
fn msms_agree() {
    let (points, scalars) = (known_points::<G1Config>(300).0, random_scalars::<Fr>(300));
    let bytes: Vec<_> = scalars.iter().flat_map(|k| k.into_bigint().to_bytes_le()).collect();
    let theirs = points.iter().map(theirs_in_g1).collect::<Vec<_>>().mult(&bytes, 255);
    let theirs = min_pk::AggregatePublicKey::from(theirs).to_public_key().compress();
    on_native_back_ends(|mode| {
        assert_eq!(
            encoded(&G1Projective::msm(&points, &scalars).unwrap(), Compress::Yes),
            theirs,
            "{mode:?}"
        );
    });
}
