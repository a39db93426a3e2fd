//! Operations on many points at once.
//!
//! Most need no import, since they stand behind arkworks' traits: `VariableBaseMSM`,
//! `ScalarMul::batch_mul`, `CurveGroup::normalize_batch` and `Valid::batch_check`.

mod additions;
mod ark;
mod bases;
mod bit_sums;
mod buckets;
mod budget;
pub(crate) mod check;
mod doublings;
mod fixed_base;
pub(crate) mod msm;
mod prepared;
pub mod read;
pub(crate) mod roots;
mod windows;
mod words;

pub use bases::{Bases, SumError};
pub use bit_sums::Integer;
pub(crate) use check::all_valid;
pub use fixed_base::{FixedBase, batch_mul};
pub(crate) use msm::{Summands, msm};
pub use prepared::PreparedBases;
pub use read::arkworks::deserialize_points;

use crate::curve::Curve;
use crate::group::{G1Config, G2Config, Group};

/// Has each curve's crate compile the heavy functions of this folder.
pub(crate) fn name_entry_points<C: Curve>() {
    fn of_group<G: Group>() {
        core::hint::black_box([msm::<G> as *const (), all_valid::<G> as _]);
    }
    of_group::<G1Config<C>>();
    of_group::<G2Config<C>>();
}
