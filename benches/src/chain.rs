//! The circuit on which provers are timed.

use ark_ff::Field;
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};

/// Squarings from 3 to the public input. With that and the constant 1, they fill a domain whose size
/// has this logarithm.
#[derive(Clone, Copy)]
pub struct Chain(pub u32);

impl Chain {
    /// The one of the published figures.
    pub const USUAL: Self = Self(15);

    fn squarings(self) -> usize {
        (1 << self.0) - 2
    }

    /// The public inputs.
    pub fn inputs<F: Field>(self) -> Vec<F> {
        vec![(0..self.squarings()).fold(F::from(3), |x, _| x.square())]
    }
}

impl<F: Field> ConstraintSynthesizer<F> for Chain {
    fn generate_constraints(self, cs: ConstraintSystemRef<F>) -> Result<(), SynthesisError> {
        let mut value = F::from(3);
        let mut root = cs.new_witness_variable(|| Ok(value))?;
        for left in (0..self.squarings()).rev() {
            let next = || Ok(*value.square_in_place());
            let square = if left == 0 {
                cs.new_input_variable(next)
            } else {
                cs.new_witness_variable(next)
            }?;
            cs.enforce_r1cs_constraint(|| root.into(), || root.into(), || square.into())?;
            root = square;
        }
        Ok(())
    }
}
