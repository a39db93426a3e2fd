//! Koshelev's map for `b = 0`, as Aranha, Fotiadis and Guillevic give it (2024).

use super::{Candidates, Coordinate, cube_root_of_one, times_root_of_minus_three};
use crate::arch::mask::Mask;
use crate::field::Timing;
use crate::field::ring::{Linear, Ring};
use crate::group::Group;
use ark_ff::One;

/// With `c = 4a`, `w = (T - 1) / 2`, `m = u^6 + c^3` and `h = 24 T u^3 t^2`, they are
/// `(m^2 - h (m - 3c u^2 (u^2 + c) - h)) / (-432 ((u^2 - c) u^2 t)^2)`, and then
/// `(n + k l) / (-2 T u (m + h) k^2)` for `k = w` and for `k = w^2`,
/// where `n = u^2 m + c h` and `l = c m + u^2 h`.
pub(super) fn candidates<G: Group, T: Timing>(
    u: &Coordinate<G>,
    t: &Coordinate<G>,
) -> Candidates<G> {
    let times_c = |x: &Coordinate<G>| G::SMALL_A.times(x).scaled(4);
    let (c, w) = (times_c(&One::one()), cube_root_of_one::<G>());
    let (uu, tu) = (u.squared(), times_root_of_minus_three::<G>(u));
    let m = uu.squared().times(&uu).plus(&times_c(&times_c(&c)));
    let h = uu.times(&tu).times(&t.squared()).scaled(24);
    let (n, l) = (uu.times(&m).plus(&times_c(&h)), times_c(&m).plus(&uu.times(&h)));

    let d1 = tu.times(&m.plus(&h)).scaled(-2);
    let d3 = uu.minus(&c).times(&uu).times(t).scaled(12).squared().scaled(-3);
    let inverse = T::inverse(&d1.times(&d3));
    let inner = m.minus(&h).minus(&times_c(&uu.times(&uu.plus(&c))).scaled(3));
    let x3 = m.squared().minus(&h.times(&inner)).times(&d1.times(&inverse));
    // (n + k l) / k^2 = k n + k^2 l, and the two values of k add up to -1.
    let (n, l) = (n.times(&d3).times(&inverse), l.times(&d3).times(&inverse));
    let x2 = w.times(&n.minus(&l)).minus(&l);
    ([x3, x2, x2.plus(&n).plus(&l).negated()], Mask::if_zero(&inverse))
}
