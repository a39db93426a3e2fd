//! BW19-286, at the 128-bit security level: the smallest G1 of this family, at the price of a G2
//! over [`Fq19`] with no twist. The curve is that of Clarisse, Duquesne and Sanders; the field
//! polynomial, the generators and the multiple of the pairing are this crate's. Its FFT domains
//! end at 2,592 points, so it is not a curve for Groth16.
//!
//! The seed is `u = 2^7 + 2^4 + 1`. Sources that write `r` with `Phi_114` give its negative.
//!
//! `r = Phi_57(u)` and `p = (u - 1)^2 (u^38 + u^19 + 1) / 3 + u^39`. Both groups lie on
//! `y^2 = x^3 + 31`. Over `Fq19` that curve has `r^2` points of order `r`, so no multiple maps it
//! into G2. There `mul_by_cofactor` also drops the multiple's part in G1.
//!
//! ```
//! use ark_ec::{AffineRepr, pairing::Pairing};
//! use bw19_286::{Bw19_286, Fr, G1Affine, G2Affine};
//!
//! let (p, q, k) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
//! assert_eq!(Bw19_286::pairing(p * k, q), Bw19_286::pairing(p, q * k));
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

const U: i128 = (1 << 7) + (1 << 4) + 1;
const K: usize = 19;

/// `Fq[v] / (v^19 - v^9 - 1)`: the field of G2, and the target field. No binomial of this degree is
/// irreducible, as `p = 17 mod 19`.
pub type Fq19 = Polynomial<Fq, Config, K>;

pairing_core::curve_exports! {
    /// The pairing of BW19-286.
    Bw19_286 = Config
}
pairing_core::lenient_export!(Config);

/// The parameters of BW19-286.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config;

impl Curve for Config {
    type Fq = Fq;
    type Fr = Fr;
    type G2Field = Fq19;
    type TargetField = Fq19;
    type Loop = UntwistedLoop;
    type ZeroFlag = ();

    const NAME: &str = "BW19-286";
    const TOP_NON_RESIDUE: SmallConstant = SmallConstant(1, 1);
    const G1: GroupConstants<Fq, Fr> = constants::G1;
    const G2: GroupConstants<Fq19, Fr> = constants::G2;
    const BETA: Fq = constants::BETA;
    const LATTICES: Lattices = lattices::LATTICES;
    const G1_TATE_TEST: Option<TateTest> = Some(bw::g1_tate_test(U, 5));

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

    /// 19 multiplications by `u`. Frobenius is `psi^(2K + 1)`, and `phi` is `psi^K`.
    fn clear_g2<M: Module>(q: M) -> M {
        let (frobenius, phi) = (2 * K + 1, K);
        let r = q.endo(frobenius) - q;
        let (mut s, mut g) = (r, r);
        for _ in 2..K {
            s = (s * U).endo(2 * phi) + r;
            g = g.endo(frobenius) + s;
        }
        let g = (0..2).fold(g, |g, _| g * U - g.endo(phi));
        r + (g - r).endo(phi)
    }

    fn hard_part<G: Cyclotomic>(f: G) -> G {
        bw::hard_part(f, U)
    }
}

impl UntwistedCurve for Config {
    /// 1, 4, 9, 36, 144, 145.
    const CHAIN: &[ChainStep] = {
        use ChainStep::{Add, DoubleAdd, Quadruple};
        &[Quadruple, DoubleAdd, Quadruple, Quadruple, Add]
    };
}
