//! The short way from an uncompressed encoding to its point, for long lists.

use super::{Affine, Group, Prime, zcash};
use crate::curve::Curve;
use crate::field::PrimeBase;
use crate::field::ring::{Flat, Ring};
use alloc::{vec, vec::Vec};
use ark_ec::AffineRepr;
use ark_ff::{AdditiveGroup, Field, PrimeField};
use ark_serialize::{CanonicalSerialize, Compress, Flags};

/// Reads coordinates in place, where the general decoder copies them and encodes its result again.
pub(crate) struct Uncompressed<G: Group> {
    identity: Vec<u8>,
    /// The encoding at hand, in arkworks' order and without its flags.
    bytes: Vec<u8>,
    /// A product by it takes an integer's limbs to Montgomery's form.
    radix: Prime<G>,
}

impl<G: Group> Uncompressed<G> {
    /// The bytes of a coefficient. The last may have one more, for the flags.
    const WIDTH: usize = Prime::<G>::MODULUS_BIT_SIZE.div_ceil(8) as usize;
    /// Arkworks keeps them in the top two bits.
    const FLAGS: u8 = 0xc0;

    pub fn new() -> Self {
        let (mut identity, mut radix) = (Vec::new(), Prime::<G>::MODULUS);
        Affine::<G>::zero()
            .serialize_uncompressed(&mut identity)
            .expect("a vector takes any bytes");
        radix.as_mut().copy_from_slice(Prime::<G>::ONE.limbs());
        let radix = Prime::<G>::from_bigint(radix).expect("limbs at rest are below the modulus");
        Self { bytes: vec![0; identity.len()], identity, radix }
    }

    /// The point, not yet validated, if this is its one encoding.
    #[inline(never)]
    pub fn point(&mut self, encoding: &[u8]) -> Option<Affine<G>> {
        if encoding == self.identity {
            return Some(Affine::zero());
        }
        self.bytes.copy_from_slice(encoding);
        let last = self.bytes.len() - 1;
        let flags = if const { G::Curve::HAS_ZCASH_ENCODING } {
            // These points have no flags, so any that is set puts `x` out of range.
            zcash::reverse_coordinates(&mut self.bytes, Compress::No);
            None
        } else {
            let flags = self.bytes[last] & Self::FLAGS;
            self.bytes[last] ^= flags;
            Some(flags)
        };
        let (x, rest) = self.bytes.split_at(G::BaseField::DEGREE * Self::WIDTH);
        let (y, spare) = rest.split_at(x.len());
        let point = Affine::<G>::new_unchecked(self.coordinate(x)?, self.coordinate(y)?);
        let is_canonical = !point.is_zero()
            && spare.iter().all(|&byte| byte == 0)
            && flags.is_none_or(|flags| flags == point.to_flags().u8_bitmask());
        is_canonical.then_some(point)
    }

    #[inline(always)]
    fn coordinate(&self, bytes: &[u8]) -> Option<G::BaseField> {
        let mut coordinate = G::BaseField::ZERO;
        for (index, bytes) in bytes.chunks_exact(Self::WIDTH).enumerate() {
            let (mut integer, mut plain) = (Prime::<G>::MODULUS, Prime::<G>::ZERO);
            for (limb, bytes) in integer.as_mut().iter_mut().zip(bytes.chunks(8)) {
                let mut word = [0; 8];
                word[..bytes.len()].copy_from_slice(bytes);
                *limb = u64::from_le_bytes(word);
            }
            if integer >= Prime::<G>::MODULUS {
                return None;
            }
            plain.limbs_mut().copy_from_slice(integer.as_ref());
            *coordinate.coefficient_mut(index) = plain.times(&self.radix);
        }
        Some(coordinate)
    }
}
