//! The curve of G1 in its twisted Edwards and Montgomery forms, on arkworks' own arithmetic. The
//! constants depend on the roots that arkworks chose, and `checks/arkworks` compares them with its own.

use crate::{Fq, g1::Config};
use ark_ec::twisted_edwards::{Affine, MontCurveConfig, Projective, TECurveConfig};
use ark_ff::{Field, MontFp};

/// A point of the twisted Edwards form in affine coordinates.
pub type G1TEAffine = Affine<Config>;
/// A point of the twisted Edwards form in extended coordinates.
pub type G1TEProjective = Projective<Config>;

/// The `x` of the generator in the twisted Edwards form.
pub const TE_GENERATOR_X: Fq = MontFp!(
    "71222569531709137229370268896323705690285216175189308202338047559628438110820800641278662592954630774340654489393"
);
/// The `y` of the generator in the twisted Edwards form.
pub const TE_GENERATOR_Y: Fq = MontFp!(
    "6177051365529633638563236407038680211609544222665285371549726196884440490905471891908272386851767077598415378235"
);

/// `-x^2 + y^2 = 1 + d x^2 y^2`.
impl TECurveConfig for Config {
    const COEFF_A: Fq = Fq::NEG_ONE;
    const COEFF_D: Fq = MontFp!(
        "122268283598675559488486339158635529096981886914877139579534153582033676785385790730042363341236035746924960903179"
    );
    const GENERATOR: G1TEAffine = Affine::new_unchecked(TE_GENERATOR_X, TE_GENERATOR_Y);
    type MontCurveConfig = Self;

    #[inline]
    fn mul_by_a(x: Fq) -> Fq {
        -x
    }
}

/// `B y^2 = x^3 + A x^2 + x`.
impl MontCurveConfig for Config {
    const COEFF_A: Fq = MontFp!(
        "228097355113300204138531148905234651262148041026195375645000724271212049151994375092458297304264351187709081232384"
    );
    const COEFF_B: Fq = MontFp!(
        "10189023633222963290707194929886294091415157242906428298294512798502806398782149227503530278436336312243746741931"
    );
    type TECurveConfig = Self;
}
