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
//! Authentication is implicit: an impostor gets no error, only a different key. Confirm the key by
//! using it. The authority can compute the client's and the server's secrets.

use crate::{Error, decode, decode_point, encode, secret_scalar};
use ark_ec::AffineRepr;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ff::Zero;
use ark_serialize::CanonicalSerialize;
use ark_std::rand::{CryptoRng, Rng};
use bw13_310::hashing::hash_to_g1;
use bw13_310::secret::{invert_ct, mul_ct, pow_ct};
use bw13_310::{Bw13_310, Fr, G1Affine, G2Affine, G2Prepared};
use sha2::{Digest, Sha256};
use zeroize::Zeroizing;

const NAME_TAG: &[u8] = b"PAIRING-EXAMPLE-V01-CHEN-KUDLA-NAME";
const KEY_TAG: &[u8] = b"PAIRING-EXAMPLE-V01-CHEN-KUDLA-KEY";

type Gt = PairingOutput<Bw13_310>;

/// What the two sides agree on. It is wiped when dropped.
pub type SessionKey = Zeroizing<[u8; 32]>;

fn hash_name(name: &str) -> G1Affine {
    hash_to_g1::<Bw13_310>(NAME_TAG, name.as_bytes()).expect("the tag is not empty")
}

/// Binds the key to the whole exchange. Only the name varies in length, so no two are confused.
fn session_key(shared: Gt, name: &str, hello: &[u8], reply: &[u8]) -> SessionKey {
    let shared = Zeroizing::new(encode(&*Zeroizing::new(shared)));
    let parts = [KEY_TAG, &shared, hello, reply, name.as_bytes()];
    Zeroizing::new(parts.iter().fold(Sha256::new(), Sha256::chain_update).finalize().into())
}

/// The holder of the master secret.
pub struct Authority(Zeroizing<Fr>);

impl Authority {
    /// A new master secret.
    pub fn generate(rng: &mut (impl Rng + CryptoRng)) -> Self {
        Self(secret_scalar(rng))
    }

    /// The secrets of the client called `name`.
    pub fn client(&self, name: &str) -> Client {
        let hashed = hash_name(name);
        // The pairing is variable-time, so it gets public points, and the secret goes in after.
        let pairing = pow_ct(&Bw13_310::pairing(hashed, G2Affine::generator()), &self.0);
        let point = mul_ct(&hashed, &self.0);
        Client { name: name.into(), hashed, point: point.into(), pairing: pairing.into() }
    }

    /// The secret of the server.
    pub fn server(&self) -> Server {
        Server(mul_ct(&G2Affine::generator(), &self.0).into())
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
    /// Begins an exchange.
    pub fn start(&self, rng: &mut (impl Rng + CryptoRng)) -> Exchange<'_> {
        let (r1, r2) = (secret_scalar(rng), secret_scalar(rng));
        let hello = encode(&(mul_ct(&self.point, &r1), mul_ct(&self.hashed, &r2)));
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

    /// Ends the exchange, so that its random scalars serve only once.
    ///
    /// # Errors
    /// Unless `reply` is the encoding of an element of GT other than the identity.
    pub fn finish(self, reply: &[u8]) -> Result<SessionKey, Error> {
        let g: Gt = decode("reply", reply)?;
        if g.is_zero() {
            return Err(Error::Identity("reply"));
        }
        let inverse = Zeroizing::new(invert_ct(&self.r1));
        // Arkworks writes the product in GT as `+`. It is constant-time.
        let shared = pow_ct(&self.client.pairing, &self.r2) + pow_ct(&g, &inverse);
        Ok(session_key(shared, &self.client.name, &self.hello, reply))
    }
}

/// The side that computes the pairings.
pub struct Server(Zeroizing<G2Affine>);

impl Server {
    /// The reply to a `hello` that claims to come from `name`, and the key that only that client
    /// can share.
    ///
    /// # Errors
    /// Unless `hello` is the encoding of two points of G1 other than the identity.
    pub fn respond(
        &self,
        name: &str,
        hello: &[u8],
        rng: &mut (impl Rng + CryptoRng),
    ) -> Result<(Vec<u8>, SessionKey), Error> {
        let size = G1Affine::generator().compressed_size();
        if hello.len() != 2 * size {
            return Err(Error::Length { what: "hello", expected: 2 * size, found: hello.len() });
        }
        let first: G1Affine = decode_point("hello's first point", &hello[..size])?;
        let second: G1Affine = decode_point("hello's second point", &hello[size..])?;

        let (r3, blind) = (secret_scalar::<Fr>(rng), secret_scalar(rng));
        let reply = encode(&pow_ct(&Bw13_310::pairing(first, G2Affine::generator()), &r3));

        // The pairing is variable-time, so it sees only a fresh random multiple of the secret
        // point, and never [r3]H. That takes one pairing more than the paper counts.
        let blinded = G2Prepared::from(mul_ct(&self.0, &blind));
        let pairing = |point: G1Affine| Bw13_310::pairing(point, &blinded);
        let masked = Zeroizing::new(pairing(second) + pow_ct(&pairing(hash_name(name)), &r3));
        let shared = pow_ct(&masked, &Zeroizing::new(invert_ct(&blind)));
        let key = session_key(shared, name, hello, &reply);
        Ok((reply, key))
    }
}
