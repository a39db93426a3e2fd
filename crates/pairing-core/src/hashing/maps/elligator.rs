//! Elligator 2 (RFC 9380, section 6.7.1) for `y^2 = x^3 - 1`.

use super::{Coordinate, g, inverse_or_zero, with_sign};
use crate::field::TowerField;
use crate::field::ring::{Linear, Ring};
use crate::group::{Affine, Group};
use ark_ff::{Field, Zero};

/// The map works on `y^2 = s^3 + 3 s^2 + 3 s`, where `x = s + 1`, with the non-square -1.
#[inline(never)]
pub(super) fn map<G: Group>(u: &Coordinate<G>) -> Affine<G> {
    let one = Coordinate::<G>::ONE;
    let inverse = inverse_or_zero(&one.minus(&u.squared()));
    let s = if inverse.is_zero() { one } else { inverse }.scaled(-3);
    let first = s.plus(&one);
    let first_fits = g::<G>(&first).is_square();
    let x = if first_fits { first } else { first.plus(&one).negated() };
    let y = g::<G>(&x).square_root().expect("the two values of g differ by a non-square or 0");
    with_sign(Affine::new_unchecked(x, y), first_fits)
}
