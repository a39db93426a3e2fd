//! FM16-765, at the 192-bit security level (rated 196 bits). Its tower, generators and pairing
//! values are RELIC's.
//!
//! The seed is `u = 2^48 - 2^44 - 2^38 + 2^31`.
//!
//! `r = u^8 + 1` and `p = (u^16 + u^10 + 5 u^8 + u^2 + 4 u + 4) / 4`. G1 lies on `y^2 = x^3 + x`,
//! and G2 on the quartic twist `y^2 = x^3 + v x` over [`Fq4`]. The pairing is
//! `f_{u,Q}(P)^((p^16 - 1) / r)`.
//!
//! ```
//! use ark_ec::{AffineRepr, pairing::Pairing};
//! use fm16_765::{Fm16_765, Fr, G1Affine, G2Affine};
//!
//! let (p, q, k) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
//! assert_eq!(Fm16_765::pairing(p * k, q), Fm16_765::pairing(p, q * k));
//! ```
#![no_std]
#![forbid(unsafe_code)]

mod constants;
#[rustfmt::skip]
mod lattices;

pub use constants::{Fq, FqConfig, Fr, FrConfig};

use pairing_core::Quadratic;
use pairing_core::internal::{
    Additive, Curve, Cyclotomic, GroupConstants, Lattices, Module, Root, Schedule, TwistKind,
    TwistedCurve, TwistedLoop,
};

const U: i128 = (1 << 48) - (1 << 44) - (1 << 38) + (1 << 31);

/// `Fq[i] / (i^2 + 5)`.
pub type Fq2 = Quadratic<Fq, Root<-5, 0>>;
/// `Fq2[v] / (v^2 - i)`, the field of G2.
pub type Fq4 = Quadratic<Fq2, Root<0, 1>>;
/// `Fq4[s] / (s^2 - v)`.
pub type Fq8 = Quadratic<Fq4, Root<0, 1>>;
/// `Fq8[w] / (w^2 - s)`, the target field.
pub type Fq16 = Quadratic<Fq8, Config>;

pairing_core::curve_exports! {
    /// The pairing of FM16-765.
    Fm16_765 = Config
}
pairing_core::lenient_export!(Config);

/// The parameters of FM16-765.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config;

impl Curve for Config {
    type Fq = Fq;
    type Fr = Fr;
    type G2Field = Fq4;
    type TargetField = Fq16;
    type Loop = TwistedLoop;
    type ZeroFlag = bool;

    const NAME: &str = "FM16-765";
    const G1: GroupConstants<Fq, Fr> = constants::G1;
    const G2: GroupConstants<Fq4, Fr> = constants::G2;
    const BETA: Fq = constants::BETA;
    const LATTICES: Lattices = lattices::LATTICES;

    fn g1_relation<M: Module>(p: M) -> M {
        p.repeated(U, 4) - p.endo(1)
    }

    fn g2_relation<M: Module>(q: M) -> M {
        q * U - q.endo(1)
    }

    /// `(u / 2)(1 - u^3 phi)`, of degree `h1`.
    fn clear_g1<M: Module>(p: M) -> M {
        let s = p * (U / 2);
        s - s.repeated(U, 3).endo(1)
    }

    /// `(u^4 + (2 - u) psi^4) S + 2`, for the `S` of `times_s`.
    fn clear_g2<M: Module>(q: M) -> M {
        let (uq, twice) = (q * U, q * 2);
        times_s(uq.repeated(U, 3) + (twice - uq).endo(4)) + twice
    }

    /// `(h1 + 1)(u^4 + p^4) S + 1`, for `h1 = (u / 2)^2 (u^6 + 1)` and the `S` of `times_s`.
    fn hard_part<G: Cyclotomic>(f: G) -> G {
        let f = Additive(f);
        let a = f.repeated(U / 2, 2);
        let b = a.repeated(U, 6) + a + f;
        (times_s(b.repeated(U, 4) + b.endo(4)) + f).0
    }
}

/// `S = (u + psi)(u^2 + psi^2)`.
fn times_s<M: Module>(x: M) -> M {
    let y = x * U + x.endo(1);
    y.repeated(U, 2) + y.endo(2)
}

impl TwistedCurve for Config {
    const TWIST: TwistKind = TwistKind::M;
    const B: i64 = 0;

    fn miller_loop() -> Schedule<Fq16> {
        Schedule::miller(U)
    }
}
