//! Boneh and Franklin's identity-based encryption, on any curve, in the form that resists chosen
//! ciphertexts ("FullIdent").
//!
//! An authority with the secret `s` publishes `[s]P` in G1, and gives each name with the hash `Q` in
//! G2 the key `[s]Q`. A ciphertext is `U = [r]P`, a random seed masked by `e([s]P, Q)^r`, and the
//! message masked by the seed. `r` is the hash of the seed and the message, so the recipient can
//! compute `U` again, and refuses whatever was changed.
//!
//! The keys, the message and the recipient's name are secret. Their lengths are not.

use crate::{Error, SecretBytes, decode_nonzero, decode_secret, framed, require, size, tag};
use ark_ec::AffineRepr;
use ark_ec::pairing::PairingOutput;
use ark_std::rand::{CryptoRng, Rng};
use pairing_core::hashing::{hash_to_g2_ct, hash_to_scalar_ct};
use pairing_core::secret::{FixedBaseCt, encode_ct, eq_ct, mul_ct, pairing_ct};
use pairing_core::{G1Config, PairingEngine};
use sha2::{Digest, Sha512};
use zeroize::Zeroizing;

const SEED_BYTES: usize = 48;

fn hash_name<E: PairingEngine>(name: &[u8]) -> E::G2Affine {
    hash_to_g2_ct::<E>(&tag::<E>("IBE-NAME"), name).expect("the tag is not empty")
}

fn exponent<E: PairingEngine>(seed: &[u8], message: &[u8]) -> Zeroizing<E::ScalarField> {
    let r = hash_to_scalar_ct::<E>(&tag::<E>("IBE-EXPONENT"), &framed(&[seed, message]));
    Zeroizing::new(r.expect("the tag is not empty"))
}

/// `bytes`, plus a stream that SHA-512 draws from `key` and a counter.
fn masked<E: PairingEngine>(purpose: &str, key: &[u8], bytes: &[u8]) -> SecretBytes {
    let keyed = Sha512::new_with_prefix(&*framed(&[&tag::<E>(purpose), key]));
    let mut bytes = Zeroizing::new(bytes.to_vec());
    for (chunk, counter) in bytes.chunks_mut(Sha512::output_size()).zip(0u64..) {
        let stream = keyed.clone().chain_update(counter.to_be_bytes()).finalize();
        chunk.iter_mut().zip(stream).for_each(|(byte, mask)| *byte ^= mask);
    }
    bytes
}

fn masked_seed<E: PairingEngine>(shared: PairingOutput<E>, seed: &[u8]) -> SecretBytes {
    masked::<E>("IBE-SEED", &encode_ct(&*Zeroizing::new(shared)), seed)
}

fn masked_message<E: PairingEngine>(seed: &[u8], message: &[u8]) -> SecretBytes {
    masked::<E>("IBE-MESSAGE", seed, message)
}

/// The holder of the master secret, who can read every message.
pub struct Authority<E: PairingEngine>(Zeroizing<E::ScalarField>);

impl<E: PairingEngine> Authority<E> {
    /// Loads the output of [`new_secret_key`](crate::new_secret_key).
    ///
    /// # Errors
    /// Unless `bytes` are the encoding of a scalar other than zero.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        decode_secret("master key", bytes).map(Self)
    }

    /// The bytes of the [`PublicKey`].
    pub fn public_key(&self) -> Vec<u8> {
        encode_ct(&mul_ct(&E::G1Affine::generator(), &self.0)).to_vec()
    }

    /// The bytes of the [`RecipientKey`] of `name`.
    pub fn extract(&self, name: &[u8]) -> SecretBytes {
        encode_ct(&*Zeroizing::new(mul_ct(&hash_name::<E>(name), &self.0)))
    }
}

/// What encrypts to every name: tables of `P` and of `[s]P`.
pub struct PublicKey<E: PairingEngine>([FixedBaseCt<G1Config<E::Curve>>; 2]);

impl<E: PairingEngine> PublicKey<E> {
    /// # Errors
    /// Unless `bytes` are the encoding of a point of G1 other than the identity.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let points = [E::G1Affine::generator(), decode_nonzero("public key", bytes)?];
        Ok(Self(points.each_ref().map(FixedBaseCt::new)))
    }

    /// Encrypts a message of any length to `name`.
    pub fn encrypt(
        &self,
        name: &[u8],
        message: &[u8],
        rng: &mut (impl Rng + CryptoRng),
    ) -> Vec<u8> {
        let mut seed = Zeroizing::new([0; SEED_BYTES]);
        rng.fill_bytes(&mut *seed);
        let r = exponent::<E>(&*seed, message);
        let [u, multiple] = self.0.each_ref().map(|table| Zeroizing::new(table.mul_ct(&r)));
        let v = masked_seed(pairing_ct::<E>(&multiple, &hash_name::<E>(name)), &*seed);
        [&encode_ct(&*u)[..], &v, &masked_message::<E>(&*seed, message)].concat()
    }
}

/// The key of one name. It is wiped when dropped.
pub struct RecipientKey<E: PairingEngine>(Zeroizing<E::G2Affine>);

impl<E: PairingEngine> RecipientKey<E> {
    /// Loads the output of [`Authority::extract`].
    ///
    /// # Errors
    /// Unless `bytes` are the encoding of a point of G2 other than the identity.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        decode_secret("recipient's key", bytes).map(Self)
    }

    /// # Errors
    /// Unless `ciphertext` was encrypted to this key's name, and is unchanged.
    pub fn decrypt(&self, ciphertext: &[u8]) -> Result<SecretBytes, Error> {
        const WHAT: &str = "ciphertext";
        let (expected, found) = (size::<E::G1Affine>() + SEED_BYTES, ciphertext.len());
        let too_short = Error::Length { what: "ciphertext's header", expected, found };
        let (header, body) = ciphertext.split_at_checked(expected).ok_or(too_short)?;
        let (u, v) = header.split_at(size::<E::G1Affine>());
        // Validation matters here: a point outside G1 could draw the key out of the pairing.
        let u: E::G1Affine = decode_nonzero(WHAT, u)?;

        let seed = masked_seed(pairing_ct::<E>(&u, &self.0), v);
        let message = masked_message::<E>(&seed, body);
        let again = mul_ct(&E::G1Affine::generator(), &exponent::<E>(&seed, &message));
        require(eq_ct(&again, &u), Error::Invalid(WHAT))?;
        Ok(message)
    }
}
