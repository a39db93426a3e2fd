use crate::{bytes, framed, outsider, rng, tag, tampered};
use ark_ec::{AffineRepr, pairing::Pairing};
use ark_std::rand::RngCore;
use bw13_310::hashing::{hash_to_g2, hash_to_scalar};
use bw13_310::{Bw13_310 as E, Fr, G1Affine, G2Affine};
use pairing_protocols::Error::{Identity, Invalid, Length, NotInGroup};
use pairing_protocols::boneh_franklin::{Authority, PublicKey, RecipientKey};
use sha2::{Digest, Sha512};

fn keys(s: u8, name: &[u8]) -> (PublicKey<E>, RecipientKey<E>) {
    let authority = Authority::<E>::from_bytes(&bytes(Fr::from(s))).unwrap();
    let key = RecipientKey::from_bytes(&authority.extract(name)).unwrap();
    (PublicKey::from_bytes(&authority.public_key()).unwrap(), key)
}

/// The paper's formulas, with the same random seed.
#[test]
fn matches_the_paper() {
    let masked = |purpose, key: &[u8], text: &[u8]| -> Vec<u8> {
        let prefix = framed(&[&tag(purpose), key]);
        let stream =
            (0u64..).flat_map(|i| Sha512::digest([&prefix[..], &i.to_be_bytes()].concat()));
        text.iter().zip(stream).map(|(byte, mask)| byte ^ mask).collect()
    };
    let mut seed = [0; 48];
    rng().fill_bytes(&mut seed);
    let (p, q) = (G1Affine::generator(), hash_to_g2::<E>(&tag("IBE-NAME"), b"a").unwrap());
    let (public, key) = keys(7, b"a");
    for message in [&[][..], &[5; 20_000]] {
        let r = hash_to_scalar::<E>(&tag("IBE-EXPONENT"), &framed(&[&seed, message])).unwrap();
        let v = masked("IBE-SEED", &bytes(E::pairing(p * Fr::from(7), q) * r), &seed);
        let expected = [bytes(p * r), v, masked("IBE-MESSAGE", &seed, message)].concat();
        assert_eq!(public.encrypt(b"a", message, &mut rng()), expected);
        assert_eq!(*key.decrypt(&expected).unwrap(), message);
    }
}

#[test]
fn changed_ciphertexts_and_other_keys_are_refused() {
    let (public, key) = keys(7, b"a");
    let sent = public.encrypt(b"a", b"a short message", &mut rng());
    let refused = Err(Invalid("ciphertext"));
    assert_eq!(keys(7, b"b").1.decrypt(&sent), refused);
    assert_eq!(keys(8, b"a").1.decrypt(&sent), refused);
    assert_eq!(key.decrypt(&sent[..sent.len() - 1]), refused);
    assert_eq!(key.decrypt(&[&sent[..], &[0]].concat()), refused);
    assert!(tampered(&sent, 7).all(|changed| key.decrypt(&changed).is_err()));

    let with_point = |point: G1Affine| key.decrypt(&[&bytes(point), &sent[39..]].concat());
    assert_eq!(with_point(G1Affine::generator()), refused);
    assert_eq!(with_point(G1Affine::zero()), Err(Identity("ciphertext")));
    assert_eq!(with_point(outsider()), Err(NotInGroup("ciphertext")));
    let what = "ciphertext's header";
    assert_eq!(key.decrypt(&sent[..86]), Err(Length { what, expected: 87, found: 86 }));

    let load = |point: G2Affine| RecipientKey::<E>::from_bytes(&bytes(point)).err();
    assert_eq!(load(outsider()), Some(NotInGroup("recipient's key")));
    assert_eq!(load(G2Affine::zero()), Some(Identity("recipient's key")));
}
