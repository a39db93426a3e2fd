//! The container that the binary files share.
//!
//! Four letters name the format. A version and a count follow, and then so many sections in any order,
//! each after its number and its size.

use crate::error::inconsistent;
use crate::numbers::{Montgomery, word, words};
use crate::{Cause, Error, Kind, Place};
use pairing_ceremony::parts::{self, Reader, Writer};
use pairing_core::batch::read::Input;
use pairing_core::progress::Callback;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// The number of a section, and its name in errors.
#[derive(Clone, Copy)]
pub(crate) struct Section(pub u32, pub &'static str);

impl Section {
    /// Begins the section, whose bytes the caller then writes.
    pub fn begin(self, writer: &mut Writer<'_, Montgomery>, size: u64) -> Result<(), Error> {
        Ok(writer.bytes(&[&self.0.to_le_bytes()[..], &size.to_le_bytes()].concat())?)
    }

    pub fn write(self, writer: &mut Writer<'_, Montgomery>, bytes: &[u8]) -> Result<(), Error> {
        self.begin(writer, bytes.len() as u64)?;
        Ok(writer.bytes(bytes)?)
    }
}

/// Begins a file of version 1.
pub(crate) fn write_start(
    writer: &mut Writer<'_, Montgomery>,
    format: &[u8; 4],
    sections: usize,
) -> Result<(), Error> {
    Ok(writer.bytes(&[format.into(), words([1, sections])].concat())?)
}

pub(crate) struct Format {
    pub kind: Kind,
    pub latest_version: u32,
    /// The sections that are read. Any other is passed over.
    pub sections: &'static [Section],
}

pub(crate) trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

pub(crate) fn open(path: &Path) -> Result<File, Error> {
    File::open(path).map_err(|cause| Cause::Io(cause).in_file(path))
}

/// Where a section lies in its file.
#[derive(Clone, Copy)]
struct Span {
    id: u32,
    start: u64,
    size: u64,
}

/// A file whose sections are all known to lie within it.
pub(crate) struct Sections {
    pub name: PathBuf,
    reader: BufReader<Box<dyn Source>>,
    spans: Vec<Span>,
}

impl Sections {
    pub fn new(name: &Path, source: Box<dyn Source>, format: &Format) -> Result<Self, Error> {
        let mut reader = BufReader::with_capacity(1 << 16, source);
        let spans = spans(&mut reader, format).map_err(|cause| cause.in_file(name))?;
        Ok(Self { name: name.into(), reader, spans })
    }

    /// Does `work`, and puts the file's name on its error.
    pub fn named<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Cause>,
    ) -> Result<T, Error> {
        work(self).map_err(|cause| cause.in_file(&self.name))
    }

    pub fn has(&self, section: Section) -> bool {
        self.span(section).is_ok()
    }

    fn span(&self, Section(id, name): Section) -> Result<Span, Cause> {
        let span = self.spans.iter().find(|span| span.id == id);
        span.copied().ok_or_else(|| inconsistent(Place::of(name), "the section is missing"))
    }

    /// Requires a section to be a list of `count` entries, so that the file's size bounds `count`.
    pub fn require_list(&self, section: Section, count: usize, entry: usize) -> Result<(), Cause> {
        let (size, count) = (self.span(section)?.size, count as u64);
        match count * entry as u64 {
            needed if needed == size => Ok(()),
            needed => Err(Cause::SectionSize { name: section.1, size, count, needed }),
        }
    }

    /// [`require_list`](Self::require_list), with the place of the list.
    pub fn list(
        &self,
        section: Section,
        length: usize,
        entry: usize,
    ) -> Result<parts::Span, Cause> {
        self.require_list(section, length, entry)?;
        Ok(parts::Span { name: section.1, start: self.span(section)?.start, length })
    }

    /// The positions of a section's bytes.
    pub fn range(&self, section: Section) -> Result<Range<u64>, Cause> {
        self.span(section).map(|Span { start, size, .. }| start..start + size)
    }

    /// The reader of a ceremony's lists, for a file with so many contributions.
    pub fn lists(&mut self, contributions: usize) -> Reader<'_, Montgomery> {
        Reader::new(&self.name, &mut self.reader, contributions)
    }

    /// A section's bytes, without so many first ones.
    pub fn bytes_after(&mut self, section: Section, skipped: usize) -> Result<Vec<u8>, Error> {
        let Range { start, end } = self.named(|sections| sections.range(section))?;
        Ok(self.lists(0).bytes(end.min(start + skipped as u64)..end)?)
    }

    /// Writes a section as it is.
    pub fn copy(
        &mut self,
        section: Section,
        writer: &mut Writer<'_, Montgomery>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        let range = self.named(|sections| sections.range(section))?;
        section.begin(writer, range.end - range.start)?;
        Ok(self.lists(0).copy_bytes(section.1, range, writer, progress)?)
    }

    /// Gives `read` the bytes of a section, and no others. It must take them all.
    pub fn read<T>(
        &mut self,
        section: Section,
        read: impl FnOnce(&mut Input<'_>) -> Result<T, Cause>,
    ) -> Result<T, Cause> {
        let Span { start, size, .. } = self.span(section)?;
        self.reader.seek(SeekFrom::Start(start))?;
        let mut bytes = (&mut self.reader).take(size);
        let mut input = Input::file(&mut bytes, size);
        let value = read(&mut input)?;
        input.end().map_err(|refusal| Place::of(section.1).refuse(refusal.fault))?;
        Ok(value)
    }
}

fn spans(reader: &mut (impl Read + Seek), format: &Format) -> Result<Vec<Span>, Cause> {
    const START: u64 = 12;
    const SECTION_START: u64 = 12;

    let length = reader.seek(SeekFrom::End(0)).map_err(|cause| match cause.kind() {
        ErrorKind::NotSeekable => io::Error::other("it is a pipe, and a regular file is needed"),
        _ => cause,
    })?;
    reader.rewind()?;
    let input = &mut Input::file(reader, length);
    let found = Kind::of_start(&input.at_most(Place::of("format"), 4)?);
    if found != format.kind {
        return Err(Cause::OtherKind { found, needed: format.kind });
    }
    let version = u32::from_le_bytes(input.array(Place::of("version"))?);
    if !(1..=format.latest_version).contains(&version) {
        return Err(Cause::Version { found: version, latest: format.latest_version });
    }
    let (mut spans, mut end) = (Vec::<Span>::new(), START);
    for index in 0..word(input, Place::of("sections"))? {
        let place = Place::at("sections", index);
        let id = u32::from_le_bytes(input.array(place)?);
        let (start, size) = (end + SECTION_START, u64::from_le_bytes(input.array(place)?));
        let name = format.sections.iter().find(|known| known.0 == id).map(|known| known.1);
        let left = length.saturating_sub(start);
        if size > left {
            return Err(Cause::CutSection { id, name: name.unwrap_or("not read"), size, left });
        }
        if let Some(name) = name {
            let is_first = spans.iter().all(|span| span.id != id);
            Place::of(name).require(is_first, "the file has this section twice")?;
            spans.push(Span { id, start, size });
        }
        input.skip(place, size)?;
        end = start + size;
    }
    input.end()?;
    Ok(spans)
}

/// Gives `consume` the items up to the first error, and then returns that error if there was one. So a
/// long list need not be kept twice.
pub(crate) fn until_error<T, R>(
    items: impl Iterator<Item = Result<T, Cause>>,
    consume: impl FnOnce(&mut dyn Iterator<Item = T>) -> Result<R, Cause>,
) -> Result<R, Cause> {
    let mut failure = None;
    let mut good = items.map_while(|item| item.map_err(|cause| failure = Some(cause)).ok()).fuse();
    let result = consume(&mut good);
    drop(good);
    failure.map_or(result, Err)
}
