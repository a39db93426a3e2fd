//! Honest runs, and what each protocol must refuse.

use ark_ec::AffineRepr;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ff::{Field, UniformRand, Zero};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use ark_std::rand::{SeedableRng, rngs::StdRng};
use bw13_310::{Bw13_310, Fq13, Fr, G1Affine, G2Affine};
use pairing_core::{Affine, Group, PairingEngine, hashing::hash_to_g1};
use pairing_protocols::Error::{Identity, Invalid, Length, NoSigners, NotInGroup};
use pairing_protocols::bls::{PublicKey, SecretKey, Signature};
use pairing_protocols::chen_kudla::Authority;
use sha2::{Digest, Sha256};

fn rng() -> StdRng {
    StdRng::seed_from_u64(1)
}

fn bytes(value: impl CanonicalSerialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_compressed(&mut bytes).unwrap();
    bytes
}

/// A point of the curve that is not in the subgroup.
fn outsider<G: Group>() -> Affine<G> {
    let rng = &mut rng();
    let point = |_| Affine::get_point_from_x_unchecked(G::BaseField::rand(rng), false);
    (0..100).find_map(point).unwrap()
}

fn bls_verifies_only_what_was_signed<E: PairingEngine>() {
    let rng = &mut rng();
    let signers = [(); 3].map(|()| SecretKey::<E>::generate(rng));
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
    let hashed = hash_to_g1::<Bw13_310>(b"PAIRING-EXAMPLE-V01-BLS-POSSESSION", &key).unwrap();
    (PublicKey::from_bytes(&key).unwrap(), Signature::from_bytes(&bytes(hashed * scalar)).unwrap())
}

#[test]
fn a_rogue_key_has_no_proof_of_possession() {
    let victim = SecretKey::<Bw13_310>::generate(&mut rng());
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
}

/// The paper's formulas, with the same random scalars and no blinding.
#[test]
fn chen_kudla_matches_the_paper() {
    let (replay, rng) = (&mut rng(), &mut rng());
    let [s, r1, r2, r3] = [(); 4].map(|()| Fr::rand(replay));
    let h = hash_to_g1::<Bw13_310>(b"PAIRING-EXAMPLE-V01-CHEN-KUDLA-NAME", b"a").unwrap();
    let q = G2Affine::generator();
    let hello = bytes((h * (s * r1), h * r2));
    let reply = bytes(Bw13_310::pairing(h * (s * r1 * r3), q));
    let shared = bytes(Bw13_310::pairing(h * (r2 + r3), q * s));
    let tag = b"PAIRING-EXAMPLE-V01-CHEN-KUDLA-KEY";
    let key: [u8; 32] = Sha256::digest([&tag[..], &shared, &hello, &reply, b"a"].concat()).into();

    let authority = Authority::generate(rng);
    let client = authority.client("a");
    let exchange = client.start(rng);
    assert_eq!(exchange.hello(), hello);
    assert_eq!(authority.server().respond("a", &hello, rng), Ok((reply.clone(), key.into())));
    assert_eq!(exchange.finish(&reply), Ok(key.into()));
}

#[test]
fn chen_kudla_gives_impostors_another_key() {
    let rng = &mut rng();
    let (authority, stranger) = (Authority::generate(rng), Authority::generate(rng));
    let cases = [
        (authority.client("a"), authority.server(), true),
        (authority.client("b"), authority.server(), false),
        (stranger.client("a"), authority.server(), false),
        (authority.client("a"), stranger.server(), false),
    ];
    for (client, server, honest) in cases {
        let exchange = client.start(rng);
        let (reply, key) = server.respond("a", exchange.hello(), rng).unwrap();
        assert_eq!(exchange.finish(&reply).unwrap() == key, honest);
    }
}

#[test]
fn chen_kudla_refuses_bad_messages() {
    let authority = Authority::generate(&mut rng());
    let (client, server) = (authority.client("a"), authority.server());

    let respond = |hello: &[u8]| server.respond("a", hello, &mut rng()).err();
    let (good, zero) = (G1Affine::generator(), G1Affine::zero());
    let bad: G1Affine = outsider();
    assert_eq!(respond(&bytes((bad, good))), Some(NotInGroup("hello's first point")));
    assert_eq!(respond(&bytes((good, bad))), Some(NotInGroup("hello's second point")));
    assert_eq!(respond(&bytes((zero, good))), Some(Identity("hello's first point")));
    assert_eq!(respond(&bytes((good, zero))), Some(Identity("hello's second point")));
    assert_eq!(respond(&[]), Some(Length { what: "hello", expected: 78, found: 0 }));

    let finish = |reply: &[u8]| client.start(&mut rng()).finish(reply).err();
    let random = Fq13::rand(&mut rng());
    let cyclotomic = random.frobenius_map(1) / random;
    for outside in [Fq13::zero(), -Fq13::ONE, random, cyclotomic] {
        assert_eq!(finish(&bytes(outside)), Some(NotInGroup("reply")));
    }
    assert_eq!(finish(&bytes(PairingOutput::<Bw13_310>::zero())), Some(Identity("reply")));
    assert_eq!(finish(&[0; 508]), Some(Length { what: "reply", expected: 507, found: 508 }));
}
