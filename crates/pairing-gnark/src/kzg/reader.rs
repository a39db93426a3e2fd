//! Reading an SRS as a stream, in whichever form it comes.

use super::lines::Order;
use super::srs::{IS_EMPTY, NAME, POINTS};
use super::{Srs, VerifyingKey, dump};
use crate::encoding::points::{self, COMPRESSED, Encoded, LONGEST, coordinate_size};
use crate::encoding::{Decoder, Source, Stream};
use crate::error::Refusal;
use crate::{Error, Fault, GnarkEngine, Place, diagnosis};
use ark_serialize::Validate;
use pairing_core::G1Config;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::{ops::Range, path::Path};

/// Reads an SRS from the bytes of `WriteTo`, `WriteRawTo` or `WriteDump`, without being told which.
/// By default it keeps every point, and tests each for membership.
#[derive(Clone, Copy)]
#[must_use]
pub struct SrsReader<'a> {
    degree: Option<usize>,
    validate: Validate,
    progress: &'a dyn Fn(f64),
}

impl Default for SrsReader<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> SrsReader<'a> {
    /// A reader of whole, validated strings.
    pub fn new() -> Self {
        Self { degree: None, validate: Validate::Yes, progress: &|_| () }
    }

    /// Keeps `degree + 1` points, and passes over the rest without decoding them.
    pub fn up_to_degree(self, degree: usize) -> Self {
        Self { degree: Some(degree), ..self }
    }

    /// Leaves out the tests of membership, for a file that has passed [`Srs::check`] before.
    pub fn unchecked(self) -> Self {
        Self { validate: Validate::No, ..self }
    }

    /// Reports the share of the points that has been read.
    pub fn with_progress(self, progress: &'a dyn Fn(f64)) -> Self {
        Self { progress, ..self }
    }

    /// Reads a file. It refuses at once a length that the file cannot hold, and needs at most 64 MiB
    /// beside the points that it keeps. A pipe is read as by [`read`](Self::read).
    ///
    /// # Errors
    /// If the file cannot be read or is malformed, if it ends below the wanted degree, and if that
    /// degree would cut an SRS in the Lagrange basis.
    pub fn load<E: GnarkEngine>(self, path: impl AsRef<Path>) -> Result<Srs<E>, Error> {
        let mut file = File::open(path)?;
        let metadata = file.metadata()?;
        if !metadata.is_file() {
            return self.read(file);
        }
        let head = head::<E>(&mut file)?;
        file.rewind()?;
        self.finish(&head, &mut BufReader::new(file), Some(metadata.len()))
    }

    /// Reads a stream to its end, through a buffer of its own. Memory is taken only for points that
    /// are there, in a list that doubles as they arrive.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn read<E: GnarkEngine>(self, mut reader: impl Read) -> Result<Srs<E>, Error> {
        let head = head::<E>(&mut reader)?;
        self.finish(&head, &mut Stream(BufReader::new(head.chain(reader))), None)
    }

    /// The points of a file at the positions that `share` picks from their number, and that number.
    /// It serves `pairing-cluster`, and is not part of the stable interface.
    #[doc(hidden)]
    pub fn read_share<E: GnarkEngine>(
        self,
        file: &File,
        share: &dyn Fn(usize) -> Range<usize>,
    ) -> Result<(Vec<E::G1Affine>, usize), Error> {
        let mut file = file.try_clone()?;
        let (size, head) = (file.metadata()?.len(), head::<E>(&mut file)?);
        file.rewind()?;
        let source = &mut BufReader::new(file);
        let decoder = &mut Decoder::new(source, Some(size), self.validate);
        let start = Start::<E>::read(decoder, &head).map_err(malformed::<E>(&head))?;
        let count = start.count;
        let srs =
            start.read_rest(decoder, share(count), self.progress).map_err(malformed::<E>(&head))?;
        Ok((srs.points, count))
    }

    fn finish<E: GnarkEngine>(
        self,
        head: &[u8],
        source: &mut dyn Source,
        size: Option<u64>,
    ) -> Result<Srs<E>, Error> {
        let malformed = malformed::<E>(head);
        let decoder = &mut Decoder::new(source, size, self.validate);
        let start = Start::<E>::read(decoder, head).map_err(malformed)?;
        let most = start.count - 1;
        let wanted = self.degree.unwrap_or(most);
        if wanted > most {
            return Err(Error::Degree { wanted, most });
        }
        let srs = start.read_rest(decoder, 0..wanted + 1, self.progress).map_err(malformed)?;
        if wanted < most {
            srs.check_canonical()?;
        }
        Ok(srs)
    }
}

fn malformed<E: GnarkEngine>(head: &[u8]) -> impl Fn(Refusal) -> Error + Copy {
    move |refusal| {
        let other = diagnosis::looks_like(head).filter(|it| *it != diagnosis::an_srs::<E>());
        refusal.of(NAME, other)
    }
}

fn head<E: GnarkEngine>(reader: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    reader.take(dump::head_size::<E>() as u64).read_to_end(&mut head).map(|_| head)
}

/// What comes before the points.
struct Start<E: GnarkEngine> {
    /// With its lines, in a dump. The other forms have it at their end.
    key: Option<(VerifyingKey<E>, Vec<u8>)>,
    count: usize,
    point_size: usize,
}

impl<E: GnarkEngine> Start<E> {
    fn read(decoder: &mut Decoder<'_>, head: &[u8]) -> Result<Self, Refusal> {
        let (place, size) = (Place::of(POINTS), coordinate_size::<G1Config<E::Curve>>());
        // No SRS is this short, and so few bytes do not tell the form.
        if head.len() < 2 * LONGEST {
            return Err(place.refuse(Fault::Cut));
        }
        let (key, length, point_size) = if dump::is_dump::<E>(head) {
            let (key, marker) = (VerifyingKey::read(decoder)?, Place::of("marker"));
            marker.require(
                decoder.array(marker)? == dump::MARKER,
                "the dump is damaged, or is from a big-endian machine",
            )?;
            (Some(key), u64::from_le_bytes(decoder.array(place)?), 2 * size)
        } else {
            let is_raw = head.get(size_of::<u32>()).is_some_and(|first| first & COMPRESSED == 0);
            (None, decoder.u32(place)?.into(), size << usize::from(is_raw))
        };
        place.require(length > 0, IS_EMPTY)?;
        Ok(Self { key, count: decoder.room_for(length, point_size)?, point_size })
    }

    fn read_rest(
        self,
        decoder: &mut Decoder<'_>,
        kept: Range<usize>,
        progress: &dyn Fn(f64),
    ) -> Result<Srs<E>, Refusal> {
        let read = if self.key.is_some() { dump::read_point::<E> } else { Encoded::read };
        let [before, after] =
            [kept.start, self.count - kept.end].map(|count| count as u64 * self.point_size as u64);
        decoder.skip(Place::of(POINTS), before)?;
        let points = points::entries(decoder, POINTS, kept, read, progress)?;
        decoder.skip(Place::of(POINTS), after)?;
        let (key, lines) = self.key.map_or_else(|| VerifyingKey::read(decoder), Ok)?;
        decoder.end()?;
        let has_wrong_lines = !lines.is_empty()
            && [Order::SumFirst, Order::DoubleFirst].iter().all(|&order| key.lines(order) != lines);
        Ok(Srs { points, key, is_validated: decoder.validate == Validate::Yes, has_wrong_lines })
    }
}
