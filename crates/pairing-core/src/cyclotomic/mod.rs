//! Powers and membership in the cyclotomic subgroup of the target field. All are variable-time.

mod ark;
mod element;
mod power;

#[cfg(feature = "testing")]
pub use element::repeated_squares;
pub use element::{Chain, run};
pub use power::{cyclotomic_power, gt_lattice, gt_power, is_in_gt};
