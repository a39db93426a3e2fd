//! The scalar field. It is arkworks' own, so that a dependant that needs no more compiles no more.

use ark_ff::{Fp256, MontBackend, MontConfig};

/// The integers modulo the order `r` of the groups.
pub type Fr = Fp256<MontBackend<FrConfig, 4>>;

/// The constants of [`Fr`].
#[derive(MontConfig)]
#[modulus = "21888242871839275222246405745257275088548364400416034343698204186575808495617"]
#[generator = "5"]
#[small_subgroup_base = "3"]
#[small_subgroup_power = "2"]
pub struct FrConfig;
