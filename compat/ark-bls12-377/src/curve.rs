//! The towers, the groups and the pairing.

/// The pairing of BLS12-377.
pub type Bls12_377 = ark_ec::bls12::Bls12<Config>;

pairing_patch::towers!();

pairing_patch::groups! {
    pub use crate::edwards::{G1TEAffine, G1TEProjective, TE_GENERATOR_X, TE_GENERATOR_Y};

    /// [`G1Affine`], under a name that tells it from [`G1TEAffine`].
    pub type G1SWAffine = G1Affine;
}

pub use g1::{G1TEAffine, G1TEProjective};

pairing_patch::engine! {
    bls12::{Bls12Config, Bls12},
    additions: ark_ff::BitIteratorBE::without_leading_zeros(Config::X).skip(1),
    last_lines: 0,
}
