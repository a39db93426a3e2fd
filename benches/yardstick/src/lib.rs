//! The unit in which the peers' costs are recorded: one pairing of ark-bw6-761, from affine points.
//!
//! The unit was fixed with LTO and one codegen unit. All of the pairing's code is generic, so it
//! is compiled here, in one codegen unit, while the curves are built as a user builds them.

use ark_bw6_761::{BW6_761, G1Affine, G2Affine};
use ark_ec::{AffineRepr, pairing::Pairing};
use std::hint::black_box;

/// Computes one pairing.
#[inline(never)]
pub fn run() {
    let (p, q) = black_box((G1Affine::generator(), G2Affine::generator()));
    _ = black_box(BW6_761::pairing(p, q));
}
