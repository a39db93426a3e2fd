//! Reading integers and field elements, each at a named place.

use crate::error::Refusal;
use crate::{Fault, Place};
use ark_ff::Field;
use ark_serialize::Validate;
use std::fs::File;
use std::io::{self, BufReader, Read};

/// A reader that may have a fast way to pass over bytes.
pub(crate) trait Source: Read {
    fn skip(&mut self, count: u64) -> io::Result<()> {
        let skipped = io::copy(&mut Read::take(self, count), &mut io::sink())?;
        if skipped == count { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
    }
}

impl Source for &[u8] {}

/// For a regular file, whose size the decoder knows.
impl Source for BufReader<File> {
    fn skip(&mut self, count: u64) -> io::Result<()> {
        self.seek_relative(count.try_into().map_err(io::Error::other)?)
    }
}

/// Any reader, as a [`Source`].
pub(crate) struct Stream<R>(pub R);

impl<R: Read> Read for Stream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl<R: Read> Source for Stream<R> {}

/// The element of a field or a tower with these bytes: big-endian, the highest coefficient first.
/// That is arkworks' encoding backwards.
pub(super) fn element_of<F: Field>(bytes: &mut [u8]) -> Result<F, Fault> {
    bytes.reverse();
    F::deserialize_uncompressed(&*bytes).map_err(|_| Fault::NotReduced)
}

pub struct Decoder<'a> {
    source: &'a mut dyn Source,
    /// The bytes that are left, if the size of the input is known.
    left: Option<u64>,
    /// Of the last read.
    place: Place,
    pub(crate) validate: Validate,
}

impl<'a> Decoder<'a> {
    pub(crate) fn new(source: &'a mut dyn Source, size: Option<u64>, validate: Validate) -> Self {
        Self { source, left: size, place: Place::of("value"), validate }
    }

    /// Runs `decode` with validation, which must take all of `bytes`.
    pub(crate) fn whole<T>(
        mut bytes: &[u8],
        decode: impl FnOnce(&mut Decoder<'_>) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let size = Some(bytes.len() as u64);
        let decoder = &mut Decoder::new(&mut bytes, size, Validate::Yes);
        let value = decode(decoder)?;
        decoder.end().map(|()| value)
    }

    pub(crate) fn knows_size(&self) -> bool {
        self.left.is_some()
    }

    fn advance(&mut self, place: Place, count: u64) {
        (self.place, self.left) = (place, self.left.map(|left| left.saturating_sub(count)));
    }

    pub(crate) fn fill(&mut self, place: Place, bytes: &mut [u8]) -> Result<(), Refusal> {
        self.advance(place, bytes.len() as u64);
        self.source.read_exact(bytes).map_err(|error| place.refuse(error.into()))
    }

    pub(crate) fn array<const N: usize>(&mut self, place: Place) -> Result<[u8; N], Refusal> {
        let mut bytes = [0; N];
        self.fill(place, &mut bytes).map(|()| bytes)
    }

    /// The next `count` bytes, or as many as there are.
    pub(crate) fn at_most(&mut self, place: Place, count: usize) -> Result<Vec<u8>, Refusal> {
        let mut bytes = Vec::new();
        let read = Read::take(&mut *self.source, count as u64).read_to_end(&mut bytes);
        self.advance(place, bytes.len() as u64);
        read.map(|_| bytes).map_err(|error| place.refuse(error.into()))
    }

    pub(crate) fn skip(&mut self, place: Place, count: u64) -> Result<(), Refusal> {
        self.advance(place, count);
        self.source.skip(count).map_err(|error| place.refuse(error.into()))
    }

    pub(crate) fn end(&mut self) -> Result<(), Refusal> {
        let is_at_end = self.at_most(self.place, 1)?.is_empty();
        if is_at_end { Ok(()) } else { Err(self.place.refuse(Fault::Surplus)) }
    }

    pub(crate) fn u32(&mut self, place: Place) -> Result<u32, Refusal> {
        self.array(place).map(u32::from_be_bytes)
    }

    /// The length of a list whose entries take at least `size` bytes each.
    pub(crate) fn length(&mut self, place: Place, size: usize) -> Result<usize, Refusal> {
        let length = self.u32(place)?;
        self.room_for(length.into(), size)
    }

    /// Refuses a length that was just read, if the input cannot hold so many entries.
    pub(crate) fn room_for(&self, length: u64, size: usize) -> Result<usize, Refusal> {
        let left = self.left.unwrap_or(u64::MAX);
        let fits = length.checked_mul(size as u64).is_some_and(|bytes| bytes <= left);
        let fitting = usize::try_from(length).ok().filter(|_| fits);
        fitting.ok_or(self.place.refuse(Fault::TooLong { length, left }))
    }

    pub(crate) fn element<F: Field>(&mut self, place: Place) -> Result<F, Refusal> {
        let mut bytes = vec![0; F::ZERO.uncompressed_size()];
        self.fill(place, &mut bytes)?;
        element_of(&mut bytes).map_err(|fault| place.refuse(fault))
    }

    pub(crate) fn elements<F: Field>(&mut self, field: &'static str) -> Result<Vec<F>, Refusal> {
        let length = self.length(Place::of(field), F::ZERO.uncompressed_size())?;
        (0..length).map(|index| self.element(Place::at(field, index))).collect()
    }
}
