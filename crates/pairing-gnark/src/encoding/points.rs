//! Reading points in two steps: the bytes of each, and then the square roots and the tests of many
//! together, in lanes and threads.

use super::Decoder;
use super::decoder::element_of;
use crate::error::Refusal;
use crate::{Fault, Place};
use ark_ff::{AdditiveGroup, Zero};
use ark_serialize::{CanonicalSerialize, Validate};
use pairing_core::internal::{first_invalid, fraction, ordinates};
use pairing_core::{Affine, Group};

/// The flags, in the first byte.
pub(crate) const COMPRESSED: u8 = 0x80;
pub(super) const IDENTITY: u8 = 0x40;
pub(super) const LARGER: u8 = 0x20;
const FLAGS: u8 = COMPRESSED | IDENTITY | LARGER;

/// The bytes of the longest coordinate on the two curves.
pub(crate) const LONGEST: usize = 96;

pub(crate) fn coordinate_size<G: Group>() -> usize {
    G::BaseField::ZERO.uncompressed_size()
}

/// A point that has been read, and not yet tested.
#[derive(Clone, Copy)]
pub(crate) enum Encoded<G: Group> {
    Whole(Affine<G>),
    Compressed { x: G::BaseField, is_larger: bool },
}

impl<G: Group> Encoded<G> {
    pub fn read(decoder: &mut Decoder<'_>, place: Place) -> Result<Self, Refusal> {
        let (mut buffer, size) = ([0; 2 * LONGEST], coordinate_size::<G>());
        let (x, y) = buffer[..2 * size].split_at_mut(size);
        decoder.fill(place, x)?;
        let flags = x[0] & FLAGS;
        x[0] &= !FLAGS;
        if flags & !IDENTITY == 0 {
            decoder.fill(place, y)?;
        }
        Self::parse(flags, x, y).map_err(|fault| place.refuse(fault))
    }

    fn parse(flags: u8, x: &mut [u8], y: &mut [u8]) -> Result<Self, Fault> {
        let is_blank = x.iter().chain(&*y).all(Zero::is_zero);
        match (flags & COMPRESSED != 0, flags & !COMPRESSED) {
            (_, IDENTITY) if is_blank => Ok(Self::Whole(Affine::identity())),
            // Gnark flags the identity. Plain zeros are more likely a hole in a file.
            (false, 0) if is_blank => Err(Fault::NotOnCurve),
            (false, 0) => Ok(Self::Whole(Affine::new_unchecked(element_of(x)?, element_of(y)?))),
            (true, sign @ (0 | LARGER)) => {
                Ok(Self::Compressed { x: element_of(x)?, is_larger: sign == LARGER })
            }
            _ => Err(Fault::Flags),
        }
    }
}

/// A fault, after the index of the point that has it.
type Located = (usize, Fault);

/// Appends the points, which are not yet tested.
fn decompress<G: Group>(
    encoded: &[Encoded<G>],
    points: &mut Vec<Affine<G>>,
) -> Result<(), Located> {
    let abscissa = |point: &Encoded<G>| match *point {
        Encoded::Whole(_) => None,
        Encoded::Compressed { x, .. } => Some(x),
    };
    let xs: Vec<_> = encoded.iter().filter_map(abscissa).collect();
    let mut ys = ordinates::<G>(&xs).into_iter();
    for &point in encoded {
        points.push(match point {
            Encoded::Whole(point) => point,
            Encoded::Compressed { x, is_larger } => {
                let y = ys.next().flatten().ok_or((points.len(), Fault::NotOnCurve))?;
                Affine::new_unchecked(x, if (y > -y) == is_larger { y } else { -y })
            }
        });
    }
    Ok(())
}

/// The curve's equation is tested even without validation.
pub(crate) fn test<G: Group>(points: &[Affine<G>], validate: Validate) -> Result<(), Located> {
    let first = match validate {
        Validate::Yes => first_invalid(points),
        Validate::No => points.iter().position(|point| !point.is_on_curve()),
    };
    match first {
        None => Ok(()),
        Some(index) if points[index].is_on_curve() => Err((index, Fault::OutsideSubgroup)),
        Some(index) => Err((index, Fault::NotOnCurve)),
    }
}

/// The points of one group in some fields of a value.
pub(crate) struct Fields<G: Group> {
    encoded: Vec<Encoded<G>>,
    places: Vec<Place>,
}

impl<G: Group> Fields<G> {
    pub fn new() -> Self {
        Self { encoded: Vec::new(), places: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.encoded.len()
    }

    pub fn read(&mut self, decoder: &mut Decoder<'_>, place: Place) -> Result<(), Refusal> {
        self.encoded.push(Encoded::read(decoder, place)?);
        self.places.push(place);
        Ok(())
    }

    /// Adds a point that came from arkworks' types.
    pub fn push(&mut self, point: Affine<G>, place: Place) {
        self.encoded.push(Encoded::Whole(point));
        self.places.push(place);
    }

    /// The points, in the order in which they came.
    pub fn finish(&self, validate: Validate) -> Result<Vec<Affine<G>>, Refusal> {
        let mut points = Vec::with_capacity(self.len());
        let tested = decompress(&self.encoded, &mut points).and_then(|()| test(&points, validate));
        tested.map(|()| points).map_err(|(index, fault)| self.places[index].refuse(fault))
    }
}

pub(crate) fn point<G: Group>(
    decoder: &mut Decoder<'_>,
    field: &'static str,
) -> Result<Affine<G>, Refusal> {
    let mut fields = Fields::new();
    fields.read(decoder, Place::of(field))?;
    Ok(fields.finish(decoder.validate)?[0])
}

/// A length, and then so many points.
pub(crate) fn list<G: Group>(
    decoder: &mut Decoder<'_>,
    field: &'static str,
) -> Result<Vec<Affine<G>>, Refusal> {
    let count = decoder.length(Place::of(field), coordinate_size::<G>())?;
    entries(decoder, field, 0..count, Encoded::read, &|_| ())
}

/// The next `count` points, for which the decoder must have found room. Beside them it holds one
/// block at a time, and it reports the share that is read.
pub(crate) fn entries<G: Group>(
    decoder: &mut Decoder<'_>,
    field: &'static str,
    positions: std::ops::Range<usize>,
    read: fn(&mut Decoder<'_>, Place) -> Result<Encoded<G>, Refusal>,
    report: &dyn Fn(f64),
) -> Result<Vec<Affine<G>>, Refusal> {
    /// The points that are decompressed together, and the more that are validated together.
    const DECOMPRESSED: usize = 1 << 12;
    const VALIDATED: usize = 1 << 17;

    let (count, place) = (positions.len(), |index| Place::at(field, positions.start + index));
    let refuse = |index, fault| place(index).refuse(fault);
    let (mut points, mut tested) = (Vec::new(), 0);
    while points.len() < count {
        let (start, end) = (points.len(), count.min(points.len() + DECOMPRESSED));
        let block = (start..end).map(|index| read(decoder, place(index)));
        let block = block.collect::<Result<Vec<_>, _>>()?;
        if points.capacity() < end {
            // A stream's length is not trusted: its list doubles as points arrive, and ends exact.
            let capacity = if decoder.knows_size() { count } else { end.max(2 * start).min(count) };
            let full =
                |_| Place::of(field).refuse(Fault::Io(std::io::ErrorKind::OutOfMemory.into()));
            points.try_reserve_exact(capacity - start).map_err(full)?;
        }
        decompress(&block, &mut points).map_err(|(index, fault)| refuse(index, fault))?;
        if end == count.min(tested + VALIDATED) {
            test(&points[tested..], decoder.validate)
                .map_err(|(i, fault)| refuse(tested + i, fault))?;
            tested = end;
        }
        report(fraction(end, count));
    }
    Ok(points)
}
