//! Points as snarkjs hashes them: big-endian, with the highest coefficient first.

use super::Blake2b;
use ark_ec::AffineRepr;
use ark_ff::{Field, PrimeField};
use pairing_core::{Affine, Group};

fn append<F: Field>(coordinate: &F, bytes: &mut Vec<u8>) {
    let start = bytes.len();
    for coefficient in coordinate.to_base_prime_field_elements() {
        coefficient.into_bigint().as_ref().iter().for_each(|limb| bytes.extend(limb.to_le_bytes()));
    }
    bytes[start..].reverse();
}

/// Both coordinates, which are zeros for the identity.
pub(crate) fn uncompressed<G: Group>(point: &Affine<G>, bytes: &mut Vec<u8>) {
    append(&point.x, bytes);
    append(&point.y, bytes);
}

/// `x`, with a flag for the identity or for the greater `y`.
pub(crate) fn compressed<G: Group>(point: &Affine<G>, bytes: &mut Vec<u8>) {
    let start = bytes.len();
    append(&point.x, bytes);
    bytes[start] |= u8::from(point.is_zero()) << 6 | u8::from(point.y > -point.y) << 7;
}

impl Blake2b {
    /// Adds points in one of this module's two forms.
    pub fn update_as<G: Group>(
        &mut self,
        points: &[Affine<G>],
        form: fn(&Affine<G>, &mut Vec<u8>),
    ) {
        let mut bytes = Vec::new();
        for points in points.chunks(256) {
            bytes.clear();
            points.iter().for_each(|point| form(point, &mut bytes));
            self.update(&bytes);
        }
    }

    /// Adds [`uncompressed`] points.
    pub fn with_points<G: Group>(mut self, points: &[Affine<G>]) -> Self {
        self.update_as(points, uncompressed);
        self
    }
}
