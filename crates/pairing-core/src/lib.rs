//! What the curve crates of this family share: field kernels, towers, groups and pairing engines.
//!
//! Depend on a curve crate, which names these types for its curve and re-exports the extras.
//! Everything is variable-time, as in arkworks, unless its name ends in `_ct`.
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod arch;
mod cache;
mod curve;
mod engine;
mod executor;
mod exports;
mod families;
mod fp;
mod group;
#[allow(missing_docs, reason = "internal, and documented where a name does not say enough")]
mod int;
mod lanes;
mod packed;
mod recode;
#[allow(missing_docs, reason = "internal, and documented where a name does not say enough")]
mod ring;
mod target;
mod threads;
mod tower;

pub mod batch;
pub mod gt;
pub mod hashing;
pub mod secret;
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;
pub mod verifier;

pub use arch::{Backend, UnsupportedBackend, backend, set_backend};
pub use curve::PairingEngine;
pub use engine::{Engine, G2Prepared};
pub use group::{Affine, G1Config, G2Config, Group, Projective};
pub use tower::{Cubic, Polynomial, Quadratic};

use curve::Curve;
use int::Int;

/// What curve crates and tests build on. It is not part of the stable interface: the crates of
/// this family are released together, and depend on one exact version of this one.
#[doc(hidden)]
pub mod internal {
    #[cfg(target_arch = "x86_64")]
    pub use crate::arch::assume_mulx_adx;
    pub use crate::arch::{Kernels, avoid_assembly, kernels};
    pub use crate::curve::{Curve, GroupConstants};
    pub use crate::engine::{
        Addend, ChainStep, Schedule, TwistedCurve, TwistedLoop, UntwistedCurve, UntwistedLoop,
    };
    pub use crate::exports::name_entry_points;
    pub use crate::fp::{Mont, PrimeBase, PrimeConfig, into_bigint, sum_of_products};
    pub use crate::group::Module;
    pub use crate::int::Int;
    pub use crate::lanes::{Octet, limbs_for};
    pub use crate::ring::{Linear, Ring, Small};
    pub use crate::target::{Additive, Cyclotomic, TwistKind};
    pub use crate::tower::Root;
    pub use ark_ff;

    pub mod families {
        pub use crate::families::{bls, bw};
    }
}
