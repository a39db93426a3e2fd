//! Scott's unbalanced form of the Chen-Kudla identity-based key agreement, on BW13-310, from
//! section 7.1 of Dai, Zhang and Zhao, "Don't Forget Pairing-Friendly Curves with Odd Prime
//! Embedding Degrees". The client computes no pairing.
//!
//! Let `H` be the hash of the client's name and `Q` the generator of G2. An authority with the
//! secret `s` gives the client `[s]H` and `w = e(H, Q)^s`, and gives the server `[s]Q`.
//!
//! 1. The client sends `R1 = [r1][s]H` and `R2 = [r2]H`, for random `r1` and `r2`.
//! 2. The server sends `g = e(R1, Q)^r3`, for a random `r3`, and keeps `e(R2 + [r3]H, [s]Q)`.
//! 3. The client keeps `w^r2 g^(1 / r1)`. Both now hold `w^(r2 + r3)`.
//!
//! In the paper an impostor gets no error, only a different key. Here each side also sends a hash
//! that confirms its key, so that an impostor or a changed message is refused. The authority can
//! compute the client's and the server's secrets.

use crate::{Error, SecretBytes, decode_nonzero, decode_secret, framed};
use crate::{random_scalar, require, require_length, size, tag};
use ark_ec::AffineRepr;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_std::rand::{CryptoRng, Rng};
use bw13_310::hashing::hash_to_g1_ct;
use bw13_310::secret::subtle::ConstantTimeEq;
use bw13_310::secret::{add_ct, encode_ct, invert_ct, mul_ct, pairing_ct, pow_ct};
use bw13_310::{Bw13_310, Fr, G1Affine, G2Affine};
use sha2::{Digest, Sha256};
use zeroize::Zeroizing;

type Gt = PairingOutput<Bw13_310>;

const HASH_BYTES: usize = 32;

/// What the two sides agree on. It is wiped when dropped.
pub type SessionKey = Zeroizing<[u8; HASH_BYTES]>;

fn hash_name(name: &str) -> G1Affine {
    hash_to_g1_ct::<Bw13_310>(&tag::<Bw13_310>("CHEN-KUDLA-NAME"), name.as_bytes())
        .expect("the tag is not empty")
}

/// The session key, the server's confirmation and the client's, each bound to the whole exchange.
fn derive(shared: Gt, name: &str, hello: &[u8], g: &[u8]) -> [SessionKey; 3] {
    let shared = encode_ct(&*Zeroizing::new(shared));
    ["CHEN-KUDLA-KEY", "CHEN-KUDLA-SERVER", "CHEN-KUDLA-CLIENT"].map(|purpose| {
        let input = framed(&[&tag::<Bw13_310>(purpose), &shared, name.as_bytes(), hello, g]);
        Zeroizing::new(Sha256::digest(&*input).into())
    })
}

/// The holder of the master secret.
pub struct Authority(Zeroizing<Fr>);

impl Authority {
    /// Loads the output of [`new_secret_key`](crate::new_secret_key).
    ///
    /// # Errors
    /// Unless `bytes` are the encoding of a scalar other than zero.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        decode_secret("master key", bytes).map(Self)
    }

    /// The secrets of the client called `name`: `[s]H`, then `w`.
    pub fn client_key(&self, name: &str) -> SecretBytes {
        let point = Zeroizing::new(mul_ct(&hash_name(name), &self.0));
        let w = Zeroizing::new(pairing_ct::<Bw13_310>(&point, &G2Affine::generator()));
        Zeroizing::new([&encode_ct(&*point)[..], &encode_ct(&*w)].concat())
    }

    /// The secret of the server.
    pub fn server_key(&self) -> SecretBytes {
        encode_ct(&*Zeroizing::new(mul_ct(&G2Affine::generator(), &self.0)))
    }
}

/// The side that computes no pairing.
pub struct Client {
    name: String,
    hashed: G1Affine,
    point: Zeroizing<G1Affine>,
    pairing: Zeroizing<Gt>,
}

impl Client {
    /// Loads the output of [`Authority::client_key`].
    ///
    /// # Errors
    /// Unless `key` encodes an element of G1 and one of GT, neither the identity.
    pub fn from_bytes(name: &str, key: &[u8]) -> Result<Self, Error> {
        require_length("client key", key, size::<G1Affine>() + size::<Gt>())?;
        let (point, pairing) = key.split_at(size::<G1Affine>());
        let point = decode_secret("client key", point)?;
        let pairing = decode_secret("client key", pairing)?;
        Ok(Self { name: name.into(), hashed: hash_name(name), point, pairing })
    }

    /// Begins an exchange.
    pub fn start(&self, rng: &mut (impl Rng + CryptoRng)) -> Exchange<'_> {
        let [r1, r2] = [(); 2].map(|()| random_scalar::<Bw13_310>(rng));
        let points = [mul_ct(&self.point, &r1), mul_ct(&self.hashed, &r2)];
        let hello = points.map(|point| encode_ct(&point).to_vec()).concat();
        Exchange { client: self, r1, r2, hello }
    }
}

/// A client that waits for the server's reply.
pub struct Exchange<'c> {
    client: &'c Client,
    r1: Zeroizing<Fr>,
    r2: Zeroizing<Fr>,
    hello: Vec<u8>,
}

impl Exchange<'_> {
    /// The message for the server.
    pub fn hello(&self) -> &[u8] {
        &self.hello
    }

    /// The confirmation for the server, and the key. It ends the exchange, so that its random
    /// scalars serve only once.
    ///
    /// # Errors
    /// Unless `reply` is the true server's answer to this hello, under this client's name.
    pub fn finish(self, reply: &[u8]) -> Result<(Vec<u8>, SessionKey), Error> {
        require_length("reply", reply, size::<Gt>() + HASH_BYTES)?;
        let (g_bytes, confirmation) = reply.split_at(size::<Gt>());
        let g: Gt = decode_nonzero("reply", g_bytes)?;
        let inverse = Zeroizing::new(invert_ct(&self.r1));
        // Arkworks writes the product in GT as `+`. It is constant-time.
        let shared = pow_ct(&self.client.pairing, &self.r2) + pow_ct(&g, &inverse);
        let [key, of_server, of_client] = derive(shared, &self.client.name, &self.hello, g_bytes);
        require(of_server.ct_eq(confirmation), Error::Invalid("reply"))?;
        Ok((of_client.to_vec(), key))
    }
}

/// The side that computes the pairings.
pub struct Server(Zeroizing<G2Affine>);

impl Server {
    /// Loads the output of [`Authority::server_key`].
    ///
    /// # Errors
    /// Unless `key` is the encoding of a point of G2 other than the identity.
    pub fn from_bytes(key: &[u8]) -> Result<Self, Error> {
        decode_secret("server key", key).map(Self)
    }

    /// The reply to a `hello` that claims to come from `name`, and the key that only that client
    /// can confirm.
    ///
    /// # Errors
    /// Unless `hello` is the encoding of two points of G1 other than the identity.
    pub fn respond(
        &self,
        name: &str,
        hello: &[u8],
        rng: &mut (impl Rng + CryptoRng),
    ) -> Result<(Vec<u8>, Unconfirmed), Error> {
        require_length("hello", hello, 2 * size::<G1Affine>())?;
        let (first, second) = hello.split_at(size::<G1Affine>());
        let first: G1Affine = decode_nonzero("hello's first point", first)?;
        let second: G1Affine = decode_nonzero("hello's second point", second)?;

        let r3 = random_scalar::<Bw13_310>(rng);
        let g = encode_ct(&pow_ct(&Bw13_310::pairing(first, G2Affine::generator()), &r3));
        let sum = Zeroizing::new(add_ct(&second, &mul_ct(&hash_name(name), &r3)));
        let [key, of_server, of_client] = derive(pairing_ct(&*sum, &*self.0), name, hello, &g);
        Ok(([&g[..], &of_server[..]].concat(), Unconfirmed { key, of_client }))
    }
}

/// A server's key, until the client shows that it holds it too.
pub struct Unconfirmed {
    key: SessionKey,
    of_client: SessionKey,
}

impl Unconfirmed {
    /// # Errors
    /// Unless `confirmation` comes from [`Exchange::finish`] in the same exchange.
    pub fn confirm(self, confirmation: &[u8]) -> Result<SessionKey, Error> {
        require_length("confirmation", confirmation, HASH_BYTES)?;
        require(self.of_client.ct_eq(confirmation), Error::Invalid("confirmation"))?;
        Ok(self.key)
    }
}
