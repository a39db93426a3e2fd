//! Operations on many points at once.
//!
//! Most need no import, since they stand behind arkworks' traits: `VariableBaseMSM`,
//! `ScalarMul::batch_mul`, `CurveGroup::normalize_batch` and `Valid::batch_check`.

mod additions;
mod ark;
mod bit_sums;
mod buckets;
mod budget;
pub(crate) mod check;
pub(crate) mod decode;
mod doublings;
pub(crate) mod fft;
pub(crate) mod fixed_base;
pub(crate) mod msm;
pub(crate) mod prepared;
mod roots;
mod windows;
mod words;

pub(crate) use check::all_valid;
pub use decode::deserialize_points;
pub use fixed_base::FixedBase;
pub(crate) use fixed_base::batch_mul;
pub(crate) use msm::{Summands, msm};
pub use prepared::PreparedBases;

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
