//! Shallue and van de Woestijne's map (RFC 9380, section 6.6.1).

use super::{Coordinate, Point, even_root, first_point, g, sgn0, with_sign};
use crate::field::ring::{Linear, Ring};
use crate::field::{Timing, TowerField};
use crate::group::Group;
use crate::support::cache::cached;
use ark_ff::Field;

/// Named as in the RFC's appendix F.1.
struct Constants<F> {
    z: F,
    c1: F,
    c2: F,
    c3: F,
    c4: F,
}

/// The constants for `z`, if it meets the RFC's conditions.
fn constants<G: Group>(z: i64) -> Option<Constants<Coordinate<G>>> {
    let z = Coordinate::<G>::from(z);
    let (c1, c2) = (g::<G>(&z), z / Coordinate::<G>::from(-2));
    let slope = z.squared().scaled(3).plus(&G::COEFF_A.scaled(4));
    let c4 = c1.scaled(-4).times(&slope.inverse()?);
    if !c4.legendre().is_qr() || !(c1.is_square() || g::<G>(&c2).is_square()) {
        return None;
    }
    Some(Constants { z, c1, c2, c3: even_root(&c1.times(&slope).negated())?, c4 })
}

/// The search of the RFC's appendix H.1: 1, -1, 2, -2, ...
fn first_constants<G: Group>() -> &'static Constants<Coordinate<G>> {
    cached(|| {
        let mut candidates = (1..1000).flat_map(|n| [n, -n]);
        candidates.find_map(constants::<G>).expect("about three integers in eight qualify")
    })
}

#[inline(never)]
pub(super) fn map<G: Group, T: Timing>(u: &Coordinate<G>) -> Point<G> {
    let Constants { z, c1, c2, c3, c4 } = first_constants::<G>();
    let (one, v) = (Coordinate::<G>::ONE, c1.times(&u.squared()));
    let (below, above) = (one.minus(&v), one.plus(&v));
    let inverse = T::inverse(&below.times(&above));
    let offset = u.times(&below).times(&inverse).times(c3);
    let x3 = above.squared().times(&inverse).squared().times(c4).plus(z);
    with_sign(first_point::<G, T>([c2.minus(&offset), c2.plus(&offset), x3]), sgn0(u))
}
