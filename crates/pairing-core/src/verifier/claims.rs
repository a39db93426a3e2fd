//! Verifies any number of claims, with any number of public inputs, in bounded memory.
//!
//! An [`Accumulator`] keeps every pair that it is given. So it gets the claims a block at a time,
//! and never their inputs, which are weighted where the caller keeps them.

use super::accumulator::{SharedPair, Weighted};
use super::{Accumulator, Equation};
use crate::pairing::PairingEngine;
use alloc::{vec, vec::Vec};
use ark_ec::VariableBaseMSM;
use ark_ff::AdditiveGroup;
use ark_std::rand::{CryptoRng, RngCore};

/// The points of so many claims can be tested for membership together within the same memory.
pub const CLAIMS_PER_MEMBERSHIP_TEST: usize = 1 << 12;

/// The pair `e(sum x_j bases_j, partner)` of each claim's first equation, for its inputs `x`.
pub struct PublicInputs<'a, E: PairingEngine> {
    /// A point for each input.
    pub bases: &'a [E::G1Affine],
    /// The point that their sum is paired with.
    pub partner: &'a E::G2Prepared,
    /// The inputs of the claim with an index. There must be one for each base.
    pub of_claim: &'a dyn Fn(usize) -> &'a [E::ScalarField],
}

/// The indices of the false ones among `count` claims, in ascending order.
///
/// `equations` gives those of the claim with an index, each with at least one pair, or `None` if the
/// claim is known to be false. The conditions and the odds are those of [`Accumulator`].
pub fn false_claims<E: PairingEngine>(
    count: usize,
    equations: &dyn Fn(usize) -> Option<Vec<Equation<E>>>,
    inputs: Option<PublicInputs<'_, E>>,
    rng: &mut (impl RngCore + CryptoRng),
) -> Vec<usize> {
    const BLOCK_BYTES: usize = 6 << 20;
    // The accumulator's maps, lists and sums hold each value about four times.
    let pair_bytes = 4 * size_of::<(E::ScalarField, E::G1Affine, E::G2Affine)>();

    let (mut claims, mut found) = (0..count, Vec::new());
    while !claims.is_empty() {
        let (mut block, mut bytes) = (Block { batch: Accumulator::new(), claims: Vec::new() }, 0);
        while bytes < BLOCK_BYTES
            && let Some(claim) = claims.next()
        {
            let Some(equations) = equations(claim) else {
                found.push(claim);
                continue;
            };
            for equation in equations {
                bytes += equation.pairs.len() * pair_bytes;
                block.batch.push(equation);
                block.claims.push(claim);
            }
        }
        if !block.batch.is_empty() {
            found.extend(block.false_claims(inputs.as_ref(), rng));
        }
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// Claims that share one final exponentiation.
struct Block<E: PairingEngine> {
    batch: Accumulator<E>,
    /// The claim of each equation.
    claims: Vec<usize>,
}

impl<E: PairingEngine> Block<E> {
    /// A claim is named once for each of its false equations.
    fn false_claims(
        self,
        inputs: Option<&PublicInputs<'_, E>>,
        rng: &mut dyn RngCore,
    ) -> Vec<usize> {
        let Self { mut batch, claims } = self;
        let is_first = |equation: usize| equation == 0 || claims[equation - 1] != claims[equation];
        let sum = |group: &[Weighted<E>]| {
            let firsts = group.iter().filter(|(equation, _)| is_first(*equation));
            let weighted: Vec<_> = firsts.map(|&(i, weight)| (claims[i], weight)).collect();
            inputs.map_or(E::G1::ZERO, |inputs| inputs.weighted_sum(&weighted))
        };
        let shared = inputs.map(|inputs| SharedPair { g2: batch.keep(inputs.partner), g1: &sum });
        if batch.verify_with(shared.as_ref(), rng).is_ok() {
            return Vec::new();
        }
        let equations = batch.false_equations_with(shared.as_ref(), rng);
        equations.expect("every equation has pairs").into_iter().map(|i| claims[i]).collect()
    }
}

impl<E: PairingEngine> PublicInputs<'_, E> {
    /// The weights go onto the inputs, so that each base is multiplied once for all these claims.
    fn weighted_sum(&self, claims: &[Weighted<E>]) -> E::G1 {
        // An MSM's terms and buckets take several times the memory of its bases.
        let bases_per_msm = (384 << 10) / size_of::<E::G1Affine>();

        let part = |(bases, start): (&[E::G1Affine], usize)| {
            let mut scalars = vec![E::ScalarField::ZERO; bases.len()];
            for &(claim, weight) in claims {
                let inputs = &(self.of_claim)(claim)[start..][..bases.len()];
                scalars.iter_mut().zip(inputs).for_each(|(sum, input)| *sum += weight * input);
            }
            E::G1::msm_unchecked(bases, &scalars)
        };
        self.bases.chunks(bases_per_msm).zip((0..).step_by(bases_per_msm)).map(part).sum()
    }
}
