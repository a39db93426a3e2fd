//! Making proofs.
//!
//! A proof is first made with no blinding, and then randomised, which gives the distribution of
//! Groth's prover (Baghery, Kohlweiss, Siim and Volkhov, 2021). That leaves three sums of his five:
//! `b_g1_query` drops out, and `l_query` and `h_query` go into one.

use crate::integers::{Integer, Integers, Lengths};
use crate::progress::{Callback, Progress, SILENT, Step, part};
use crate::{Error, Proof, ProvingKey, R1cs, VerifyingKey, Witness, verifier};
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup, pairing::Pairing};
use ark_ff::{Field, UniformRand, Zero};
use ark_relations::gr1cs::{ConstraintSynthesizer, SynthesisError};
use ark_serialize::Valid;
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::batch::PreparedBases;
use pairing_core::internal::{Report, Summands, msm, prepare, prepared_msm};
use pairing_core::{Affine, G1Config, G2Config, Group, PairingEngine, Projective};
use std::fmt;
use zeroize::Zeroizing;

/// Makes proofs under one key, and keeps between them what the caller asks for.
pub struct Prover<'a, E: PairingEngine> {
    key: &'a ProvingKey<E>,
    progress: Callback<'a>,
    system: Option<R1cs<E::ScalarField>>,
    bases: Option<Bases<E>>,
}

struct Bases<E: PairingEngine> {
    a: PreparedBases<G1Config<E::Curve>>,
    b: PreparedBases<G2Config<E::Curve>>,
    c: PreparedBases<G1Config<E::Curve>>,
}

impl<'a, E: PairingEngine> Prover<'a, E> {
    /// A prover that keeps nothing, as in `SNARK::prove`.
    pub fn new(key: &'a ProvingKey<E>) -> Self {
        Self { key, progress: SILENT, system: None, bases: None }
    }

    /// Reports every later step to `progress`.
    #[must_use]
    pub fn with_progress(self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress, ..self }
    }

    /// Keeps the matrices of `circuit`, which needs no witness. A later circuit runs just as it
    /// does without them. Its constraints are then compared with these instead of being copied, and
    /// another circuit is refused before any sum is taken.
    ///
    /// # Errors
    /// If the circuit fails, or if the key is forgeable or does not fit its size.
    pub fn with_matrices(
        self,
        circuit: impl ConstraintSynthesizer<E::ScalarField>,
    ) -> Result<Self, Error> {
        verifier::check_points(&self.key.vk)?;
        let system = Step::Synthesis.run(self.progress, |_| R1cs::from_circuit(circuit))?;
        Lengths::of(self.key).domain_of(&system)?;
        Ok(Self { system: Some(system), ..self })
    }

    /// Keeps the key's points as [`PreparedBases`], with at most `budget` bytes of their multiples.
    #[must_use]
    pub fn with_prepared_bases(self, budget: usize) -> Self {
        let ProvingKey { a_query, b_g2_query, l_query, h_query, .. } = self.key;
        let merged = [&l_query[..], h_query].concat();
        let (a, b, c) = (finite_bytes(a_query), finite_bytes(b_g2_query), finite_bytes(&merged));
        let total = a + b + c;
        let share = |bytes: usize| (budget as u128 * bytes as u128 / total.max(1) as u128) as usize;
        let bases = Step::Tables.run(self.progress, |report| Bases {
            a: prepare(a_query, share(a), &part(report, a, total)),
            b: prepare(b_g2_query, share(b), &part(report, b, total)),
            c: prepare(&merged, share(c), &part(report, c, total)),
        });
        Self { bases: Some(bases), ..self }
    }

    /// A zero-knowledge proof, which has been verified.
    ///
    /// # Errors
    /// If the circuit fails, if its witness is false, if it is not the circuit whose matrices are
    /// kept, or if the key is forgeable or is not this circuit's.
    pub fn prove(
        &self,
        circuit: impl ConstraintSynthesizer<E::ScalarField>,
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<Proof<E>, Error> {
        self.prove_with(circuit, rng)
    }

    /// A zero-knowledge proof that `witness` satisfies `system`, which has been verified. It runs no
    /// circuit, so it is the fastest way to prove.
    ///
    /// # Errors
    /// If the witness is false or has other counts than the system, or if the key is forgeable or is
    /// not this system's.
    pub fn prove_witness(
        &self,
        system: &R1cs<E::ScalarField>,
        witness: &Witness<E::ScalarField>,
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<Proof<E>, Error> {
        verifier::check_points(&self.key.vk)?;
        let lengths = Lengths::of(self.key);
        self.proof_of(&Integers::of_witness(system, witness, &lengths, self.progress)?, rng)
    }

    pub(crate) fn prove_with(
        &self,
        circuit: impl ConstraintSynthesizer<E::ScalarField>,
        rng: &mut dyn RngCore,
    ) -> Result<Proof<E>, Error> {
        verifier::check_points(&self.key.vk)?;
        let lengths = Lengths::of(self.key);
        let integers =
            Integers::with_system(circuit, self.system.as_ref(), &lengths, self.progress)?;
        self.proof_of(&integers, rng)
    }

    fn proof_of(
        &self,
        integers: &Integers<E::ScalarField>,
        rng: &mut dyn RngCore,
    ) -> Result<Proof<E>, Error> {
        let sums = self.sums(integers.of_variables(), integers.of_merged());
        randomised(&self.key.vk, &integers.inputs, sums, rng)
    }

    /// The three sums, from an integer for each point of `a_query`, and of `l_query` and `h_query`.
    pub(crate) fn sums(
        &self,
        of_variables: &[Integer<E::ScalarField>],
        of_merged: &[Integer<E::ScalarField>],
    ) -> Sums<E> {
        let (key, bases) = (self.key, self.bases.as_ref());
        let [a, c] = Step::G1.run(self.progress, |report| {
            let total = of_variables.len() + of_merged.len();
            [
                ([&key.a_query[..], &[]], bases.map(|bases| &bases.a), of_variables),
                ([&key.l_query[..], &key.h_query], bases.map(|bases| &bases.c), of_merged),
            ]
            .map(|(lists, prepared, integers)| {
                sum(lists, prepared, integers, &part(report, integers.len(), total))
            })
        });
        let b = Step::G2.run(self.progress, |report| {
            sum([&key.b_g2_query, &[]], bases.map(|bases| &bases.b), of_variables, report)
        });
        (a, b, c)
    }
}

/// A proof's three points, before `alpha`, `beta` and the blinding.
pub type Sums<E> = (<E as Pairing>::G1, <E as Pairing>::G2, <E as Pairing>::G1);

/// The proof with these sums, which has been verified.
///
/// Groth's blinding makes `A` and `B` uniform and independent, and the verifier's equation then fixes
/// `C`. So does `(A / r, r (B + s delta), C + s A)`, whatever `B` is, if `A` generates G1.
///
/// # Errors
/// If it is invalid.
pub fn randomised<E: PairingEngine>(
    key: &VerifyingKey<E>,
    inputs: &[E::ScalarField],
    (a, b, c): Sums<E>,
    rng: &mut dyn RngCore,
) -> Result<Proof<E>, Error> {
    let (mut a, mut b) = (a + key.alpha_g1, b + key.beta_g2);
    // A key's maker can arrange either of these cases for one witness, so no proof may show them.
    if a.check().is_err() || b.check().is_err() || c.check().is_err() {
        // Blinding would clear a part of small order now and then, and could leave `A = O`.
        return Err(Error::KeyMismatch);
    } else if a.is_zero() {
        // No multiple hides the identity. This pair has the same pairing, which is 1.
        (a, b) = (E::G1::generator(), E::G2::zero());
    }
    let blinding = Zeroizing::new([(); 2].map(|()| E::ScalarField::rand(rng)));
    let [r, s] = &*blinding;
    let proof = Proof {
        a: (a * r.inverse().ok_or(SynthesisError::DivisionByZero)?).into_affine(),
        b: ((b + key.delta_g2 * s) * r).into_affine(),
        c: (c + a * s).into_affine(),
    };
    verifier::verify_unprepared(key, &proof, inputs)?.then_some(proof).ok_or(Error::KeyMismatch)
}

impl<E: PairingEngine> fmt::Debug for Prover<'_, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Prover");
        fields.field("matrices", &self.system.is_some()).field("bases", &self.bases.is_some());
        fields.finish_non_exhaustive()
    }
}

fn finite_bytes<G: Group>(points: &[Affine<G>]) -> usize {
    points.iter().filter(|point| !point.is_zero()).map(size_of_val).sum()
}

/// The MSM over two lists, one after the other.
fn sum<G: Group>(
    [first, second]: [&[Affine<G>]; 2],
    prepared: Option<&PreparedBases<G>>,
    integers: &[Integer<G::ScalarField>],
    report: Report<'_>,
) -> Projective<G> {
    if let Some(bases) = prepared {
        return prepared_msm(bases, &|i| integers[i], report);
    }
    let term = &|i: usize| (*first.get(i).unwrap_or_else(|| &second[i - first.len()]), integers[i]);
    let bytes = size_of_val(first) + size_of_val(second) + size_of_val(integers);
    msm(Summands { count: integers.len(), bytes, term, in_subgroup: true }, report)
}
