//! Arkworks' `ark-bw6-761` 0.6, with `bw6-761`'s code behind every hook that arkworks offers.
//!
//! ```toml
//! [patch.crates-io]
//! ark-bw6-761 = { git = "<address>" }
//! ```
//!
//! Types, layouts, encodings, raw Miller values and prepared points are those of the crate on
//! crates.io. Products of five or more pairs, which that crate gets wrong, are right. The seed is
//! `u = 0x8508c00000000001`.
//!
//! ```
//! use ark_bw6_761::{BW6_761, G1Affine, G2Affine};
//! use ark_ec::{AffineRepr, pairing::Pairing};
//!
//! let (p, q) = (G1Affine::generator(), G2Affine::generator());
//! assert_eq!(BW6_761::multi_pairing([p; 5], [q; 5]), BW6_761::pairing(p.mul_bigint([5]), q));
//! ```
#![no_std]
#![forbid(unsafe_code)]

mod engine;
mod groups;
mod miller;
mod towers;

pub use bw6_761::{Fq, FqConfig, Fr, FrConfig, fq, fr};
pub use engine::{BW6_761, Config};
pub use groups::{g1, g2};
pub use towers::{fq3, fq6};
pub use {
    fq3::{Fq3, Fq3Config},
    fq6::{Fq6, Fq6Config},
    g1::{G1Affine, G1Projective},
    g2::{G2Affine, G2Projective},
};
