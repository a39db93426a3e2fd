//! The points at which a transform takes its values.

use super::task::{Operation, Transforms};
use crate::exec::Dispatcher;
use crate::field::PrimeBase;
use crate::support::progress::Report;
use alloc::{borrow::Cow, vec::Vec};
use core::fmt;

/// The points `shift root^i`, in that order, for a root of unity whose order `n` is a power of 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Domain<F> {
    /// `log2 n`.
    pub(super) bits: u32,
    pub(super) root: F,
    pub(super) shift: F,
}

/// Why there is no domain, or no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The field has no domain of so many points.
    TooLarge {
        /// The points that were asked for.
        points: usize,
    },
    /// The order of the root is no power of 2, or is more than a list can hold.
    NotARoot,
    /// The shift is zero.
    ZeroShift,
    /// A list does not fit the domain.
    Length {
        /// The length of the list.
        found: usize,
        /// The size of the domain.
        size: usize,
    },
    /// The coset has points of the unshifted domain, at which `x^n - 1` vanishes.
    NotACoset,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge { points } => {
                write!(f, "the field has no domain of radix 2 with {points} points")
            }
            Self::NotARoot => f.write_str("the root of unity's order is no power of 2 in reach"),
            Self::ZeroShift => f.write_str("the domain's shift is zero"),
            Self::Length { found, size } => {
                write!(f, "a list of {found} elements does not fit a domain of {size} points")
            }
            Self::NotACoset => f.write_str("the domain's shift is one of its roots of unity"),
        }
    }
}

impl core::error::Error for Error {}

impl<F: PrimeBase> Domain<F> {
    /// The least domain with so many points, on arkworks' root of unity and with no shift.
    ///
    /// # Errors
    /// If the field has none.
    pub fn new(points: usize) -> Result<Self, Error> {
        let bits = points.checked_next_power_of_two().map(usize::ilog2);
        let bits = bits.filter(|&bits| bits <= F::TWO_ADICITY).ok_or(Error::TooLarge { points })?;
        let root = (bits..F::TWO_ADICITY).fold(F::TWO_ADIC_ROOT_OF_UNITY, |root, _| root.squared());
        Ok(Self { bits, root, shift: F::ONE })
    }

    /// The powers of another library's root of unity, with no shift.
    ///
    /// # Errors
    /// If its order is no power of 2.
    pub fn with_root(root: F) -> Result<Self, Error> {
        let squares = core::iter::successors(Some(root), |power| Some(power.squared()));
        let bits = squares.take(usize::BITS as usize).position(|power| power.is_one());
        Ok(Self { bits: bits.ok_or(Error::NotARoot)? as u32, root, shift: F::ONE })
    }

    /// The coset on the same root whose first point is `shift`.
    ///
    /// # Errors
    /// If that is zero.
    pub fn with_shift(self, shift: F) -> Result<Self, Error> {
        if shift.is_zero() { Err(Error::ZeroShift) } else { Ok(Self { shift, ..self }) }
    }

    /// The number of points.
    pub fn size(&self) -> usize {
        1 << self.bits
    }

    /// The ratio of each point to the one before.
    pub fn root(&self) -> F {
        self.root
    }

    /// The first point.
    pub fn shift(&self) -> F {
        self.shift
    }

    /// The values of a polynomial, whose constant term comes first. Missing coefficients are zeros.
    ///
    /// # Errors
    /// If there are more coefficients than points.
    pub fn evaluate(&self, coefficients: &[F]) -> Result<Vec<F>, Error> {
        let mut padded = Cow::Borrowed(coefficients);
        if padded.len() < self.size() {
            padded.to_mut().resize(self.size(), F::ZERO);
        }
        self.run(Operation::Evaluate, &[&padded], &|_| ())
    }

    /// The coefficients of the polynomial with these values.
    ///
    /// # Errors
    /// Unless there is one value for each point.
    pub fn interpolate(&self, values: &[F]) -> Result<Vec<F>, Error> {
        self.run(Operation::Interpolate, &[values], &|_| ())
    }

    /// The coefficients of a prover's quotient `(a b - c) / (x^n - 1)`, in six transforms.
    ///
    /// The lists are the values of `a` and `b` at the powers of the root, where `c` takes their
    /// products. This domain is the coset on which `a b` is computed.
    ///
    /// # Errors
    /// Unless each list has one value for each point, or if `shift^n = 1`.
    pub fn quotient(&self, a: &[F], b: &[F], report: Report<'_>) -> Result<Vec<F>, Error> {
        if self.shift.pow([self.size() as u64]).is_one() {
            return Err(Error::NotACoset);
        }
        self.run(Operation::Quotient, &[a, b], report)
    }

    /// The values on this domain of the numerator `a b - c` of that [quotient](Self::quotient), in six
    /// transforms.
    ///
    /// # Errors
    /// Unless each list has one value for each point.
    pub fn numerator(&self, a: &[F], b: &[F], report: Report<'_>) -> Result<Vec<F>, Error> {
        self.run(Operation::Numerator, &[a, b], report)
    }

    fn run(
        &self,
        operation: Operation,
        lists: &[&[F]],
        report: Report<'_>,
    ) -> Result<Vec<F>, Error> {
        let size = self.size();
        if let Some(list) = lists.iter().find(|list| list.len() != size) {
            return Err(Error::Length { found: list.len(), size });
        }
        Ok(Dispatcher::current().run(&Transforms { domain: self, operation, lists, report }, size))
    }
}
