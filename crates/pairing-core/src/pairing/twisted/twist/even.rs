//! What quartic and sextic twists have in common. Vertical lines vanish, and a line has a term in
//! `y`, one in `x` and one in neither.
//!
//! The steps are those of Costello, Lange and Naehrig, "Faster pairing computations on curves with
//! high-degree twists" (2010).

use super::Twist;
use crate::field::ring::{Base, Linear, Ring};
use crate::field::tower::invert_all;
use crate::formulas::target_field::LineProducts;
use crate::pairing::twisted::TwistedCurve;
use crate::pairing::twisted::stored::{affine_lines, projective_lines};
use alloc::vec::Vec;
use ark_ff::Field;

/// The items of [`Twist`] that differ between the two.
pub trait EvenTwist: 'static {
    /// From this many points, affine steps that share their inversions are the cheaper. The last
    /// coefficient must then be that of `y`.
    const AFFINE_FROM: usize;

    /// Orders the three terms as [`LineProducts::times_line`] takes them.
    fn arranged<C: TwistedCurve, T>(with_y: T, with_x: T, constant: T) -> [T; 3];
    fn running_point<C: TwistedCurve, F: Ring>(point: &[F; 2], one: F) -> [F; 3];
    /// Doubles `t`.
    fn tangent<C: TwistedCurve, F: Ring>(t: &mut [F; 3], p: At<'_, F::Base>) -> [F; 3];
    /// Adds an affine point to `t`.
    fn chord<C: TwistedCurve, F: Ring>(
        t: &mut [F; 3],
        point: &[F; 2],
        p: At<'_, F::Base>,
    ) -> [F; 3];
}

impl<E: EvenTwist> Twist for E {
    /// Divided by its last coefficient.
    type Line<F: Ring> = [F; 2];
    const STORE_FROM: usize = E::AFFINE_FROM;

    fn start<C: TwistedCurve, F: Ring>(point: &[F; 2], one: F) -> [F; 3] {
        E::running_point::<C, F>(point, one)
    }

    #[inline(always)]
    fn double<C: TwistedCurve, F: Ring>(t: &mut [F; 3], p: &[F::Base; 2]) -> [F; 3] {
        E::tangent::<C, F>(t, Some(p))
    }

    #[inline(always)]
    fn add<C: TwistedCurve, F: Ring>(t: &mut [F; 3], point: &[F; 2], p: &[F::Base; 2]) -> [F; 3] {
        E::chord::<C, F>(t, point, Some(p))
    }

    fn lines<C: TwistedCurve>(points: &[[C::G2Field; 2]]) -> Vec<Vec<C::G2Field>> {
        if points.len() >= E::AFFINE_FROM {
            return affine_lines::<C, 2>(points, |line, _| [line.constant, line.slope.negated()]);
        }
        points.iter().map(projective_lines::<C, E>).collect()
    }

    /// The coordinate that multiplies the last coefficient divides the other two.
    fn scales<C: TwistedCurve>(points: Vec<[C::Fq; 2]>) -> Vec<[C::Fq; 2]> {
        let terms: Vec<_> =
            points.iter().map(|&[x, y]| E::arranged::<C, _>(y, x, Field::ONE)).collect();
        let mut inverses: Vec<_> = terms.iter().map(|terms| terms[2]).collect();
        invert_all(&mut inverses);
        terms
            .iter()
            .zip(&inverses)
            .map(|([a, b, _], inverse)| [a.times(inverse), b.times(inverse)])
            .collect()
    }

    #[inline(always)]
    fn times_stored<C: TwistedCurve, T: LineProducts>(
        f: &T,
        [a, b]: &[T::Block; 2],
        scales: &[T::Base; 2],
    ) -> T {
        f.times_monic_line(&[a.times_base(&scales[0]), b.times_base(&scales[1])], C::TWIST)
    }
}

/// `P`, or `None` for a line that is yet to be evaluated.
pub type At<'a, B> = Option<&'a [B; 2]>;
pub const X: usize = 0;
pub const Y: usize = 1;

/// `k term`, times a coordinate of `P` if there is one.
#[inline(always)]
pub fn evaluated<F: Ring>(k: i64, term: &F, p: At<'_, F::Base>, coordinate: usize) -> F {
    match p {
        Some(p) => term.times_base(&p[coordinate].scaled(k)),
        None => term.scaled(k),
    }
}

/// Whether `2ab` costs less as `(a + b)^2 - a^2 - b^2`, where those two squares are known.
#[inline(always)]
pub fn prefers_squares<F: Ring>(a: &F) -> bool {
    F::DEGREE > 1 && !a.coefficient(0).prefers_schoolbook(F::DEGREE)
}

/// `2ab`, given `a^2` and `b^2`.
#[inline(never)]
pub fn twice_product<F: Ring>([a, b]: [&F; 2], [aa, bb]: [&F; 2]) -> F {
    if prefers_squares(a) { a.plus(b).squared().minus_both(aa, bb) } else { a.times(b).doubled() }
}

/// The chord through an affine point with the slope `rise / run`, and its constant term.
#[inline(always)]
pub fn chord_through<C: TwistedCurve, E: EvenTwist, F: Ring>(
    [x, y]: &[F; 2],
    [rise, run]: [&F; 2],
    p: At<'_, F::Base>,
) -> ([F; 3], F) {
    let constant = F::reduce(&rise.times_wide(x).minus(&run.times_wide(y)));
    (E::arranged::<C, F>(evaluated(1, run, p, Y), evaluated(-1, rise, p, X), constant), constant)
}
