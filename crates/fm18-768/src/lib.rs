//! FM18-768, at the 192-bit security level (rated 197 bits). Its tower, generators and pairing
//! values are RELIC's. Its `p` fills 96 bytes, so the flags of a point take one more.
//!
//! The seed is `u = -2^64 + 2^33 + 2^30 + 2^20 + 1`.
//!
//! `r = u^6 - u^3 + 1` and `p = (u^6 + (u - 1)^2 / 3 + 1) r - u^4`. G1 lies on `y^2 = x^3 + 5`, and
//! G2 on the twist `y^2 = x^3 + 5 (j - 4)` over [`Fq3`]. The pairing is
//! `f_{u,Q}(P)^((p^18 - 1) / r)`.
//!
//! ```
//! use ark_ec::{AffineRepr, pairing::Pairing};
//! use fm18_768::{Fm18_768, Fr, G1Affine, G2Affine};
//!
//! let (p, q, k) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
//! assert_eq!(Fm18_768::pairing(p * k, q), Fm18_768::pairing(p, q * k));
//! ```
#![no_std]
#![forbid(unsafe_code)]

mod constants;
#[rustfmt::skip]
mod lattices;

pub use constants::{Fq, FqConfig, Fr, FrConfig};

use pairing_core::internal::{
    Curve, Cyclotomic, GroupConstants, Lattices, Module, Root, Schedule, TwistKind, TwistedCurve,
    TwistedLoop,
};
use pairing_core::{Cubic, Quadratic};

const U: i128 = -(1 << 64) + (1 << 33) + (1 << 30) + (1 << 20) + 1;

/// `Fq[j] / (j^3 - 2)`, the field of G2.
pub type Fq3 = Cubic<Fq, Root<2, 0>>;
/// `Fq3[v] / (v^3 - (j - 4))`.
pub type Fq9 = Cubic<Fq3, Root<-4, 1>>;
/// `Fq9[w] / (w^2 - v)`, the target field.
pub type Fq18 = Quadratic<Fq9, Config>;

pairing_core::curve_exports! {
    /// The pairing of FM18-768.
    Fm18_768 = Config
}
pairing_core::lenient_export!(Config);

/// The parameters of FM18-768.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config;

impl Curve for Config {
    type Fq = Fq;
    type Fr = Fr;
    type G2Field = Fq3;
    type TargetField = Fq18;
    type Loop = TwistedLoop;
    type ZeroFlag = ();

    const NAME: &str = "FM18-768";
    const G1: GroupConstants<Fq, Fr> = constants::G1;
    const G2: GroupConstants<Fq3, Fr> = constants::G2;
    const BETA: Fq = constants::BETA;
    const LATTICES: Lattices = lattices::LATTICES;

    fn g1_relation<M: Module>(p: M) -> M {
        p.repeated(U, 3) - p - p.endo(1)
    }

    fn g2_relation<M: Module>(q: M) -> M {
        q + (q * U).endo(2)
    }

    /// `2n + (u^3 + n) phi` for `n = (u - 1) / 3`, of degree `h1`.
    fn clear_g1<M: Module>(p: M) -> M {
        let np = p * ((U - 1) / 3);
        let up = np * 3 + p;
        M::polynomial([np * 2, up.repeated(U, 2) + np])
    }

    /// `(2 + u - s u^3)(u^2 + u psi^7 + psi^14) + s`, where `s = 2 psi^3 - 1` is a root of -3.
    fn clear_g2<M: Module>(q: M) -> M {
        let s = |x: M| (x * 2).endo(3) - x;
        let uq = q * U;
        let a = q * 2 + uq - s(uq.repeated(U, 2));
        (a * U + a.endo(7)) * U + a.endo(14) + s(q)
    }

    /// `(p - u)((u^6 + (u - 1)^2 / 3 + 1) b + u e) + 1`, where `e = u p^3 - p - u` and
    /// `b = p^4 + u p^3 - p - u^3 e`. The powers by `(u - 1) / 3` also give `u^2 b`.
    fn hard_part<G: Cyclotomic>(f: G) -> G {
        let fu = f.pow(U);
        let shared = fu.frobenius(3) * f.frobenius(1).inverse();
        let ue = (shared * fu.inverse()).pow(U);
        let b = f.frobenius(4) * shared * ue.pow(U).pow(-U);
        let third = b.pow((U - 1) / 3);
        let square_third = third.pow(U - 1);
        let uub = (square_third * third.square()).pow(3) * b;
        let bracket = uub.pow(U).pow(U).pow(U).pow(U) * square_third * b * ue;
        bracket.frobenius(1) * bracket.pow(-U) * f
    }
}

impl TwistedCurve for Config {
    const TWIST: TwistKind = TwistKind::M;
    const B: i64 = 5;

    fn miller_loop() -> Schedule<Fq18> {
        Schedule::miller(U)
    }
}
