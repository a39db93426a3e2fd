//! Prime fields and their towers, and the arithmetic that formulas are written in.

pub mod octet;
pub mod prime;
#[allow(missing_docs, reason = "internal, and documented where a name does not say enough")]
pub mod ring;
pub mod select;
mod timing;
pub mod tower;
mod traits;

pub use prime::Montgomery;
pub use timing::{ConstantTime, Timing, VariableTime};
pub use traits::{Extension, Marker, PrimeBase, TowerField};
