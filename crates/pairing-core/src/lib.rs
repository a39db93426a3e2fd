//! What the curve crates of this family share: field kernels, towers, groups and pairing engines.
//!
//! Depend on a curve crate, which names these types for its curve and re-exports the extras.
//! Everything is variable-time, as in arkworks, unless its name ends in `_ct`.
#![no_std]
#![cfg_attr(feature = "testing", allow(missing_docs, reason = "it exposes private items"))]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// The layers, from the lowest. A folder imports only from those before it, which
// `.ci/checks/layers` holds it to.
mod arch;

mod support;

mod field;

mod formulas;

mod exec;

mod curve;

mod group;

mod cyclotomic;

mod pairing;

pub mod batch;

pub mod fft;

pub mod gt;

pub mod hashing;

pub mod secret;

pub mod verifier;

mod arkworks_paths;

mod exports;

#[doc(hidden)]
pub mod internal;

#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;

pub use arch::{Backend, UnsupportedBackend, backend, set_backend};
pub use exec::use_lanes_at_once;
pub use field::PrimeBase;
pub use field::tower::{Cubic, Polynomial, Quadratic};
pub use group::{Affine, G1Config, G2Config, Group, Projective};
pub use pairing::{Engine, G2Prepared, PairingEngine, StockEngine};
pub use support::{progress, threads};
