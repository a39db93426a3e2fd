//! KSS18-638, at the 192-bit security level (rated 193 bits). Its tower, generators and pairing
//! values are RELIC's.
//!
//! The seed is `u = 2^80 + 2^77 + 2^76 - 2^61 - 2^53 - 2^14`.
//!
//! `r = (u^6 + 37 u^3 + 343) / 343` and `p = (u^8 + 5 u^7 + 7 u^6 + 37 u^5 + 188 u^4 + 259 u^3 +
//! 343 u^2 + 1763 u + 2401) / 21`. G1 lies on `y^2 = x^3 + 6`, and G2 on the twist
//! `y^2 = x^3 + 6 (8 + j)` over [`Fq3`]. The final exponent is `(3 u^2 / 49) (p^18 - 1) / r`.
//!
//! ```
//! use ark_ec::{AffineRepr, pairing::Pairing};
//! use kss18_638::{Fr, G1Affine, G2Affine, Kss18_638};
//!
//! let (p, q, k) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
//! assert_eq!(Kss18_638::pairing(p * k, q), Kss18_638::pairing(p, q * k));
//! ```
#![no_std]
#![forbid(unsafe_code)]

mod constants;
#[rustfmt::skip]
mod lattices;

pub use constants::{Fq, FqConfig, Fr, FrConfig};

use pairing_core::internal::{
    Addend, Curve, Cyclotomic, GroupConstants, Int, Lattices, Module, Root, Schedule, TwistKind,
    TwistedCurve, TwistedLoop,
};
use pairing_core::{Cubic, Quadratic};

const U: i128 = (1 << 80) + (1 << 77) + (1 << 76) - (1 << 61) - (1 << 53) - (1 << 14);
const Z: Int = Int::new(U / 7);

/// `Fq[j] / (j^3 - 3)`, the field of G2.
pub type Fq3 = Cubic<Fq, Root<3, 0>>;
/// `Fq3[v] / (v^3 - (8 + j))`.
pub type Fq9 = Cubic<Fq3, Root<8, 1>>;
/// `Fq9[w] / (w^2 - v)`, the target field.
pub type Fq18 = Quadratic<Fq9, Config>;

pairing_core::curve_exports! {
    /// The pairing of KSS18-638.
    Kss18_638 = Config
}
pairing_core::lenient_export!(Config);

/// The parameters of KSS18-638.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config;

impl Curve for Config {
    type Fq = Fq;
    type Fr = Fr;
    type G2Field = Fq3;
    type TargetField = Fq18;
    type Loop = TwistedLoop;
    type ZeroFlag = ();

    const NAME: &str = "KSS18-638";
    const G1: GroupConstants<Fq, Fr> = constants::G1;
    const G2: GroupConstants<Fq3, Fr> = constants::G2;
    const BETA: Fq = constants::BETA;
    const LATTICES: Lattices = lattices::LATTICES;

    /// Of degree `r`. The simpler `phi = u^3 + 18` holds on `343 r` points.
    fn g1_relation<M: Module>(p: M) -> M {
        p + (p * 19 + p.endo(1)) * Z.times(Z).times(Z)
    }

    fn g2_relation<M: Module>(q: M) -> M {
        q + (q * U + (q * 2).endo(1)).endo(2)
    }

    fn clear_g1<M: Module>(p: M) -> M {
        (p + p.endo(1) * (U + 3)) * 343
    }

    /// Effective cofactor `-(168 z^4 + 9 z) h2`.
    fn clear_g2<M: Module>(q: M) -> M {
        let q1 = q * U;
        let q2 = q1 * U;
        let (five_q1, three_q2) = (q1 * 5, q2 * 3);
        M::polynomial([
            five_q1 + q * 18,
            q2 * U + three_q2 + q,
            -three_q2 - q1 * 8,
            q1 * 3 + q,
            -q2 - q * 2,
            q2 + five_q1,
        ])
    }

    /// `l0 + l1 p + ... + l5 p^5`, where `c = u^2 + 5u + 7`, `l5 = u^2 c + 3`, `l4 = -3u l5 - 49c`,
    /// `l3 = 2u^2 l5 + 35uc`, `l1 = 2 l4 + u l5`, `l0 = 2 l3 + u l4` and `l2 = 2 l5 - u l0`.
    fn hard_part<G: Cyclotomic>(f: G) -> G {
        let f2 = f.square();
        let f3 = f2 * f;
        let f5 = f3 * f2;
        let c = (f.pow(U) * f5).pow(U) * f5 * f2;
        let d = c.pow(U);
        let l5 = d.pow(U) * f3;
        let a = l5.pow(U);
        let (c7, d7) = (c.pow(7), d.pow(7));
        let t = a * c7.square();
        let l4 = (t.square() * t * c7).inverse();
        let l1 = l4.square() * a;
        let v = a.pow(U) * d7.square();
        let l0 = v * d7;
        let l3 = l0 * v;
        let l2 = l0.pow(-U) * l5.square();
        l0 * l1.frobenius(1) * l2.frobenius(2) * l3.frobenius(3) * l4.frobenius(4) * l5.frobenius(5)
    }
}

impl TwistedCurve for Config {
    const TWIST: TwistKind = TwistKind::M;
    const B: i64 = 6;

    /// From `u + 2p - p^7 = 0 mod r`.
    fn miller_loop() -> Schedule<Fq18> {
        Schedule::miller(U).chord(Addend::psi(1)).chord(Addend::psi(1))
    }
}
