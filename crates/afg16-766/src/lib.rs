//! AFG16-766, at the 192-bit security level. Its tower, generators and pairing values are RELIC's.
//!
//! The seed is `u = 2^48 - 2^28 - 2^25 + 2^2`.
//!
//! `r = u^8 + 1` and `p = (u^16 + 2 u^13 + u^10 + 5 u^8 + 6 u^5 + u^2 + 4) / 4`. G1 lies on
//! `y^2 = x^3 + x`, and G2 on the quartic twist `y^2 = x^3 + v x` over [`Fq4`]. The pairing is
//! `f_{u,Q}(P)^((p^16 - 1) / r)`.
//!
//! ```
//! use ark_ec::{AffineRepr, pairing::Pairing};
//! use afg16_766::{Afg16_766, Fr, G1Affine, G2Affine};
//!
//! let (p, q, k) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
//! assert_eq!(Afg16_766::pairing(p * k, q), Afg16_766::pairing(p, q * k));
//! ```
#![no_std]
#![forbid(unsafe_code)]

mod constants;
#[rustfmt::skip]
mod lattices;

pub use constants::{Fq, FqConfig, Fr, FrConfig};

use pairing_core::Quadratic;
use pairing_core::internal::{
    Curve, Cyclotomic, GroupConstants, Lattices, Module, Root, Schedule, TwistKind, TwistedCurve,
    TwistedLoop,
};

const U: i128 = (1 << 48) - (1 << 28) - (1 << 25) + (1 << 2);

/// `Fq[i] / (i^2 + 2)`.
pub type Fq2 = Quadratic<Fq, Root<-2, 0>>;
/// `Fq2[v] / (v^2 - i)`, the field of G2.
pub type Fq4 = Quadratic<Fq2, Root<0, 1>>;
/// `Fq4[s] / (s^2 - v)`.
pub type Fq8 = Quadratic<Fq4, Root<0, 1>>;
/// `Fq8[w] / (w^2 - s)`, the target field.
pub type Fq16 = Quadratic<Fq8, Config>;

pairing_core::curve_exports! {
    /// The pairing of AFG16-766.
    Afg16_766 = Config
}
pairing_core::lenient_export!(Config);

/// The parameters of AFG16-766.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config;

impl Curve for Config {
    type Fq = Fq;
    type Fr = Fr;
    type G2Field = Fq4;
    type TargetField = Fq16;
    type Loop = TwistedLoop;
    type ZeroFlag = bool;

    const NAME: &str = "AFG16-766";
    const G1: GroupConstants<Fq, Fr> = constants::G1;
    const G2: GroupConstants<Fq4, Fr> = constants::G2;
    const BETA: Fq = constants::BETA;
    const LATTICES: Lattices = lattices::LATTICES;

    fn g1_relation<M: Module>(p: M) -> M {
        p.repeated(U, 4) - p.endo(1)
    }

    fn g2_relation<M: Module>(q: M) -> M {
        (q * U).endo(3) - q
    }

    fn clear_g1<M: Module>(p: M) -> M {
        (p.repeated(U, 3) + p) * (U / 2)
    }

    /// Effective cofactor `2 (u^4 + 1) h2`.
    fn clear_g2<M: Module>(q: M) -> M {
        let q1 = q * U;
        let q2 = q1 * U;
        let y = q2 * U + q;
        let y1 = y * U;
        let y2 = y1 * U;
        let y3 = y2 * U;
        M::polynomial([y * 2, -y3, q1 * -2, y1, y3 * -U, q2 * -2, y2, q * 2])
    }

    /// `(p^2 - u^2) ((h1 + 1)(p^5 + u (u^2 e - 1)) + e) + 1`, where `e = u p (1 + u p^3)` and
    /// `h1 = (u (u^3 + 1) / 2)^2`.
    fn hard_part<G: Cyclotomic>(f: G) -> G {
        let by_uuu_plus_1 = |g: G| g.pow(U).pow(U).pow(U) * g;
        let e = (f.pow(U).frobenius(3) * f).pow(U).frobenius(1);
        let b = (e.pow(U).pow(U) * f.inverse()).pow(U) * f.frobenius(5);
        let bracket = by_uuu_plus_1(by_uuu_plus_1(b.pow(U / 2).pow(U / 2))) * b * e;
        bracket.frobenius(2) * bracket.pow(U).pow(-U) * f
    }
}

impl TwistedCurve for Config {
    const TWIST: TwistKind = TwistKind::M;
    const B: i64 = 0;

    fn miller_loop() -> Schedule<Fq16> {
        Schedule::miller(U)
    }
}
