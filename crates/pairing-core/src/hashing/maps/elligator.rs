//! Elligator 2 (RFC 9380, section 6.7.1) for `y^2 = x^3 - 1`.

use super::{Coordinate, Point, g, with_sign};
use crate::arch::mask::Mask;
use crate::field::ring::{Linear, Ring};
use crate::field::{Timing, TowerField};
use crate::group::Group;
use ark_ff::Field;

/// The map works on `y^2 = s^3 + 3 s^2 + 3 s`, where `x = s + 1`, with the non-square -1.
#[inline(never)]
pub(super) fn map<G: Group, T: Timing>(u: &Coordinate<G>) -> Point<G> {
    let one = Coordinate::<G>::ONE;
    let inverse = T::inverse(&one.minus(&u.squared()));
    let s = Mask::if_zero(&inverse).select(&one, &inverse).scaled(-3);
    let first = s.plus(&one);
    let first_fits = T::is_square(&g::<G>(&first));
    let x = first_fits.select(&first, &first.plus(&one).negated());
    let y = g::<G>(&x).root::<T>().expect("the two values of g differ by a non-square or 0");
    with_sign([x, y], first_fits)
}
