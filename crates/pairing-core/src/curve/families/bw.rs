//! Brezing-Weng curves of odd prime degree `k = 1 mod 6`: `r = Phi_3k(u)` and
//! `p = (u - 1)^2 (u^2k + u^k + 1) / 3 + u^(2k + 1)`.

use crate::curve::{Cyclotomic, Module, TateTest};
use crate::field::ring::Flat;

/// `1 + u A - A phi` for `A = u (u - 1) (1 + u^3 + ... + u^(k - 4))`, which has degree `r`.
pub fn g1_relation<M: Module>(p: M, u: i128, k: usize) -> M {
    let base = (p * u - p) * u;
    let s = (0..(k - 4) / 3).fold(base, |sum, _| sum.repeated(u, 3) + base);
    p + s * u - s.endo(1)
}

/// The curve is the product of G1 and `Z/n x Z/(n/3)`, with `n = u^2 + u + 1`.
pub const fn g1_tate_test(u: i128, abscissa: u32) -> TateTest {
    TateTest { order: (u * u + u + 1) as u32, abscissa }
}

/// `u - psi`. Membership also takes the trace.
pub fn g2_relation<M: Module>(q: M, u: i128) -> M {
    q * u - q.endo(1)
}

/// `u^2 + u p + p^2`.
pub fn gt_relation<M: Module>(f: M, u: i128) -> M {
    let g = f * u;
    M::polynomial([g * u, g, f])
}

/// Effective cofactor `u^2 + u + 1`.
pub fn clear_g1<M: Module>(p: M, u: i128) -> M {
    p * (u * u + u + 1)
}

/// `2k + 1` powers by `u`. With `n = u^2 + u + 1`, the exponent is
/// `l0 + 3p + (u^3 l0 + l2 p + l3 p^2)(p^(k-3) + u^3 p^(k-6) + ... + u^(k-4) p)`, where
/// `l0 = -u^(k-1) (u + 1) n - u^2 + 2u + 2`, `l2 = u^(k+1) n + u^4 + 2u^3 - u^2 + u` and
/// `l3 = u^(k+1) n - 4u^2 - u - 1`. Negative terms are gathered so that one inverse serves.
pub fn hard_part<G: Cyclotomic>(f: G, u: i128) -> G {
    let k = G::Field::DEGREE;
    let repeated = |g: G, count: usize| (0..count).fold(g, |g, _| g.pow(u));
    let f1 = f.pow(u);
    let f2 = f1.pow(u);
    let f3 = f2.pow(u);
    let f4 = f3.pow(u);
    let f5 = f4.pow(u);
    let (s, t) = (f3 * f4, f * f1);
    let g0 = repeated(s * f5, k - 4);
    let g1 = g0.pow(u);
    let g2 = g1.pow(u);
    let g3 = g2.pow(u);

    let numerator_a = t.square();
    let denominator_a = g0 * g1 * f2;
    let numerator_b = s.square() * (g2 * s * f3 * f1).frobenius(1) * g2.frobenius(2);
    let denominator_b =
        g3 * g3.pow(u) * f5 * f2.frobenius(1) * (f2.square().square() * t).frobenius(2);
    let inverse = (denominator_a * denominator_b).inverse();

    let mut c = numerator_b * denominator_a * inverse;
    let mut result =
        numerator_a * denominator_b * inverse * (f.square() * f).frobenius(1) * c.frobenius(k - 3);
    for power in (1..=k - 6).rev().step_by(3) {
        c = repeated(c, 3);
        result = result * c.frobenius(power);
    }
    result
}
