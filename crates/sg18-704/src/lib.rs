//! SG18-704, rated at 194 bits of security. `r - 1` has 84 factors of 2, and `p` fills its 11 limbs.
//!
//! The seed is `u = 2^70 - 2^68 - 2^54 + 2^28`.
//!
//! `r = 27 u^6 + 9 u^3 + 1` and `p = (3 u^2 - 1)^2 r + 3 u^2`. G1 lies on `y^2 = x^3 + 23`, and G2
//! on the twist `y^2 = x^3 + 23 j` over [`Fq3`]. The final exponent is `(p^18 - 1) / r`.
//!
//! ```
//! use ark_ec::{AffineRepr, pairing::Pairing};
//! use sg18_704::{Fr, G1Affine, G2Affine, Sg18_704};
//!
//! let (p, q, k) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
//! assert_eq!(Sg18_704::pairing(p * k, q), Sg18_704::pairing(p, q * k));
//! ```
#![no_std]
#![forbid(unsafe_code)]

mod constants;
#[rustfmt::skip]
mod lattices;

pub use constants::{Fq, FqConfig, Fr, FrConfig};

use pairing_core::internal::families::sg18;
use pairing_core::internal::{
    Curve, Cyclotomic, GroupConstants, Lattices, Module, Root, Schedule, TwistKind, TwistedCurve,
    TwistedLoop,
};
use pairing_core::{Cubic, Quadratic};

const U: i128 = (1 << 70) - (1 << 68) - (1 << 54) + (1 << 28);

/// `Fq[j] / (j^3 - 23)`, the field of G2. Every smaller integer is a cube.
pub type Fq3 = Cubic<Fq, Root<23, 0>>;
/// `Fq3[v] / (v^3 - j)`.
pub type Fq9 = Cubic<Fq3, Root<0, 1>>;
/// `Fq9[w] / (w^2 - v)`, the target field.
pub type Fq18 = Quadratic<Fq9, Config>;

pairing_core::curve_exports! {
    /// The pairing of SG18-704.
    Sg18_704 = Config
}
pairing_core::lenient_export!(Config);

/// The parameters of SG18-704.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config;

impl Curve for Config {
    type Fq = Fq;
    type Fr = Fr;
    type G2Field = Fq3;
    type TargetField = Fq18;
    type Loop = TwistedLoop;
    type ZeroFlag = ();

    const NAME: &str = "SG18-704";
    const G1: GroupConstants<Fq, Fr> = constants::G1;
    const G2: GroupConstants<Fq3, Fr> = constants::G2;
    const BETA: Fq = constants::BETA;
    const LATTICES: Lattices = lattices::LATTICES;

    fn g1_relation<M: Module>(p: M) -> M {
        sg18::g1_relation(p, U)
    }

    fn g2_relation<M: Module>(q: M) -> M {
        sg18::g2_relation(q, U)
    }

    fn clear_g1<M: Module>(p: M) -> M {
        sg18::clear_g1(p, U)
    }

    fn clear_g2<M: Module>(q: M) -> M {
        sg18::clear_g2(q, U)
    }

    fn hard_part<G: Cyclotomic>(f: G) -> G {
        sg18::hard_part(f, U)
    }
}

impl TwistedCurve for Config {
    const TWIST: TwistKind = TwistKind::M;
    const B: i64 = 23;

    fn miller_loop() -> Schedule<Fq18> {
        Schedule::sg18(U)
    }
}
