//! The verifier's part of an SRS.

use super::lines::{self, Order};
use crate::encoding::points::{self, Fields};
use crate::encoding::{Codec, Decoder, Encoder};
use crate::error::Refusal;
use crate::{Error, Fault, GnarkEngine, Place};
use ark_ec::AffineRepr;
use pairing_core::verifier::check_key_points;
use std::io;

/// The generators of G1 and G2, and the secret's multiple of the second.
///
/// Its file also has Miller lines. Those are never used here, and are computed again for writing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VerifyingKey<E: GnarkEngine> {
    pub(super) g: E::G1Affine,
    pub(super) h: E::G2Prepared,
    pub(super) secret_h: E::G2Prepared,
}

pub(super) const G1_FIELD: &str = "Vk.G1";
pub(super) const G2_FIELD: &str = "Vk.G2";

impl<E: GnarkEngine> VerifyingKey<E> {
    /// The generator of G1.
    pub fn g1(&self) -> E::G1Affine {
        self.g
    }

    /// The generator of G2, and its multiple by the secret.
    pub fn g2(&self) -> [E::G2Affine; 2] {
        [*self.h.point(), *self.secret_h.point()]
    }

    /// An SRS that is only for committing may come with a blank key, which is therefore readable.
    pub(super) fn check(&self) -> Result<(), Error> {
        let [h, secret_h] = self.g2();
        if self.g.is_zero() || h.is_zero() || secret_h.is_zero() {
            return Err(Error::DegenerateKey);
        }
        // The two are equal or opposite if the secret is 1 or -1.
        check_key_points(&[("G2[0]", h), ("G2[1]", secret_h)]).map_err(|cause| {
            Place::at(G2_FIELD, 1).refuse(Fault::ForgeableKey(cause)).of(Self::NAME, None)
        })
    }

    /// Returns the bytes of the lines too. A file from before gnark-crypto 0.13 ends without any.
    pub(super) fn read(decoder: &mut Decoder<'_>) -> Result<(Self, Vec<u8>), Refusal> {
        let mut g2 = Fields::new();
        g2.read(decoder, Place::at(G2_FIELD, 0))?;
        g2.read(decoder, Place::at(G2_FIELD, 1))?;
        let (g2, g) = (g2.finish(decoder.validate)?, points::point(decoder, G1_FIELD)?);
        let (place, size) = (Place::of("Vk.Lines"), 2 * lines::size::<E>());
        let lines = decoder.at_most(place, size)?;
        if ![0, size].contains(&lines.len()) {
            return Err(place.refuse(Fault::Cut));
        }
        Ok((Self { g, h: g2[0].into(), secret_h: g2[1].into() }, lines))
    }

    pub(super) fn lines(&self, order: Order) -> Vec<u8> {
        self.g2().map(|point| lines::bytes::<E>(&point, order)).concat()
    }
}

impl<E: GnarkEngine> Codec for VerifyingKey<E> {
    const NAME: &str = "KZG key";

    fn decode(decoder: &mut Decoder<'_>) -> Result<Self, Refusal> {
        Ok(Self::read(decoder)?.0)
    }

    fn encode(&self, encoder: &mut Encoder<'_>) -> io::Result<()> {
        self.g2().iter().try_for_each(|point| encoder.point(point))?;
        encoder.point(&self.g)?;
        encoder.bytes(&self.lines(Order::SumFirst))
    }
}
