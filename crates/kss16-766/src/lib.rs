//! KSS16-766, at the 192-bit security level (rated 194 bits). Its tower, generators and pairing
//! values are RELIC's.
//!
//! The seed is `u = 2^78 - 2^76 - 2^28 + 2^14 + 2^7 + 1`.
//!
//! `r = (u^8 + 48 u^4 + 625) / 61250` and `p = (u^10 + 2 u^9 + 5 u^8 + 48 u^6 + 152 u^5 + 240 u^4 +
//! 625 u^2 + 2398 u + 3125) / 980`. G1 lies on `y^2 = x^3 + x`, and G2 on the quartic twist
//! `y^2 = x^3 + v x` over [`Fq4`]. The final exponent is `(14 u^3 / 125) (p^16 - 1) / r`.
//!
//! ```
//! use ark_ec::{AffineRepr, pairing::Pairing};
//! use kss16_766::{Fr, G1Affine, G2Affine, Kss16_766};
//!
//! let (p, q, k) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
//! assert_eq!(Kss16_766::pairing(p * k, q), Kss16_766::pairing(p, q * k));
//! ```
#![no_std]
#![forbid(unsafe_code)]

mod constants;
#[rustfmt::skip]
mod lattices;

pub use constants::{Fq, FqConfig, Fr, FrConfig};

use pairing_core::Quadratic;
use pairing_core::internal::ark_ff::Field;
use pairing_core::internal::{
    Addend, Additive, Curve, Cyclotomic, GroupConstants, Int, Lattices, Module, Root, Schedule,
    TwistKind, TwistedCurve, TwistedLoop,
};

const U: i128 = (1 << 78) - (1 << 76) - (1 << 28) + (1 << 14) + (1 << 7) + 1;
/// `((u / 5)^4 + 5) / 14`.
const N: Int = {
    let square = Int::new(U / 5).times(Int::new(U / 5));
    square.times(square).plus(Int::new(5)).exact_quotient(14)
};

/// `Fq[i] / (i^2 + 2)`.
pub type Fq2 = Quadratic<Fq, Root<-2, 0>>;
/// `Fq2[v] / (v^2 - i)`, the field of G2.
pub type Fq4 = Quadratic<Fq2, Root<0, 1>>;
/// `Fq4[s] / (s^2 - v)`.
pub type Fq8 = Quadratic<Fq4, Root<0, 1>>;
/// `Fq8[w] / (w^2 - s)`, the target field.
pub type Fq16 = Quadratic<Fq8, Config>;

pairing_core::curve_exports! {
    /// The pairing of KSS16-766.
    Kss16_766 = Config
}
pairing_core::lenient_export!(Config);

/// The parameters of KSS16-766.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config;

impl Curve for Config {
    type Fq = Fq;
    type Fr = Fr;
    type G2Field = Fq4;
    type TargetField = Fq16;
    type Loop = TwistedLoop;
    type ZeroFlag = bool;

    const NAME: &str = "KSS16-766";
    const G1: GroupConstants<Fq, Fr> = constants::G1;
    const G2: GroupConstants<Fq4, Fr> = constants::G2;
    const BETA: Fq = constants::BETA;
    const LATTICES: Lattices = lattices::LATTICES;

    /// `(31 N - 11) - (17 N - 6) phi`, of degree `r`. The simpler `7 phi = u^4 + 24` holds on more
    /// points.
    fn g1_relation<M: Module>(p: M) -> M {
        let np = p * N;
        M::polynomial([np * 31 - p * 11, p * 6 - np * 17])
    }

    /// `(1 + psi + psi^2 + psi^3)(n - (3n + 2) psi^4) + 1` for `n = (u - 5) / 10`. The relation of
    /// the Miller loop holds on `2r` points.
    fn g2_relation<M: Module>(q: M) -> M {
        let pair = q + q.endo(1);
        let s = pair + pair.endo(2);
        let ns = s * ((U - 5) / 10);
        ns - ((ns + s) * 2 + ns).endo(4) + q
    }

    /// `(17 - 31 phi)(1 + phi (u + 1) / 2)`, of degree `h1`.
    fn clear_g1<M: Module>(p: M) -> M {
        let s = p + p.endo(1) * ((U + 1) / 2);
        M::polynomial([s * 17, s * -31])
    }

    /// `((2 - psi^4) u - 5 psi^4) S - 14 (1 + 2 psi^4)`, for the `S` of `times_s`.
    fn clear_g2<M: Module>(q: M) -> M {
        let uq = q * U;
        times_s(uq * 2 - (uq + q * 5).endo(4)) - (q + q.endo(4) * 2) * 14
    }

    /// `p^3 (196 (1 + 2 p^4) - (u (u^3 c + 56) + (24 - 7 p^4) c) S)`, for `c = (u + 1)^2 + 4` and the
    /// `S` of `times_s`.
    fn hard_part<G: Cyclotomic>(f: G) -> G {
        let f4 = Additive(f) * 4;
        let f28 = f4 * 7;
        let c = Additive(f).repeated(U + 1, 2) + f4;
        let c8 = c * 8;
        let sum = (c.repeated(U, 3) + f28 * 2) * U + c8 * 3 + (c - c8).endo(4);
        ((f28 + f28.endo(4) * 2) * 7 - times_s(sum)).endo(3).0
    }
}

/// `S = (u + g)(u^2 + g^2)`, where `g = 2 psi^5 - psi` is `u` on G2 and on GT.
fn times_s<M: Module>(x: M) -> M {
    let g = |x: M| (x * 2).endo(5) - x.endo(1);
    let y = x * U + g(x);
    y.repeated(U, 2) + g(g(y))
}

impl TwistedCurve for Config {
    const TWIST: TwistKind = TwistKind::M;
    const B: i64 = 0;

    /// From `2 + u p^3 + p^4 = 0 mod r`.
    fn miller_loop() -> Schedule<Fq16> {
        Schedule::miller(U)
            .chord(Addend::psi(1))
            .map(|f: &Fq16| f.frobenius_map(3))
            .tangent(Addend::Q)
    }
}
