//! The steps of a set-up and of a proof, which `pairing-cluster` shares out. They are not part of the
//! stable interface: that crate depends on one exact version of this one.

pub use crate::blinding::{Sums, randomised};
pub use crate::integers::{Integer, Integers, Lengths};
pub use crate::progress::Callback;
pub use crate::read::{Share, read_key_share, read_list_share};
pub use crate::setup::{FIELDS, Field, Logarithms};

use crate::{Prover, ProvingKey, Step};
use pairing_core::PairingEngine;
use pairing_core::internal::Report;

/// The sums over a key or a share of one, from an integer for each point of its `a_query`, and of
/// its `l_query` and `h_query`.
pub fn sums<E: PairingEngine>(
    key: &ProvingKey<E>,
    [of_variables, of_merged]: [&[Integer<E::ScalarField>]; 2],
    progress: Callback<'_>,
) -> Sums<E> {
    Prover::new(key).with_progress(progress).sums(of_variables, of_merged)
}

/// Does `work` as a step.
pub fn run_step<R>(step: Step, progress: Callback<'_>, work: impl FnOnce(Report<'_>) -> R) -> R {
    step.run(progress, work)
}
