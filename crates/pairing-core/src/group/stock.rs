//! Where this crate's points meet arkworks' stock points, buckets and sponges.

use super::{Affine, Group, Projective};
use ark_ec::short_weierstrass::{self as stock, Bucket};
use core::ops::{AddAssign, SubAssign};

impl<G: Group> From<&stock::Affine<G>> for Affine<G> {
    fn from(point: &stock::Affine<G>) -> Self {
        (*point).into()
    }
}

impl<G: Group> From<stock::Projective<G>> for Affine<G> {
    fn from(point: stock::Projective<G>) -> Self {
        Projective::from(point).into()
    }
}

impl<G: Group> From<&stock::Projective<G>> for Affine<G> {
    fn from(point: &stock::Projective<G>) -> Self {
        (*point).into()
    }
}

impl<G: Group> From<Affine<G>> for Bucket<G> {
    fn from(point: Affine<G>) -> Self {
        (*point).into()
    }
}

impl<G: Group> AddAssign<&Bucket<G>> for Projective<G> {
    fn add_assign(&mut self, bucket: &Bucket<G>) {
        *self += Self::from(*bucket);
    }
}

macro_rules! bucket_operator {
    ($op:ident::$method:ident) => {
        impl<G: Group> $op<&Affine<G>> for Bucket<G> {
            fn $method(&mut self, point: &Affine<G>) {
                self.$method(**point);
            }
        }

        impl<G: Group> $op<Affine<G>> for Bucket<G> {
            fn $method(&mut self, point: Affine<G>) {
                self.$method(&point);
            }
        }
    };
}

bucket_operator!(AddAssign::add_assign);
bucket_operator!(SubAssign::sub_assign);

#[cfg(feature = "sponge")]
mod sponge {
    use super::{Affine, Group, stock};
    use alloc::vec::Vec;
    use ark_crypto_primitives::sponge::Absorb;
    use ark_ff::PrimeField;

    /// The same bytes and field elements as arkworks' point.
    impl<G: Group> Absorb for Affine<G>
    where
        stock::Affine<G>: Absorb,
    {
        fn to_sponge_bytes(&self, dest: &mut Vec<u8>) {
            (**self).to_sponge_bytes(dest);
        }

        fn to_sponge_field_elements<F: PrimeField>(&self, dest: &mut Vec<F>) {
            (**self).to_sponge_field_elements(dest);
        }
    }
}
