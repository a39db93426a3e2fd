//! BLS12-446, at the 128-bit security level. Its tower, generators and pairing values are RELIC's.
//!
//! The seed is `u = -2^74 - 2^73 - 2^63 - 2^57 - 2^50 - 2^17 - 1`.
//!
//! `r = u^4 - u^2 + 1` and `p = (u - 1)^2 r / 3 + u`. G1 lies on `y^2 = x^3 + 1`, and G2 on the
//! twist `y^2 = x^3 + (1 + i)` over [`Fq2`]. The pairing is `f_{u,Q}(P)^(3 (p^12 - 1) / r)`.
//!
//! ```
//! use ark_ec::{AffineRepr, pairing::Pairing};
//! use bls12_446::{Bls12_446, Fr, G1Affine, G2Affine};
//!
//! let (p, q, k) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
//! assert_eq!(Bls12_446::pairing(p * k, q), Bls12_446::pairing(p, q * k));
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

const U: Int = Int::new(-(1 << 74) - (1 << 73) - (1 << 63) - (1 << 57) - (1 << 50) - (1 << 17) - 1);
const K: usize = 12;

/// `Fq[i] / (i^2 + 1)`, the field of G2.
pub type Fq2 = Quadratic<Fq, Root<-1, 0>>;
/// `Fq2[v] / (v^3 - (1 + i))`.
pub type Fq6 = Cubic<Fq2, Root<1, 1>>;
/// `Fq6[w] / (w^2 - v)`, the target field.
pub type Fq12 = Quadratic<Fq6, Config>;

pairing_core::curve_exports! {
    /// The pairing of BLS12-446.
    Bls12_446 = Config
}

/// The parameters of BLS12-446.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config;

impl Curve for Config {
    type Fq = Fq;
    type Fr = Fr;
    type G2Field = Fq2;
    type TargetField = Fq12;
    type Loop = TwistedLoop;
    type ZeroFlag = ();

    const NAME: &str = "BLS12-446";
    const G1: GroupConstants<Fq, Fr> = constants::G1;
    const G2: GroupConstants<Fq2, Fr> = constants::G2;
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
    const TWIST: TwistKind = TwistKind::M;
    const B: i64 = 1;

    fn miller_loop() -> Schedule<Fq12> {
        Schedule::miller(U)
    }
}
