//! The verdict on a batch of proofs.

use crate::{Error, GnarkEngine};
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::verifier::Accumulator;

/// For a batch that holds the same number of equations for each of its proofs, in their order.
pub(crate) fn verify<E: GnarkEngine>(
    batch: &Accumulator<E>,
    proofs: usize,
    rng: &mut (impl RngCore + CryptoRng),
) -> Result<(), Error> {
    if proofs == 0 {
        return Err(Error::EmptyBatch);
    }
    batch.verify(rng).map_err(|_| {
        let equations = batch.false_equations(rng).expect("every equation has pairs");
        let mut invalid: Vec<_> = equations.iter().map(|i| i / (batch.len() / proofs)).collect();
        invalid.dedup();
        Error::InvalidProofs(invalid)
    })
}
