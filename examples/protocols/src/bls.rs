//! Boneh-Lynn-Shacham signatures on any curve, with signatures in G1 and public keys in G2.
//!
//! Signatures add up to one aggregate. That is safe only for keys whose owners know their secrets,
//! so aggregates are verified against a [`ProvenKey`], which takes a proof of possession to make.

use crate::{Error, decode_nonzero, decode_secret, tag};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::Zero;
use pairing_core::PairingEngine;
use pairing_core::hashing::{hash_to_g1, hash_to_g1_ct};
use pairing_core::secret::{encode_ct, mul_ct};
use std::collections::BTreeMap;
use zeroize::Zeroizing;

// With one tag for both, a signature on a key's bytes would pass for a proof of possession.
const SIGNATURE: &str = "BLS-SIGNATURE";
const POSSESSION: &str = "BLS-POSSESSION";

/// For a verifier, to whom the message is public.
fn hash<E: PairingEngine>(purpose: &str, message: &[u8]) -> E::G1Affine {
    hash_to_g1::<E>(&tag::<E>(purpose), message).expect("the tag is not empty")
}

/// A signing key. It is wiped when dropped.
pub struct SecretKey<E: PairingEngine> {
    scalar: Zeroizing<E::ScalarField>,
    public: PublicKey<E>,
}

impl<E: PairingEngine> SecretKey<E> {
    /// Loads the output of [`new_secret_key`](crate::new_secret_key).
    ///
    /// # Errors
    /// Unless `bytes` are the encoding of a scalar other than zero.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let scalar = decode_secret::<E::ScalarField>("secret key", bytes)?;
        Ok(Self { public: PublicKey(mul_ct(&E::G2Affine::generator(), &scalar)), scalar })
    }

    /// The key that verifies this one's signatures.
    pub fn public_key(&self) -> &PublicKey<E> {
        &self.public
    }

    /// Signs `message`, in a time that shows only its length.
    pub fn sign(&self, message: &[u8]) -> Signature<E> {
        self.sign_for(SIGNATURE, message)
    }

    /// The proof that [`PublicKey::with_proof`] asks for.
    pub fn prove_possession(&self) -> Signature<E> {
        self.sign_for(POSSESSION, &self.public.to_bytes())
    }

    fn sign_for(&self, purpose: &str, message: &[u8]) -> Signature<E> {
        let hashed = hash_to_g1_ct::<E>(&tag::<E>(purpose), message).expect("the tag is not empty");
        Signature(mul_ct(&hashed, &self.scalar))
    }
}

/// A point of G2 other than the identity.
pub struct PublicKey<E: PairingEngine>(E::G2Affine);

impl<E: PairingEngine> PublicKey<E> {
    /// The compressed point.
    pub fn to_bytes(&self) -> Vec<u8> {
        encode_ct(&self.0).to_vec()
    }

    /// # Errors
    /// Unless `bytes` are the encoding of a point of G2 other than the identity.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        decode_nonzero("public key", bytes).map(Self)
    }

    /// # Errors
    /// Unless `signature` is this key's, on `message`.
    pub fn verify(&self, message: &[u8], signature: &Signature<E>) -> Result<(), Error> {
        signature.check("signature", vec![(hash::<E>(SIGNATURE, message), self.0)])
    }

    /// Admits this key to aggregates.
    ///
    /// # Errors
    /// Unless `proof` comes from [`SecretKey::prove_possession`] for this key.
    pub fn with_proof(&self, proof: &Signature<E>) -> Result<ProvenKey<E>, Error> {
        let hashed = hash::<E>(POSSESSION, &self.to_bytes());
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
        encode_ct(&self.0).to_vec()
    }

    /// # Errors
    /// Unless `bytes` are the encoding of a point of G1 other than the identity.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        decode_nonzero("signature", bytes).map(Self)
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
        self.check("aggregate signature", vec![(hash::<E>(SIGNATURE, message), key)])
    }

    /// Verifies an aggregate in which each signer has a message. Messages may repeat.
    ///
    /// # Errors
    /// Unless there are signers, the keys on each message do not cancel, and this aggregates their
    /// signatures.
    pub fn verify_each(&self, signed: &[(&ProvenKey<E>, &[u8])]) -> Result<(), Error> {
        let mut signers = BTreeMap::<_, Vec<_>>::new();
        for (key, message) in signed {
            signers.entry(*message).or_default().push(key.0);
        }
        // Keys that cancel would drop out of the product, and seem to have signed anything.
        let pairs = signers.into_iter().map(|(message, keys)| {
            Ok((hash::<E>(SIGNATURE, message), sum("sum of the keys", keys.into_iter())?))
        });
        self.check("aggregate signature", pairs.collect::<Result<_, _>>()?)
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
