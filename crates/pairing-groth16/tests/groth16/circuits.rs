//! The circuits of these tests.

use ark_ff::Field;
use ark_relations::gr1cs::instance_outliner::{InstanceOutliner, outline_r1cs};
use ark_relations::gr1cs::{
    ConstraintSynthesizer, ConstraintSystem, ConstraintSystemRef, Matrix, R1CS_PREDICATE_LABEL,
    SynthesisError, Variable,
};
use ark_relations::lc;
use bls12_377::Fr;
use std::rc::Rc;

/// Rounds of `x -> (sum + 1) (k x - 2)`, where `sum` adds up all `x` so far. So each linear
/// combination refers to the one before. The first and the last `x` are public.
#[derive(Clone, Copy)]
pub struct Mixed {
    pub rounds: usize,
    pub start: u64,
    pub k: u64,
    /// The round whose witness is off by one.
    pub spoilt: Option<usize>,
    pub outlined: bool,
}

impl Mixed {
    pub fn new(rounds: usize) -> Self {
        Self { rounds, start: 3, k: 5, spoilt: None, outlined: false }
    }

    fn values(self) -> Vec<Fr> {
        let (mut values, mut sum) = (vec![Fr::from(self.start)], Fr::from(0));
        for round in 0..self.rounds {
            sum += values[round];
            let next = (sum + Fr::ONE) * (Fr::from(self.k) * values[round] - Fr::from(2));
            values.push(next + Fr::from(self.spoilt == Some(round)));
        }
        values
    }

    pub fn inputs(self) -> Vec<Fr> {
        vec![Fr::from(self.start), self.values()[self.rounds]]
    }
}

impl ConstraintSynthesizer<Fr> for Mixed {
    fn generate_constraints(self, cs: ConstraintSystemRef<Fr>) -> Result<(), SynthesisError> {
        if self.outlined {
            let (pred_label, func) = ("R1CS".into(), Rc::new(outline_r1cs));
            cs.set_instance_outliner(InstanceOutliner { pred_label, func });
        }
        let values = self.values();
        let (mut x, mut sum) = (cs.new_input_variable(|| Ok(values[0]))?, Variable::Zero);
        // A variable that no constraint has gives the identity in each list.
        _ = cs.new_witness_variable(|| Ok(-Fr::ONE))?;
        for (round, &value) in values.iter().enumerate().skip(1) {
            let next = match round == self.rounds {
                true => cs.new_input_variable(|| Ok(value)),
                false => cs.new_witness_variable(|| Ok(value)),
            }?;
            sum = cs.new_lc(|| lc!() + sum + x)?;
            cs.enforce_r1cs_constraint(
                || lc!() + sum + Variable::One,
                || lc!() + (Fr::from(self.k), x) - Variable::One + (-Fr::ONE, Variable::One),
                || next.into(),
            )?;
            x = next;
        }
        Ok(())
    }
}

/// A circuit's matrices and all its values, as arkworks expands them. It has three instances.
pub fn expanded(circuit: Mixed) -> (Vec<Matrix<Fr>>, Vec<Fr>) {
    let cs = ConstraintSystem::new_ref();
    circuit.generate_constraints(cs.clone()).unwrap();
    cs.finalize();
    let values = [cs.instance_assignment().unwrap(), cs.witness_assignment().unwrap()].concat();
    (cs.to_matrices().unwrap().remove(R1CS_PREDICATE_LABEL).unwrap(), values)
}

/// A circuit that a function writes.
#[derive(Clone, Copy)]
pub struct Written(pub fn(ConstraintSystemRef<Fr>) -> Result<(), SynthesisError>);

impl ConstraintSynthesizer<Fr> for Written {
    fn generate_constraints(self, cs: ConstraintSystemRef<Fr>) -> Result<(), SynthesisError> {
        (self.0)(cs)
    }
}
