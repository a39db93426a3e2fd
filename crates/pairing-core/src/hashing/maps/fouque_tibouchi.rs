//! Fouque and Tibouchi's map (2012) for `a = 0`, where -1 is not a square and `1 + b` is one.

use super::{Coordinate, Point, cube_root_of_one, first_point};
use crate::field::Timing;
use crate::field::ring::{Linear, Ring};
use crate::group::Group;
use ark_ff::Field;

/// With `d = 1 + b + u^2`, which is never 0, the values of `x` are `-1 - x`,
/// `x = w - T u^2 / d` and `1 - d^2 / 3u^2`. For `u = 0` the first has `g = 1 + b`, a square.
#[inline(never)]
pub(super) fn map<G: Group, T: Timing>(u: &Coordinate<G>) -> Point<G> {
    let (one, uu) = (Coordinate::<G>::ONE, u.squared());
    let d = one.plus(&G::COEFF_B).plus(&uu);
    let inverse = T::inverse(&d.times(&uu).scaled(3));
    let ratio = uu.squared().scaled(3).times(&inverse);
    let x = cube_root_of_one::<G>().minus(&super::times_root_of_minus_three::<G>(&ratio));
    let x3 = one.minus(&d.squared().times(&d).times(&inverse));
    let [x, y] = first_point::<G, T>([x.plus(&one).negated(), x, x3]);
    [x, (T::is_square(&y) ^ T::is_square(u)).select(&y.negated(), &y)]
}
