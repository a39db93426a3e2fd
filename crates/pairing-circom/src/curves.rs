//! The curves that a file may be on, and how it names them.

use crate::error::inconsistent;
use crate::{Cause, Place};
use ark_ff::{BigInteger, PrimeField};
use pairing_core::PairingEngine;
use std::fmt;

/// A curve for whose scalar field circom compiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Curve {
    /// Circom's `bn128`. It has 100 to 103 bits of security, and is for systems that need it.
    Bn254,
    /// Circom's `bls12381`.
    Bls12_381,
    /// Circom's `bls12377`. Snarkjs lacks it, so it has only `.r1cs` and `.wtns` files.
    Bls12_377,
}

impl Curve {
    /// The curve whose scalar field has this modulus, in little-endian order.
    pub(crate) fn of_prime(prime: &[u8]) -> Result<Self, Cause> {
        let known = [
            (Self::Bn254, modulus::<bn254::Fr>()),
            (Self::Bls12_381, modulus::<bls12_381::Fr>()),
            (Self::Bls12_377, modulus::<bls12_377::Fr>()),
        ];
        let found = known.into_iter().find(|(_, modulus)| modulus == prime);
        found.map(|(curve, _)| curve).ok_or(Cause::UnknownPrime)
    }

    /// The curve of snarkjs whose coordinates have this modulus.
    pub(crate) fn of_base_prime(prime: &[u8]) -> Result<Self, Cause> {
        match prime {
            _ if prime == modulus::<bn254::Fq>() => Ok(Self::Bn254),
            _ if prime == modulus::<bls12_381::Fq>() => Ok(Self::Bls12_381),
            _ => Err(unknown_primes()),
        }
    }

    /// The curve that snarkjs knows by this name. As there, case and punctuation do not count.
    pub fn of_name(name: &str) -> Option<Self> {
        let letters: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
        match letters.to_ascii_lowercase().as_str() {
            "bn128" | "bn254" | "altbn128" => Some(Self::Bn254),
            "bls12381" => Some(Self::Bls12_381),
            _ => None,
        }
    }

    /// Requires this to be the curve whose scalar field is `F`.
    pub(crate) fn require<F: PrimeField>(self) -> Result<(), Cause> {
        match Self::of_prime(&modulus::<F>()).ok() {
            Some(needed) if needed == self => Ok(()),
            needed => Err(Cause::OtherCurve { found: self, needed }),
        }
    }
}

impl fmt::Display for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bn254 => "BN254 (bn128)",
            Self::Bls12_381 => "BLS12-381",
            Self::Bls12_377 => "BLS12-377",
        })
    }
}

/// A field's modulus, as the binary files spell it.
pub(crate) fn modulus<F: PrimeField>() -> Vec<u8> {
    F::MODULUS.to_bytes_le()
}

pub(crate) fn unknown_primes() -> Cause {
    inconsistent(Place::of("q"), "the primes are of no curve of snarkjs")
}

/// The root of unity of order `2^bits`, if the field has one. Snarkjs takes its roots from 5 on both
/// curves, where arkworks takes those of BLS12-381 from 7.
pub(crate) fn root_of_unity<F: PrimeField>(bits: u32) -> Option<F> {
    let finest = F::from(5u64).pow(F::TRACE);
    (bits <= F::TWO_ADICITY).then(|| (bits..F::TWO_ADICITY).fold(finest, |root, _| root.square()))
}

/// The pairings of snarkjs: `Bls12_381`, and `Bn254` with its 100 to 103 bits of security.
pub trait SnarkjsEngine: PairingEngine + Conventions {}

impl SnarkjsEngine for bn254::Bn254 {}
impl SnarkjsEngine for bls12_381::Bls12_381 {}

/// No other crate can name this trait, so none can add a curve.
pub trait Conventions {
    /// The curve's name in JSON.
    const JSON_NAME: &str;
}

impl Conventions for bn254::Bn254 {
    const JSON_NAME: &str = "bn128";
}

impl Conventions for bls12_381::Bls12_381 {
    const JSON_NAME: &str = "bls12381";
}
