//! The one loop that reads a long list of points.

use super::points::{Located, SHARE, append, completed, named, test_points};
use super::{Fault, Input, Place, PointFormat, Refusal, Within};
use crate::group::{Affine, Group};
use crate::support::progress::fraction;
use crate::support::threads;
use alloc::{borrow::ToOwned, vec::Vec};
use core::ops::Range;

/// A list in a file, and what is wanted of it.
#[derive(Clone, Debug)]
pub struct List {
    /// Its name, for errors.
    pub field: &'static str,
    /// The number of its entries, as the file gives it. That is not trusted.
    pub length: usize,
    /// The positions to keep, as far as the list has them. The other entries are not parsed.
    pub kept: Range<usize>,
    /// What the points that are kept must lie in.
    pub within: Within,
}

impl List {
    /// A list of which every entry is kept.
    pub fn whole(field: &'static str, length: usize, within: Within) -> Self {
        Self { field, length, kept: 0..length, within }
    }
}

/// The memory of the points that are parsed together.
const BLOCK_BYTES: usize = 1 << 20;
/// The points that are tested for membership together, which is cheaper the more they are.
const TESTED_TOGETHER: usize = 1 << 17;

impl Input<'_> {
    /// Reads the entries of a list, and reports each share of them that it has finished.
    ///
    /// Beside the points that it keeps, it holds one block and what their test needs. From a stream,
    /// the result doubles as points arrive, so a false length takes no memory.
    ///
    /// # Errors
    /// With the index at which the list is cut, or at which a kept entry is refused.
    pub fn list<G: Group>(
        &mut self,
        format: &dyn PointFormat<G>,
        List { field, length, kept, within }: List,
        report: &dyn Fn(f64),
    ) -> Result<Vec<Affine<G>>, Refusal> {
        let room = self.left.map(|left| left / format.least_size() as u64);
        if let Some(room) = room.filter(|&room| room < length as u64) {
            return Err(Place::at(field, room as usize).refuse(Fault::Cut));
        }
        let end = kept.end.min(length);
        let start = kept.start.min(end);
        let bytes = |entries: usize| (entries as u64).saturating_mul(format.size() as u64);
        self.skip(Place::of(field), bytes(start))?;
        let points =
            self.points(format, end - start, within, report).map_err(|(index, fault)| {
                Place::at(field, start + index).refuse(named(format, fault))
            })?;
        self.skip(Place::of(field), bytes(length - end)).map(|()| points)
    }

    #[inline(never)]
    fn points<G: Group>(
        &mut self,
        format: &dyn PointFormat<G>,
        count: usize,
        within: Within,
        report: &dyn Fn(f64),
    ) -> Result<Vec<Affine<G>>, Located> {
        // A power of 2, so that the blocks fill each test.
        let block = 1 << (BLOCK_BYTES / size_of::<Affine<G>>()).ilog2();
        let (mut points, mut bytes, mut tested) = (Vec::new(), Vec::new(), 0);
        while points.len() < count {
            let start = points.len();
            let end = start + (count - start).min(block);
            let size_from = &|first| format.size_from(first);
            let (entries, ending) =
                self.block(&mut bytes, end - start, format.least_size(), size_from);
            if points.capacity() < end {
                let capacity =
                    if self.left.is_some() { count } else { end.max(2 * start).min(count) };
                points
                    .try_reserve_exact(capacity - start)
                    .map_err(|_| (start, Fault::OutOfMemory))?;
            }
            let decode = |entries: &[Range<usize>]| decoded(format, &bytes, entries);
            append(&mut points, threads::map_chunks(&entries, 2 * SHARE, &decode))?;
            ending.map_err(|fault| (points.len(), fault))?;
            // The curve's equation is tested while the block is in the cache.
            if within != Within::Subgroup || end == count.min(tested + TESTED_TOGETHER) {
                test_points(&points[tested..], within).map_err(|(i, fault)| (tested + i, fault))?;
                tested = end;
            }
            report(fraction(end, count) - fraction(start, count));
        }
        Ok(points)
    }

    /// Reads `count` entries into `bytes`. It returns where the whole ones lie, and why there are fewer.
    ///
    /// Each read asks for no more than the entries still to come must take.
    fn block(
        &mut self,
        bytes: &mut Vec<u8>,
        count: usize,
        least_size: usize,
        size_from: &dyn Fn(u8) -> usize,
    ) -> (Vec<Range<usize>>, Result<(), Fault>) {
        let (mut entries, mut start, mut filled) = (Vec::with_capacity(count), 0, 0);
        let mut next_size = least_size;
        loop {
            let wanted = start + next_size + (count - entries.len() - 1) * least_size;
            bytes.resize(bytes.len().max(wanted), 0);
            let outcome = self.read_on(&mut bytes[..wanted], &mut filled);
            loop {
                if entries.len() == count {
                    return (entries, Ok(()));
                }
                next_size = if start < filled { size_from(bytes[start]) } else { least_size };
                if start + next_size > filled {
                    break;
                }
                entries.push(start..start + next_size);
                start += next_size;
            }
            if filled < wanted {
                return (entries, Err(outcome.map_or_else(Fault::from, |()| Fault::Cut)));
            }
        }
    }
}

/// The points of the entries at these positions of `bytes`.
fn decoded<G: Group>(
    format: &dyn PointFormat<G>,
    bytes: &[u8],
    entries: &[Range<usize>],
) -> Result<Vec<Affine<G>>, Located> {
    let (mut parsed, mut copy) = (Vec::with_capacity(entries.len()), Vec::new());
    for entry in entries {
        bytes[entry.clone()].clone_into(&mut copy);
        match format.parse(&mut copy) {
            Ok(entry) => parsed.push(entry),
            // An earlier entry may be no point either.
            Err(fault) => return completed(&parsed).and(Err((parsed.len(), fault))),
        }
    }
    completed(&parsed)
}
