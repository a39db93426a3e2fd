use crate::{bytes, framed, next_scalar, outsider, rng, tag, tampered};
use ark_ec::AffineRepr;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ff::{Field, UniformRand, Zero};
use bw13_310::{Bw13_310, Fq13, Fr, G1Affine, G2Affine, hashing::hash_to_g1};
use pairing_protocols::Error::{Identity, Invalid, Length, NotInGroup};
use pairing_protocols::chen_kudla::{Authority, Client, Server};
use sha2::{Digest, Sha256};

/// The client "a" with the key of `name`, and the server, under the master secret `s`.
fn parties(s: u8, name: &str) -> (Client, Server) {
    let authority = Authority::from_bytes(&bytes(Fr::from(s))).unwrap();
    let client = Client::from_bytes("a", &authority.client_key(name)).unwrap();
    (client, Server::from_bytes(&authority.server_key()).unwrap())
}

/// The paper's formulas, with the same random scalars.
#[test]
fn matches_the_paper() {
    let (replay, rng) = (&mut rng(), &mut rng());
    let (s, [r1, r2, r3]) = (Fr::from(7), [(); 3].map(|()| next_scalar(replay)));
    let h = hash_to_g1::<Bw13_310>(&tag("CHEN-KUDLA-NAME"), b"a").unwrap();
    let q = G2Affine::generator();
    let hello = bytes((h * (s * r1), h * r2));
    let g = bytes(Bw13_310::pairing(h * (s * r1 * r3), q));
    let shared = bytes(Bw13_310::pairing(h * (r2 + r3), q * s));
    let key = Sha256::digest(framed(&[&tag("CHEN-KUDLA-KEY"), &shared, b"a", &hello, &g]));

    let (client, server) = parties(7, "a");
    let exchange = client.start(rng);
    assert_eq!(exchange.hello(), hello);
    let (reply, unconfirmed) = server.respond("a", &hello, rng).unwrap();
    assert_eq!(reply[..g.len()], g);
    let (confirmation, client_key) = exchange.finish(&reply).unwrap();
    assert_eq!(
        [*client_key, *unconfirmed.confirm(&confirmation).unwrap()],
        [<[u8; 32]>::from(key); 2]
    );
}

#[test]
fn impostors_are_refused() {
    let rng = &mut rng();
    let ((honest, server), (stranger, false_server)) = (parties(7, "a"), parties(8, "a"));
    let cases = [(&parties(7, "b").0, &server), (&stranger, &server), (&honest, &false_server)];
    for (client, server) in cases {
        let exchange = client.start(rng);
        let (reply, unconfirmed) = server.respond("a", exchange.hello(), rng).unwrap();
        assert_eq!(exchange.finish(&reply).err(), Some(Invalid("reply")));
        // The server's own confirmation, sent back.
        assert_eq!(unconfirmed.confirm(&reply[507..]).err(), Some(Invalid("confirmation")));
    }
}

#[test]
fn changed_messages_are_refused() {
    let (client, server) = parties(7, "a");
    let start = || client.start(&mut rng());
    let respond = |hello: &[u8]| server.respond("a", hello, &mut rng());
    let hello = start().hello().to_vec();
    let reply = respond(&hello).unwrap().0;
    let confirmation = start().finish(&reply).unwrap().0;

    // Negating a point leaves it valid.
    for flags in [38, 77] {
        let mut negated = hello.clone();
        negated[flags] ^= 0x80;
        assert_eq!(start().finish(&respond(&negated).unwrap().0).err(), Some(Invalid("reply")));
    }
    assert!(tampered(&reply, 65).all(|reply| start().finish(&reply).is_err()));
    let confirm = |bytes: &[u8]| respond(&hello).unwrap().1.confirm(bytes).err();
    assert!(tampered(&confirmation, 31).all(|c| confirm(&c) == Some(Invalid("confirmation"))));
    assert_eq!(confirm(&[]), Some(Length { what: "confirmation", expected: 32, found: 0 }));
}

#[test]
fn bad_elements_are_refused() {
    let (client, server) = parties(7, "a");

    let respond = |hello: &[u8]| server.respond("a", hello, &mut rng()).err();
    let (good, zero) = (G1Affine::generator(), G1Affine::zero());
    let bad: G1Affine = outsider();
    assert_eq!(respond(&bytes((bad, good))), Some(NotInGroup("hello's first point")));
    assert_eq!(respond(&bytes((good, bad))), Some(NotInGroup("hello's second point")));
    assert_eq!(respond(&bytes((zero, good))), Some(Identity("hello's first point")));
    assert_eq!(respond(&bytes((good, zero))), Some(Identity("hello's second point")));
    assert_eq!(respond(&[]), Some(Length { what: "hello", expected: 78, found: 0 }));

    let finish = |g: &[u8]| client.start(&mut rng()).finish(&[g, &[0; 32]].concat()).err();
    let random = Fq13::rand(&mut rng());
    let cyclotomic = random.frobenius_map(1) / random;
    for outside in [Fq13::zero(), -Fq13::ONE, random, cyclotomic] {
        assert_eq!(finish(&bytes(outside)), Some(NotInGroup("reply")));
        let key = bytes((good, outside));
        assert_eq!(Client::from_bytes("a", &key).err(), Some(NotInGroup("client key")));
    }
    assert_eq!(finish(&bytes(PairingOutput::<Bw13_310>::zero())), Some(Identity("reply")));
    assert_eq!(finish(&[0; 508]), Some(Length { what: "reply", expected: 539, found: 540 }));
}
