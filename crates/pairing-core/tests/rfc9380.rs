//! The byte layer of hashing, against RFC 9380's vectors (appendix K) and against arkworks.

use ark_bls12_377::{Fq, Fr};
use ark_ff::PrimeField;
use ark_ff::field_hashers::{DefaultFieldHasher, HashToField};
use pairing_core::hashing::{
    Error, FieldHasher, Sha256, Sha384, Sha512, XmdHash, expand_message_xmd,
};
use serde_json::Value;

fn check_appendix<H: XmdHash>(appendix: &str) {
    let vectors: Value = serde_json::from_str(include_str!("rfc9380.json")).unwrap();
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let (domain, cases) = (text(&vectors[appendix]["domain"]), &vectors[appendix]["cases"]);
    assert_eq!(cases.as_array().unwrap().len(), 10);
    for case in cases.as_array().unwrap() {
        let (message, expected) = (text(&case["message"]), text(&case["bytes"]));
        let bytes =
            expand_message_xmd::<H>(domain.as_bytes(), message.as_bytes(), expected.len() / 2);
        let hex: String = bytes.unwrap().iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(hex, expected, "appendix {appendix}, message {message:?}");
    }
}

#[test]
fn expander_matches_the_rfc() {
    check_appendix::<Sha256>("K.1");
    check_appendix::<Sha256>("K.2");
    check_appendix::<Sha512>("K.3");
}

#[test]
fn expander_keeps_its_limits() {
    assert_eq!(expand_message_xmd::<Sha256>(b"", b"abc", 32), Err(Error::EmptyDomain));
    assert_eq!(expand_message_xmd::<Sha256>(b"tag", b"abc", 0), Ok(vec![]));
    let limit = 255 * 48;
    let longest = expand_message_xmd::<Sha384>(b"tag", b"abc", limit).unwrap();
    assert_ne!(longest[limit - 48..], [0; 48]);
    for requested in [limit + 1, 1 << 16, usize::MAX] {
        let refusal = Err(Error::OutputTooLong { requested, limit });
        assert_eq!(expand_message_xmd::<Sha384>(b"tag", b"abc", requested), refusal);
    }
}

/// With SHA-256 and 377 bits, `L` is the block size, and arkworks' hasher follows the RFC.
#[test]
fn field_hasher_matches_arkworks_where_that_conforms() {
    fn hash<H: HashToField<Fq>>(domain: &[u8], message: &[u8]) -> [Fq; 3] {
        H::new(domain).hash_to_field(message)
    }
    let bytes: Vec<u8> = (0..300).map(|i| (i * 7) as u8).collect();
    for (domain, message) in [(1, 0), (254, 55), (255, 64), (256, 1), (300, 300)] {
        let (domain, message) = (&bytes[..domain], &bytes[..message]);
        assert_eq!(
            hash::<FieldHasher<Sha256, 128>>(domain, message),
            hash::<DefaultFieldHasher<Sha256, 128>>(domain, message),
        );
    }
}

#[test]
fn field_hasher_reduces_integers_of_three_digits() {
    let bytes = expand_message_xmd::<Sha512>(b"tag", b"abc", (253usize + 256).div_ceil(8)).unwrap();
    let hash = FieldHasher::<Sha512, 256>::try_new(b"tag").unwrap().hash(b"abc");
    assert_eq!(hash, Ok([Fr::from_be_bytes_mod_order(&bytes)]));
}

#[test]
fn field_hasher_refuses_what_the_rfc_forbids() {
    let weak = FieldHasher::<Sha256, 192>::try_new(b"tag");
    assert_eq!(weak.unwrap_err(), Error::WeakHash { bits: 256, required: 384 });
    let many = FieldHasher::<Sha256, 128>::try_new(b"tag").unwrap().hash::<Fq, 128>(b"");
    assert_eq!(many, Err(Error::OutputTooLong { requested: 8192, limit: 8160 }));
}

#[test]
#[should_panic(expected = "the domain separation tag is empty")]
fn arkworks_trait_names_the_cause() {
    let _: FieldHasher<Sha256, 128> = HashToField::<Fq>::new(b"");
}
