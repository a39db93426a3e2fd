//! Every expected value here comes from blst or from RFC 9380.

use ark_ec::pairing::Pairing;
use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::{BigInteger, Field, PrimeField, UniformRand, Zero};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Validate};
use ark_std::rand::Rng;
use bls12_381::hashing::{Hasher, hash_to_g1, hash_to_g2};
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

#[test]
fn hashes_are_those_of_the_rfc() {
    fn test<G: Group>(group: &serde_json::Value, suite: &str) {
        let domain = group["domain"].as_str().unwrap();
        assert_eq!(
            Hasher::<G>::suite_id(bls12_381::hashing::Map::default_for::<G>()).unwrap(),
            suite
        );
        let (hasher, rows) =
            (Hasher::<G>::new(domain.as_bytes()).unwrap(), group["hashes"].as_array().unwrap());
        assert_eq!(rows.len(), 5);
        for row in rows {
            let message = row["message"].as_str().unwrap().as_bytes();
            let point = hasher.hash(message);
            for (coordinate, name) in [(point.x, "x"), (point.y, "y")] {
                let hex = |bytes: Vec<u8>| {
                    bytes.iter().fold("0x".to_owned(), |text, byte| format!("{text}{byte:02x}"))
                };
                let found = coordinate
                    .to_base_prime_field_elements()
                    .map(|c| hex(c.into_bigint().to_bytes_be()));
                assert_eq!(serde_json::Value::from_iter(found), row[name]);
            }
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
