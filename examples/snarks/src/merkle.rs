//! A Poseidon Merkle tree, and a circuit that proves membership without revealing the position.

use crate::Result;
use ark_crypto_primitives::sponge::constraints::CryptographicSpongeVar;
use ark_crypto_primitives::sponge::poseidon::constraints::PoseidonSpongeVar;
use ark_crypto_primitives::sponge::poseidon::{
    PoseidonConfig, PoseidonSponge, find_poseidon_ark_and_mds,
};
use ark_crypto_primitives::sponge::{Absorb, CryptographicSponge, FieldBasedCryptographicSponge};
use ark_ff::PrimeField;
use ark_r1cs_std::{fields::fp::FpVar, prelude::*};
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};

/// Poseidon of width 3. The round numbers serve the example: nobody has analysed them for these
/// fields.
fn poseidon<F: PrimeField>() -> PoseidonConfig<F> {
    const FULL: usize = 8;
    const PARTIAL: usize = 57;

    // The S-box x^alpha must be a permutation, so the prime alpha must not divide r - 1.
    let r_minus_1 = (-F::ONE).into_bigint();
    let remainder = |by: u128| {
        r_minus_1.as_ref().iter().rfold(0, |high, &limb| ((high << 64) + u128::from(limb)) % by)
    };
    let is_prime = |n: u128| (2..n).all(|d| !n.is_multiple_of(d));
    let alpha = (5..).find(|&n| is_prime(n) && remainder(n) != 0).expect("primes do not run out");

    let bits = F::MODULUS_BIT_SIZE.into();
    let (constants, matrix) = find_poseidon_ark_and_mds(bits, 2, FULL as u64, PARTIAL as u64, 0);
    PoseidonConfig::new(FULL, PARTIAL, alpha as u64, matrix, constants, 2, 1)
}

/// A tree of fixed depth. The places after the last leaf hold zero, and are not stored.
pub struct Tree<F: PrimeField> {
    hash: PoseidonConfig<F>,
    /// From the leaves up: the stored nodes, and the value of all others.
    levels: Vec<(Vec<F>, F)>,
}

impl<F: PrimeField + Absorb> Tree<F> {
    /// The tree with these leaves and `depth` levels above them.
    pub fn new(leaves: Vec<F>, depth: usize) -> Result<Self> {
        if leaves.len().next_power_of_two().ilog2() as usize > depth {
            return Err(
                format!("a tree of depth {depth} cannot hold {} leaves", leaves.len()).into()
            );
        }
        let mut tree = Self { hash: poseidon(), levels: vec![(leaves, F::ZERO)] };
        for level in 0..depth {
            let (nodes, empty) = &tree.levels[level];
            let parents = nodes.chunks(2).map(|c| tree.parent(c[0], *c.get(1).unwrap_or(empty)));
            tree.levels.push((parents.collect(), tree.parent(*empty, *empty)));
        }
        Ok(tree)
    }

    fn parent(&self, left: F, right: F) -> F {
        let mut sponge = PoseidonSponge::new(&self.hash);
        sponge.absorb(&left);
        sponge.absorb(&right);
        sponge.squeeze_native_field_elements(1)[0]
    }

    /// The claim that the leaf at `index` is in the tree, with its witness.
    pub fn membership(&self, mut index: usize) -> Membership<F> {
        let node = |level: usize, index: usize| {
            let (nodes, empty) = &self.levels[level];
            *nodes.get(index).unwrap_or(empty)
        };
        let depth = self.levels.len() - 1;
        let (root, leaf) = (node(depth, 0), node(0, index));
        let mut path = Vec::new();
        for level in 0..depth {
            path.push((node(level, index ^ 1), index % 2 == 1));
            index /= 2;
        }
        Membership { hash: self.hash.clone(), root, leaf, path }
    }
}

/// The circuit for "this leaf is somewhere under this root".
#[derive(Clone)]
pub struct Membership<F: PrimeField> {
    hash: PoseidonConfig<F>,
    root: F,
    leaf: F,
    /// The witness: at each level the sibling, and whether it is on the left.
    path: Vec<(F, bool)>,
}

impl<F: PrimeField> Membership<F> {
    /// The public inputs: the root, then the leaf.
    pub fn inputs(&self) -> Vec<F> {
        vec![self.root, self.leaf]
    }

    /// The same path for another leaf, which makes the claim false.
    pub fn with_leaf(self, leaf: F) -> Self {
        Self { leaf, ..self }
    }
}

impl<F: PrimeField> ConstraintSynthesizer<F> for Membership<F> {
    fn generate_constraints(
        self,
        cs: ConstraintSystemRef<F>,
    ) -> std::result::Result<(), SynthesisError> {
        let root = FpVar::new_input(cs.clone(), || Ok(self.root))?;
        let mut node = FpVar::new_input(cs.clone(), || Ok(self.leaf))?;
        for (sibling, on_left) in self.path {
            let sibling = FpVar::new_witness(cs.clone(), || Ok(sibling))?;
            let left = Boolean::new_witness(cs.clone(), || Ok(on_left))?.select(&sibling, &node)?;
            let right = &sibling + &node - &left;
            let mut sponge = PoseidonSpongeVar::new(cs.clone(), &self.hash);
            sponge.absorb(&left)?;
            sponge.absorb(&right)?;
            node = sponge.squeeze_field_elements(1)?.remove(0);
        }
        node.enforce_equal(&root)
    }
}
