//! The hash Poseidon2 on `Fq` (Grassi, Khovratovich and Schofnegger, ePrint 2023/323), with the
//! parameters that gnark-crypto publishes for BW6-761's scalar field.
//!
//! The permutation has width 2, the S-box `x^5`, 6 full rounds and 50 partial ones. Each element is
//! absorbed by one permutation, in Merkle and Damgård's chain, for 186 constraints.
//!
//! The chain has no padding, as in gnark-crypto. Where the length of a message can vary, begin the
//! message with that length.

use crate::Result;
use crate::element::Element;
use ark_ff::PrimeField;
use ark_r1cs_std::fields::fp::FpVar;
use bls12_377::Fq;
use sha3::{Digest, Keccak256};
use std::iter::successors;
use std::sync::LazyLock;

const FULL_ROUNDS: usize = 6;
const PARTIAL_ROUNDS: usize = 50;

/// Each round's constants: two in a full round, and one in a partial round. They are the iterated
/// Keccak-256 of the parameters' name, from the second digest on.
static ROUND_CONSTANTS: LazyLock<Vec<Vec<Fq>>> = LazyLock::new(|| {
    let name = format!("Poseidon2-BW6_761[t=2,rF={FULL_ROUNDS},rP={PARTIAL_ROUNDS},d=5]");
    let digests = successors(Some(Keccak256::digest(name)), |last| Some(Keccak256::digest(last)));
    let mut constants = digests.skip(1).map(|digest| Fq::from_be_bytes_mod_order(&digest));
    let partial = FULL_ROUNDS / 2..FULL_ROUNDS / 2 + PARTIAL_ROUNDS;
    let count = |round: usize| if partial.contains(&round) { 1 } else { 2 };
    (0..FULL_ROUNDS + PARTIAL_ROUNDS).map(|i| constants.by_ref().take(count(i)).collect()).collect()
});

/// The hash of a message, outside a circuit.
pub fn hash(message: &[Fq]) -> Fq {
    let message = message.iter().copied().map(Element::constant);
    chain(message).expect("products of constants need no constraint").value()
}

/// The hash of a message, in a circuit.
pub fn hash_var(message: &[FpVar<Fq>]) -> Result<FpVar<Fq>> {
    chain(message.iter().map(Element::from))?.to_fp_var()
}

fn chain(mut message: impl Iterator<Item = Element>) -> Result<Element> {
    message.try_fold(Element::zero(), |digest, block| {
        let [_, right] = permute([digest, block.clone()])?;
        Ok(&right + &block)
    })
}

fn permute(state: [Element; 2]) -> Result<[Element; 2]> {
    // The matrices are [[2, 1], [1, 2]] for a full round, and [[2, 1], [1, 3]] for a partial one.
    let mix = |[left, right]: [Element; 2], is_full: bool| {
        let sum = &left + &right;
        [&sum + &left, &sum + &(&right * Fq::from(if is_full { 1u8 } else { 2 }))]
    };
    ROUND_CONSTANTS.iter().try_fold(mix(state, true), |mut state, constants| {
        for (x, &constant) in state.iter_mut().zip(constants) {
            let base = &*x + &Element::constant(constant);
            *x = base.square()?.square()?.times(&base)?;
        }
        Ok(mix(state, constants.len() == 2))
    })
}
