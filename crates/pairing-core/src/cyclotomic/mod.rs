//! Powers and membership in the cyclotomic subgroup of the target field.

mod ark;
mod compressed;
mod element;
mod ladder;
mod power;

#[cfg(feature = "testing")]
pub use compressed::repeated_squares;
pub use element::{Chain, run, run_ct};
pub use power::{cyclotomic_power, gt_power, is_in_gt, is_in_gt_ct};
