//! G1 and G2: point types, their arithmetic, and their endomorphisms.

mod affine;
mod chains;
mod complete;
mod config;
mod encoding;
mod endomorphism;
pub(crate) mod key_points;
mod lenient;
pub(crate) mod lockstep;
mod membership;
mod multiply;
mod projective;
mod steps;
mod stock;
mod tate;
pub(crate) mod zcash;

pub use crate::curve::{G1Config, G2Config};
pub use affine::Affine;
pub(crate) use chains::clear_hashed;
pub use complete::Complete;
pub use config::Group;
pub use encoding::Parsed;
pub(crate) use encoding::parse;
pub use endomorphism::image;
pub use lenient::deserialize_lenient;
pub use membership::{all_in_subgroup, is_in_subgroup};
pub(crate) use multiply::{exact_sum_of_multiples, sum_of_multiples};
pub use multiply::{mul_exact, mul_in_subgroup};
pub use projective::Projective;

use crate::field::TowerField;
use ark_ec::CurveConfig;

/// The prime field under the coordinates of `G`.
pub type Prime<G> = <<G as CurveConfig>::BaseField as TowerField>::Prime;
/// The field of the coordinates of `G`, over the base `B`.
pub type Coordinate<G, B> = <<G as CurveConfig>::BaseField as TowerField>::Over<B>;
