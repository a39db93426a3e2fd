//! One field element on 64-bit limbs.

#[cfg(feature = "testing")]
pub mod counting;
mod flagless;
#[allow(missing_docs, reason = "internal, and documented where a name does not say enough")]
pub(super) mod modulus;
#[allow(missing_docs, reason = "internal, and documented where a name does not say enough")]
mod narrow;
#[allow(missing_docs, reason = "internal, and documented where a name does not say enough")]
mod pairs;
pub(super) mod portable;
#[allow(missing_docs, reason = "internal, and documented where a name does not say enough")]
mod table;

pub use modulus::{MOST_ADDENDS, MOST_SLACK, Modulus, Unreduced, WIDE_BOUND_BITS, Wide};
pub(crate) use modulus::{as_elements, as_limbs, as_pair, as_quadratic};
pub use narrow::Narrow;
pub use pairs::PairKernels;
pub(crate) use portable::{plain_sum, set_wide_sum};
#[allow(unused_imports, reason = "for the hosts that have assembly")]
pub(super) use table::table;
pub use table::{Kernels, field_kernels, is_short, kernels, sum_kernels};
