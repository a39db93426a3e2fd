//! SwiftEC for `a = 0` (Chávez-Saab, Rodríguez-Henríquez and Tibouchi, 2022).

use super::{Candidates, Coordinate, times_root_of_minus_three};
use crate::arch::mask::Mask;
use crate::field::Timing;
use crate::field::ring::{Linear, Ring};
use crate::group::Group;

/// With `n = u^3 + b - t^2` and `d = u^3 + b + t^2` they are `u + (d / (T u t))^2`, `-u - x` and
/// `x = u (T n - d) / 2d`.
pub(super) fn candidates<G: Group, T: Timing>(
    u: &Coordinate<G>,
    t: &Coordinate<G>,
) -> Candidates<G> {
    let (gu, tt) = (super::g::<G>(u), t.squared());
    let (n, d) = (gu.minus(&tt), gu.plus(&tt));
    let e = times_root_of_minus_three::<G>(&u.times(t));
    let inverse = T::inverse(&d.doubled().times(&e));
    let x = u.times(&times_root_of_minus_three::<G>(&n).minus(&d)).times(&e.times(&inverse));
    let ratio = d.squared().doubled().times(&inverse);
    ([u.plus(&ratio.squared()), u.plus(&x).negated(), x], Mask::if_zero(&inverse))
}
