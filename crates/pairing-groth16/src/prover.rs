//! Making proofs.
//!
//! A proof is first made with no blinding, and then randomised, which gives the distribution of
//! Groth's prover (Baghery, Kohlweiss, Siim and Volkhov, 2021). That leaves three sums of his five:
//! `b_g1_query` drops out, and `l_query` and `h_query` go into one.

use crate::progress::{Callback, Progress, SILENT, Step, part};
use crate::system::{System, synthesize};
use crate::{Error, Proof, ProvingKey, domain, verifier};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, Field, PrimeField, UniformRand, Zero};
use ark_poly::EvaluationDomain;
use ark_relations::gr1cs::{
    ConstraintSynthesizer, ConstraintSystem, SynthesisError, SynthesisMode,
};
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::batch::PreparedBases;
use pairing_core::internal::{Report, Summands, msm, prepare, prepared_msm, update_chunks};
use pairing_core::{Affine, G1Config, G2Config, Group, PairingEngine, Projective};
use std::fmt;
use zeroize::Zeroizing;

type Integer<F> = <F as PrimeField>::BigInt;

/// Makes proofs under one key, and keeps between them what the caller asks for.
pub struct Prover<'a, E: PairingEngine> {
    key: &'a ProvingKey<E>,
    progress: Callback<'a>,
    system: Option<System<E::ScalarField>>,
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

    /// Keeps the matrices of `circuit`, which needs no witness. A proof then runs its circuit only
    /// for the values, and is a proof of this one.
    ///
    /// # Errors
    /// If the circuit fails, or if the key does not fit its size.
    pub fn with_matrices(
        self,
        circuit: impl ConstraintSynthesizer<E::ScalarField>,
    ) -> Result<Self, Error> {
        let system = Step::Synthesis
            .run(self.progress, |_| System::new(&synthesize(circuit, SynthesisMode::Setup)?))?;
        self.domain_of(&system)?;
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
    /// If the circuit fails, if its witness is false, or if the key is not this circuit's.
    pub fn prove(
        &self,
        circuit: impl ConstraintSynthesizer<E::ScalarField>,
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<Proof<E>, Error> {
        self.prove_with(circuit, rng)
    }

    pub(crate) fn prove_with(
        &self,
        circuit: impl ConstraintSynthesizer<E::ScalarField>,
        rng: &mut dyn RngCore,
    ) -> Result<Proof<E>, Error> {
        let construct_matrices = self.system.is_none();
        let mode = SynthesisMode::Prove { construct_matrices, generate_lc_assignments: false };
        let witness =
            Step::Synthesis.run(self.progress, |_| self.witness(synthesize(circuit, mode)?))?;
        self.proof_of(witness, rng)
    }

    /// The circuit's domain, if the key's lists have the lengths that it needs.
    fn domain_of(
        &self,
        system: &System<E::ScalarField>,
    ) -> Result<domain::Domain<E::ScalarField>, Error> {
        let (key, domain) = (self.key, domain::with_points(system.points())?);
        let lists = [
            ("vk.gamma_abc_g1", key.vk.gamma_abc_g1.len(), system.instances),
            ("a_query", key.a_query.len(), system.variables),
            ("b_g2_query", key.b_g2_query.len(), system.variables),
            ("h_query", key.h_query.len(), domain.size() - 1),
            ("l_query", key.l_query.len(), system.variables - system.instances),
        ];
        match lists.into_iter().find(|(_, found, expected)| found != expected) {
            Some((list, found, expected)) => Err(Error::WrongKey { list, found, expected }),
            None => Ok(domain),
        }
    }

    fn witness(&self, cs: ConstraintSystem<E::ScalarField>) -> Result<Witness<E>, Error> {
        let system = match &self.system {
            Some(system) => system,
            None => &System::new(&cs)?,
        };
        let (domain, mut values) = (self.domain_of(system)?, system.values(&cs)?);
        drop(cs);
        let sides = [(0, system.instances), (1, 0)].map(|(side, instances)| {
            let mut column = Vec::with_capacity(domain.size());
            column.extend(system.constraints.iter().map(|constraint| values[constraint[side]]));
            column.extend(&values[..instances]);
            column.resize(domain.size(), E::ScalarField::ZERO);
            column
        });
        values.truncate(system.variables);
        values.shrink_to_fit();
        Ok(Witness { domain, variables: values, sides })
    }

    fn proof_of(&self, witness: Witness<E>, rng: &mut dyn RngCore) -> Result<Proof<E>, Error> {
        let (Witness { domain, variables, sides }, key) = (witness, self.key);
        let inputs = variables[1..key.vk.gamma_abc_g1.len()].to_vec();
        // The three sums read their integers from one list: the variables, and then the quotient.
        let integers = Step::Polynomials.run(self.progress, |report| {
            let quotient = domain::quotient(&domain, sides, report);
            integers_of(variables, quotient)
        });
        let (of_variables, of_merged) =
            (&integers[..key.a_query.len()], &integers[1 + inputs.len()..]);

        let bases = self.bases.as_ref();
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

        let (a, b) = (a + key.vk.alpha_g1, b + key.vk.beta_g2);
        let blinding = Zeroizing::new([(); 2].map(|()| E::ScalarField::rand(rng)));
        let [r, s] = &*blinding;
        let proof = Proof {
            a: (a * r.inverse().ok_or(SynthesisError::DivisionByZero)?).into_affine(),
            b: ((b + key.vk.delta_g2 * s) * r).into_affine(),
            c: (c + a * s).into_affine(),
        };
        verifier::verify_unprepared(&key.vk, &proof, &inputs)?
            .then_some(proof)
            .ok_or(Error::KeyMismatch)
    }
}

impl<E: PairingEngine> fmt::Debug for Prover<'_, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Prover");
        fields.field("matrices", &self.system.is_some()).field("bases", &self.bases.is_some());
        fields.finish_non_exhaustive()
    }
}

/// What a proof needs of a satisfied circuit.
struct Witness<E: PairingEngine> {
    domain: domain::Domain<E::ScalarField>,
    variables: Vec<E::ScalarField>,
    /// The two factors of the constraint at each point of the domain.
    sides: [Vec<E::ScalarField>; 2],
}

fn finite_bytes<G: Group>(points: &[Affine<G>]) -> usize {
    points.iter().filter(|point| !point.is_zero()).map(size_of_val).sum()
}

/// The quotient's last coefficient is left out: it is zero, and the key has no point for it.
fn integers_of<F: PrimeField>(variables: Vec<F>, quotient: Vec<F>) -> Vec<Integer<F>> {
    const SHARE: usize = 4096;

    debug_assert!(quotient.last().is_some_and(Zero::is_zero));
    let mut integers = vec![Integer::<F>::default(); variables.len() + quotient.len() - 1];
    update_chunks(&mut integers, SHARE, &|task, integers| {
        let elements = variables.iter().chain(&quotient).skip(task * SHARE);
        integers.iter_mut().zip(elements).for_each(|(integer, x)| *integer = x.into_bigint());
    });
    integers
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
