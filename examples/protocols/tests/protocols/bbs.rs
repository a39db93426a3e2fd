use crate::{bytes, framed, outsider, rng, tag, tampered};
use ark_ec::AffineRepr;
use ark_serialize::CanonicalDeserialize;
use bw13_310::hashing::{hash_to_g1, hash_to_scalar};
use bw13_310::{Bw13_310 as E, Fr, G1Affine, G2Affine};
use pairing_protocols::Error::{Identity, Invalid, Length, NotInGroup, Positions};
use pairing_protocols::bbs::{Credential, Issuer, PublicKey};

const ATTRIBUTES: [&[u8]; 3] = [b"a", b"", b"c"];

fn keys(x: u8) -> (Issuer<E>, PublicKey<E>) {
    let issuer = Issuer::from_bytes(&bytes(Fr::from(x))).unwrap();
    let public = PublicKey::from_bytes(&issuer.public_key()).unwrap();
    (issuer, public)
}

fn credential() -> (Credential<E>, PublicKey<E>) {
    let (issuer, public) = keys(7);
    (Credential::from_bytes(&public, &ATTRIBUTES, &issuer.issue(&ATTRIBUTES)).unwrap(), public)
}

fn scalar(purpose: &str, parts: &[&[u8]]) -> Fr {
    hash_to_scalar::<E>(&tag(purpose), &framed(parts)).unwrap()
}

fn domain(count: u64) -> Fr {
    scalar("BBS-DOMAIN", &[&bytes(G2Affine::generator() * Fr::from(7)), &count.to_be_bytes()])
}

fn base(i: u64) -> G1Affine {
    hash_to_g1::<E>(&tag("BBS-BASE"), &i.to_be_bytes()).unwrap()
}

#[test]
fn a_signature_meets_its_equation() {
    let (a, e) = <(G1Affine, Fr)>::deserialize_compressed(&keys(7).0.issue(&[b"m"])[..]).unwrap();
    let b = base(0) + base(1) * domain(1) + base(2) * scalar("BBS-ATTRIBUTE", &[b"m"]);
    assert_eq!(a * (Fr::from(7) + e), b);
}

#[test]
fn any_attributes_can_be_disclosed() {
    let ((credential, public), rng) = (credential(), &mut rng());
    for subset in 0..8 {
        let positions: Vec<_> = (0..3).filter(|i| subset >> i & 1 == 1).collect();
        let disclosed: Vec<_> = positions.iter().map(|&i| (i, ATTRIBUTES[i])).collect();
        let [shown, again] = [(); 2].map(|()| credential.present(&positions, b"n", rng).unwrap());
        assert_eq!(public.verify(3, &disclosed, b"n", &shown), Ok(()));
        let shares_a_run = shown.windows(8).any(|run| again.windows(8).any(|other| other == run));
        assert!(!shares_a_run, "two presentations can be linked");
    }
}

#[test]
fn a_changed_presentation_is_refused() {
    let (credential, public) = credential();
    let shown = credential.present(&[0], b"n", &mut rng()).unwrap();
    let verify = |shown: &[u8]| public.verify(3, &[(0, b"a")], b"n", shown);
    let refused = Err(Invalid("presentation"));
    assert_eq!(public.verify(3, &[(0, b"b")], b"n", &shown), refused);
    assert_eq!(public.verify(3, &[(1, b"a")], b"n", &shown), refused);
    assert_eq!(public.verify(3, &[(0, b"a")], b"m", &shown), refused);
    assert_eq!(public.verify(4, &[(0, b"a"), (3, b"")], b"n", &shown), refused);
    assert_eq!(keys(8).1.verify(3, &[(0, b"a")], b"n", &shown), refused);
    assert!(tampered(&shown, 17).all(|shown| verify(&shown).is_err()));

    let with_first = |point: G1Affine| verify(&[&bytes(point), &shown[39..]].concat());
    assert_eq!(with_first(G1Affine::zero()), Err(Identity("presentation")));
    assert_eq!(with_first(outsider()), Err(NotInGroup("presentation")));
    let (what, found) = ("presentation", shown.len());
    assert_eq!(verify(&[]), Err(Length { what, expected: found, found: 0 }));
    let endless = public.verify(usize::MAX, &[], b"n", &shown);
    assert_eq!(endless, Err(Length { what, expected: usize::MAX, found }));

    for positions in [&[3][..], &[1, 1], &[1, 0], &[usize::MAX]] {
        assert_eq!(credential.present(positions, b"n", &mut rng()), Err(Positions));
        let disclosed: Vec<_> = positions.iter().map(|&i| (i, &b""[..])).collect();
        assert_eq!(public.verify(3, &disclosed, b"n", &shown), Err(Positions));
    }
}

/// Anyone can make the Schnorr proof for a point `A'` of their choice. Only the pairing refuses it.
#[test]
fn a_proof_without_a_signature_is_refused() {
    // With no attributes, r1 = r2 = e = 1, and masks of zero.
    let (one, b) = (Fr::from(1), base(0) + base(1) * domain(0));
    let verify = |a: bw13_310::G1Projective| {
        let (sent, zero) = (bytes((a, b - a, b)), bytes(G1Affine::zero()));
        let points = [&sent[..], &zero, &zero].concat();
        let c = scalar("BBS-CHALLENGE", &[&bytes(domain(0)), &[], &points, b"n"]);
        keys(7).1.verify(0, &[], b"n", &[sent, bytes((c, c, -c, -c))].concat())
    };
    assert_eq!(verify(b * (one / (Fr::from(7) + one))), Ok(()));
    assert_eq!(verify(base(0).into()), Err(Invalid("presentation")));
}

#[test]
fn the_holder_refuses_a_changed_signature() {
    let (issuer, public) = keys(7);
    let signature = issuer.issue(&ATTRIBUTES);
    let load = |attributes: &[&[u8]], bytes: &[u8]| {
        Credential::from_bytes(&public, attributes, bytes).err()
    };
    assert_eq!(load(&[b"a", b"c", b""], &signature), Some(Invalid("signature")));
    assert_eq!(load(&ATTRIBUTES[..2], &signature), Some(Invalid("signature")));
    assert_eq!(load(&ATTRIBUTES, &keys(8).0.issue(&ATTRIBUTES)), Some(Invalid("signature")));
    assert!(tampered(&signature, 9).all(|bytes| load(&ATTRIBUTES, &bytes).is_some()));
    assert_eq!(load(&ATTRIBUTES, &[]), Some(Length { what: "signature", expected: 73, found: 0 }));
}
