//! From a circuit to the integers by which a proof multiplies the points of a key.

use crate::domain::Polynomials;
use crate::r1cs::{R1cs, WITH_VALUES, synthesize};
use crate::{Error, KeyLengths, Reduction, Witness};
use ark_ff::PrimeField;
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystem};
use pairing_core::progress::{Callback, Step};
use pairing_core::{PrimeBase, threads::update_chunks};

/// What a key asks of a circuit.
pub(crate) struct Layout<F> {
    /// The length of `vk.gamma_abc_g1`.
    pub instances: usize,
    pub lengths: KeyLengths,
    pub reduction: Reduction<F>,
}

impl<F: PrimeBase> Layout<F> {
    /// The system's polynomials, if the key has the lengths that it needs.
    pub fn polynomials_of(&self, system: &R1cs<F>) -> Result<Polynomials<F>, Error> {
        let polynomials = Polynomials::new(self.reduction, system.points())?;
        self.check_variables(system.instances, system.variables)?;
        check_length("h_query", self.lengths.h_query, polynomials.h_length()).map(|()| polynomials)
    }

    /// Checks the lengths that are the same under every reduction.
    pub fn check_variables(&self, instances: usize, variables: usize) -> Result<(), Error> {
        check_length("vk.gamma_abc_g1", self.instances, instances)?;
        check_length("a_query", self.lengths.a_query, variables)?;
        check_length("b_g2_query", self.lengths.b_g2_query, variables)?;
        check_length("l_query", self.lengths.l_query, variables - instances)
    }
}

pub(crate) fn check_length(list: &'static str, found: usize, expected: usize) -> Result<(), Error> {
    if found == expected { Ok(()) } else { Err(Error::WrongKey { list, found, expected }) }
}

/// What a proof needs of a satisfied circuit.
pub(crate) struct MsmScalars<F: PrimeField> {
    /// The public inputs.
    pub inputs: Vec<F>,
    variables: usize,
    /// The three sums read their integers from one list: the variables, and then those of H.
    all: Vec<F::BigInt>,
}

impl<F: PrimeBase> MsmScalars<F> {
    /// Runs the circuit. If its `system` is kept, that is compared and not copied.
    pub fn of_circuit(
        circuit: impl ConstraintSynthesizer<F>,
        system: Option<&R1cs<F>>,
        layout: &Layout<F>,
        progress: Callback<'_>,
    ) -> Result<Self, Error> {
        let evaluations = Step::Synthesis.run(progress, |_| {
            Evaluations::of_circuit(synthesize(circuit, WITH_VALUES)?, system, layout)
        })?;
        Self::of_evaluations(evaluations, layout, progress)
    }

    pub fn of_witness(
        system: &R1cs<F>,
        witness: &Witness<F>,
        layout: &Layout<F>,
        progress: Callback<'_>,
    ) -> Result<Self, Error> {
        let evaluations = Step::Synthesis.run(progress, |_| {
            let domain = layout.polynomials_of(system)?;
            let values = system.values(witness.inputs(), witness.private());
            values.map(|values| Evaluations::new(system, domain, values))
        })?;
        Self::of_evaluations(evaluations, layout, progress)
    }

    fn of_evaluations(
        evaluations: Evaluations<F>,
        layout: &Layout<F>,
        progress: Callback<'_>,
    ) -> Result<Self, Error> {
        let Evaluations { domain, variables, sides } = evaluations;
        Step::Polynomials.run(progress, |report| {
            let of_h = domain.h_scalars(sides, report)?;
            debug_assert!(of_h[domain.h_length()..].iter().all(F::is_zero));
            Ok(Self::of_lists(variables, of_h, layout))
        })
    }

    /// From the variables, and the scalars for `h_query`. Those that have no point are left out.
    pub fn of_lists(variables: Vec<F>, of_h: Vec<F>, layout: &Layout<F>) -> Self {
        const SHARE: usize = 4096;

        let count = variables.len() + of_h.len().min(layout.lengths.h_query);
        let mut all = vec![F::BigInt::default(); count];
        update_chunks(&mut all, SHARE, &|task, integers| {
            let elements = variables.iter().chain(&of_h).skip(task * SHARE);
            integers.iter_mut().zip(elements).for_each(|(integer, x)| *integer = x.into_bigint());
        });
        Self { inputs: variables[1..layout.instances].to_vec(), variables: variables.len(), all }
    }

    /// The integers for `a_query`, which serve `b_g2_query` too.
    pub fn of_variables(&self) -> &[F::BigInt] {
        &self.all[..self.variables]
    }

    /// The integers for `l_query`, and then for `h_query`.
    pub fn of_l_and_h(&self) -> &[F::BigInt] {
        &self.all[1 + self.inputs.len()..]
    }
}

/// A satisfied circuit on its domain.
struct Evaluations<F: PrimeBase> {
    domain: Polynomials<F>,
    variables: Vec<F>,
    /// The two factors of the constraint at each point of the domain.
    sides: [Vec<F>; 2],
}

impl<F: PrimeBase> Evaluations<F> {
    fn of_circuit(
        cs: ConstraintSystem<F>,
        kept: Option<&R1cs<F>>,
        layout: &Layout<F>,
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
        let (domain, values) = (layout.polynomials_of(system)?, system.values_of(&cs)?);
        drop(cs);
        Ok(Self::new(system, domain, values))
    }

    fn new(system: &R1cs<F>, domain: Polynomials<F>, mut values: Vec<F>) -> Self {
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
