//! Solves rank-1 constraints for their unknown variables.
//!
//! A constraint with a known factor is a linear equation, and Gaussian elimination on those makes more
//! factors known. So a value that is found is the only one that the given values allow.

use ark_bls12_377::Fq;
use ark_ff::{AdditiveGroup, Field, Zero};
use std::collections::BTreeMap;

pub type Row = Vec<(Fq, usize)>;

/// `constant + terms = 0`.
#[derive(Clone, Default)]
struct Equation {
    constant: Fq,
    terms: BTreeMap<usize, Fq>,
}

impl Equation {
    fn add_multiple(&mut self, weight: Fq, other: &Self) {
        self.constant += weight * other.constant;
        for (&variable, &coefficient) in &other.terms {
            *self.terms.entry(variable).or_insert(Fq::ZERO) += weight * coefficient;
        }
        self.terms.retain(|_, coefficient| !coefficient.is_zero());
    }

    /// Removes `variable` by an equation in which its coefficient is 1.
    fn eliminate(&mut self, variable: usize, pivot: &Self) {
        if let Some(&coefficient) = self.terms.get(&variable) {
            self.add_multiple(-coefficient, pivot);
        }
    }
}

pub struct Solution {
    /// `None` for a variable that the constraints do not force.
    pub values: Vec<Option<Fq>>,
    /// The constraints that force nothing, as the ones before them had already decided that they hold.
    pub implied: Vec<usize>,
    /// The constraints that cannot hold together with the ones before them.
    pub contradicted: Vec<usize>,
    /// Equations that still have several unknowns, each under one that stands in no other.
    pivots: BTreeMap<usize, Equation>,
}

impl Solution {
    pub fn new(constraints: &[[Row; 3]], mut pending: Vec<usize>, given: Vec<Option<Fq>>) -> Self {
        let (implied, contradicted, pivots) = Default::default();
        let mut solution = Self { values: given, implied, contradicted, pivots };
        loop {
            let before = pending.len();
            pending.retain(|&index| !solution.take(index, &constraints[index]));
            if pending.len() == before {
                return solution;
            }
        }
    }

    fn substitute(&self, row: &Row) -> Equation {
        let mut equation = Equation::default();
        for &(coefficient, variable) in row {
            match self.values[variable] {
                Some(value) => equation.constant += coefficient * value,
                None => *equation.terms.entry(variable).or_insert(Fq::ZERO) += coefficient,
            }
        }
        equation
    }

    /// Uses a constraint, and returns true, if one of its factors is known.
    fn take(&mut self, index: usize, constraint: &[Row; 3]) -> bool {
        let [a, b, mut equation] = constraint.each_ref().map(|row| self.substitute(row));
        match (a.terms.is_empty(), b.terms.is_empty()) {
            (true, _) => equation.add_multiple(-a.constant, &b),
            (_, true) => equation.add_multiple(-b.constant, &a),
            _ => return false,
        }
        self.pivots.iter().for_each(|(&variable, pivot)| equation.eliminate(variable, pivot));
        let Some((&variable, coefficient)) = equation.terms.first_key_value() else {
            let holds = equation.constant.is_zero();
            if holds { &mut self.implied } else { &mut self.contradicted }.push(index);
            return true;
        };
        let mut pivot = Equation::default();
        pivot.add_multiple(coefficient.inverse().expect("no coefficient is zero"), &equation);
        self.pivots.values_mut().for_each(|other| other.eliminate(variable, &pivot));
        self.pivots.insert(variable, pivot);
        for (variable, solved) in self.pivots.extract_if(.., |_, pivot| pivot.terms.len() == 1) {
            self.values[variable] = Some(-solved.constant);
        }
        true
    }
}
