//! Barreto-Lynn-Scott curves of embedding degree `k` = 12 or 24. With `n = k / 6`,
//! `r = u^2n - u^n + 1` and `p = (u - 1)^2 r / 3 + u`.

use crate::curve::{Cyclotomic, Module};
use crate::field::ring::Flat;
use crate::support::int::Int;

/// `u^n - 1 - phi`, which has degree `r`.
pub fn g1_relation<M: Module>(p: M, u: Int, k: usize) -> M {
    p.repeated(u, k / 6) - p - p.endo(1)
}

/// `u - psi`.
pub fn g2_relation<M: Module>(q: M, u: Int) -> M {
    q * u - q.endo(1)
}

/// Effective cofactor `1 - u`.
pub fn clear_g1<M: Module>(p: M, u: Int) -> M {
    p * Int::new(1).minus(u)
}

/// `(u - 1)(u^(n-1) + u^(n-2) psi + ... + psi^(n-1)) + 2 psi^n - 1`, by Budroni and Pintore.
/// Effective cofactor `3 (u^n - 1) h2`.
pub fn clear_g2<M: Module>(q: M, u: Int, k: usize) -> M {
    let mut multiple = q * u - q;
    let mut sum = (q * 2).endo(k / 6) - q;
    for power in (1..k / 6).rev() {
        sum = sum + multiple.endo(power);
        multiple = multiple * u;
    }
    sum + multiple
}

/// `3 Phi_k(p) / r = (u - 1)^2 ((p^n - u^n) / (p - u)) (u^n + p^n - 1) + 3`, by Hayashida,
/// Hayasaka and Teruya. The quotient is `u + p`, or `(u + p)(u^2 + p^2)`.
pub fn hard_part<G: Cyclotomic>(f: G, u: Int) -> G {
    let n = G::Field::DEGREE / 6;
    let by_sum_of_powers = |g: G, i: usize| (0..i).fold(g, |g, _| g.pow(u)) * g.frobenius(i);
    let u_minus_1 = u.minus(Int::new(1));
    let a = f.pow(u_minus_1).pow(u_minus_1);
    let b = (0..n.ilog2()).fold(a, |g, i| by_sum_of_powers(g, 1 << i));
    by_sum_of_powers(b, n) * b.inverse() * f.square() * f
}
