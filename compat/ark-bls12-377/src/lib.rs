//! Arkworks' `ark-bls12-377` 0.6, with `pairing-core`'s code behind every hook that arkworks offers.
//!
//! ```toml
//! [patch.crates-io]
//! ark-bls12-377 = { git = "<address>" }
//! ```
//!
//! Types, features, encodings, raw Miller values and prepared points are those of the crate on
//! crates.io. `docs/patches.md` lists what differs.
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "curve")]
mod constants;
#[cfg(all(feature = "curve", feature = "r1cs"))]
pub mod constraints;
#[cfg(feature = "curve")]
mod curve;
#[cfg(feature = "curve")]
mod edwards;
#[cfg(feature = "curve")]
mod fast;
#[cfg(feature = "base_field")]
pub mod fq;
#[cfg(feature = "scalar_field")]
pub mod fr;
#[cfg(feature = "curve")]
mod isogenies;

#[cfg(feature = "curve")]
pub use curve::*;
#[cfg(feature = "base_field")]
pub use fq::*;
#[cfg(feature = "scalar_field")]
pub use fr::*;
