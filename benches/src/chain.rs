//! The circuit on which provers are timed.

use ark_ff::Field;
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};

/// So many squarings, from 3 to the public input.
#[derive(Clone, Copy)]
pub struct Squarings(pub usize);

impl Squarings {
    /// The circuit of the published figures.
    pub const USUAL: Self = Self::filling(15);

    /// With the input and the constant 1, these fill a domain of `2^bits` points.
    pub const fn filling(bits: u32) -> Self {
        Self((1 << bits) - 2)
    }

    /// The public inputs.
    pub fn inputs<F: Field>(self) -> Vec<F> {
        vec![(0..self.0).fold(F::from(3), |x, _| x.square())]
    }
}

impl<F: Field> ConstraintSynthesizer<F> for Squarings {
    fn generate_constraints(self, cs: ConstraintSystemRef<F>) -> Result<(), SynthesisError> {
        let mut value = F::from(3);
        let mut root = cs.new_witness_variable(|| Ok(value))?;
        for left in (0..self.0).rev() {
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
