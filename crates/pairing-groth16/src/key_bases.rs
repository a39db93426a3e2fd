//! A proof's three sums, over points that may be kept anywhere.
//!
//! A proof is first made with no blinding, and then randomised, which gives the distribution of
//! Groth's prover (Baghery, Kohlweiss, Siim and Volkhov, 2021). That leaves three sums of his five:
//! `b_g1_query` drops out, and `l_query` and `h_query` go into one.

use crate::blinding::{Sums, randomised};
use crate::scalars::{Layout, MsmScalars};
use crate::{Error, Proof, R1cs, Reduction, VerifyingKey, Witness, verifying};
use ark_relations::gr1cs::ConstraintSynthesizer;
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::batch::{Bases, SumError};
use pairing_core::progress::{Callback, Step, part};
use pairing_core::{G1Config, G2Config, PairingEngine};

/// The lengths of the lists of a key that a proof sums over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "they have the names of the lists")]
pub struct KeyLengths {
    pub a_query: usize,
    pub b_g2_query: usize,
    pub h_query: usize,
    pub l_query: usize,
}

/// A proving key whose long lists are any [`Bases`]: in memory, on a cluster or on another device.
/// [`Prover`](crate::Prover) is simpler for a key in memory.
#[derive(Clone, Copy)]
pub struct KeyBases<'a, E: PairingEngine> {
    /// The verifying key.
    pub vk: &'a VerifyingKey<E>,
    /// What the points of `h_query` stand for.
    pub reduction: Reduction<E::ScalarField>,
    /// The list `a_query`.
    pub a: &'a dyn Bases<G1Config<E::Curve>>,
    /// The list `b_g2_query`. Each proof gives it the same integers as `a`, after that.
    pub b: &'a dyn Bases<G2Config<E::Curve>>,
    /// The list `l_query`, and then `h_query`.
    pub l_and_h: &'a dyn Bases<G1Config<E::Curve>>,
    /// The length of `l_query`.
    pub l_length: usize,
    /// Takes the reports of each step.
    pub progress: Callback<'a>,
}

impl<E: PairingEngine> KeyBases<'_, E> {
    /// A zero-knowledge proof, which has been verified.
    ///
    /// # Errors
    /// As [`Prover::prove`](crate::Prover::prove), or [`Error::Sum`] if the bases fail.
    pub fn prove(
        &self,
        circuit: impl ConstraintSynthesizer<E::ScalarField>,
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<Proof<E>, Error> {
        self.prove_circuit(circuit, None, rng)
    }

    /// A zero-knowledge proof that `witness` satisfies `system`, which has been verified.
    ///
    /// # Errors
    /// As [`Prover::prove_witness`](crate::Prover::prove_witness), or [`Error::Sum`] if the bases fail.
    pub fn prove_witness(
        &self,
        system: &R1cs<E::ScalarField>,
        witness: &Witness<E::ScalarField>,
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<Proof<E>, Error> {
        let scalars = MsmScalars::of_witness(system, witness, &self.layout()?, self.progress)?;
        match self.proof_of(&scalars, rng) {
            Err(Error::KeyMismatch) if !system.has_products => Err(Error::Unproven),
            other => other,
        }
    }

    /// `system` is the circuit's matrices, if they were kept.
    pub(crate) fn prove_circuit(
        &self,
        circuit: impl ConstraintSynthesizer<E::ScalarField>,
        system: Option<&R1cs<E::ScalarField>>,
        rng: &mut dyn RngCore,
    ) -> Result<Proof<E>, Error> {
        let scalars = MsmScalars::of_circuit(circuit, system, &self.layout()?, self.progress)?;
        self.proof_of(&scalars, rng)
    }

    /// What a circuit must fit. No proof is begun under a forgeable key.
    pub(crate) fn layout(&self) -> Result<Layout<E::ScalarField>, Error> {
        verifying::check_points(self.vk)?;
        let lengths = KeyLengths {
            a_query: self.a.count(),
            b_g2_query: self.b.count(),
            h_query: self.l_and_h.count().saturating_sub(self.l_length),
            l_query: self.l_length,
        };
        Ok(Layout { instances: self.vk.gamma_abc_g1.len(), lengths, reduction: self.reduction })
    }

    pub(crate) fn proof_of(
        &self,
        scalars: &MsmScalars<E::ScalarField>,
        rng: &mut dyn RngCore,
    ) -> Result<Proof<E>, Error> {
        randomised(self.vk, &scalars.inputs, self.sums(scalars)?, rng)
    }

    /// Points outside a subgroup change only the part of a sum that lies outside it, since the
    /// endomorphism keeps the two parts apart.
    pub(crate) fn sums(&self, scalars: &MsmScalars<E::ScalarField>) -> Result<Sums<E>, SumError> {
        let (of_variables, of_l_and_h) = (scalars.of_variables(), scalars.of_l_and_h());
        let (a, c) = Step::G1.run(self.progress, |report| {
            let total = of_variables.len() + of_l_and_h.len();
            let sum = |bases: &dyn Bases<_>, integers: &[_]| {
                bases.sum_of_integers(integers, &part(report, integers.len(), total))
            };
            Ok::<_, SumError>((sum(self.a, of_variables)?, sum(self.l_and_h, of_l_and_h)?))
        })?;
        let b =
            Step::G2.run(self.progress, |report| self.b.sum_of_integers(of_variables, report))?;
        Ok((a, b, c))
    }
}
