//! The example protocols as wholes, from the generator's bytes to their outputs.
//!
//! Every random byte is secret, and so is all that follows from one, until it is sent. Loading a
//! secret element shows two verdicts: that it is valid, and that it is not zero.

use crate::generator::SecretRng;
use crate::harness::{Outcome, declassify, expect, shows_only};
use crate::memcheck::secret_bytes;
use bls24_509::Bls24_509;
use bw13_310::Bw13_310;
use pairing_core::PairingEngine;
use pairing_protocols::{Error, bbs, bls, boneh_franklin, chen_kudla, new_secret_key};

type Check = fn() -> Outcome;

pub const ALL: [(&str, Check); 6] = [
    ("BBS on bls24-509", bbs::<Bls24_509>),
    ("BBS on bw13-310", bbs::<Bw13_310>),
    ("Boneh-Franklin on bls24-509", boneh_franklin::<Bls24_509>),
    ("BLS on bls24-509", bls::<Bls24_509>),
    ("BLS on bw13-310", bls::<Bw13_310>),
    ("Chen-Kudla on bw13-310", chen_kudla),
];

const LOAD: usize = 2;

/// A message that leaves its sender, and so becomes public.
fn sent(mut bytes: Vec<u8>) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    declassify(&mut bytes[..]).map(|()| bytes)
}

fn tampered(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    // In a scalar, the last byte but one is too low to take it past the modulus.
    let at = bytes.len() - 2;
    bytes[at] ^= 1;
    bytes
}

fn refused<T>(result: Result<T, Error>) -> Outcome {
    match result {
        Err(Error::Invalid(_)) => Ok(()),
        _ => Err("tampered input was not refused as false".into()),
    }
}

/// The issuer loads its key. The holder twice loads a point and a scalar, and verifies them.
fn bbs<E: PairingEngine>() -> Outcome {
    shows_only(LOAD + 2 * (2 * LOAD + 1), "the protocol", &|| {
        let rng = &mut SecretRng::new();
        let issuer = bbs::Issuer::<E>::from_bytes(&new_secret_key::<E>(rng))?;
        let public = bbs::PublicKey::<E>::from_bytes(&sent(issuer.public_key())?)?;
        let attributes = [&b"hidden"[..], b"shown", b"hidden too"].map(secret_bytes);
        let attributes = attributes.each_ref().map(Vec::as_slice);
        let signature = issuer.issue(&attributes);
        refused(bbs::Credential::from_bytes(&public, &attributes, &tampered(&signature)))?;

        let credential = bbs::Credential::from_bytes(&public, &attributes, &signature)?;
        let shown = sent(credential.present(&[1], b"nonce", rng)?)?;
        public.verify(3, &[(1, b"shown")], b"nonce", &shown)?;
        refused(public.verify(3, &[(1, b"shown")], b"nonce", &tampered(&shown)))
    })
}

/// Two keys are loaded, and two ciphertexts are judged.
fn boneh_franklin<E: PairingEngine>() -> Outcome {
    shows_only(2 * LOAD + 2, "the protocol", &|| {
        let (rng, name, message) = (&mut SecretRng::new(), secret_bytes(b"name"), [0x5a; 100]);
        let authority = boneh_franklin::Authority::<E>::from_bytes(&new_secret_key::<E>(rng))?;
        let public = boneh_franklin::PublicKey::<E>::from_bytes(&sent(authority.public_key())?)?;
        let ciphertext = sent(public.encrypt(&name, &secret_bytes(&message), rng))?;
        let key = boneh_franklin::RecipientKey::<E>::from_bytes(&authority.extract(&name))?;
        expect(&mut key.decrypt(&ciphertext)?[..], &message[..])?;
        refused(key.decrypt(&tampered(&ciphertext)))
    })
}

fn bls<E: PairingEngine>() -> Outcome {
    shows_only(LOAD, "the protocol", &|| {
        let key = bls::SecretKey::<E>::from_bytes(&new_secret_key::<E>(&mut SecretRng::new()))?;
        let public = bls::PublicKey::<E>::from_bytes(&sent(key.public_key().to_bytes())?)?;
        let proof = bls::Signature::from_bytes(&sent(key.prove_possession().to_bytes())?)?;
        let signature = sent(key.sign(&secret_bytes(b"message")).to_bytes())?;
        let (keys, signature) =
            ([public.with_proof(&proof)?], bls::Signature::from_bytes(&signature)?);
        signature.verify_common(&keys, b"message")?;
        refused(signature.verify_common(&keys, &tampered(b"message")))
    })
}

/// Four elements are loaded, and three confirmations are judged.
fn chen_kudla() -> Outcome {
    shows_only(4 * LOAD + 3, "the protocol", &|| {
        let rng = &mut SecretRng::new();
        let authority = chen_kudla::Authority::from_bytes(&new_secret_key::<Bw13_310>(rng))?;
        let client = chen_kudla::Client::from_bytes("name", &authority.client_key("name"))?;
        let server = chen_kudla::Server::from_bytes(&authority.server_key())?;

        let exchange = client.start(rng);
        let (reply, unconfirmed) =
            server.respond("name", &sent(exchange.hello().to_vec())?, rng)?;
        let reply = sent(reply)?;
        let (confirmation, mut key) = exchange.finish(&reply)?;
        let mut server_key = unconfirmed.confirm(&sent(confirmation)?)?;
        declassify(&mut *key)?;
        expect(&mut *server_key, &*key)?;
        refused(client.start(rng).finish(&reply))
    })
}
