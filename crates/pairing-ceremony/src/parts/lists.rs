//! Lists of points in a file, which pass through memory a block at a time.

use super::sums::sum;
use crate::{Cause, Cheat, Error, Fault, Place};
use ark_ec::AdditiveGroup;
use pairing_core::batch::read::{Input, List, PointFormat, Within};
use pairing_core::progress::{Callback, Report, Step, fraction, part};
use pairing_core::{Affine, Group, Projective};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::marker::PhantomData;
use std::ops::Range;
use std::path::Path;

/// How a format spells points. All those of a group have one size.
pub trait Encoding {
    /// The parser of a group's points.
    fn format<G: Group>() -> impl PointFormat<G>;

    /// Adds a point's bytes.
    fn append<G: Group>(point: &Affine<G>, bytes: &mut Vec<u8>);

    /// The bytes of so many points.
    fn size_of<G: Group>(count: usize) -> u64 {
        count as u64 * Self::format::<G>().size() as u64
    }
}

/// What a file is read from.
pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

/// What a file is written to, and can be read from again.
pub trait Medium: Source + Write {}

impl<T: Source + Write> Medium for T {}

/// Where a list lies. Its file is known to hold it.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    /// Its name, for errors.
    pub name: &'static str,
    /// The position of its first byte.
    pub start: u64,
    /// The number of its points.
    pub length: usize,
}

/// Reads the lists of one file. Each method fails if a point is damaged, or if the disk does.
pub struct Reader<'a, F> {
    file: &'a Path,
    bytes: &'a mut dyn Source,
    contributions: usize,
    block: usize,
    encoding: PhantomData<F>,
}

/// Takes a block of points after the index of its first, and the report for its share of the work.
type Visit<'a, G> = &'a mut dyn FnMut(usize, Vec<Affine<G>>, Report<'_>) -> Result<(), Error>;

impl<'a, F: Encoding> Reader<'a, F> {
    /// The points of a block. Sums and tests of membership cost little less for each point above this.
    pub const BLOCK: usize = 1 << 16;

    /// For a file with so many contributions, the last of which answers for its lists.
    pub fn new(file: &'a Path, bytes: &'a mut dyn Source, contributions: usize) -> Self {
        Self { file, bytes, contributions, block: Self::BLOCK, encoding: PhantomData }
    }

    pub(crate) fn with_block(self, block: usize) -> Self {
        Self { block: block.max(1), ..self }
    }

    /// The cause, as the fault of this file.
    pub fn error(&self, cause: impl Into<Cause>) -> Error {
        cause.into().in_file(self.file)
    }

    /// Requires a check of the lists to hold.
    pub fn require(&self, holds: bool, cheat: Cheat) -> Result<(), Error> {
        cheat.unless(holds).map_err(|cheat| self.error(cheat.by(self.contributions)))
    }

    fn read<G: Group>(
        &mut self,
        span: Span,
        kept: Range<usize>,
        within: Within,
        report: Report<'_>,
    ) -> Result<Vec<Affine<G>>, Error> {
        self.bytes.seek(SeekFrom::Start(span.start)).map_err(|cause| self.error(cause))?;
        let list = List { field: span.name, length: span.length, kept, within };
        let mut input = Input::file(&mut self.bytes, F::size_of::<G>(span.length));
        input.list(&F::format(), list, report).map_err(|refusal| match refusal.fault {
            Fault::OutsideSubgroup => {
                self.error(Cheat::OutsideSubgroup(refusal.place).by(self.contributions))
            }
            _ => self.error(refusal),
        })
    }

    /// One point of a list, which is tested for its subgroup.
    pub fn point<G: Group>(&mut self, span: Span, index: usize) -> Result<Affine<G>, Error> {
        let points = self.read(span, index..index + 1, Within::Subgroup, &|_| ())?;
        let missing = || self.error(Place::at(span.name, index).refuse(Fault::Cut));
        points.first().copied().ok_or_else(missing)
    }

    /// A whole list, whose points are tested for their subgroup.
    pub fn points<G: Group>(
        &mut self,
        span: Span,
        progress: Callback<'_>,
    ) -> Result<Vec<Affine<G>>, Error> {
        Step::Reading(span.name)
            .run(progress, |report| self.read(span, 0..span.length, Within::Subgroup, report))
    }

    /// Gives `visit` each block of a list, once all its points are known to lie `within` their set.
    pub fn blocks<G: Group>(
        &mut self,
        span: Span,
        within: Within,
        progress: Callback<'_>,
        visit: Visit<'_, G>,
    ) -> Result<(), Error> {
        Step::Reading(span.name).run(progress, |report| {
            (0..span.length).step_by(self.block).try_for_each(|first| {
                let kept = first..span.length.min(first.saturating_add(self.block));
                let points = self.read(span, kept.clone(), within, &|_| ())?;
                visit(first, points, &part(report, kept.len(), span.length))
            })
        })
    }

    /// The sum of a list's points, each times the next weight. They are tested for their subgroup.
    pub fn weighted_sum<G: Group>(
        &mut self,
        span: Span,
        weights: &mut dyn Iterator<Item = G::ScalarField>,
        progress: Callback<'_>,
    ) -> Result<Projective<G>, Error> {
        self.sum_within(span, Within::Subgroup, weights, progress)
    }

    /// [`weighted_sum`](Self::weighted_sum) for a list that may have had its test already.
    pub(super) fn sum_within<G: Group>(
        &mut self,
        span: Span,
        within: Within,
        weights: &mut dyn Iterator<Item = G::ScalarField>,
        progress: Callback<'_>,
    ) -> Result<Projective<G>, Error> {
        let mut total = Projective::ZERO;
        self.blocks(span, within, progress, &mut |_, points, report| {
            total += sum(&points, weights, report);
            Ok(())
        })?;
        Ok(total)
    }

    /// Requires a list to be these points.
    pub fn require_equal<G: Group>(
        &mut self,
        span: Span,
        expected: &[Affine<G>],
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        self.require(span.length == expected.len(), Cheat::OtherCircuit)?;
        let (file, contributions) = (self.file, self.contributions);
        self.blocks(span, Within::Curve, progress, &mut |first, points, report| {
            report(1.0);
            match points.iter().zip(&expected[first..]).position(|(found, own)| found != own) {
                Some(index) => Err(Cheat::Changed(Place::at(span.name, first + index))),
                None => Ok(()),
            }
            .map_err(|cheat| cheat.by(contributions).in_file(file))
        })
    }

    /// The bytes at these positions, or as many of them as the file has.
    pub fn bytes(&mut self, range: Range<u64>) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.bytes.seek(SeekFrom::Start(range.start)).map_err(|cause| self.error(cause))?;
        let read = (&mut self.bytes).take(range.end - range.start).read_to_end(&mut bytes);
        read.map(|_| bytes).map_err(|cause| self.error(cause))
    }

    /// Copies the bytes at these positions, which errors and reports call by `name`.
    pub fn copy_bytes(
        &mut self,
        name: &'static str,
        range: Range<u64>,
        writer: &mut Writer<'_, F>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        const STEP: u64 = 1 << 20;

        let steps = (range.end - range.start).div_ceil(STEP) as usize;
        Step::Reading(name).run(progress, |report| {
            range.clone().step_by(STEP as usize).try_for_each(|start| {
                let end = range.end.min(start + STEP);
                let bytes = self.bytes(start..end)?;
                if (bytes.len() as u64) < end - start {
                    return Err(self.error(Place::of(name).refuse(Fault::Cut)));
                }
                report(fraction(1, steps));
                writer.bytes(&bytes)
            })
        })
    }

    /// Copies a list as it is.
    pub fn copy<G: Group>(
        &mut self,
        span: Span,
        writer: &mut Writer<'_, F>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        let range = span.start..span.start + F::size_of::<G>(span.length);
        self.copy_bytes(span.name, range, writer, progress)
    }
}

/// Writes one file, with no buffer. It comes from [`Output::write`](crate::Output::write), and each
/// method fails if the disk does.
pub struct Writer<'a, F> {
    file: &'a Path,
    medium: &'a mut dyn Medium,
    position: u64,
    encoding: PhantomData<F>,
}

impl<'a, F: Encoding> Writer<'a, F> {
    pub(crate) fn new(file: &'a Path, medium: &'a mut dyn Medium) -> Self {
        Self { file, medium, position: 0, encoding: PhantomData }
    }

    /// The cause, as the fault of this file.
    pub fn error(&self, cause: impl Into<Cause>) -> Error {
        cause.into().in_file(self.file)
    }

    /// The number of bytes so far.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// A reader of what has been written.
    pub fn reader(&mut self) -> Reader<'_, F> {
        Reader::new(self.file, self.medium, 0)
    }

    /// Adds bytes.
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<(), Error> {
        // A reader may have moved the position.
        let sought = self.medium.seek(SeekFrom::Start(self.position));
        let written: io::Result<()> = sought.and_then(|_| self.medium.write_all(bytes));
        self.position += bytes.len() as u64;
        written.map_err(|cause| self.error(cause))
    }

    /// Adds points.
    pub fn points<G: Group>(&mut self, points: &[Affine<G>]) -> Result<(), Error> {
        const TOGETHER: usize = 4096;

        points.chunks(TOGETHER).try_for_each(|points| {
            let mut bytes = Vec::with_capacity(F::size_of::<G>(points.len()) as usize);
            points.iter().for_each(|point| F::append(point, &mut bytes));
            self.bytes(&bytes)
        })
    }

    /// Adds so many copies of a group's generator.
    pub(crate) fn generators<G: Group>(
        &mut self,
        count: usize,
        report: Report<'_>,
    ) -> Result<(), Error> {
        const TOGETHER: usize = 4096;

        let mut entry = Vec::new();
        F::append::<G>(&ark_ec::AffineRepr::generator(), &mut entry);
        (0..count).step_by(TOGETHER).try_for_each(|first| {
            let length = TOGETHER.min(count - first);
            report(fraction(length, count));
            self.bytes(&entry.repeat(length))
        })
    }
}
