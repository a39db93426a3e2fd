//! Gnark's points, each of which says in its flags whether it is compressed.

use super::Decoder;
use super::decoder::element_of;
use crate::{Fault, Place};
use ark_ff::{AdditiveGroup, Zero};
use ark_serialize::CanonicalSerialize;
use pairing_core::batch::read::{List, Parsed, PointFormat, Refusal, Scattered};
use pairing_core::{Affine, Group};

/// The flags, in the first byte.
pub(crate) const COMPRESSED: u8 = 0x80;
pub(super) const IDENTITY: u8 = 0x40;
pub(super) const LARGER: u8 = 0x20;
const FLAGS: u8 = COMPRESSED | IDENTITY | LARGER;

pub(crate) fn coordinate_size<G: Group>() -> usize {
    G::BaseField::ZERO.uncompressed_size()
}

/// The format of points in either form.
#[derive(Clone, Copy)]
pub(crate) struct Flagged {
    /// The form of the points that are passed over.
    pub is_raw: bool,
}

pub(crate) const FLAGGED: &Flagged = &Flagged { is_raw: false };

impl<G: Group> PointFormat<G> for Flagged {
    fn size(&self) -> usize {
        coordinate_size::<G>() << usize::from(self.is_raw)
    }

    fn size_from(&self, first_byte: u8) -> usize {
        coordinate_size::<G>() << usize::from(first_byte & FLAGS & !IDENTITY == 0)
    }

    fn least_size(&self) -> usize {
        coordinate_size::<G>()
    }

    fn parse(&self, entry: &mut [u8]) -> Result<Parsed<G>, Fault> {
        let flags = entry[0] & FLAGS;
        entry[0] ^= flags;
        let is_blank = entry.iter().all(Zero::is_zero);
        let (x, y) = entry.split_at_mut(coordinate_size::<G>());
        match (flags & COMPRESSED != 0, flags & !COMPRESSED) {
            (_, IDENTITY) if is_blank => Ok(Parsed::Whole(Affine::identity())),
            // Gnark flags the identity. Plain zeros are more likely a hole in a file.
            (false, 0) if is_blank => Err(Fault::NotOnCurve),
            (false, 0) => Ok(Parsed::Whole(Affine::new_unchecked(element_of(x)?, element_of(y)?))),
            (true, sign @ (0 | LARGER)) => {
                Ok(Parsed::Compressed { x: element_of(x)?, is_larger: sign == LARGER })
            }
            _ => Err(Fault::Flags),
        }
    }
}

impl Decoder<'_> {
    /// Adds the next point to those that will be tested together.
    pub(crate) fn gather<G: Group>(
        &mut self,
        points: &mut Scattered<G>,
        place: Place,
    ) -> Result<(), Refusal> {
        self.entry(FLAGGED, place).map(|entry| points.push(entry, place))
    }
}

pub(crate) fn point<G: Group>(
    decoder: &mut Decoder<'_>,
    field: &'static str,
) -> Result<Affine<G>, Refusal> {
    let within = decoder.within;
    decoder.point(FLAGGED, Place::of(field), within)
}

/// A length, and then so many points.
pub(crate) fn list<G: Group>(
    decoder: &mut Decoder<'_>,
    field: &'static str,
) -> Result<Vec<Affine<G>>, Refusal> {
    let length = decoder.length(Place::of(field), coordinate_size::<G>())?;
    let list = List::whole(field, length, decoder.within);
    decoder.list(FLAGGED, list, &|_| ())
}
