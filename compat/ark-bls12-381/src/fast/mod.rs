//! The curve on `pairing-core`'s types.

pub(crate) mod constants;
#[rustfmt::skip]
mod lattices;

pairing_patch::fast_curve! {
    bls12 "BLS12-381", has_zcash_encoding: true,
    seed: -0xd201_0000_0001_0000, beta: -1, xi: 1, b: 4, twist: M,
}
