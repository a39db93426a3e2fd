//! The curve on `pairing-core`'s types.

pub(crate) mod constants;
#[rustfmt::skip]
mod lattices;

pairing_patch::fast_curve! {
    bls12 "BLS12-377", has_zcash_encoding: false,
    seed: 0x8508_c000_0000_0001, beta: -5, xi: 0, b: 1, twist: D,
}
