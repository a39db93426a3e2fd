//! Arkworks' gadgets for G1, in a circuit over [`Fq`].

use crate::{Fq, g1};
use ark_r1cs_std::{fields::fp::FpVar, groups::curves::short_weierstrass::ProjectiveVar};

/// An element of [`Fq`].
pub type FBaseVar = FpVar<Fq>;
/// A point of G1.
pub type GVar = ProjectiveVar<g1::Config, FBaseVar>;
