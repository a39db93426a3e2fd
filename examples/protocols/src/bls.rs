//! Boneh-Lynn-Shacham signatures on any curve, with signatures in G1 and public keys in G2.
//!
//! Signatures add up to one aggregate. That is safe only for keys whose owners know their secrets,
//! so aggregates are verified against a [`ProvenKey`], which takes a proof of possession to make.

use crate::{Error, decode_point, encode, secret_scalar};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::Zero;
use ark_std::rand::{CryptoRng, Rng};
use pairing_core::{PairingEngine, hashing::hash_to_g1, secret::mul_ct};
use zeroize::Zeroizing;

// With one tag for both, a signature on a key's bytes would pass for a proof of possession.
const SIGNATURE_TAG: &[u8] = b"PAIRING-EXAMPLE-V01-BLS-SIGNATURE";
const POSSESSION_TAG: &[u8] = b"PAIRING-EXAMPLE-V01-BLS-POSSESSION";

fn hash<E: PairingEngine>(tag: &[u8], message: &[u8]) -> E::G1Affine {
    hash_to_g1::<E>(tag, message).expect("the tag is not empty")
}

/// A signing key. It is wiped when dropped.
pub struct SecretKey<E: PairingEngine> {
    scalar: Zeroizing<E::ScalarField>,
    public: PublicKey<E>,
}

impl<E: PairingEngine> SecretKey<E> {
    /// A new key.
    pub fn generate(rng: &mut (impl Rng + CryptoRng)) -> Self {
        let scalar = secret_scalar(rng);
        Self { public: PublicKey(mul_ct(&E::G2Affine::generator(), &scalar)), scalar }
    }

    /// The key that verifies this one's signatures.
    pub fn public_key(&self) -> &PublicKey<E> {
        &self.public
    }

    /// Signs `message`, in a time that depends on the message but not on the key.
    pub fn sign(&self, message: &[u8]) -> Signature<E> {
        Signature(mul_ct(&hash::<E>(SIGNATURE_TAG, message), &self.scalar))
    }

    /// The proof that [`PublicKey::with_proof`] asks for.
    pub fn prove_possession(&self) -> Signature<E> {
        Signature(mul_ct(&hash::<E>(POSSESSION_TAG, &self.public.to_bytes()), &self.scalar))
    }
}

/// A point of G2 other than the identity.
pub struct PublicKey<E: PairingEngine>(E::G2Affine);

impl<E: PairingEngine> PublicKey<E> {
    /// The compressed point.
    pub fn to_bytes(&self) -> Vec<u8> {
        encode(&self.0)
    }

    /// # Errors
    /// Unless `bytes` are the encoding of a point of G2 other than the identity.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        decode_point("public key", bytes).map(Self)
    }

    /// # Errors
    /// Unless `signature` is this key's, on `message`.
    pub fn verify(&self, message: &[u8], signature: &Signature<E>) -> Result<(), Error> {
        signature.check("signature", vec![(hash::<E>(SIGNATURE_TAG, message), self.0)])
    }

    /// Admits this key to aggregates.
    ///
    /// # Errors
    /// Unless `proof` comes from [`SecretKey::prove_possession`] for this key.
    pub fn with_proof(&self, proof: &Signature<E>) -> Result<ProvenKey<E>, Error> {
        let hashed = hash::<E>(POSSESSION_TAG, &self.to_bytes());
        proof.check("proof of possession", vec![(hashed, self.0)]).map(|()| ProvenKey(self.0))
    }
}

/// A public key whose owner has proved that they know its secret.
pub struct ProvenKey<E: PairingEngine>(E::G2Affine);

/// A signature, an aggregate of signatures, or a proof of possession: a point of G1.
pub struct Signature<E: PairingEngine>(E::G1Affine);

impl<E: PairingEngine> Signature<E> {
    /// The compressed point.
    pub fn to_bytes(&self) -> Vec<u8> {
        encode(&self.0)
    }

    /// # Errors
    /// Unless `bytes` are the encoding of a point of G1 other than the identity.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        decode_point("signature", bytes).map(Self)
    }

    /// One signature that stands for all of `signatures`.
    ///
    /// # Errors
    /// If there are none, or they cancel.
    pub fn aggregate(signatures: &[Self]) -> Result<Self, Error> {
        sum("aggregate signature", signatures.iter().map(|signature| signature.0)).map(Self)
    }

    /// Verifies an aggregate of signatures on one message, with two pairings.
    ///
    /// # Errors
    /// Unless there are `keys`, they do not cancel, and this aggregates their signatures.
    pub fn verify_common(&self, keys: &[ProvenKey<E>], message: &[u8]) -> Result<(), Error> {
        let key = sum("sum of the keys", keys.iter().map(|key| key.0))?;
        self.check("aggregate signature", vec![(hash::<E>(SIGNATURE_TAG, message), key)])
    }

    /// Verifies an aggregate in which each signer has a message. Messages may repeat.
    ///
    /// # Errors
    /// Unless there are signers, and this aggregates their signatures.
    pub fn verify_each(&self, signed: &[(&ProvenKey<E>, &[u8])]) -> Result<(), Error> {
        let pairs = signed.iter().map(|(key, message)| (hash::<E>(SIGNATURE_TAG, message), key.0));
        self.check("aggregate signature", pairs.collect())
    }

    /// Whether `e(self, g2)` is the product of the pairings of `pairs`.
    fn check(
        &self,
        what: &'static str,
        mut pairs: Vec<(E::G1Affine, E::G2Affine)>,
    ) -> Result<(), Error> {
        if pairs.is_empty() {
            return Err(Error::NoSigners);
        }
        pairs.push((-self.0, E::G2Affine::generator()));
        // Arkworks writes GT additively, so zero is its identity.
        let product = E::multi_pairing(pairs.iter().map(|p| p.0), pairs.iter().map(|p| p.1));
        if product.is_zero() { Ok(()) } else { Err(Error::Invalid(what)) }
    }
}

fn sum<P: AffineRepr>(
    what: &'static str,
    points: impl ExactSizeIterator<Item = P>,
) -> Result<P, Error> {
    if points.len() == 0 {
        return Err(Error::NoSigners);
    }
    let sum: P::Group = points.sum();
    if sum.is_zero() { Err(Error::Identity(what)) } else { Ok(sum.into_affine()) }
}
