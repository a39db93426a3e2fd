//! Bytes, each read at a named place.

use super::{Fault, Parsed, Place, PointFormat, Refusal, Scattered, Within};
use crate::group::{Affine, Group};
use alloc::{vec, vec::Vec};
use ark_std::io::{self, ErrorKind, Read};

/// A file or a stream that is being read. It takes no byte beyond those that are asked for. Lists come
/// in large blocks, so only an input of many short fields gains from a buffered reader.
///
/// Each method fails with [`Fault::Cut`] if the input ends too soon, and with [`Fault::Io`] if its
/// reader fails.
pub struct Input<'a> {
    source: Source<'a>,
    /// The bytes that are left, if the size of the input is known.
    pub(super) left: Option<u64>,
    /// The place of the last read.
    place: Place,
}

enum Source<'a> {
    Stream(&'a mut dyn Read),
    #[cfg(feature = "std")]
    File(&'a mut dyn Seekable),
}

#[cfg(feature = "std")]
trait Seekable: Read + std::io::Seek {}

#[cfg(feature = "std")]
impl<T: Read + std::io::Seek> Seekable for T {}

impl Read for Input<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = match &mut self.source {
            Source::Stream(reader) => reader.read(bytes)?,
            #[cfg(feature = "std")]
            Source::File(file) => file.read(bytes)?,
        };
        self.left = self.left.map(|left| left.saturating_sub(count as u64));
        Ok(count)
    }
}

impl<'a> Input<'a> {
    /// An input of unknown size.
    pub fn stream(reader: &'a mut dyn Read) -> Self {
        Self { source: Source::Stream(reader), left: None, place: Place::of("value") }
    }

    /// An input with `size` bytes left. It refuses at once a list that they cannot hold, and seeks
    /// past what it does not keep.
    #[cfg(feature = "std")]
    pub fn file(file: &'a mut (impl Read + std::io::Seek), size: u64) -> Self {
        Self { source: Source::File(file), left: Some(size), place: Place::of("value") }
    }

    /// Reads into `bytes` from the position `filled` on, until they are full or the input ends.
    pub(super) fn read_on(&mut self, bytes: &mut [u8], filled: &mut usize) -> io::Result<()> {
        while *filled < bytes.len() {
            match self.read(&mut bytes[*filled..]) {
                Ok(0) => break,
                Ok(count) => *filled += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn read_at(&mut self, place: Place, bytes: &mut [u8]) -> Result<usize, Refusal> {
        let mut filled = 0;
        self.place = place;
        self.read_on(bytes, &mut filled).map_err(|error| place.refuse(error.into()))?;
        Ok(filled)
    }

    /// Fills `bytes`.
    pub fn fill(&mut self, place: Place, bytes: &mut [u8]) -> Result<(), Refusal> {
        if self.read_at(place, bytes)? == bytes.len() {
            Ok(())
        } else {
            Err(place.refuse(Fault::Cut))
        }
    }

    /// The next `N` bytes.
    pub fn array<const N: usize>(&mut self, place: Place) -> Result<[u8; N], Refusal> {
        let mut bytes = [0; N];
        self.fill(place, &mut bytes).map(|()| bytes)
    }

    /// The next `count` bytes, or as many as there are. It takes memory for all `count`.
    pub fn at_most(&mut self, place: Place, count: usize) -> Result<Vec<u8>, Refusal> {
        let mut bytes = vec![0; count];
        let filled = self.read_at(place, &mut bytes)?;
        bytes.truncate(filled);
        Ok(bytes)
    }

    /// Passes over `count` bytes.
    pub fn skip(&mut self, place: Place, mut count: u64) -> Result<(), Refusal> {
        const BLOCK: u64 = 1 << 16;

        self.place = place;
        #[cfg(feature = "std")]
        if let (Source::File(file), Some(left)) = (&mut self.source, &mut self.left) {
            let offset = i64::try_from(count).ok().filter(|_| count <= *left);
            let offset = offset.ok_or(place.refuse(Fault::Cut))?;
            *left -= count;
            return file.seek_relative(offset).map_err(|error| place.refuse(error.into()));
        }
        let mut block = vec![0; count.min(BLOCK) as usize];
        while count > 0 {
            self.fill(place, &mut block[..count.min(BLOCK) as usize])?;
            count = count.saturating_sub(BLOCK);
        }
        Ok(())
    }

    /// Requires the input to end here, or else gives [`Fault::Surplus`].
    pub fn end(&mut self) -> Result<(), Refusal> {
        let is_at_end = self.read_at(self.place, &mut [0])? == 0;
        if is_at_end { Ok(()) } else { Err(self.place.refuse(Fault::Surplus)) }
    }

    /// Takes a length that was just read, or gives [`Fault::TooLong`] if the input cannot hold so many
    /// entries of `size` bytes.
    pub fn room_for(&self, length: u64, size: usize) -> Result<usize, Refusal> {
        let left = self.left.unwrap_or(u64::MAX);
        let fits = length.checked_mul(size as u64).is_some_and(|bytes| bytes <= left);
        let fitting = usize::try_from(length).ok().filter(|_| fits);
        fitting.ok_or(self.place.refuse(Fault::TooLong { length, left }))
    }

    /// One entry, whose point is not yet tested. [`Scattered`] tests many such together.
    pub fn entry<G: Group>(
        &mut self,
        format: &dyn PointFormat<G>,
        place: Place,
    ) -> Result<Parsed<G>, Refusal> {
        let [first] = self.array(place)?;
        let mut entry = vec![first; format.size_from(first)];
        self.fill(place, &mut entry[1..])?;
        format.parse(&mut entry).map_err(|fault| place.refuse(fault))
    }

    /// One point, which is tested.
    pub fn point<G: Group>(
        &mut self,
        format: &dyn PointFormat<G>,
        place: Place,
        within: Within,
    ) -> Result<Affine<G>, Refusal> {
        let mut points = Scattered::default();
        points.push(self.entry(format, place)?, place);
        Ok(points.finish(format, within)?[0])
    }
}
