//! From parsed entries to tested points, many at a time.

use super::{Fault, Parsed, Place, PointFormat, Refusal};
use crate::batch::check::first_invalid;
use crate::batch::roots::square_roots;
use crate::exec::MOST_JOBS;
use crate::field::TowerField;
use crate::group::{Affine, Group};
use crate::support::threads;
use alloc::vec::Vec;

/// What the points that are read must lie in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Within {
    /// Any coordinates will do, as under arkworks' `Validate::No`.
    Plane,
    /// The curve.
    Curve,
    /// The subgroup of order `r`. Many points are tested as by `Valid::batch_check`.
    Subgroup,
}

/// A fault, after the index of the point that has it.
pub(super) type Located = (usize, Fault);

/// Entries in one task of a thread.
pub(super) const SHARE: usize = 8 * MOST_JOBS;

/// The points of these entries, with their square roots taken together.
#[inline(never)]
pub(super) fn completed<G: Group>(entries: &[Parsed<G>]) -> Result<Vec<Affine<G>>, Located> {
    let y_squared = |entry: &Parsed<G>| match entry {
        Parsed::Whole(_) => None,
        Parsed::Compressed { x, .. } => Some(Affine::<G>::y_squared(x)),
    };
    let mut roots: Vec<_> = Vec::new();
    let squares: Vec<_> = entries.iter().filter_map(y_squared).collect();
    if !squares.is_empty() {
        roots = G::BaseField::roots_by(&squares, &square_roots);
    }
    let (mut roots, mut points) = (roots.into_iter(), Vec::with_capacity(entries.len()));
    for entry in entries {
        let point = entry.completed(|_| roots.next().flatten());
        points.push(point.ok_or((points.len(), Fault::NotOnCurve))?);
    }
    Ok(points)
}

/// Appends the points of consecutive tasks, up to the first fault.
pub(super) fn append<G: Group>(
    points: &mut Vec<Affine<G>>,
    parts: Vec<Result<Vec<Affine<G>>, Located>>,
) -> Result<(), Located> {
    for part in parts {
        points.extend(part.map_err(|(index, fault)| (points.len() + index, fault))?);
    }
    Ok(())
}

/// Tests points that are in memory.
///
/// # Errors
/// The index of the first that fails, with [`Fault::NotOnCurve`] or [`Fault::OutsideSubgroup`].
pub fn test_points<G: Group>(points: &[Affine<G>], within: Within) -> Result<(), (usize, Fault)> {
    let off_curve = |points: &[Affine<G>]| points.iter().position(|point| !point.is_on_curve());
    let any_is_off =
        || threads::map_chunks(points, 8 * SHARE, &off_curve).iter().any(Option::is_some);
    let first = match within {
        Within::Curve if any_is_off() => off_curve(points),
        Within::Plane | Within::Curve => None,
        Within::Subgroup => first_invalid(points),
    };
    match first {
        None => Ok(()),
        Some(index) if points[index].is_on_curve() => Err((index, Fault::OutsideSubgroup)),
        Some(index) => Err((index, Fault::NotOnCurve)),
    }
}

/// A fault, as `format` names it.
pub(super) fn named<G: Group>(format: &dyn PointFormat<G>, fault: Fault) -> Fault {
    if matches!(fault, Fault::NotOnCurve) { format.off_curve() } else { fault }
}

/// Points of one group from several fields or files, which share their square roots and their tests.
#[derive(Clone, Debug, Default)]
pub struct Scattered<G: Group> {
    entries: Vec<Parsed<G>>,
    places: Vec<Place>,
}

impl<G: Group> Scattered<G> {
    /// Adds an entry.
    pub fn push(&mut self, entry: Parsed<G>, place: Place) {
        self.entries.push(entry);
        self.places.push(place);
    }

    /// The number of entries so far.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The points, in the order in which they came.
    ///
    /// # Errors
    /// If one is not `within` its set.
    pub fn finish(
        &self,
        format: &dyn PointFormat<G>,
        within: Within,
    ) -> Result<Vec<Affine<G>>, Refusal> {
        let mut points = Vec::with_capacity(self.count());
        append(&mut points, threads::map_chunks(&self.entries, SHARE, &completed))
            .and_then(|()| test_points(&points, within))
            .map_err(|(index, fault)| self.places[index].refuse(named(format, fault)))?;
        Ok(points)
    }
}
