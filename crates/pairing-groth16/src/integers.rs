//! From a circuit to the integers by which a proof multiplies the points of a key.

use crate::domain::{self, Domain};
use crate::progress::{Callback, Step};
use crate::r1cs::{R1cs, WITH_VALUES, synthesize};
use crate::{Error, ProvingKey, Witness};
use ark_ff::{PrimeField, Zero};
use ark_poly::EvaluationDomain;
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystem};
use pairing_core::PairingEngine;
use pairing_core::internal::{PrimeBase, Report, update_chunks};

/// A scalar, as an MSM takes it.
pub type Integer<F> = <F as PrimeField>::BigInt;

/// The lengths of the lists of a key that a proof uses.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs, reason = "they have the names of the lists")]
pub struct Lengths {
    pub gamma_abc_g1: usize,
    pub a_query: usize,
    pub b_g2_query: usize,
    pub h_query: usize,
    pub l_query: usize,
}

impl Lengths {
    pub(crate) fn of<E: PairingEngine>(key: &ProvingKey<E>) -> Self {
        Self {
            gamma_abc_g1: key.vk.gamma_abc_g1.len(),
            a_query: key.a_query.len(),
            b_g2_query: key.b_g2_query.len(),
            h_query: key.h_query.len(),
            l_query: key.l_query.len(),
        }
    }

    /// The circuit's domain, if these are the lengths that it needs.
    pub(crate) fn domain_of<F: PrimeBase>(&self, system: &R1cs<F>) -> Result<Domain<F>, Error> {
        let domain = domain::with_points(system.points())?;
        self.check_variables(system.instances, system.variables)?;
        check_length("h_query", self.h_query, domain.size() - 1).map(|()| domain)
    }

    /// Checks the lengths that are the same under every reduction.
    pub(crate) fn check_variables(&self, instances: usize, variables: usize) -> Result<(), Error> {
        check_length("vk.gamma_abc_g1", self.gamma_abc_g1, instances)?;
        check_length("a_query", self.a_query, variables)?;
        check_length("b_g2_query", self.b_g2_query, variables)?;
        check_length("l_query", self.l_query, variables - instances)
    }
}

pub(crate) fn check_length(list: &'static str, found: usize, expected: usize) -> Result<(), Error> {
    if found == expected { Ok(()) } else { Err(Error::WrongKey { list, found, expected }) }
}

/// What a proof needs of a satisfied circuit.
pub struct Integers<F: PrimeField> {
    /// The public inputs.
    pub inputs: Vec<F>,
    variables: usize,
    /// The three sums read their integers from one list: the variables, and then the quotient.
    all: Vec<Integer<F>>,
}

impl<F: PrimeBase> Integers<F> {
    /// Runs the circuit.
    ///
    /// # Errors
    /// If it fails, if its witness is false, or if a key with these lengths does not fit it.
    pub fn new(
        circuit: impl ConstraintSynthesizer<F>,
        lengths: &Lengths,
        progress: Callback<'_>,
    ) -> Result<Self, Error> {
        Self::with_system(circuit, None, lengths, progress)
    }

    pub(crate) fn with_system(
        circuit: impl ConstraintSynthesizer<F>,
        system: Option<&R1cs<F>>,
        lengths: &Lengths,
        progress: Callback<'_>,
    ) -> Result<Self, Error> {
        let run = |_: Report<'_>| {
            Evaluations::of_circuit(synthesize(circuit, WITH_VALUES)?, system, lengths)
        };
        Ok(Self::of_evaluations(Step::Synthesis.run(progress, run)?, lengths, progress))
    }

    pub(crate) fn of_witness(
        system: &R1cs<F>,
        witness: &Witness<F>,
        lengths: &Lengths,
        progress: Callback<'_>,
    ) -> Result<Self, Error> {
        let evaluations = Step::Synthesis.run(progress, |_| {
            let domain = lengths.domain_of(system)?;
            let values = system.values(witness.inputs(), witness.private());
            values.map(|values| Evaluations::new(system, domain, values))
        })?;
        Ok(Self::of_evaluations(evaluations, lengths, progress))
    }

    fn of_evaluations(
        evaluations: Evaluations<F>,
        lengths: &Lengths,
        progress: Callback<'_>,
    ) -> Self {
        let Evaluations { domain, variables, sides } = evaluations;
        Step::Polynomials.run(progress, |report| {
            let quotient = domain::quotient(&domain, sides, report);
            debug_assert!(quotient.last().is_some_and(Zero::is_zero));
            Self::of_lists(variables, quotient, lengths)
        })
    }

    /// From the variables of a key with these lengths, and the quotient's factors for its `h_query`.
    /// A factor that has no point is left out, as is the last coefficient, which is zero.
    pub(crate) fn of_lists(variables: Vec<F>, quotient: Vec<F>, lengths: &Lengths) -> Self {
        const SHARE: usize = 4096;

        let count = variables.len() + quotient.len().min(lengths.h_query);
        let mut all = vec![Integer::<F>::default(); count];
        update_chunks(&mut all, SHARE, &|task, integers| {
            let elements = variables.iter().chain(&quotient).skip(task * SHARE);
            integers.iter_mut().zip(elements).for_each(|(integer, x)| *integer = x.into_bigint());
        });
        Self {
            inputs: variables[1..lengths.gamma_abc_g1].to_vec(),
            variables: variables.len(),
            all,
        }
    }

    /// The integers for `a_query`, which serve `b_g2_query` too.
    pub fn of_variables(&self) -> &[Integer<F>] {
        &self.all[..self.variables]
    }

    /// The integers for `l_query`, and then for `h_query`.
    pub fn of_merged(&self) -> &[Integer<F>] {
        &self.all[1 + self.inputs.len()..]
    }
}

/// A satisfied circuit on its domain.
struct Evaluations<F: PrimeBase> {
    domain: Domain<F>,
    variables: Vec<F>,
    /// The two factors of the constraint at each point of the domain.
    sides: [Vec<F>; 2],
}

impl<F: PrimeBase> Evaluations<F> {
    fn of_circuit(
        cs: ConstraintSystem<F>,
        kept: Option<&R1cs<F>>,
        lengths: &Lengths,
    ) -> Result<Self, Error> {
        let own;
        let system = match kept {
            Some(kept) if kept.is_copy_of(&cs) => kept,
            _ => {
                own = R1cs::new(&cs)?;
                // A circuit may arrange the same sums differently once it has a witness.
                if kept.is_some_and(|kept| !kept.has_matrices_of(&own)) {
                    return Err(Error::WrongCircuit);
                }
                &own
            }
        };
        let (domain, values) = (lengths.domain_of(system)?, system.values_of(&cs)?);
        drop(cs);
        Ok(Self::new(system, domain, values))
    }

    fn new(system: &R1cs<F>, domain: Domain<F>, mut values: Vec<F>) -> Self {
        let sides = [(0, system.instances), (1, 0)].map(|(side, instances)| {
            let mut column = Vec::with_capacity(domain.size());
            column.extend(system.constraints.iter().map(|constraint| values[constraint[side]]));
            column.extend(&values[..instances]);
            column.resize(domain.size(), F::ZERO);
            column
        });
        values.truncate(system.variables);
        values.shrink_to_fit();
        Self { domain, variables: values, sides }
    }
}
