//! BN446, at the 128-bit security level. Its tower, generators and pairing values are RELIC's.
//!
//! The seed is `u = 2^110 + 2^36 + 1`.
//!
//! `r = 36 u^4 + 36 u^3 + 18 u^2 + 6 u + 1` and `p = r + 6 u^2`. G1 is all of `y^2 = x^3 + 257`, and
//! G2 lies on the twist `y^2 = x^3 + (16 - i)` over [`Fq2`]. The pairing is the optimal ate pairing
//! to the power `2u (6u^2 + 3u + 1)`.
//!
//! ```
//! use ark_ec::{AffineRepr, pairing::Pairing};
//! use bn446::{Bn446, Fr, G1Affine, G2Affine};
//!
//! let (p, q, k) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
//! assert_eq!(Bn446::pairing(p * k, q), Bn446::pairing(p, q * k));
//! ```
#![no_std]
#![forbid(unsafe_code)]

mod constants;
#[rustfmt::skip]
mod lattices;

pub use constants::{Fq, FqConfig, Fr, FrConfig};

use pairing_core::internal::families::bn;
use pairing_core::internal::{
    Curve, Cyclotomic, GroupConstants, Int, Lattices, Module, Root, Schedule, TwistKind,
    TwistedCurve, TwistedLoop,
};
use pairing_core::{Cubic, Quadratic};

const U: Int = Int::new((1 << 110) + (1 << 36) + 1);

/// `Fq[i] / (i^2 + 1)`, the field of G2.
pub type Fq2 = Quadratic<Fq, Root<-1, 0>>;
/// `Fq2[v] / (v^3 - (16 + i))`.
pub type Fq6 = Cubic<Fq2, Root<16, 1>>;
/// `Fq6[w] / (w^2 - v)`, the target field.
pub type Fq12 = Quadratic<Fq6, Config>;

pairing_core::curve_exports! {
    /// The pairing of BN446.
    Bn446 = Config
}

/// The parameters of BN446.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config;

impl Curve for Config {
    type Fq = Fq;
    type Fr = Fr;
    type G2Field = Fq2;
    type TargetField = Fq12;
    type Loop = TwistedLoop;
    type ZeroFlag = ();

    const NAME: &str = "BN446";
    /// `r` is long enough for 192 bits, but GT is not.
    const SECURITY_BITS: usize = 128;
    const G1: GroupConstants<Fq, Fr> = constants::G1;
    const G2: GroupConstants<Fq2, Fr> = constants::G2;
    const BETA: Fq = constants::BETA;
    const LATTICES: Lattices = lattices::LATTICES;

    fn g1_relation<M: Module>(p: M) -> M {
        bn::g1_relation(p, U)
    }

    fn g2_relation<M: Module>(q: M) -> M {
        bn::g2_relation(q, U)
    }

    fn clear_g1<M: Module>(p: M) -> M {
        p
    }

    fn clear_g2<M: Module>(q: M) -> M {
        bn::clear_g2(q, U)
    }

    fn hard_part<G: Cyclotomic>(f: G) -> G {
        bn::hard_part(f, U)
    }
}

impl TwistedCurve for Config {
    const TWIST: TwistKind = TwistKind::D;
    const B: i64 = 257;

    fn miller_loop() -> Schedule<Fq12> {
        Schedule::bn(U)
    }
}
