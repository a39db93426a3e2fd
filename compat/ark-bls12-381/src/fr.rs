//! The scalar field. It is arkworks' own, so that a dependant that needs no more compiles no more.

use ark_ff::{Fp256, MontBackend, MontConfig};

/// The integers modulo the order `r` of the groups.
pub type Fr = Fp256<MontBackend<FrConfig, 4>>;

/// The constants of [`Fr`].
#[derive(MontConfig)]
#[modulus = "52435875175126190479447740508185965837690552500527637822603658699938581184513"]
#[generator = "7"]
#[small_subgroup_base = "3"]
#[small_subgroup_power = "1"]
pub struct FrConfig;
