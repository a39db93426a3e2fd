//! The base field. It is arkworks' own: on four limbs, calls to the core's kernels gain nothing over
//! its inlined code.

use ark_ff::{Fp256, MontBackend, MontConfig};

/// The integers modulo `p`.
pub type Fq = Fp256<MontBackend<FqConfig, 4>>;

/// The constants of [`Fq`].
#[derive(MontConfig)]
#[modulus = "21888242871839275222246405745257275088696311157297823662689037894645226208583"]
#[generator = "3"]
pub struct FqConfig;
