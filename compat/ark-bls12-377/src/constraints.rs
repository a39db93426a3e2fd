//! Arkworks' gadgets for this curve, in a circuit over [`Fq`].

use crate::{Config, Fq, Fq2Config, Fq6Config, Fq12Config, g1};
use ark_r1cs_std::fields::{fp::FpVar, fp2::Fp2Var, fp6_3over2::Fp6Var, fp12::Fp12Var};
use ark_r1cs_std::groups::{bls12, curves::twisted_edwards};

/// An element of [`Fq`].
pub type FqVar = FpVar<Fq>;
/// An element of [`Fq2`](crate::Fq2).
pub type Fq2Var = Fp2Var<Fq2Config>;
/// An element of [`Fq6`](crate::Fq6).
pub type Fq6Var = Fp6Var<Fq6Config>;
/// An element of [`Fq12`](crate::Fq12).
pub type Fq12Var = Fp12Var<Fq12Config>;

/// A point of G1.
pub type G1Var = bls12::G1Var<Config>;
/// A point of G1 in the twisted Edwards form.
pub type G1TEAffineVar = twisted_edwards::AffineVar<g1::Config, FqVar>;
/// A point of G2.
pub type G2Var = bls12::G2Var<Config>;
/// A point of G1, ready for a pairing.
pub type G1PreparedVar = bls12::G1PreparedVar<Config>;
/// A point of G2, ready for a pairing.
pub type G2PreparedVar = bls12::G2PreparedVar<Config>;
/// The pairing.
pub type PairingVar = ark_r1cs_std::pairing::bls12::PairingVar<Config>;
