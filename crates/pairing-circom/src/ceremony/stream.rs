//! The scalars and points that snarkjs draws from a hash, by ChaCha20. All are public.

use crate::numbers::from_montgomery;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::Field;
use pairing_core::{Affine, Group, PairingEngine, PrimeBase};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

pub(crate) struct Stream(ChaCha20Rng);

impl Stream {
    /// The key is the first eight words of the hash, each big-endian.
    pub fn new(hash: &[u8]) -> Self {
        Self(ChaCha20Rng::from_seed(std::array::from_fn(|i| hash[i ^ 3])))
    }

    /// The first limbs that are below the modulus, which count as Montgomery's form.
    fn element<F: PrimeBase>(&mut self) -> F {
        loop {
            // A limb's high word comes first.
            let mut limbs: Vec<_> =
                F::ZERO.limbs().iter().map(|_| self.0.next_u64().rotate_left(32)).collect();
            let top = limbs.len() - 1;
            limbs[top] &= u64::MAX >> (64 * (top + 1) - F::MODULUS_BIT_SIZE as usize);
            let bytes: Vec<_> = limbs.into_iter().flat_map(u64::to_le_bytes).collect();
            if let Some(element) = from_montgomery(&bytes) {
                return element;
            }
        }
    }

    /// The first point of the curve that comes up, times the whole cofactor.
    pub fn point<G: Group>(&mut self) -> Affine<G> {
        loop {
            let coefficients = (0..G::BaseField::extension_degree()).map(|_| self.element());
            let x = G::BaseField::from_base_prime_field_elems(coefficients);
            let is_greater = self.0.next_u32() & 1 == 1;
            if let Some(point) =
                x.and_then(|x| Affine::<G>::get_point_from_x_unchecked(x, is_greater))
            {
                return point.mul_bigint(G::COFACTOR).into_affine();
            }
        }
    }
}

/// A beacon gives all its secrets, and then the first point of the proof of each.
pub(crate) fn of_beacon<E: PairingEngine>(
    digest: [u8; 32],
    count: usize,
) -> Vec<(E::ScalarField, E::G1Affine)> {
    let mut stream = Stream::new(&digest);
    let secrets: Vec<_> = (0..count).map(|_| stream.element()).collect();
    secrets.into_iter().map(|secret| (secret, stream.point())).collect()
}
