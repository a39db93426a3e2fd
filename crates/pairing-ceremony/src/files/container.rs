//! What the files of both phases share: their first fields, their points, and lists that fill the rest.

use crate::parts::{Encoding, Reader, Source, Span};
use crate::{Cause, Error, Fault, Phase, Place};
use ark_serialize::Compress;
use pairing_core::batch::read::{Arkworks, Input, PointFormat};
use pairing_core::{Affine, Group, PairingEngine, secret::encode_uncompressed_ct};
use std::fs::File;
use std::io::{BufReader, Seek, SeekFrom};
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;

/// Arkworks' uncompressed points, which take no square root to read.
pub(super) struct Uncompressed;

impl Encoding for Uncompressed {
    fn format<G: Group>() -> impl PointFormat<G> {
        Arkworks(Compress::No)
    }

    /// Points are public once written. Constant time lets memcheck follow a whole contribution.
    fn append<G: Group>(point: &Affine<G>, bytes: &mut Vec<u8>) {
        bytes.extend_from_slice(&encode_uncompressed_ct(point));
    }
}

fn magic(phase: Phase) -> &'static [u8; 8] {
    if phase == Phase::First { b"cerem-p1" } else { b"cerem-p2" }
}

/// The first fields of a file: its kind, its version and its curve.
pub(super) fn preamble<E: PairingEngine>(phase: Phase) -> Vec<u8> {
    [&magic(phase)[..], &VERSION.to_le_bytes(), &with_length(E::NAME.as_bytes())].concat()
}

/// At most 255 bytes, after their number.
pub(super) fn with_length(bytes: &[u8]) -> Vec<u8> {
    [&[bytes.len() as u8], bytes].concat()
}

/// Reads what [`with_length`] gives.
pub(super) fn short_bytes(input: &mut Input<'_>, place: Place) -> Result<Vec<u8>, Cause> {
    let [length] = input.array(place)?;
    let mut bytes = vec![0; length.into()];
    input.fill(place, &mut bytes)?;
    Ok(bytes)
}

pub(super) fn number(input: &mut Input<'_>, field: &'static str) -> Result<u32, Cause> {
    Ok(u32::from_le_bytes(input.array(Place::of(field))?))
}

pub(super) fn open(path: &Path) -> Result<File, Error> {
    File::open(path).map_err(|cause| Cause::Io(cause).in_file(path))
}

pub(super) struct Container {
    pub name: PathBuf,
    bytes: BufReader<Box<dyn Source + Send>>,
    pub block: usize,
}

/// The bytes of a file after its transcript, from which its lists are taken in turn.
pub(super) struct Rest {
    start: u64,
    end: u64,
}

impl Container {
    pub fn new(name: &Path, bytes: Box<dyn Source + Send>) -> Self {
        Self {
            name: name.into(),
            bytes: BufReader::new(bytes),
            block: Reader::<Uncompressed>::BLOCK,
        }
    }

    /// Checks the preamble, and gives `read` the fields that follow it.
    pub fn header<E: PairingEngine, T>(
        &mut self,
        phase: Phase,
        read: impl FnOnce(&mut Input<'_>) -> Result<T, Cause>,
    ) -> Result<(T, Rest), Cause> {
        let end = self.bytes.seek(SeekFrom::End(0))?;
        self.bytes.rewind()?;
        let input = &mut Input::file(&mut self.bytes, end);
        if input.at_most(Place::of("format"), 8)? != magic(phase) {
            return Err(Cause::OtherKind(phase));
        }
        match number(input, "version")? {
            VERSION => {}
            other => return Err(Cause::Version(other)),
        }
        let curve = short_bytes(input, Place::of("curve"))?;
        if curve != E::NAME.as_bytes() {
            let found = String::from_utf8_lossy(&curve).into();
            return Err(Cause::OtherCurve { found, needed: E::NAME });
        }
        let fields = read(input)?;
        Ok((fields, Rest { start: self.bytes.stream_position()?, end }))
    }

    pub fn reader(&mut self, contributions: usize) -> Reader<'_, Uncompressed> {
        Reader::new(&self.name, &mut self.bytes, contributions).with_block(self.block)
    }
}

impl Rest {
    /// The next list, which must fit in the file.
    pub fn list<G: Group>(&mut self, name: &'static str, length: usize) -> Result<Span, Cause> {
        let room = self.end.saturating_sub(self.start) / Uncompressed::size_of::<G>(1);
        if room < length as u64 {
            return Err(Place::at(name, room as usize).refuse(Fault::Cut).into());
        }
        let span = Span { name, start: self.start, length };
        self.start += Uncompressed::size_of::<G>(length);
        Ok(span)
    }

    pub fn require_end(&self) -> Result<(), Cause> {
        let surplus = || Place::of("the last list").refuse(Fault::Surplus).into();
        (self.start == self.end).then_some(()).ok_or_else(surplus)
    }
}
