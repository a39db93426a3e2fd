//! A circuit's matrices, in factored form.
//!
//! Arkworks' linear combinations refer to earlier ones, and expanding them can multiply their size.
//! They are kept as they are: a proof evaluates them in order, and a set-up in reverse.

use crate::{Error, Witness};
use ark_relations::gr1cs::{
    ConstraintSynthesizer, ConstraintSystem, OptimizationGoal, R1CS_PREDICATE_LABEL,
    SynthesisError, SynthesisMode, Variable,
};
use ark_std::rand::{SeedableRng, rngs::StdRng};
use pairing_core::{PrimeBase, threads::update_chunks};
use std::collections::BTreeMap;
use std::fmt;
use zeroize::Zeroizing;

/// A system of rank-1 constraints `a b = c`, where each side is a linear combination of variables.
///
/// Variables are numbered: 0 is the constant 1, then come the public inputs, and then the private
/// values.
#[derive(Clone)]
pub struct R1cs<F> {
    /// The number of public inputs, and one more for the constant.
    pub(crate) instances: usize,
    /// The number of all variables. The linear combinations are numbered on from there.
    pub(crate) variables: usize,
    /// Where each combination's terms end.
    ends: Vec<usize>,
    terms: Vec<Term>,
    /// Whether no combination refers to another, so that threads can share them.
    is_expanded: bool,
    /// Starts with 1 and -1, which need no product.
    coefficients: Vec<F>,
    /// The values `a`, `b` and `c` of each `a b = c`.
    pub(crate) constraints: Vec<[usize; 3]>,
    /// Whether the sides `c` were given. If not, each is whatever `a b` is.
    pub(crate) has_products: bool,
}

/// The most variables that [`R1cs::from_rows`] takes, the constant included: 2^31. Their proving key
/// would fill hundreds of gigabytes.
pub const MOST_VARIABLES: usize = 1 << 31;

/// A side of a constraint: coefficients, with the numbers of their variables.
pub type Row<F> = Vec<(F, usize)>;

#[derive(Clone, Copy)]
struct Term {
    coefficient: usize,
    value: usize,
}

/// Arkworks counts and shows a constraint only if it builds it. So a circuit is never run for its values
/// alone, which would change what it sees.
pub(crate) const WITH_VALUES: SynthesisMode =
    SynthesisMode::Prove { construct_matrices: true, generate_lc_assignments: false };

/// Runs a circuit as ark-groth16 does, but leaves its linear combinations unexpanded.
pub(crate) fn synthesize<F: PrimeBase>(
    circuit: impl ConstraintSynthesizer<F>,
    mode: SynthesisMode,
) -> Result<ConstraintSystem<F>, Error> {
    let cs = ConstraintSystem::new_ref();
    cs.set_optimization_goal(OptimizationGoal::Constraints);
    cs.set_mode(mode);
    circuit.generate_constraints(cs.clone())?;
    if cs.should_outline_instances() {
        cs.finalize();
    }
    // The circuit may have left references to the system behind, in its cache for one.
    let mut inner = cs.borrow_mut().ok_or(SynthesisError::MissingCS)?;
    let taken = std::mem::take(&mut *inner);
    Ok(taken)
}

/// The three sides of each constraint.
fn constraints_of<F: PrimeBase>(
    cs: &ConstraintSystem<F>,
) -> Result<impl Iterator<Item = [Variable; 3]>, Error> {
    let mut sides: [&[Variable]; 3] = [&[]; 3];
    for (label, predicate) in &cs.predicate_constraint_systems {
        match &predicate.get_constraints()[..] {
            _ if predicate.num_constraints() == 0 => {}
            [a, b, c] if label == R1CS_PREDICATE_LABEL => sides = [a, b, c],
            _ => return Err(Error::NotR1cs { predicate: label.clone() }),
        }
    }
    let [a, b, c] = sides;
    Ok(a.iter().zip(b).zip(c).map(|((&a, &b), &c)| [a, b, c]))
}

impl<F: PrimeBase> R1cs<F> {
    /// The constraints of a circuit, which needs no witness.
    ///
    /// # Errors
    /// If the circuit fails, or has constraints of another kind.
    pub fn from_circuit(circuit: impl ConstraintSynthesizer<F>) -> Result<Self, Error> {
        Self::new(&synthesize(circuit, SynthesisMode::Setup)?)
    }

    /// The system with so many public inputs and private values, and a constraint for each `[a, b, c]`.
    /// A side lists coefficients with the numbers of their variables, as a row of arkworks' `Matrix`
    /// does. They may come in any order, and those of one variable add up.
    ///
    /// # Errors
    /// If a row names a variable that is not there, or if the counts are beyond the [limit](MOST_VARIABLES).
    pub fn from_rows<Side: AsRef<[(F, usize)]>>(
        inputs: usize,
        private: usize,
        rows: impl IntoIterator<Item = [Side; 3]>,
    ) -> Result<Self, Error> {
        Self::of_sides(inputs, private, rows)
    }

    /// [`from_rows`](Self::from_rows) for the factors `[a, b]` alone, which are all that a key of snarkjs
    /// keeps. Such a system proves, but has no set-up, and only its proof shows that a witness is false.
    ///
    /// # Errors
    /// As [`from_rows`](Self::from_rows).
    pub fn from_factors<Side: AsRef<[(F, usize)]>>(
        inputs: usize,
        private: usize,
        rows: impl IntoIterator<Item = [Side; 2]>,
    ) -> Result<Self, Error> {
        Self::of_sides(inputs, private, rows)
    }

    fn of_sides<Side: AsRef<[(F, usize)]>, const SIDES: usize>(
        inputs: usize,
        private: usize,
        rows: impl IntoIterator<Item = [Side; SIDES]>,
    ) -> Result<Self, Error> {
        let variables = inputs.saturating_add(private).saturating_add(1);
        if variables > MOST_VARIABLES {
            return Err(Error::TooManyVariables { inputs, private });
        }
        let mut system = Self {
            instances: inputs + 1,
            variables,
            ends: Vec::new(),
            terms: Vec::new(),
            is_expanded: true,
            coefficients: vec![F::ONE, -F::ONE],
            constraints: Vec::new(),
            has_products: SIDES == 3,
        };
        for (constraint, rows) in rows.into_iter().enumerate() {
            let mut sides = [0; 3];
            for (side, row) in sides.iter_mut().zip(rows) {
                let unknown = |variable| Error::NoSuchVariable { constraint, variable, variables };
                *side = system.add_combination(row.as_ref()).map_err(unknown)?;
            }
            system.constraints.push(sides);
        }
        Ok(system)
    }

    /// Returns the combination's number, or else that of a variable that is not there.
    fn add_combination(&mut self, row: &[(F, usize)]) -> Result<usize, usize> {
        for &(coefficient, variable) in row {
            if variable >= self.variables {
                return Err(variable);
            } else if row.len() == 1 && coefficient == F::ONE {
                return Ok(variable);
            }
            let term = Term { value: variable, coefficient: self.keep(coefficient) };
            self.terms.push(term);
        }
        self.ends.push(self.terms.len());
        Ok(self.variables + self.ends.len() - 1)
    }

    /// The number of public inputs.
    pub fn input_count(&self) -> usize {
        self.instances - 1
    }

    /// The number of private values.
    pub fn private_count(&self) -> usize {
        self.variables - self.instances
    }

    /// The number of constraints.
    pub fn constraint_count(&self) -> usize {
        self.constraints.len()
    }

    /// The sides of each constraint, as [`from_rows`](Self::from_rows) takes them. Each lists its
    /// variables once and in order, with no coefficient of zero. They may be far longer than the system.
    ///
    /// # Errors
    /// If the system has no products.
    pub fn rows(&self) -> Result<Vec<[Row<F>; 3]>, Error> {
        self.require_products()?;
        let mut expanded: Vec<Row<F>> = Vec::with_capacity(self.ends.len());
        let row_of = |value: usize, expanded: &[Row<F>]| match value.checked_sub(self.variables) {
            Some(index) => expanded[index].clone(),
            None => vec![(F::ONE, value)],
        };
        for index in 0..self.ends.len() {
            let mut sums = BTreeMap::new();
            for term in self.combination(index) {
                for (coefficient, variable) in row_of(term.value, &expanded) {
                    let sum = sums.entry(variable).or_insert(F::ZERO);
                    *sum = self.add(sum, term, &coefficient);
                }
            }
            let terms = sums.into_iter().map(|(variable, sum)| (sum, variable));
            expanded.push(terms.filter(|(sum, _)| !sum.is_zero()).collect());
        }
        Ok(self.constraints.iter().map(|sides| sides.map(|side| row_of(side, &expanded))).collect())
    }

    /// Tests a witness against every constraint.
    ///
    /// # Errors
    /// [`Error::Unsatisfied`] names the first that fails. Also if the witness has other counts, or the
    /// system no products.
    pub fn check(&self, witness: &Witness<F>) -> Result<(), Error> {
        self.require_products()?;
        self.values(witness.inputs(), witness.private()).map(drop)
    }

    pub(crate) fn require_products(&self) -> Result<(), Error> {
        let rule = "a system of factors alone has no set-up, and tests no witness";
        self.has_products.then_some(()).ok_or(Error::InvalidArgument(rule))
    }

    pub(crate) fn new(cs: &ConstraintSystem<F>) -> Result<Self, Error> {
        let mut system = Self {
            instances: cs.num_instance_variables(),
            variables: cs.num_variables(),
            ends: Vec::with_capacity(cs.num_linear_combinations),
            terms: Vec::with_capacity(cs.lc_map.total_lc_size()),
            is_expanded: false,
            coefficients: vec![F::ONE, -F::ONE],
            constraints: Vec::with_capacity(cs.num_constraints()),
            has_products: true,
        };
        for index in 0..cs.num_linear_combinations {
            for (coefficient, variable) in cs.get_lc(Variable::symbolic_lc(index)).0 {
                let term =
                    Term { value: system.number(variable)?, coefficient: system.keep(coefficient) };
                system.terms.push(term);
            }
            system.ends.push(system.terms.len());
        }
        for [a, b, c] in constraints_of(cs)? {
            let numbers = [system.number(a)?, system.number(b)?, system.number(c)?];
            system.constraints.push(numbers);
        }
        Ok(system)
    }

    /// Whether [`new`](Self::new) would make this very system of `cs`, term for term.
    pub(crate) fn is_copy_of(&self, cs: &ConstraintSystem<F>) -> bool {
        let is_numbered = |variable, number| self.number(variable).is_ok_and(|own| own == number);
        let has_combination = |index| {
            let (terms, theirs) =
                (self.combination(index), cs.get_lc(Variable::symbolic_lc(index)));
            terms.len() == theirs.len()
                && terms.iter().zip(theirs.0).all(|(term, (coefficient, variable))| {
                    self.coefficients[term.coefficient] == coefficient
                        && is_numbered(variable, term.value)
                })
        };
        let has_constraint = |(theirs, own): ([Variable; 3], &[usize; 3])| {
            (0..3).all(|side| is_numbered(theirs[side], own[side]))
        };
        self.counts() == [cs.num_instance_variables(), cs.num_variables(), cs.num_constraints()]
            && self.ends.len() == cs.num_linear_combinations
            && (0..self.ends.len()).all(has_combination)
            && constraints_of(cs).is_ok_and(|all| all.zip(&self.constraints).all(has_constraint))
    }

    /// Whether the two expand to the same matrices, judged at one pseudorandom assignment. That need
    /// not be secret: a witness is checked against its own system whatever the answer is.
    pub(crate) fn has_matrices_of(&self, other: &Self) -> bool {
        if self.counts() != other.counts() {
            return false;
        }
        let rng = &mut StdRng::seed_from_u64(0);
        let assignment: Vec<_> = (0..self.variables).map(|_| F::rand(rng)).collect();
        let [ours, theirs] = [self, other].map(|system| system.evaluated(assignment.iter()));
        let mut sides = self.constraints.iter().flatten().zip(other.constraints.iter().flatten());
        sides.all(|(&i, &j)| ours[i] == theirs[j])
    }

    fn counts(&self) -> [usize; 3] {
        [self.instances, self.variables, self.constraints.len()]
    }

    /// The number of a variable, or of a combination that is already here. Arkworks' first
    /// combination is empty, so it stands for zero.
    fn number(&self, variable: Variable) -> Result<usize, Error> {
        let (first, end) = match variable {
            Variable::One => return Ok(0),
            Variable::Zero => return Ok(self.variables),
            _ if variable.is_instance() => (0, self.instances),
            _ if variable.is_witness() => (self.instances, self.variables),
            _ => (self.variables, self.variables + self.ends.len()),
        };
        let number = variable.index().and_then(|index| index.checked_add(first));
        number.filter(|&number| number < end).ok_or(Error::UnknownVariable)
    }

    fn keep(&mut self, coefficient: F) -> usize {
        self.coefficients[..2].iter().position(|&unit| unit == coefficient).unwrap_or_else(|| {
            self.coefficients.push(coefficient);
            self.coefficients.len() - 1
        })
    }

    fn combination(&self, index: usize) -> &[Term] {
        &self.terms[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }

    /// `sum + k x`, for the term's coefficient `k`.
    fn add(&self, sum: &F, term: &Term, x: &F) -> F {
        match term.coefficient {
            0 => sum.plus(x),
            1 => sum.minus(x),
            other => sum.plus(&x.times(&self.coefficients[other])),
        }
    }

    /// The points that the circuit's domain must have: each instance adds a constraint `x 0 = 0`.
    pub(crate) fn points(&self) -> usize {
        self.constraints.len() + self.instances
    }

    /// Every value, from those of the variables.
    fn evaluated<'a>(&self, variables: impl Iterator<Item = &'a F>) -> Vec<F> {
        const SHARE: usize = 4096;

        let mut values = Vec::with_capacity(self.variables + self.ends.len());
        values.extend(variables);
        let value_of = |index: usize, known: &[F]| {
            let add = |sum: F, term: &Term| self.add(&sum, term, &known[term.value]);
            self.combination(index).iter().fold(F::ZERO, add)
        };
        if self.is_expanded {
            values.resize(self.variables + self.ends.len(), F::ZERO);
            let (known, sums) = values.split_at_mut(self.variables);
            update_chunks(sums, SHARE, &|task, sums| {
                (task * SHARE..).zip(sums).for_each(|(index, sum)| *sum = value_of(index, known));
            });
        } else {
            (0..self.ends.len()).for_each(|index| values.push(value_of(index, &values)));
        }
        values
    }

    /// The value of each variable and combination, for a witness that satisfies the constraints.
    pub(crate) fn values(&self, inputs: &[F], private: &[F]) -> Result<Vec<F>, Error> {
        let (found, expected) =
            ([inputs.len(), private.len()], [self.input_count(), self.private_count()]);
        if found != expected {
            return Err(Error::WitnessCounts { found, expected });
        }
        let values = self.evaluated([&F::ONE].into_iter().chain(inputs).chain(private));
        let fails =
            |&[a, b, c]: &[usize; 3]| self.has_products && values[a].times(&values[b]) != values[c];
        match self.constraints.iter().position(fails) {
            Some(constraint) => Err(Error::Unsatisfied { constraint, trace: None }),
            None => Ok(values),
        }
    }

    /// [`values`](Self::values) for a circuit that has run, whose error has the constraint's namespaces.
    pub(crate) fn values_of(&self, cs: &ConstraintSystem<F>) -> Result<Vec<F>, Error> {
        let mut values = self.values(&cs.instance_assignment()?[1..], cs.witness_assignment()?);
        if let Err(Error::Unsatisfied { constraint, trace }) = &mut values {
            let traces = cs.predicate_traces.get(R1CS_PREDICATE_LABEL);
            *trace = traces.and_then(|traces| Some(traces.get(*constraint)?.as_ref()?.to_string()));
        }
        values
    }

    /// The product of `weights` and the matrix of one `side` of the constraints: an element for each
    /// variable.
    pub(crate) fn weighted_columns(&self, side: usize, weights: &[F]) -> Zeroizing<Vec<F>> {
        let mut sums = Zeroizing::new(vec![F::ZERO; self.variables + self.ends.len()]);
        for (constraint, weight) in self.constraints.iter().zip(weights) {
            sums[constraint[side]] = sums[constraint[side]].plus(weight);
        }
        for index in (0..self.ends.len()).rev() {
            let weight = sums[self.variables + index];
            for term in self.combination(index).iter().filter(|_| !weight.is_zero()) {
                sums[term.value] = self.add(&sums[term.value], term, &weight);
            }
        }
        sums.truncate(self.variables);
        sums
    }
}

impl<F: PrimeBase> fmt::Debug for R1cs<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("R1cs");
        fields.field("inputs", &self.input_count()).field("private", &self.private_count());
        fields.field("constraints", &self.constraint_count()).finish_non_exhaustive()
    }
}
