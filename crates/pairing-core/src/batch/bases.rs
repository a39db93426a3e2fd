//! Points that a prover sums over, wherever they are kept.

use super::{Integer, Summands, msm};
use crate::group::{Affine, Group, Projective};
use crate::support::progress::Report;
use alloc::{boxed::Box, vec::Vec};
use ark_ff::PrimeField;
use core::{error::Error, fmt};

/// A list of points of the subgroup, for multi-scalar multiplications. Variable-time.
///
/// Slices, [`PreparedBases`](super::PreparedBases) and a cluster's shares implement it, and Groth16 and
/// KZG take it. To sum on another device, implement the first two methods.
pub trait Bases<G: Group> {
    /// The number of points.
    fn count(&self) -> usize;

    /// The sum of the first points, each times its integer. It reports each share that it finishes.
    ///
    /// # Errors
    /// If there are more integers than points, or if the device fails.
    fn sum_of_integers(
        &self,
        integers: &[Integer<G>],
        report: Report<'_>,
    ) -> Result<Projective<G>, SumError>;

    /// The sum of the first points, each times its scalar.
    ///
    /// # Errors
    /// If there are more scalars than points, or if the device fails.
    fn sum(&self, scalars: &[G::ScalarField]) -> Result<Projective<G>, SumError> {
        let integers: Vec<_> = scalars.iter().map(|scalar| scalar.into_bigint()).collect();
        self.sum_of_integers(&integers, &|_| ())
    }
}

/// Why [`Bases`] gave no sum.
#[derive(Debug)]
#[non_exhaustive]
pub enum SumError {
    /// There are more scalars than points.
    TooManyScalars {
        /// The number of scalars.
        scalars: usize,
        /// The number of points.
        bases: usize,
    },
    /// What holds the points failed, with this error of its own.
    Device(Box<dyn Error + Send + Sync>),
}

impl SumError {
    /// Requires a point for each scalar.
    ///
    /// # Errors
    /// [`TooManyScalars`](Self::TooManyScalars), if there is not.
    pub fn check_counts(scalars: usize, bases: usize) -> Result<(), Self> {
        if scalars <= bases { Ok(()) } else { Err(Self::TooManyScalars { scalars, bases }) }
    }
}

impl fmt::Display for SumError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyScalars { scalars, bases } => {
                write!(f, "an MSM was given {scalars} scalars for {bases} bases")
            }
            Self::Device(error) => error.fmt(f),
        }
    }
}

impl Error for SumError {}

/// Two lists, one after the other, in one MSM.
impl<G: Group> Bases<G> for [&[Affine<G>]; 2] {
    fn count(&self) -> usize {
        self[0].len() + self[1].len()
    }

    fn sum_of_integers(
        &self,
        integers: &[Integer<G>],
        report: Report<'_>,
    ) -> Result<Projective<G>, SumError> {
        let ([first, second], count) = (*self, integers.len());
        SumError::check_counts(count, self.count())?;
        let point = |i: usize| *first.get(i).unwrap_or_else(|| &second[i - first.len()]);
        let term = &|i: usize| (point(i), integers[i]);
        // Points take more room in the lanes' form. Half as much again saves the MSM a second pass.
        let bytes = (count * size_of::<Affine<G>>() + size_of_val(integers)) / 2 * 3;
        Ok(msm(Summands { count, bytes, term, in_subgroup: true }, report))
    }
}

impl<G: Group> Bases<G> for &[Affine<G>] {
    fn count(&self) -> usize {
        self.len()
    }

    fn sum_of_integers(
        &self,
        integers: &[Integer<G>],
        report: Report<'_>,
    ) -> Result<Projective<G>, SumError> {
        [self, &[][..]].sum_of_integers(integers, report)
    }

    fn sum(&self, scalars: &[G::ScalarField]) -> Result<Projective<G>, SumError> {
        SumError::check_counts(scalars.len(), self.len())?;
        Ok(Projective::msm_of(self, scalars, |scalar| scalar.into_bigint()))
    }
}
