//! Arkworks' `ark-bls12-381` 0.6, with `pairing-core`'s code behind every hook that arkworks offers.
//!
//! ```toml
//! [patch.crates-io]
//! ark-bls12-381 = { git = "<address>" }
//! ```
//!
//! Types, features, encodings, raw Miller values and prepared points are those of the crate on
//! crates.io. `docs/patches.md` lists what differs.
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "curve")]
mod constants;
#[cfg(feature = "curve")]
mod curve;
#[cfg(feature = "curve")]
mod fast;
#[cfg(feature = "curve")]
pub mod fq;
#[cfg(feature = "scalar_field")]
pub mod fr;
#[cfg(feature = "curve")]
mod isogenies;

#[cfg(feature = "curve")]
pub use curve::*;
#[cfg(feature = "curve")]
pub use fq::*;
#[cfg(feature = "scalar_field")]
pub use fr::*;
