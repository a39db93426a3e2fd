//! The towers, the groups and the pairing.

/// The pairing of BLS12-381.
pub type Bls12_381 = ark_ec::bls12::Bls12<Config>;

pairing_patch::towers!();

pairing_patch::groups! {
    /// The cube root of 1 of [`endomorphism`].
    pub const BETA: Fq = constants::CUBE_ROOT;

    /// `(BETA x, y)`, which is `[-u^2] point` in G1.
    pub fn endomorphism(point: &G1Affine) -> G1Affine {
        ark_ec::scalar_mul::glv::GLVConfig::endomorphism_affine(point)
    }
}

pairing_patch::engine! {
    bls12::{Bls12Config, Bls12},
    additions: ark_ff::BitIteratorBE::without_leading_zeros(Config::X).skip(1),
    last_lines: 0,
}
