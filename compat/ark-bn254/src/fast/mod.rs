//! The curve on `pairing-core`'s types.

pub(crate) mod constants;
#[rustfmt::skip]
mod lattices;

pairing_patch::fast_curve! {
    bn "BN254",
    seed: 0x44e9_92b4_4a69_09f1, beta: -1, xi: 9, b: 3, twist: D,
}
