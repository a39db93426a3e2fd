//! Honest runs, and what each protocol must refuse.

mod bbs;
mod bls;
mod boneh_franklin;
mod chen_kudla;

use ark_ff::{PrimeField, UniformRand};
use ark_serialize::CanonicalSerialize;
use ark_std::rand::{RngCore, SeedableRng, rngs::StdRng};
use bw13_310::Fr;
use pairing_core::{Affine, Group};

fn rng() -> StdRng {
    StdRng::seed_from_u64(1)
}

fn bytes(value: impl CanonicalSerialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_compressed(&mut bytes).unwrap();
    bytes
}

/// A point of the curve that is not in the subgroup.
fn outsider<G: Group>() -> Affine<G> {
    let rng = &mut rng();
    let point = |_| Affine::get_point_from_x_unchecked(G::BaseField::rand(rng), false);
    (0..100).find_map(point).unwrap()
}

/// The tag of a purpose on BW13-310.
fn tag(purpose: &str) -> Vec<u8> {
    format!("PAIRING-EXAMPLE-V01-{purpose}-with-BW13310G1_XMD:SHA-256_SWIFTEC_RO_").into()
}

/// Each part after its length.
fn framed(parts: &[&[u8]]) -> Vec<u8> {
    parts.iter().flat_map(|part| [&(part.len() as u64).to_be_bytes(), *part].concat()).collect()
}

/// The scalar that a protocol draws next.
fn next_scalar(rng: &mut StdRng) -> Fr {
    let mut bytes = [0; 128];
    rng.fill_bytes(&mut bytes);
    Fr::from_be_bytes_mod_order(&bytes)
}

/// `bytes` with one bit changed, in every `step`-th byte by turns.
fn tampered(bytes: &[u8], step: usize) -> impl Iterator<Item = Vec<u8>> {
    (0..bytes.len()).step_by(step).map(|at| {
        let mut changed = bytes.to_vec();
        changed[at] ^= 1 << (at % 8);
        changed
    })
}
