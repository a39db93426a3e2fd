//! The two protocols by which Dai, Zhang and Zhao compare curves, with the steps of section 7 of
//! "Don't Forget Pairing-Friendly Curves with Odd Prime Embedding Degrees".

use crate::operations::{DOMAIN, Inputs};
use crate::{Bench, Result};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{One, Zero};
use ark_serialize::Valid;
use pairing_core::hashing::{hash_to_g1, hash_to_g1_ct};
use pairing_core::secret::{invert_scalar_ct, mul_ct, pow_ct};
use pairing_core::{PairingEngine, gt};

fn hash<E: PairingEngine>(message: &[u8]) -> E::G1Affine {
    hash_to_g1::<E>(DOMAIN, message).expect("a tag")
}

/// Scott's unbalanced form of the Chen-Kudla key agreement, in which the client computes no pairing.
pub fn chen_kudla<E: PairingEngine>(bench: &mut Bench) -> Result<()> {
    const NAME: &[u8] = b"client";

    let (k, q) = (Inputs::<E::ScalarField>::random(), E::G2Affine::generator());
    let (master, name) = (k[0], hash::<E>(NAME));
    let (client_key, server_key) = ((name * master).into_affine(), (q * master).into_affine());
    let precompute = || (hash::<E>(NAME), E::pairing(client_key, q));
    let (_, w) = precompute();

    // Exchange `i` takes the scalars `i` and `i + 1` at the client, and `i + 2` at the server.
    let hello = |i: usize| [client_key * k[i], name * k[i + 1]];
    let hellos = Inputs::new(hello);
    let server = |i: usize| {
        let ([first, second], r3) = (hellos[i], k[i + 2]);
        (E::pairing(first * r3, q), E::pairing(second + hash::<E>(NAME) * r3, server_key))
    };
    let replies = Inputs::new(server);
    let inverse = |i: usize| E::ScalarField::one() / k[i];
    // Arkworks writes the product in GT as `+`.
    let client =
        |i: usize| (hello(i), gt::pow(&w, &k[i + 1]) + gt::pow(&replies[i].0, &inverse(i)));
    let client_ct = |i: usize| {
        let key = pow_ct(&w, &k[i + 1]) + pow_ct(&replies[i].0, &invert_scalar_ct::<E>(&k[i]));
        ([mul_ct(&client_key, &k[i]), mul_ct(&name, &k[i + 1])], key)
    };
    assert_eq!([client(1).1, client_ct(1).1], [replies[1].1; 2], "both sides get one key");

    bench.time("uck_precompute", |_| precompute())?;
    bench.time("uck_client", client)?;
    bench.time("uck_client_ct", client_ct)?;
    bench.time("uck_server", server)
}

/// BLS signatures in G1.
pub fn bls<E: PairingEngine>(bench: &mut Bench) -> Result<()> {
    let (secret, q) = (Inputs::<E::ScalarField>::random()[0], E::G2Affine::generator());
    let (public, messages) = ((q * secret).into_affine(), Inputs::<[u8; 32]>::random());
    let sign = |i: usize| (hash::<E>(&messages[i]) * secret).into_affine();
    let sign_ct =
        |i: usize| mul_ct(&hash_to_g1_ct::<E>(DOMAIN, &messages[i]).expect("a tag"), &secret);
    let verify = |signature: E::G1Affine, message: &[u8]| {
        signature.check().is_ok()
            && E::multi_pairing([-signature, hash::<E>(message)], [q, public]).is_zero()
    };
    let signatures = Inputs::new(sign_ct);
    assert!(verify(sign(0), &messages[0]) && !verify(sign(0), &messages[1]));

    bench.time("bls_sign", sign)?;
    bench.time("bls_sign_ct", sign_ct)?;
    bench.time("bls_verify", |i| assert!(verify(signatures[i], &messages[i])))
}
