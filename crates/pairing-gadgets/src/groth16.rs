//! The verifier of a Groth16 proof.

use crate::element::Element;
use crate::key::enforce_unforgeable;
use crate::scalar::{assignment, sum};
use crate::{Error, G1Var, G2Var, Result, ScalarVar, System};
use crate::{coordinates, enforce_pairing_product, poseidon2};
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::prelude::{AllocVar, AllocationMode, Boolean};
use ark_relations::gr1cs::Namespace;
use bls12_377::{Bls12_377, Fq, G1Affine, G2Affine};
use std::borrow::Borrow;

/// ark-groth16's proof, on BLS12-377.
pub type Proof = ark_groth16::Proof<Bls12_377>;
/// ark-groth16's verifying key, on BLS12-377.
pub type VerifyingKey = ark_groth16::VerifyingKey<Bls12_377>;

/// A proof. `AllocVar` proves that its points are in their subgroups.
#[derive(Clone, Debug)]
pub struct ProofVar {
    /// The point `A`.
    pub a: G1Var,
    /// The point `B`.
    pub b: G2Var,
    /// The point `C`.
    pub c: G1Var,
}

impl AllocVar<Proof, Fq> for ProofVar {
    fn new_variable<T: Borrow<Proof>>(
        cs: impl Into<Namespace<Fq>>,
        value: impl FnOnce() -> Result<T>,
        mode: AllocationMode,
    ) -> Result<Self> {
        let namespace = cs.into();
        let cs = namespace.cs();
        let proof: Proof = assignment(&cs, value, mode)?;
        Ok(Self {
            a: G1Var::new_variable(cs.clone(), || Ok(proof.a), mode)?,
            b: G2Var::new_variable(cs.clone(), || Ok(proof.b), mode)?,
            c: G1Var::new_variable(cs, || Ok(proof.c), mode)?,
        })
    }
}

/// A verifying key, which may check any number of proofs.
///
/// A prover who may choose the key can prove anything, so each constructor binds it, except the one
/// that says `unbound`. All refuse a key with a point outside its subgroup, with the identity as
/// alpha, beta, gamma or delta, or with two of beta, gamma and delta equal or opposite. For a constant
/// that is an [`Error`], and for a variable an unsatisfied constraint.
#[derive(Clone, Debug)]
pub struct VerifyingKeyVar {
    alpha: G1Var,
    /// Beta, gamma and delta.
    g2: [G2Var; 3],
    /// The constant term of the inputs' sum, and then a base for each input.
    bases: Vec<G1Var>,
    /// For each input, 1 if the chosen key takes fewer inputs than that, and otherwise 0.
    unused: Vec<Element>,
}

fn g2_points(key: &VerifyingKey) -> [G2Affine; 3] {
    [key.beta_g2, key.gamma_g2, key.delta_g2]
}

/// A key as the public inputs of [`VerifyingKeyVar::new_input`]: the [`coordinates`] of alpha, beta,
/// gamma, delta, and the inputs' points.
pub fn key_coordinates(key: &VerifyingKey) -> Vec<Fq> {
    let g2 = g2_points(key);
    let rest = g2.iter().flat_map(coordinates).chain(key.gamma_abc_g1.iter().flat_map(coordinates));
    coordinates(&key.alpha_g1).into_iter().chain(rest).collect()
}

/// The [`poseidon2`] hash of the number of a key's coordinates, and then of [them](key_coordinates).
pub fn key_digest(key: &VerifyingKey) -> Fq {
    let coordinates = key_coordinates(key);
    poseidon2::hash(&[vec![Fq::from(coordinates.len() as u64)], coordinates].concat())
}

impl VerifyingKeyVar {
    /// A key that is built into the circuit. It gives the smallest verifier.
    pub fn constant(key: &VerifyingKey) -> Result<Self, Error> {
        if key.gamma_abc_g1.is_empty() {
            return Err(Error::EmptyKey);
        }
        Self::allocate(&System::None, key, AllocationMode::Constant)
    }

    /// The one of these constant keys whose choice is true. Enforces that exactly one is.
    ///
    /// The keys may take different numbers of inputs. [`enforce_proof`](Self::enforce_proof) then takes
    /// as many as the longest, and enforces that those past [`input_count`](Self::input_count) are zero.
    pub fn one_of(keys: &[VerifyingKey], choices: &[Boolean<Fq>]) -> Result<Self, Error> {
        if keys.is_empty() || keys.len() != choices.len() {
            return Err(Error::ChoiceCount { choices: choices.len(), keys: keys.len() });
        }
        keys.iter().try_for_each(|key| Self::constant(key).map(drop))?;
        let choices: Vec<Element> = choices.iter().map(Element::from).collect();
        {
            section!("one key is chosen");
            sum(&choices).enforce_equal(&Element::one())?;
        }
        let g1 = |point: &dyn Fn(&VerifyingKey) -> G1Affine| {
            G1Var::one_of(&choices, &keys.iter().map(point).collect::<Vec<_>>())
        };
        let g2 = |i: usize| {
            let points: Vec<G2Affine> = keys.iter().map(|key| g2_points(key)[i]).collect();
            G2Var::one_of_with_lines(&choices, &points)
        };
        let base = |i: usize| g1(&|key| key.gamma_abc_g1.get(i).copied().unwrap_or_default());
        let unused = |i: usize| {
            let lacks_it = keys.iter().map(|key| Fq::from(key.gamma_abc_g1.len() <= i));
            Element::weighted_sum(lacks_it.zip(&choices))
        };
        let longest = keys.iter().map(|key| key.gamma_abc_g1.len()).max().unwrap_or_default();
        Ok(Self {
            alpha: g1(&|key| key.alpha_g1),
            g2: [g2(0)?, g2(1)?, g2(2)?],
            bases: (0..longest).map(base).collect(),
            unused: (1..longest).map(unused).collect(),
        })
    }

    /// A witness key for so many inputs. Enforces that its [`key_digest`] is `digest`, which should be a
    /// public input or follow from one.
    pub fn with_digest<T: Borrow<VerifyingKey>>(
        cs: impl Into<Namespace<Fq>>,
        digest: &FpVar<Fq>,
        inputs: usize,
        value: impl FnOnce() -> Result<T>,
    ) -> Result<Self, Error> {
        let namespace = cs.into();
        let key = Self::new_unbound_witness(namespace.cs(), inputs, value)?;
        let coordinates = key.coordinates()?;
        let length = FpVar::Constant(Fq::from(coordinates.len() as u64));
        let hash = poseidon2::hash_var(&[vec![length], coordinates].concat())?;
        section!("the key has its digest");
        Element::from(&hash).enforce_equal(&digest.into())?;
        Ok(key)
    }

    /// A key for so many inputs, whose [coordinates](key_coordinates) are public inputs.
    pub fn new_input<T: Borrow<VerifyingKey>>(
        cs: impl Into<Namespace<Fq>>,
        inputs: usize,
        value: impl FnOnce() -> Result<T>,
    ) -> Result<Self, Error> {
        Self::variable(cs.into(), inputs, value, AllocationMode::Input)
    }

    /// A witness key for so many inputs. It proves nothing until the caller binds its
    /// [`coordinates`](Self::coordinates), for instance by a hash of their own.
    pub fn new_unbound_witness<T: Borrow<VerifyingKey>>(
        cs: impl Into<Namespace<Fq>>,
        inputs: usize,
        value: impl FnOnce() -> Result<T>,
    ) -> Result<Self, Error> {
        Self::variable(cs.into(), inputs, value, AllocationMode::Witness)
    }

    fn variable<T: Borrow<VerifyingKey>>(
        namespace: Namespace<Fq>,
        inputs: usize,
        value: impl FnOnce() -> Result<T>,
        mode: AllocationMode,
    ) -> Result<Self, Error> {
        let cs = namespace.cs();
        let mut key: VerifyingKey = assignment(&cs, value, mode)?;
        if cs.is_in_setup_mode() {
            key.gamma_abc_g1.resize(inputs + 1, G1Affine::identity());
        }
        match key.gamma_abc_g1.len().checked_sub(1) {
            None => Err(Error::EmptyKey),
            Some(expected) if expected != inputs => {
                Err(Error::InputCount { found: inputs, expected })
            }
            Some(_) => Self::allocate(&cs, &key, mode),
        }
    }

    fn allocate(cs: &System, key: &VerifyingKey, mode: AllocationMode) -> Result<Self, Error> {
        let g1 = |point: &G1Affine| G1Var::new_variable(cs.clone(), || Ok(point), mode);
        let g2 = |point: G2Affine| G2Var::new_variable(cs.clone(), || Ok(point), mode);
        let points = || {
            Ok(Self {
                alpha: g1(&key.alpha_g1)?,
                g2: [g2(key.beta_g2)?, g2(key.gamma_g2)?, g2(key.delta_g2)?],
                bases: key.gamma_abc_g1.iter().map(g1).collect::<Result<_>>()?,
                unused: vec![Element::zero(); key.gamma_abc_g1.len() - 1],
            })
        };
        let key = points().map_err(Error::of_key_point)?;
        let [beta, gamma, delta] = &key.g2;
        let g2 = [("beta", beta), ("gamma", gamma), ("delta", delta)];
        enforce_unforgeable(("alpha", &key.alpha), &g2)?;
        Ok(key)
    }

    /// The key's [coordinates](key_coordinates). Under [`one_of`](Self::one_of), a key with fewer
    /// inputs than the longest is followed by zeros.
    pub fn coordinates(&self) -> Result<Vec<FpVar<Fq>>> {
        let rest =
            self.g2.iter().map(G2Var::coordinates).chain(self.bases.iter().map(G1Var::coordinates));
        Ok([self.alpha.coordinates()].into_iter().chain(rest).collect::<Result<Vec<_>>>()?.concat())
    }

    /// The number of public inputs that the key takes. It costs no constraint.
    pub fn input_count(&self) -> Result<FpVar<Fq>> {
        (&Element::constant(Fq::from(self.unused.len() as u64)) - &sum(&self.unused)).to_fp_var()
    }

    /// Enforces that `proof` is valid for these public inputs. Every valid proof satisfies it.
    ///
    /// # Errors
    /// If the number of inputs is not the key's.
    pub fn enforce_proof(&self, proof: &ProofVar, inputs: &[ScalarVar]) -> Result<(), Error> {
        if inputs.len() != self.unused.len() {
            return Err(Error::InputCount { found: inputs.len(), expected: self.unused.len() });
        }
        let mut inputs_sum = self.bases[0].clone();
        for ((input, base), unused) in inputs.iter().zip(&self.bases[1..]).zip(&self.unused) {
            inputs_sum = inputs_sum.plus(&base.times(input)?)?;
            section!("an unused input is zero");
            input.integer().scaled(unused)?.enforce_equal(&Element::zero())?;
        }
        let [beta, gamma, delta] = &self.g2;
        let minus_a = proof.a.negated();
        let pairs =
            [(&minus_a, &proof.b), (&inputs_sum, gamma), (&proof.c, delta), (&self.alpha, beta)];
        Ok(enforce_pairing_product(&pairs)?)
    }
}
