//! What a Miller loop needs of a twist: its lines, and the steps that give them. There is a file
//! for each degree.

mod cubic;
mod even;
mod quartic;
mod sextic;

pub(super) use even::EvenTwist;

use super::TwistedCurve;
use crate::curve::Curve;
use crate::field::Extension;
use crate::field::ring::{Flat, Ring, SmallConstant};
use crate::formulas::target_field::{LineProducts, TwistedTarget};
use alloc::vec::Vec;

pub(super) type TwistOf<C> = <<C as Curve>::TargetField as TwistedTarget>::Twist;

/// Each step moves the running point `T`, and gives its line at `P` in the three blocks that
/// [`LineProducts::times_line`] takes.
pub trait Twist: 'static {
    /// A line as a prepared point keeps it, which is yet to meet `P`.
    type Line<F: Ring>: Flat<Base = F::Base>;
    /// From this many pairs, serial code does best to store the lines of all of them first.
    const STORE_FROM: usize;
    /// Whether vertical lines survive the final exponentiation.
    const KEEPS_VERTICALS: bool = false;

    /// `T` for an affine point, given 1.
    fn start<C: TwistedCurve, F: Ring>(point: &[F; 2], one: F) -> [F; 3];
    fn double<C: TwistedCurve, F: Ring>(t: &mut [F; 3], p: &[F::Base; 2]) -> [F; 3];
    fn add<C: TwistedCurve, F: Ring>(t: &mut [F; 3], point: &[F; 2], p: &[F::Base; 2]) -> [F; 3];

    /// The inverse of the vertical line through `T`, where those are kept.
    fn over_vertical<C: TwistedCurve, F: Ring>(_t: &[F; 3], _p: &[F::Base; 2]) -> [F; 3] {
        unreachable!("vertical lines vanish on this twist")
    }

    /// The coefficients of the stored lines of each point.
    fn lines<C: TwistedCurve>(points: &[[C::G2Field; 2]]) -> Vec<Vec<C::G2Field>>;
    /// What evaluates stored lines at each `P`.
    fn scales<C: TwistedCurve>(points: Vec<[C::Fq; 2]>) -> Vec<[C::Fq; 2]>;
    fn times_stored<C: TwistedCurve, T: LineProducts>(
        f: &T,
        line: &Self::Line<T::Block>,
        scales: &[T::Base; 2],
    ) -> T;
}

pub(super) const fn xi<C: TwistedCurve>() -> SmallConstant {
    <C::TargetField as LineProducts>::Xi::NON_RESIDUE
}
