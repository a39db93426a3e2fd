//! BLS27-426: the smallest G1 at the 192-bit security level, in 54 bytes, at the price of a G2 over
//! [`Fq9`] and of a slow pairing. Its FFT domains end at 324 points, so it is not a curve for Groth16.
//!
//! The seed is `u = -2^21 - 2^19 - 2^15 + 2^10 + 2^4 + 2^2 + 1`.
//!
//! `r = (u^18 + u^9 + 1) / 3` and `p = (u - 1)^2 r + u`. G1 lies on `y^2 = x^3 + 1`, and G2 on the
//! cubic twist `y^2 = x^3 + 1 / v^2` over `Fq9`. The pairing is `f_{u,Q}(P)^((p^27 - 1) / r)`.
//!
//! ```
//! use ark_ec::{AffineRepr, pairing::Pairing};
//! use bls27_426::{Bls27_426, Fr, G1Affine, G2Affine};
//!
//! let (p, q, k) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
//! assert_eq!(Bls27_426::pairing(p * k, q), Bls27_426::pairing(p, q * k));
//! ```
#![no_std]
#![forbid(unsafe_code)]

mod constants;
#[rustfmt::skip]
mod lattices;

pub use constants::{Fq, FqConfig, Fr, FrConfig};

use pairing_core::Cubic;
use pairing_core::internal::{
    Curve, Cyclotomic, GroupConstants, Int, Lattices, Module, Root, Schedule, TwistKind,
    TwistedCurve, TwistedLoop,
};

const U: i128 = -(1 << 21) - (1 << 19) - (1 << 15) + (1 << 10) + (1 << 4) + (1 << 2) + 1;
/// `(1 - u^9) / 3`.
const A: Int = {
    let cube = Int::new(U * U * U);
    Int::new(1).minus(cube.times(cube).times(cube)).exact_quotient(3)
};

/// `Fq[j] / (j^3 - 7)`.
pub type Fq3 = Cubic<Fq, Root<7, 0>>;
/// `Fq3[v] / (v^3 - j)`, the field of G2.
pub type Fq9 = Cubic<Fq3, Root<0, 1>>;
/// `Fq9[w] / (w^3 - v)`, the target field.
pub type Fq27 = Cubic<Fq9, Config>;

pairing_core::curve_exports! {
    /// The pairing of BLS27-426.
    Bls27_426 = Config
}
pairing_core::lenient_export!(Config);

/// The parameters of BLS27-426.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config;

/// The powers of `f` by `(u - 5) / 16` and by 5. The negative digits of `u` come first, so one
/// inverse serves them all.
fn most_of_seed<G: Cyclotomic>(f: G) -> [G; 2] {
    let fifth = f.pow(5);
    let negative = (fifth.pow(1 << 4) * f).pow(1 << 5);
    [(negative.inverse() * f).pow(1 << 6) * f, fifth]
}

impl Curve for Config {
    type Fq = Fq;
    type Fr = Fr;
    type G2Field = Fq9;
    type TargetField = Fq27;
    type Loop = TwistedLoop;
    type ZeroFlag = ();

    const NAME: &str = "BLS27-426";
    const G1: GroupConstants<Fq, Fr> = constants::G1;
    const G2: GroupConstants<Fq9, Fr> = constants::G2;
    const BETA: Fq = constants::BETA;
    const LATTICES: Lattices = lattices::LATTICES;

    /// `A + (1 - A) phi`, which has degree `r`. The shorter `u^9 - phi` has degree `3r`.
    fn g1_relation<M: Module>(p: M) -> M {
        let multiple = p * A;
        multiple + (p - multiple).endo(1)
    }

    /// `(u - psi) / (psi - 1) = (1 - u) / 3 (1 + psi + ... + psi^8)(1 - psi^18) - 1`. Without the
    /// division it would also accept the elements of order 3.
    fn g2_relation<M: Module>(q: M) -> M {
        let threefold = |x: M, step: usize| x + x.endo(step) + x.endo(2 * step);
        let sum = threefold(threefold(q * ((1 - U) / 3), 1), 3);
        sum - (sum.endo(18) + q)
    }

    /// Effective cofactor `1 - u`.
    fn clear_g1<M: Module>(p: M) -> M {
        p * (1 - U)
    }

    /// `(u - 1)(u^8 + u^7 psi + ... + psi^8) + 2 psi^9 + 1`. Frobenius has
    /// `psi - u = (u - 1)(u^9 - psi^9) / (2 psi^9 + 1)`, so `psi - u` vanishes on the image. The map
    /// kills the points of order 3 too, and what is left is G2.
    fn clear_g2<M: Module>(q: M) -> M {
        let mut multiple = q * (U - 1);
        let mut sum = (q * 2).endo(9) + q;
        for power in (1..9).rev() {
            sum = sum + multiple.endo(power);
            multiple = multiple * U;
        }
        sum + multiple
    }

    /// `(u - 1)^2 (u^2 + u p + p^2)(u^6 + u^3 p^3 + p^6)(u^9 + p^9 + 1) + 3`, by Hayashida, Hayasaka
    /// and Teruya.
    fn hard_part<G: Cyclotomic>(f: G) -> G {
        let by_seed = |g: G| {
            let [most, fifth] = most_of_seed(g);
            most.pow(1 << 4) * fifth
        };
        let by_power = |g: G, i: usize| (0..i).fold(g, |g, _| by_seed(g));
        let by_trinomial =
            |g: G, i: usize| by_power(by_power(g, i) * g.frobenius(i), i) * g.frobenius(2 * i);
        let by_seed_less_1 = |g: G| {
            let [most, _] = most_of_seed(g);
            (most.pow(1 << 2) * g).pow(1 << 2)
        };
        let g = by_trinomial(by_trinomial(by_seed_less_1(by_seed_less_1(f)), 1), 3);
        by_power(g, 9) * g.frobenius(9) * g * f.square() * f
    }
}

impl TwistedCurve for Config {
    const TWIST: TwistKind = TwistKind::D;
    const B: i64 = 1;

    fn miller_loop() -> Schedule<Fq27> {
        Schedule::miller(U)
    }
}
