//! What follows from the seed `u` of BLS12-377.

use crate::extension::NONRESIDUE;
use ark_ff::{Field, PrimeField};
use bls12_377::Fq;
use num_bigint::BigUint;
use std::sync::LazyLock;

pub const U: u64 = 0x8508_c000_0000_0001;

/// `w^p / w`, where `w^12 = NONRESIDUE`.
pub static FROBENIUS_OF_W: LazyLock<Fq> =
    LazyLock::new(|| NONRESIDUE.pow(((BigUint::from(Fq::MODULUS) - 1u8) / 12u8).to_u64_digits()));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Double,
    /// Adds the point that the chain began with.
    Add,
}

/// The double-and-add chain from 1 to `n`.
pub fn steps(n: u64) -> impl Iterator<Item = Step> {
    let of_bit = move |i: u32| [Some(Step::Double), (n >> i & 1 == 1).then_some(Step::Add)];
    (0..n.ilog2()).rev().flat_map(of_bit).flatten()
}
