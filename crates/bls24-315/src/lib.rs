//! BLS24-315, at the 128-bit security level, with a short G1 and FFT domains up to 2^22. Its tower,
//! generators and pairing values are gnark-crypto's.
//!
//! The seed is `u = -2^32 + 2^30 + 2^21 + 2^20 + 1`.
//!
//! `r = u^8 - u^4 + 1` and `p = (u - 1)^2 r / 3 + u`. G1 lies on `y^2 = x^3 + 1`, and G2 on the
//! twist `y^2 = x^3 + 1 / v` over [`Fq4`]. The pairing is `f_{u,Q}(P)^(3 (p^24 - 1) / r)`.
//!
//! ```
//! use ark_ec::{AffineRepr, pairing::Pairing};
//! use bls24_315::{Bls24_315, Fr, G1Affine, G2Affine};
//!
//! let (p, q, k) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
//! assert_eq!(Bls24_315::pairing(p * k, q), Bls24_315::pairing(p, q * k));
//! ```
#![no_std]
#![forbid(unsafe_code)]

mod constants;
#[rustfmt::skip]
mod lattices;

pub use constants::{Fq, FqConfig, Fr, FrConfig};

use pairing_core::internal::families::bls;
use pairing_core::internal::{
    Curve, Cyclotomic, GroupConstants, Int, Lattices, Module, Root, Schedule, TwistKind,
    TwistedCurve, TwistedLoop,
};
use pairing_core::{Cubic, Quadratic};

const U: Int = Int::new(-(1 << 32) + (1 << 30) + (1 << 21) + (1 << 20) + 1);
const K: usize = 24;

/// `Fq[i] / (i^2 - 13)`.
pub type Fq2 = Quadratic<Fq, Root<13, 0>>;
/// `Fq2[v] / (v^2 - i)`, the field of G2.
pub type Fq4 = Quadratic<Fq2, Root<0, 1>>;
/// `Fq4[s] / (s^3 - v)`.
pub type Fq12 = Cubic<Fq4, Root<0, 1>>;
/// `Fq12[w] / (w^2 - s)`, the target field.
pub type Fq24 = Quadratic<Fq12, Config>;

pairing_core::curve_exports! {
    /// The pairing of BLS24-315.
    Bls24_315 = Config
}

/// The parameters of BLS24-315.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config;

impl Curve for Config {
    type Fq = Fq;
    type Fr = Fr;
    type G2Field = Fq4;
    type TargetField = Fq24;
    type Loop = TwistedLoop;
    type ZeroFlag = ();

    const NAME: &str = "BLS24-315";
    const G1: GroupConstants<Fq, Fr> = constants::G1;
    const G2: GroupConstants<Fq4, Fr> = constants::G2;
    const BETA: Fq = constants::BETA;
    const LATTICES: Lattices = lattices::LATTICES;

    fn g1_relation<M: Module>(p: M) -> M {
        bls::g1_relation(p, U, K)
    }

    fn g2_relation<M: Module>(q: M) -> M {
        bls::g2_relation(q, U)
    }

    fn clear_g1<M: Module>(p: M) -> M {
        bls::clear_g1(p, U)
    }

    fn clear_g2<M: Module>(q: M) -> M {
        bls::clear_g2(q, U, K)
    }

    fn hard_part<G: Cyclotomic>(f: G) -> G {
        bls::hard_part(f, U)
    }
}

impl TwistedCurve for Config {
    const TWIST: TwistKind = TwistKind::D;
    const B: i64 = 1;

    fn miller_loop() -> Schedule<Fq24> {
        Schedule::miller(U)
    }
}
