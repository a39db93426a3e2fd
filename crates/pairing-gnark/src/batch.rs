//! The verdict on a batch of proofs.

use crate::{Error, GnarkEngine};
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::verifier::Equation;
use pairing_core::verifier::claims::{PublicInputs, false_claims};

/// The arguments are those of [`false_claims`].
pub(crate) fn verify<E: GnarkEngine>(
    proofs: usize,
    equations: &dyn Fn(usize) -> Option<Vec<Equation<E>>>,
    inputs: Option<PublicInputs<'_, E>>,
    rng: &mut (impl RngCore + CryptoRng),
) -> Result<(), Error> {
    if proofs == 0 {
        return Err(Error::EmptyBatch);
    }
    let invalid = false_claims(proofs, equations, inputs, rng);
    if invalid.is_empty() { Ok(()) } else { Err(Error::InvalidProofs(invalid)) }
}
