//! Verifies any number of claims, with any number of public inputs, in bounded memory.
//!
//! An [`Accumulator`] keeps every pair that it is given. So it gets the claims a block at a time,
//! and never their inputs, which are weighted where the caller keeps them.

use super::accumulator::{SharedPair, Weighted};
use super::{Accumulator, Equation};
use crate::batch::all_valid;
use crate::pairing::PairingEngine;
use alloc::{vec, vec::Vec};
use ark_ec::{VariableBaseMSM, pairing::Pairing};
use ark_ff::AdditiveGroup;
use ark_std::rand::{CryptoRng, RngCore};
use core::fmt;

/// The pair `e(sum x_j bases_j, partner)` of each claim's first equation, for its inputs `x`.
pub struct PublicInputs<'a, E: PairingEngine> {
    /// A point for each input.
    pub bases: &'a [E::G1Affine],
    /// The point that their sum is paired with.
    pub partner: &'a E::G2Prepared,
    /// The inputs of the claim with an index. Unless there is one for each base, the claim is false.
    pub of_claim: &'a dyn Fn(usize) -> &'a [E::ScalarField],
}

/// A batch of proofs of any kind, each as its pairing equations.
pub struct Claims<'a, E: PairingEngine> {
    /// The number of claims.
    pub count: usize,
    /// The equations of the claim with an index. A claim with none, or with one that has no pairs, is
    /// false.
    pub equations: &'a dyn Fn(usize) -> Vec<Equation<E>>,
    /// The points of that claim that may lie outside their subgroups, and so must be tested.
    pub untested: Option<&'a dyn Fn(usize) -> Untested<E>>,
    /// One more pair for each claim's first equation.
    pub inputs: Option<PublicInputs<'a, E>>,
}

/// Points of G1, and of G2.
type Untested<E> = (Vec<<E as Pairing>::G1Affine>, Vec<<E as Pairing>::G2Affine>);

/// Why a batch of [`Claims`] was not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FalseClaims {
    /// The batch has no claims, so it proves nothing.
    EmptyBatch,
    /// The claims with these indices are false. They are in ascending order.
    At(Vec<usize>),
}

impl fmt::Display for FalseClaims {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyBatch => f.write_str("the batch has no claims"),
            Self::At(indices) => write!(f, "the claims at {indices:?} are false"),
        }
    }
}

impl core::error::Error for FalseClaims {}

impl<E: PairingEngine> Claims<'_, E> {
    /// Verifies every claim, in at most 16 MiB. The conditions and the odds are those of
    /// [`Accumulator`].
    ///
    /// # Errors
    /// If there are no claims, or if any is false.
    pub fn verify(&self, rng: &mut (impl RngCore + CryptoRng)) -> Result<(), FalseClaims> {
        const BLOCK_BYTES: usize = 6 << 20;
        // The accumulator's maps, lists and sums hold each value about four times.
        let pair_bytes = 4 * size_of::<(E::ScalarField, E::G1Affine, E::G2Affine)>();

        if self.count == 0 {
            return Err(FalseClaims::EmptyBatch);
        }
        let outside = self.outside_subgroups();
        let mut claims = (0..self.count).filter(|claim| outside.binary_search(claim).is_err());
        let (mut found, mut is_last) = (outside.clone(), false);
        while !is_last {
            let (mut block, mut bytes) =
                (Block { batch: Accumulator::new(), claims: Vec::new() }, 0);
            while bytes < BLOCK_BYTES
                && let Some(claim) = claims.next()
            {
                let equations = (self.equations)(claim);
                if equations.is_empty()
                    || equations.iter().any(|equation| equation.pairs.is_empty())
                    || self.inputs.as_ref().is_some_and(|inputs| !inputs.fit(claim))
                {
                    found.push(claim);
                    continue;
                }
                for equation in equations {
                    bytes += equation.pairs.len() * pair_bytes;
                    block.batch.push(equation);
                    block.claims.push(claim);
                }
            }
            is_last = bytes < BLOCK_BYTES;
            if !block.batch.is_empty() {
                found.extend(block.false_claims(self.inputs.as_ref(), rng));
            }
        }
        found.sort_unstable();
        found.dedup();
        if found.is_empty() { Ok(()) } else { Err(FalseClaims::At(found)) }
    }

    /// The claims that have a point outside its subgroup, in ascending order.
    fn outside_subgroups(&self) -> Vec<usize> {
        /// The points that are tested together stay within the limit of memory.
        const TESTED_BYTES: usize = 2 << 20;

        let Some(untested) = self.untested else { return Vec::new() };
        let are_valid =
            |(g1, g2): &Untested<E>| all_valid(&mut g1.iter()) && all_valid(&mut g2.iter());
        let (mut found, mut start, mut points) = (Vec::new(), 0, (Vec::new(), Vec::new()));
        for claim in 0..self.count {
            let (g1, g2) = untested(claim);
            points.0.extend(g1);
            points.1.extend(g2);
            let bytes = size_of_val(&points.0[..]) + size_of_val(&points.1[..]);
            if bytes >= TESTED_BYTES || claim + 1 == self.count {
                if !are_valid(&core::mem::take(&mut points)) {
                    found.extend((start..=claim).filter(|&claim| !are_valid(&untested(claim))));
                }
                start = claim + 1;
            }
        }
        found
    }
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
    fn fit(&self, claim: usize) -> bool {
        (self.of_claim)(claim).len() == self.bases.len()
    }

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
