//! Making proofs.
//!
//! A proof is first made with no blinding, and then randomised, which gives the distribution of
//! Groth's prover (Baghery, Kohlweiss, Siim and Volkhov, 2021). That leaves three sums of his five:
//! `b_g1_query` drops out, and `l_query` and `h_query` go into one.

use crate::blinding::{Sums, randomised};
use crate::integers::{Integer, Integers, Lengths, check_length};
use crate::progress::{Callback, Progress, SILENT, Step, part};
use crate::read::read_for_proofs;
use crate::{Error, Proof, ProvingKey, R1cs, VerifyingKey, Witness, verifying};
use ark_ec::AffineRepr;
use ark_relations::gr1cs::ConstraintSynthesizer;
use ark_serialize::{Compress, Valid};
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::batch::PreparedBases;
use pairing_core::internal::{Report, Summands, msm, prepare, prepared_msm};
use pairing_core::{Affine, G1Config, G2Config, Group, PairingEngine, Projective};
use std::{borrow::Cow, fmt, fs::File, path::Path};

/// Makes proofs under one key, and keeps between them what the caller asks for.
pub struct Prover<'a, E: PairingEngine> {
    /// An owned key came from [`open`](Self::open), so its lists may stray from their subgroups.
    key: Cow<'a, ProvingKey<E>>,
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
        Self { key: Cow::Borrowed(key), progress: SILENT, system: None, bases: None }
    }

    /// A prover for the key in a file, as ark-serialize wrote it. This is the fastest way from a file
    /// to a proof, above all with `Compress::No`.
    ///
    /// The points of the key's long lists are tested for their curves, and not for their subgroups.
    /// Each proof's sums are projected instead, so whatever lies outside a subgroup has no effect.
    ///
    /// # Errors
    /// [`Error::Open`], and those of [`read_proving_key`](crate::read_proving_key).
    pub fn open(path: impl AsRef<Path>, compress: Compress) -> Result<Self, Error> {
        Self::open_with_progress(path, compress, SILENT)
    }

    /// [`open`](Self::open), which reports a step for each list, and every later step too.
    ///
    /// # Errors
    /// The same.
    pub fn open_with_progress(
        path: impl AsRef<Path>,
        compress: Compress,
        progress: &'a (dyn Fn(Progress) + Sync),
    ) -> Result<Self, Error> {
        let path = path.as_ref();
        let mut file =
            File::open(path).map_err(|cause| Error::Open { path: path.into(), cause })?;
        let key = Cow::Owned(read_for_proofs(&mut file, compress, progress)?);
        Ok(Self { key, progress, system: None, bases: None })
    }

    /// The key that verifies its proofs.
    pub fn verifying_key(&self) -> &VerifyingKey<E> {
        &self.key.vk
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
        verifying::check_points(&self.key.vk)?;
        let system = Step::Synthesis.run(self.progress, |_| R1cs::from_circuit(circuit))?;
        Lengths::of(&self.key).domain_of(&system)?;
        Ok(Self { system: Some(system), ..self })
    }

    /// Keeps the key's points as [`PreparedBases`], with at most `budget` bytes of their multiples.
    /// An [opened](Self::open) key with a point outside its subgroup stays as it is.
    #[must_use]
    pub fn with_prepared_bases(self, budget: usize) -> Self {
        let ProvingKey { a_query, b_g2_query, l_query, h_query, .. } = &*self.key;
        // The tables' doublings would fail on a point of order 2.
        let are_in_subgroups = || {
            Valid::batch_check(a_query.iter().chain(l_query).chain(h_query)).is_ok()
                && Valid::batch_check(b_g2_query.iter()).is_ok()
        };
        if matches!(self.key, Cow::Owned(_)) && !are_in_subgroups() {
            return self;
        }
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
        verifying::check_points(&self.key.vk)?;
        let lengths = Lengths::of(&self.key);
        let integers =
            Integers::with_system(circuit, self.system.as_ref(), &lengths, self.progress)?;
        self.proof_of(&integers, rng)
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
        verifying::check_points(&self.key.vk)?;
        let lengths = Lengths::of(&self.key);
        self.proof_of(&Integers::of_witness(system, witness, &lengths, self.progress)?, rng)
    }

    pub(crate) fn proof_of(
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
        let (key, bases) = (&*self.key, self.bases.as_ref());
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

    /// The sum that only Groth's own blinding needs.
    pub(crate) fn sum_of_b_in_g1(
        &self,
        of_variables: &[Integer<E::ScalarField>],
    ) -> Result<E::G1, Error> {
        check_length("b_g1_query", self.key.b_g1_query.len(), of_variables.len())?;
        Ok(sum([&self.key.b_g1_query, &[]], None, of_variables, &|_| ()))
    }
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

/// The MSM over two lists, one after the other. Points outside the subgroup change only the part of
/// the sum that lies outside it, since the endomorphism keeps the two parts apart.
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
    // Points take more room in the lanes' form. Half as much again saves the MSM a second pass, and
    // is still less memory than the key's.
    let bytes = (size_of_val(first) + size_of_val(second) + size_of_val(integers)) / 2 * 3;
    msm(Summands { count: integers.len(), bytes, term, in_subgroup: true }, report)
}
