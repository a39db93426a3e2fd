//! Scott-Guillevic curves of embedding degree 18: `r = 27 u^6 + 9 u^3 + 1` and
//! `p = (3 u^2 - 1)^2 r + 3 u^2`.

use crate::curve::{Cyclotomic, Module};

/// `phi + 3 u^3 (phi - 1)`, which has degree `r`.
pub fn g1_relation<M: Module>(p: M, u: i128) -> M {
    let image = p.endo(1);
    image + (image - p).repeated(u, 3) * 3
}

/// `u + psi^2 + u psi^3`. RELIC's test `3u + 2 psi^2 = psi^5` would also accept a point of order 3.
pub fn g2_relation<M: Module>(q: M, u: i128) -> M {
    let r = q * u;
    r + q.endo(2) + r.endo(3)
}

/// Effective cofactor `3 u^2 - 1`.
pub fn clear_g1<M: Module>(p: M, u: i128) -> M {
    p.repeated(u, 2) * 3 - p
}

/// Effective cofactor `(18 u^4 + 3 u) h2`.
pub fn clear_g2<M: Module>(q: M, u: i128) -> M {
    let q1 = q * u;
    let q2 = q1 * (3 * u);
    let q3 = q2 * u;
    let twice_q1 = q1 * 2;
    M::polynomial([q3 * (3 * u) - q2 + q1, q2 - q, twice_q1 - q3 * 2, -twice_q1])
        + (q3 - q1 + q).endo(5)
}

/// `(3u^2 - 1)^2 ((p^2 + 3p u^2 + 9u^4 + 3u) e - 3p^2) + e`, where `e = 1 - 3u p + p^3`.
pub fn hard_part<G: Cyclotomic>(f: G, u: i128) -> G {
    let cube = |g: G| g.square() * g;
    let by_3uu_minus_1 = |g: G| cube(g.pow(u).pow(u)) * g.inverse();
    let f3 = cube(f);
    let e = f * f3.pow(-u).frobenius(1) * f.frobenius(3);
    let b = cube(e.pow(u).pow(u)) * e.frobenius(1);
    let bracket = cube((b.pow(u) * e).pow(u)) * (e * f3.inverse()).frobenius(2);
    by_3uu_minus_1(by_3uu_minus_1(bracket)) * e
}
