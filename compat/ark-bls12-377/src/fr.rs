//! The scalar field. It is arkworks' own, so that a dependant that needs no more compiles no more.

use ark_ff::{Fp256, MontBackend, MontConfig};

/// The integers modulo the order `r` of the groups.
pub type Fr = Fp256<MontBackend<FrConfig, 4>>;

/// The constants of [`Fr`].
#[derive(MontConfig)]
#[modulus = "8444461749428370424248824938781546531375899335154063827935233455917409239041"]
#[generator = "22"]
pub struct FrConfig;
