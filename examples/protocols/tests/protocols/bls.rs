use crate::{bytes, outsider, rng, tag};
use ark_ec::AffineRepr;
use ark_serialize::CanonicalDeserialize;
use bw13_310::{Bw13_310, Fr, G1Affine, G2Affine};
use pairing_core::{PairingEngine, hashing::hash_to_g1};
use pairing_protocols::Error::{Identity, Invalid, Length, NoSigners, NotInGroup};
use pairing_protocols::bls::{PublicKey, SecretKey, Signature};
use pairing_protocols::new_secret_key;

fn bls_verifies_only_what_was_signed<E: PairingEngine>() {
    let rng = &mut rng();
    let signers = [(); 3].map(|()| SecretKey::<E>::from_bytes(&new_secret_key::<E>(rng)).unwrap());
    let keys =
        signers.each_ref().map(|s| s.public_key().with_proof(&s.prove_possession()).unwrap());

    let signature = Signature::from_bytes(&signers[0].sign(b"").to_bytes()).unwrap();
    let key = PublicKey::<E>::from_bytes(&signers[0].public_key().to_bytes()).unwrap();
    assert_eq!(key.verify(b"", &signature), Ok(()));
    assert_eq!(key.verify(b"\0", &signature), Err(Invalid("signature")));
    assert_eq!(signers[1].public_key().verify(b"", &signature), Err(Invalid("signature")));

    let refused = Err(Invalid("aggregate signature"));
    let common = Signature::aggregate(&signers.each_ref().map(|s| s.sign(b"a"))).unwrap();
    assert_eq!(common.verify_common(&keys, b"a"), Ok(()));
    assert_eq!(common.verify_common(&keys, b"b"), refused);
    assert_eq!(common.verify_common(&keys[1..], b"a"), refused);
    assert_eq!(common.verify_each(&keys.each_ref().map(|key| (key, &b"a"[..]))), Ok(()));

    let mixed = Signature::aggregate(&[signers[0].sign(b"a"), signers[1].sign(b"b")]).unwrap();
    assert_eq!(mixed.verify_each(&[(&keys[0], b"a"), (&keys[1], b"b")]), Ok(()));
    assert_eq!(mixed.verify_each(&[(&keys[0], b"b"), (&keys[1], b"a")]), refused);

    assert_eq!(mixed.verify_each(&[]), Err(NoSigners));
    assert_eq!(mixed.verify_common(&[], b"a"), Err(NoSigners));
    assert_eq!(Signature::<E>::aggregate(&[]).err(), Some(NoSigners));
}

fn bls_refuses_bad_bytes<E: PairingEngine>() {
    let signature = |bytes: &[u8]| Signature::<E>::from_bytes(bytes).err();
    let key = |bytes: &[u8]| PublicKey::<E>::from_bytes(bytes).err();
    let (p, q): (E::G1Affine, E::G2Affine) = (outsider(), outsider());
    assert_eq!(signature(&bytes(p)), Some(NotInGroup("signature")));
    assert_eq!(key(&bytes(q)), Some(NotInGroup("public key")));
    assert_eq!(signature(&bytes(E::G1Affine::zero())), Some(Identity("signature")));
    assert_eq!(key(&bytes(E::G2Affine::zero())), Some(Identity("public key")));

    let secret = |bytes: &[u8]| SecretKey::<E>::from_bytes(bytes).err();
    let zero = bytes(E::ScalarField::default());
    assert_eq!(secret(&zero), Some(Identity("secret key")));
    assert_eq!(secret(&vec![0xff; zero.len()]), Some(NotInGroup("secret key")));
    assert_eq!(secret(&[]), Some(Length { what: "secret key", expected: zero.len(), found: 0 }));

    let good = bytes(E::G1Affine::generator());
    for found in [0, good.len() - 1, good.len() + 1] {
        let mut resized = good.clone();
        resized.resize(found, 0);
        let error = Length { what: "signature", expected: good.len(), found };
        assert_eq!(signature(&resized), Some(error));
    }
}

#[test]
fn bls_on_bls24_509() {
    bls_verifies_only_what_was_signed::<bls24_509::Bls24_509>();
    bls_refuses_bad_bytes::<bls24_509::Bls24_509>();
}

#[test]
fn bls_on_bw6_761() {
    bls_verifies_only_what_was_signed::<bw6_761::BW6_761>();
    bls_refuses_bad_bytes::<bw6_761::BW6_761>();
}

#[test]
fn bls_on_bw13_310() {
    bls_verifies_only_what_was_signed::<Bw13_310>();
    bls_refuses_bad_bytes::<Bw13_310>();
}

/// A key and a valid proof of possession, for a known scalar.
fn key_and_proof(scalar: Fr) -> (PublicKey<Bw13_310>, Signature<Bw13_310>) {
    let key = bytes(G2Affine::generator() * scalar);
    let hashed = hash_to_g1::<Bw13_310>(&tag("BLS-POSSESSION"), &key).unwrap();
    (PublicKey::from_bytes(&key).unwrap(), Signature::from_bytes(&bytes(hashed * scalar)).unwrap())
}

#[test]
fn a_rogue_key_has_no_proof_of_possession() {
    let victim = SecretKey::<Bw13_310>::from_bytes(&bytes(Fr::from(7))).unwrap();
    let (victim_key, refused) = (victim.public_key(), Some(Invalid("proof of possession")));
    // With the victim's, this key would add up to one whose secret is 5.
    let point = G2Affine::deserialize_compressed(&victim_key.to_bytes()[..]).unwrap();
    let rogue = PublicKey::from_bytes(&bytes(G2Affine::generator() * Fr::from(5) - point)).unwrap();
    assert_eq!(rogue.with_proof(&key_and_proof(5.into()).1).err(), refused);
    assert_eq!(rogue.with_proof(&victim.prove_possession()).err(), refused);
    assert_eq!(victim_key.with_proof(&victim.sign(&victim_key.to_bytes())).err(), refused);
}

#[test]
fn keys_or_signatures_that_cancel_are_refused() {
    let keys = [5, -5].map(|k| key_and_proof(k.into())).map(|(k, p)| k.with_proof(&p).unwrap());
    let signatures = [G1Affine::generator(), -G1Affine::generator()]
        .map(|point| Signature::<Bw13_310>::from_bytes(&bytes(point)).unwrap());
    assert_eq!(signatures[0].verify_common(&keys, b"a"), Err(Identity("sum of the keys")));
    assert_eq!(Signature::aggregate(&signatures).err(), Some(Identity("aggregate signature")));

    // The two would drop out of the product, and leave a true signature by the third.
    let third = SecretKey::<Bw13_310>::from_bytes(&bytes(Fr::from(7))).unwrap();
    let proven = third.public_key().with_proof(&third.prove_possession()).unwrap();
    let signed = [(&keys[0], &b"a"[..]), (&proven, b"b"), (&keys[1], b"a")];
    assert_eq!(third.sign(b"b").verify_each(&signed), Err(Identity("sum of the keys")));
}

#[test]
fn each_curve_has_its_own_tags() {
    fn signs_under<E: PairingEngine>(tag: &[u8]) {
        let key = E::ScalarField::from(7u8);
        let signature = SecretKey::<E>::from_bytes(&bytes(key)).unwrap().sign(b"a");
        assert_eq!(signature.to_bytes(), bytes(hash_to_g1::<E>(tag, b"a").unwrap() * key));
    }
    signs_under::<Bw13_310>(&tag("BLS-SIGNATURE"));
    signs_under::<bw6_761::BW6_761>(
        b"PAIRING-EXAMPLE-V01-BLS-SIGNATURE-with-BW6761G1_XMD:SHA-256_SWIFTEC_RO_",
    );
}
