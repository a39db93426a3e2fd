//! BW13-310, at the 128-bit security level: a small, fast G1, at the price of a G2 over [`Fq13`]
//! with no twist. Its generators and pairing values are those of Dai, Zhang and Zhao. Its FFT
//! domains end at 1,936 points, so it is not a curve for Groth16.
//!
//! The seed is `u = 2^11 + 2^7 + 2^5 + 2^4`. Sources that write `r` with `Phi_78` give its negative.
//!
//! `r = Phi_39(u)` and `p = (u - 1)^2 (u^26 + u^13 + 1) / 3 + u^27`. Both groups lie on
//! `y^2 = x^3 - 17`. Over `Fq13` that curve has `r^2` points of order `r`, so no multiple maps it
//! into G2. There `mul_by_cofactor` also drops the multiple's part in G1.
//!
//! Dai's code computes modulo `v^13 + 2`. To convert a G2 coordinate or a pairing value, in either
//! direction, negate its coefficients of odd index.
//!
//! ```
//! use ark_ec::{AffineRepr, pairing::Pairing};
//! use bw13_310::{Bw13_310, Fr, G1Affine, G2Affine};
//!
//! let (p, q, k) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
//! assert_eq!(Bw13_310::pairing(p * k, q), Bw13_310::pairing(p, q * k));
//! ```
#![no_std]
#![forbid(unsafe_code)]

mod constants;
#[rustfmt::skip]
mod lattices;

pub use constants::{Fq, FqConfig, Fr, FrConfig};

use pairing_core::Polynomial;
use pairing_core::internal::families::bw;
use pairing_core::internal::{
    ChainStep, Curve, Cyclotomic, GroupConstants, Lattices, Module, SmallConstant, TateTest,
    UntwistedCurve, UntwistedLoop,
};

const U: i128 = (1 << 11) + (1 << 7) + (1 << 5) + (1 << 4);
const K: usize = 13;

/// `Fq[v] / (v^13 - 2)`: the field of G2, and the target field.
pub type Fq13 = Polynomial<Fq, Config, K>;

pairing_core::curve_exports! {
    /// The pairing of BW13-310.
    Bw13_310 = Config
}
pairing_core::lenient_export!(Config);

/// The parameters of BW13-310.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config;

impl Curve for Config {
    type Fq = Fq;
    type Fr = Fr;
    type G2Field = Fq13;
    type TargetField = Fq13;
    type Loop = UntwistedLoop;
    type ZeroFlag = ();

    const NAME: &str = "BW13-310";
    const TOP_NON_RESIDUE: SmallConstant = SmallConstant(2, 0);
    const G1: GroupConstants<Fq, Fr> = constants::G1;
    const G2: GroupConstants<Fq13, Fr> = constants::G2;
    const BETA: Fq = constants::BETA;
    const LATTICES: Lattices = lattices::LATTICES;
    const G1_TATE_TEST: Option<TateTest> = Some(bw::g1_tate_test(U, 3));

    fn g1_relation<M: Module>(p: M) -> M {
        bw::g1_relation(p, U, K)
    }

    fn g2_relation<M: Module>(q: M) -> M {
        bw::g2_relation(q, U)
    }

    fn gt_relation<M: Module>(f: M) -> M {
        bw::gt_relation(f, U)
    }

    fn clear_g1<M: Module>(p: M) -> M {
        bw::clear_g1(p, U)
    }

    /// Dai's map, in 13 multiplications by `u`. Frobenius is `psi^(2K + 1)`.
    fn clear_g2<M: Module>(point: M) -> M {
        let q = point.endo(2 * K + 1) - point;
        let q1 = q * U;
        let t = q1 + q;
        let mut r = [q1 * U + t; 15];
        for i in (1..12).rev() {
            r[i] = r[i + 1] * U;
        }
        r[1] = r[1] + q;
        let [sum1, sum2, sum3] = [1, 2, 3].map(|i| r[i] + r[i + 3] + r[i + 6] + r[i + 9]);
        let s = q1 + sum1;
        (r[0], r[13], r[14]) = (s - sum3, s + t - sum2, q * 2);
        M::polynomial(r)
    }

    fn hard_part<G: Cyclotomic>(f: G) -> G {
        bw::hard_part(f, U)
    }
}

impl UntwistedCurve for Config {
    /// 1, 4, 16, 17, 68, 69, 139, 556, 2224.
    const CHAIN: &[ChainStep] = {
        use ChainStep::{Add, DoubleAdd, Quadruple};
        &[Quadruple, Quadruple, Add, Quadruple, Add, DoubleAdd, Quadruple, Quadruple]
    };
}
