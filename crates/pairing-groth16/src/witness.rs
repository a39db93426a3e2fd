//! The values of a circuit's variables.

use crate::Error;
use crate::r1cs::{R1cs, WITH_VALUES, synthesize};
use ark_relations::gr1cs::ConstraintSynthesizer;
use pairing_core::PrimeBase;
use std::fmt;

/// A value for each variable of an [`R1cs`]. `Debug` shows only the public ones.
#[derive(Clone, PartialEq, Eq)]
pub struct Witness<F> {
    inputs: Vec<F>,
    private: Vec<F>,
}

impl<F: PrimeBase> Witness<F> {
    /// The public inputs and the private values. Neither list has the constant 1.
    pub fn new(inputs: Vec<F>, private: Vec<F>) -> Self {
        Self { inputs, private }
    }

    /// Runs a circuit for its values.
    ///
    /// # Errors
    /// If the circuit fails, or if its values do not satisfy its own constraints.
    pub fn from_circuit(circuit: impl ConstraintSynthesizer<F>) -> Result<Self, Error> {
        let cs = synthesize(circuit, WITH_VALUES)?;
        R1cs::new(&cs)?.values_of(&cs)?;
        Ok(Self::new(
            cs.assignments.instance_assignment[1..].into(),
            cs.assignments.witness_assignment,
        ))
    }

    /// The public inputs, as a verifier takes them.
    pub fn inputs(&self) -> &[F] {
        &self.inputs
    }

    /// The private values.
    pub fn private(&self) -> &[F] {
        &self.private
    }
}

impl<F: fmt::Debug> fmt::Debug for Witness<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Witness").field("inputs", &self.inputs).finish_non_exhaustive()
    }
}
