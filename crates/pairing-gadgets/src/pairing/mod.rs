//! The check that a product of pairings is 1.
//!
//! The Miller value `f` stays on the [`torus`], and a [`residue`] witness `c` takes the place of the
//! final exponentiation. The loop starts at `c`, so it ends at `f c^u`, and the circuit checks
//! `(f c^u)^2 = (c^p)^2`.

mod lines;
mod residue;
mod torus;

use crate::element::Element;
use crate::seed::{Step, U, steps};
use crate::{G1Var, G2Var, Result, System};
use ark_ec::pairing::{MillerLoopOutput, Pairing};
use ark_ff::{Field, Zero};
use ark_relations::gr1cs::SynthesisError;
use bls12_377::{Bls12_377, Fq12};
use torus::{Factor, Running};

/// One step of the running value.
#[derive(Clone, Copy)]
enum Operation<'a> {
    Square,
    TimesResidue,
    Times(&'a Factor),
}

/// Enforces that the product of the pairings of these pairs is 1. Any point may be the identity.
///
/// The product takes about 800 constraints, and each pair about 760 more if its G2 point is a
/// constant and 1,450 if it is not. Pairs of two constants are nearly free. A G2 point that was not
/// allocated, such as a sum, takes 780 more in its first pairing.
pub fn enforce_pairing_product(pairs: &[(&G1Var, &G2Var)]) -> Result<()> {
    let pairs = pairs.iter().map(|(p, q)| lines::evaluate(p, q)).collect::<Result<Vec<_>>>()?;
    let cs_of = |lines: &[Factor]| lines.iter().fold(System::None, |cs, line| cs.or(line.cs()));
    let (constant, variable): (Vec<_>, Vec<_>) =
        pairs.into_iter().partition(|lines| cs_of(lines).is_none());
    let of_constants = *values(&miller_loop(&constant), Fq12::ONE).last().expect("u > 1");
    let Some(cs) = variable.first().map(|lines| cs_of(lines)) else {
        let product = Bls12_377::final_exponentiation(MillerLoopOutput(of_constants));
        let is_one = product.is_some_and(|product| product.is_zero());
        return if is_one { Ok(()) } else { Err(SynthesisError::Unsatisfiable) };
    };

    let of_constants = torus::compress(of_constants).map(Factor::constant);
    let mut operations = miller_loop(&variable);
    operations.extend(of_constants.as_ref().map(Operation::Times));
    operations.push(Operation::Square);

    let (residue, running_values) = residue::find(|residue| values(&operations, residue));
    let residue = {
        section!("hint");
        Element::witness(&cs, residue)?
    };
    let residue = Factor::new(residue)?;
    let mut running = Running::new(&residue);
    for (operation, value) in operations.iter().zip(running_values) {
        running = match operation {
            Operation::Square => running.square(value)?,
            Operation::TimesResidue => running.times(&residue, value)?,
            Operation::Times(factor) => running.times(factor, value)?,
        };
    }
    section!("the product of pairings is 1");
    running.enforce_is_square_of(&residue.frobenius())
}

/// The loop over the bits of `u`, for pairs with these lines.
fn miller_loop(pairs: &[Vec<Factor>]) -> Vec<Operation<'_>> {
    let of_step = |(i, step): (usize, Step)| {
        let first = if step == Step::Double { Operation::Square } else { Operation::TimesResidue };
        [first].into_iter().chain(pairs.iter().map(move |lines| Operation::Times(&lines[i])))
    };
    steps(U).enumerate().flat_map(of_step).collect()
}

/// The running value after each operation, in `Fq12`, where no step divides.
fn values(operations: &[Operation<'_>], residue: Fq12) -> Vec<Fq12> {
    let next = |value: &mut Fq12, operation: &Operation<'_>| {
        *value = match operation {
            Operation::Square => value.square(),
            Operation::TimesResidue => *value * residue,
            Operation::Times(factor) => *value * factor.value(),
        };
        Some(*value)
    };
    operations.iter().scan(residue, next).collect()
}
