//! BLS24: `r = u^8 - u^4 + 1` and `p = (u - 1)^2 r / 3 + u`.

use crate::group::Module;
use crate::target::Cyclotomic;

/// `u^4 - 1 - phi`, which has degree `r`.
pub fn g1_relation<M: Module>(p: M, u: i128) -> M {
    p.repeated(u, 4) - p - p.endo(1)
}

/// `u - psi`.
pub fn g2_relation<M: Module>(q: M, u: i128) -> M {
    q * u - q.endo(1)
}

/// Effective cofactor `3 (u^4 - 1) h2`.
pub fn clear_g2<M: Module>(q: M, u: i128) -> M {
    let q1 = q * u - q;
    let q2 = q1 * u;
    let q3 = q2 * u;
    M::horner([q3 * u - q, q3, q2, q1, q * 2])
}

/// `3 Phi_24(p) / r = (u - 1)^2 (u + p) (u^2 + p^2) (u^4 + p^4 - 1) + 3`.
pub fn hard_part<G: Cyclotomic>(f: G, u: i128) -> G {
    let a = f.pow(u - 1).pow(u - 1);
    let b = a.pow(u) * a.frobenius(1);
    let c = b.pow(u).pow(u) * b.frobenius(2);
    let d = c.pow(u).pow(u).pow(u).pow(u) * c.frobenius(4) * c.inverse();
    d * f.square() * f
}
