//! BW6-761, the outer curve of BLS12-377 (rated 126 bits). It replaces `ark-bw6-761`: names,
//! generators, pairing values and encodings are the same, and [`Fr`] is `ark_bls12_377::Fq`.
//! For code that names arkworks' point types there is [`StockEngine`], and for code that names
//! `BW6Config`, this repository's package `ark-bw6-761`.
//!
//! The seed is `u = 0x8508c00000000001`.
//!
//! `r = (u^6 - 2 u^5 + 2 u^3 + u + 1) / 3`. G1 lies on `y^2 = x^3 - 1`, and G2 on the twist
//! `y^2 = x^3 + 4`, both over [`Fq`]. The final exponent is `3 (u^3 - u^2 + 1) (p^6 - 1) / r`.
//!
//! ```
//! use ark_ec::{AffineRepr, pairing::Pairing};
//! use bw6_761::{BW6_761, Fr, G1Affine, G2Affine};
//!
//! let (p, q, k) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
//! assert_eq!(BW6_761::pairing(p * k, q), BW6_761::pairing(p, q * k));
//! ```
#![no_std]
#![forbid(unsafe_code)]

mod constants;
#[rustfmt::skip]
mod lattices;
mod isogenies;

pub use constants::{Fq, FqConfig, Fr, FrConfig};

use pairing_core::internal::{
    Addend, Curve, Cyclotomic, GroupConstants, Int, Isogeny, Lattices, Module, Root, Schedule,
    TwistKind, TwistedCurve, TwistedLoop,
};
use pairing_core::{Cubic, Quadratic};

const U: i128 = 0x8508_c000_0000_0001;

/// `Fq[v] / (v^3 + 4)`.
pub type Fq3 = Cubic<Fq, Fq3Config>;
/// `Fq3[w] / (w^2 - v)`, the target field.
pub type Fq6 = Quadratic<Fq3, Fq6Config>;
/// The configuration of [`Fq3`].
pub type Fq3Config = Root<-4, 0>;
/// The configuration of [`Fq6`].
pub type Fq6Config = Config;

pairing_core::arkworks_paths! {
    { fq: Fq, FqConfig; fr: Fr, FrConfig; fq3: Fq3, Fq3Config; fq6: Fq6, Fq6Config; }
    g2 over Fq {}
}

pairing_core::curve_exports! {
    /// The pairing of BW6-761.
    BW6_761 = Config
}
pairing_core::lenient_export!(Config);

/// `alpha + beta phi` for `alpha = 2c + 1 - c u^2`, `beta = c u^2 + c + 1` and `c = (u - 1) / 3`,
/// where `phi` is this `power` of the endomorphism. It has degree exactly `r`; the published
/// tests have degree `3r`, and accept the twist's points of order 3.
fn relation<M: Module>(p: M, power: usize) -> M {
    let c = p * ((U - 1) / 3);
    let d = c.repeated(U, 2);
    let sum = c + p;
    (d + sum).endo(power) - d + c + sum
}

/// The parameters of BW6-761.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config;

impl Curve for Config {
    type Fq = Fq;
    type Fr = Fr;
    type G2Field = Fq;
    type TargetField = Fq6;
    type Loop = TwistedLoop;
    type ZeroFlag = ();

    const NAME: &str = "BW6-761";
    const G1: GroupConstants<Fq, Fr> = constants::G1;
    const G2: GroupConstants<Fq, Fr> = constants::G2;
    const BETA: Fq = constants::BETA;
    const LATTICES: Lattices = lattices::LATTICES;
    const G1_ISOGENY: Option<Isogeny<Fq>> = Some(isogenies::G1);
    const G2_ISOGENY: Option<Isogeny<Fq>> = Some(isogenies::G2);

    fn g1_relation<M: Module>(p: M) -> M {
        relation(p, 1)
    }

    /// On the twist `psi = -phi`, so `psi^2` acts on G2 as `phi` does on G1.
    fn g2_relation<M: Module>(q: M) -> M {
        relation(q, 2)
    }

    /// `(u + 1) + p (u^3 - u^2 - u)`, in powers of `u - 1`, which has one digit fewer.
    fn gt_relation<M: Module>(f: M) -> M {
        let f1 = f * (U - 1);
        let f2 = f1 * (U - 1);
        f1 + f * 2 + (f2 * (U - 1) + f2 * 2 - f).endo(1)
    }

    fn clear_g1<M: Module>(p: M) -> M {
        let p1 = p * U;
        let p2 = p1 * U;
        p2 * (103 * U - 83) - p1 * 40 + p * 136 + (p2 * 7 + p1 * 89 + p * 130).endo(1)
    }

    fn clear_g2<M: Module>(q: M) -> M {
        let q1 = q * U;
        let q2 = q1 * U;
        q2 * (103 * U - 83) - q1 * 143 + q * 27 - (q2 * 7 - q1 * 117 - q * 109).endo(1)
    }

    /// The chain for `(u + 1)(p^2 - p + 1) / r`, raised to `3p`.
    fn hard_part<G: Cyclotomic>(f: G) -> G {
        // u - 1 = 136227 * 2^46, and the long run of squarings is compressed.
        let by_third = |g: G| {
            let g11 = g.pow(11);
            ((g11.pow(1 << 7) * g11).pow(1 << 5) * g).pow(1 << 46)
        };
        let by_odd_part = |g: G| {
            let g33 = g.pow(33);
            ((g33.pow(1 << 7) * g33).pow(1 << 4) * g).square() * g
        };
        let by_u_minus_1 = |g: G| by_odd_part(g).pow(1 << 46);
        let by_u_plus_1 = |g: G| by_u_minus_1(g) * g.square();
        let by_square = |g: G| by_odd_part(by_odd_part(g)).pow(1 << 92);

        let a = by_square(f) * f.frobenius(1);
        let b = by_u_plus_1(a) * f.inverse();
        let c = by_third(b);
        let d = by_u_minus_1(c);
        let e = by_square(d) * d;
        let j = d.inverse() * b;
        let g = by_u_plus_1(e) * j;
        let i = by_u_plus_1(g * d.inverse()) * j.inverse();
        let s = (a * (g * c).pow(11) * e).pow(3) * b * i.pow(103);
        s.pow(3).frobenius(1)
    }
}

impl TwistedCurve for Config {
    const TWIST: TwistKind = TwistKind::M;
    const B: i64 = -1;

    /// One loop for `(u + 1) + p (u^3 - u^2 - u) = 0 mod r`.
    fn miller_loop() -> Schedule<Fq6> {
        let long = Int::new(U).times(Int::new(U * (U - 1) - 1));
        Schedule::joint(&[(Int::new(U + 1), Addend::Q), (long, Addend::psi(1))]).without_vertical()
    }
}
