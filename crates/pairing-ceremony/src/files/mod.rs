//! This crate's own files, which the manual's page on ceremonies specifies.

mod container;
mod key;
mod powers;
mod transcript;

pub use key::Key;
pub use powers::Powers;

use crate::parts::Domain;
use crate::{Cause, R1cs};
use ark_poly::{EvaluationDomain, GeneralEvaluationDomain};
use pairing_core::PrimeBase;

/// The points of a circuit's domain. Its key needs a ceremony with `2^power` at least so large, and
/// [`Powers::prepare`] takes the number.
///
/// # Errors
/// If the circuit is beyond the curve's FFT limit, or beyond any ceremony.
pub fn domain_size<F: PrimeBase>(system: &R1cs<F>) -> Result<usize, Cause> {
    domain_of(system).map(|domain| domain.size)
}

fn domain_of<F: PrimeBase>(system: &R1cs<F>) -> Result<Domain<F>, Cause> {
    domain_with(system.constraint_count() + system.input_count() + 1)
}

/// The domain that ark-groth16 chooses for so many points.
fn domain_with<F: PrimeBase>(points: usize) -> Result<Domain<F>, Cause> {
    if points > 1 << crate::HIGHEST_POWER {
        return Err(Cause::Limit("no ceremony serves a domain of more than 2^28 points"));
    }
    let domain = GeneralEvaluationDomain::<F>::new(points)
        .ok_or(Cause::Limit("the domain is beyond the curve's FFT limit"))?;
    Ok(Domain { size: domain.size(), root: domain.group_gen() })
}
